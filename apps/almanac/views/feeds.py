"""The feeds, and the page that gives their addresses."""

import re
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from rest_framework.exceptions import ValidationError

from apps.almanac.days.anniversary import RULE
from apps.almanac.days.finder import Search, find_days
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.forms import AnniversaryForm, RulesetChoiceForm
from apps.almanac.here import here_of
from apps.almanac.presenters.feeds import Feed, almanac_feed, anniversary_feed, search_feed, search_query
from apps.almanac.serializers import AnniversaryInput, SearchFeedInput
from apps.almanac.services.rulesets import find_ruleset
from apps.almanac.views.days import with_defaults
from apps.common.api.errors import fault_lines
from apps.common.text.languages import Language
from apps.common.text.messages import InputError

_ANNIVERSARY = "anniversary"
_SEARCH = "search"


@require_safe
def feeds_page(request: HttpRequest) -> HttpResponse:
    choice = RulesetChoiceForm(with_defaults(request))
    ruleset = choice.answer(lambda asked: find_ruleset(asked["ruleset"])) or find_ruleset()
    form, here = _anniversary_form(request.GET, ruleset), here_of(request)
    context: dict[str, object] = {
        "choice": choice,
        "form": form,
        "rule": RULE,
        "here": here,
        "feeds": [(feed, _addresses(request, feed, {"ruleset": ruleset.id})) for feed in Feed],
    }
    if named := form.answer(AnniversaryInput.read):
        query = {name: value for name, value in form.cleaned_data.items() if value}
        coming = named.dates_from(here.today)[:5]
        context |= {"named": named, "coming": coming, "address": _addresses(request, _ANNIVERSARY, query)}
    return render(request, "almanac/feeds.html", context)


def _anniversary_form(query: QueryDict, ruleset: Ruleset) -> AnniversaryForm:
    """Either button sends the whole page. Choosing a ruleset finds no fault in a half-filled anniversary."""
    is_asked = bool(query.get("month") and query.get("day")) if "show" in query else "month" in query
    return AnniversaryForm(query if is_asked else None, initial={"calendar": ruleset.calendar} | query.dict())


@require_safe
def feed_file(request: HttpRequest, name: str) -> HttpResponse:
    """A calendar app sends no cookie, so the language is in the address."""
    query = request.GET.copy()
    language = Language.find(query.pop("language", [""])[-1][:20])
    with translation.override(language.value if language else translation.get_language()):
        try:
            if name == _ANNIVERSARY:
                body = anniversary_feed(AnniversaryInput.read(query))
            elif name == _SEARCH:
                body = search_feed(find_days(SearchFeedInput.read(query)))
            elif feed := Feed.find(name):
                body = almanac_feed(feed, find_ruleset(query.get("ruleset")))
            else:
                raise Http404
        except (InputError, ValidationError) as error:
            return HttpResponseBadRequest(fault_lines(error), content_type="text/plain; charset=utf-8")
    response = HttpResponse(body, content_type="text/calendar; charset=utf-8")
    patch_cache_control(response, private=True, max_age=6 * 3600)
    return response


def search_addresses(request: HttpRequest, search: Search) -> list[tuple[str, dict[str, str]]]:
    """Each with its name: the search as it stands, and one that moves on with the calendar."""
    query, dates = search_query(search), {"start": search.start, "end": search.end}
    return [
        (_("These dates"), _addresses(request, _SEARCH, query | dates)),
        (_("Always the year ahead"), _addresses(request, _SEARCH, query) | {"id": "feed-search-ahead"}),
    ]


def _addresses(request: HttpRequest, name: str, query: dict[str, object]) -> dict[str, str]:
    path = reverse("almanac-feed", args=[name])
    url = request.build_absolute_uri(
        f"{path}?{urlencode(query | {'language': translation.get_language()}, doseq=True)}"
    )
    return {"id": f"feed-{name}", "url": url, "webcal": re.sub("^https?", "webcal", url)}
