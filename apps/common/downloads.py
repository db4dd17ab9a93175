from collections.abc import Iterable, Sequence

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone

from apps.common import tables
from apps.common.i18n import say
from apps.common.text.messages import InputError

_WRITERS = {"csv": tables.write_csv, "xlsx": tables.write_xlsx}


def table_download(request: HttpRequest, rows: Iterable[Sequence[object]], name: str, kind: str) -> HttpResponse | None:
    """None, and a message, if the rows do not fit that kind of file."""
    if kind not in _WRITERS:
        raise Http404
    try:
        content = _WRITERS[kind](rows)
    except InputError as error:
        messages.error(request, say(error.message))
        return None
    disposition = f'attachment; filename="{name}-{timezone.localdate()}.{kind}"'
    return HttpResponse(content, tables.CONTENT_TYPES[kind], headers={"Content-Disposition": disposition})
