from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from apps.common.i18n import active_language, is_chinese
from apps.manual.contents import GUIDES_BY_READER
from apps.manual.guides import CHINESE_FOLDER, ENGLISH_FOLDER, guide_names, read_guide
from apps.manual.searching import LONGEST_QUERY, search


@require_safe
def contents(request: HttpRequest) -> HttpResponse:
    groups = [(reader, [read_guide(name, active_language()) for name in names]) for reader, names in GUIDES_BY_READER]
    sought = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    found = search(sought, active_language()) if sought else []
    context = {"groups": groups, "sought": sought, "longest": LONGEST_QUERY, "found": found}
    return render(request, "manual/contents.html", context)


@require_safe
def guide(request: HttpRequest, name: str) -> HttpResponse:
    if name not in guide_names():
        raise Http404
    return render(request, "manual/guide.html", {"guide": read_guide(name, active_language())})


@require_safe
def picture(request: HttpRequest, name: str) -> FileResponse:
    path = (CHINESE_FOLDER if is_chinese() else ENGLISH_FOLDER) / "pictures" / f"{name}.png"
    if not path.is_file():
        raise Http404
    return FileResponse(path.open("rb"))
