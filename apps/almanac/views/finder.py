"""The day finder, and its picker of clients."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.accounts.authentication import viewer
from apps.almanac.days.activities import Activity
from apps.almanac.days.finder import MOST_PEOPLE, Search, Shortlist, find_days
from apps.almanac.days.participants import read_births
from apps.almanac.days.purposes import AmbiguousPurposeError, UnknownPurposeError
from apps.almanac.forms import ClientPickerForm, FinderForm, readers_date_order
from apps.almanac.here import here_of
from apps.almanac.presenters import choosing
from apps.almanac.serializers import DaySearchInput, purpose_named
from apps.almanac.services.clients import ClientBook, with_clients
from apps.almanac.services.rulesets import find_ruleset
from apps.almanac.views.days import with_defaults
from apps.almanac.views.feeds import search_addresses
from apps.common.text.messages import InputError, Message, gettext_noop

_FURTHER_FILTERS = {"weekdays", "deities", "officers"}
_MOST_OFFERED = 8


@require_safe
def finder_page(request: HttpRequest, book: ClientBook) -> HttpResponse:
    query, here = with_defaults(request), here_of(request)
    fault = _settle_purpose(query)
    if "start" in query:
        form = FinderForm(query)
    else:
        range_ = {"start": here.today.isoformat(), "end": (here.today + timedelta(days=180)).isoformat()}
        form = FinderForm(initial={"purpose": Activity.JIAQU} | query.dict() | range_)

    def ask(asked: dict[str, Any]) -> Shortlist:
        if fault:
            raise fault.at("words")
        return find_days(_search(request, asked, book))

    rokuyo_first = get_language() == "ja"  # 大安 is the first thing that is asked of a day in Japan
    filtered = _FURTHER_FILTERS & set(query) or ("rokuyo" in query and not rokuyo_first)
    context = {"form": form, "here": here, "filtered": filtered, "rokuyo_first": rokuyo_first, **_picker(request, book)}
    if isinstance(fault, AmbiguousPurposeError):
        context["meanings"] = fault.meanings
    if shortlist := form.answer(ask):
        context |= _results(request, shortlist, form.cleaned_data["by_date"])
    response = render(request, "almanac/finder.html", context)
    if viewer(request):
        add_never_cache_headers(response)
    return response


@never_cache
@login_required
@require_safe
def client_choices(request: HttpRequest, book: ClientBook) -> HttpResponse:
    return render(request, "almanac/client_choices.html", _picker(request, book))


def _settle_purpose(query: QueryDict) -> InputError | None:
    """Words that are understood become the menu's choice. Others stay in their box, and their fault is returned."""
    if not (typed := query.get("words", "").strip() or query.get("purpose")):
        return None
    try:
        query["purpose"], query["words"] = purpose_named(typed).value, ""
    except InputError as error:
        if typed == query.get("purpose"):
            query["purpose"], query["words"] = "", typed
        if isinstance(error, UnknownPurposeError):  # the ids that it offers are for programs
            text = gettext_noop("“%(text)s” was not understood. Try a single word, or clear this and use the menu.")
            return InputError("words", Message(text, text=typed[:60]), error.code)
        return error
    return None


def _search(request: HttpRequest, asked: dict[str, Any], book: ClientBook) -> Search:
    calendar = find_ruleset(asked["ruleset"]).calendar
    years, dates = read_births(asked.get("birth_years", ""), calendar, "birth_years", readers_date_order())
    shared = {key: value for key, value in asked.items() if key not in ("by_date", "clients")}
    people = {"birth_years": years, "birth_dates": [day.isoformat() for day in dates]}
    search = DaySearchInput.read(shared | people | {"ranked": True})
    return with_clients(search, asked["clients"], viewer(request), book)


def _results(request: HttpRequest, shortlist: Shortlist, by_date: bool) -> dict[str, Any]:
    search = shortlist.search
    return {
        "shortlist": shortlist,
        "search": search,
        "choices": sorted(shortlist.choices, key=lambda choice: choice.day.date) if by_date else shortlist.choices,
        "by_date": by_date,
        "people": [(person, search.years_of(person)) for person in search.everyone],
        "notes": list(choosing.notes_on(search)),
        "sources": choosing.SOURCES,
        "addresses": search_addresses(request, search),
    }


def _picker(request: HttpRequest, book: ClientBook) -> dict[str, Any]:
    """The clients who are ticked, and then those that match what was typed, or else the newest."""
    if not (owner := viewer(request)):
        return {}
    form = ClientPickerForm(request.GET)
    asked: dict[str, Any] = form.cleaned_data if form.is_valid() else {"clients": [], "q": ""}
    picked = book.with_ids(owner, asked["clients"][: 2 * MOST_PEOPLE])
    matches = book.matching(owner, asked["q"], _MOST_OFFERED + len(picked))
    others = [client for client in matches if client not in picked][:_MOST_OFFERED]
    return {"picked": picked, "offered": picked + others, "sought": asked["q"], "has_matches": bool(matches)}
