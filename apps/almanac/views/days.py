"""The almanac's pages: a day, a month and the converter."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from apps.almanac.calendar.lunar import LunarCalendar, month_holding, to_gregorian, to_lunar
from apps.almanac.calendar.spellings import read_date
from apps.almanac.days.advice import NO_ADVICE, SOURCE, advice_on
from apps.almanac.days.day import almanac_day
from apps.almanac.days.month import Month, almanac_month, day_beside
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.vocabulary import Weekday
from apps.almanac.forms import DayForm, GregorianForm, LunarForm, MonthForm
from apps.almanac.here import here_of
from apps.almanac.presenters import choosing, words
from apps.almanac.serializers import GregorianInput, LunarInput
from apps.almanac.services.rulesets import find_draft, find_ruleset


def with_defaults(request: HttpRequest, **defaults: object) -> QueryDict:
    """The query, with a default for the ruleset and for each key that it lacks."""
    query = request.GET.copy()
    for key, value in (defaults | {"ruleset": find_ruleset().id}).items():
        if not query.get(key):
            query[key] = str(value)
    return query


_SUNDAY_FIRST = ("zh-hant", "ja")


@require_safe
def day_page(request: HttpRequest) -> HttpResponse:
    here, draft = here_of(request), _draft(request)
    form = DayForm(with_defaults(request, date=here.today), draft=draft)
    context: dict[str, Any] = {"form": form, "here": here, "trial": draft}
    if day := form.answer(lambda asked: almanac_day(read_date(asked["date"]), draft or find_ruleset(asked["ruleset"]))):
        context |= {
            "day": day,
            "facts": [*words.facts_of(day), *choosing.further_facts(day)],
            "others": words.usual_readings(day),
            "frozen": words.frozen_reading(day),
            "advice": advice_on(day.date),
            "no_advice": NO_ADVICE,
            "source": SOURCE,
            "sources": choosing.SOURCES,
            "previous": day_beside(day.date, -1),
            "next": day_beside(day.date, 1),
        }
    return render(request, "almanac/day.html", context)


@require_safe
def month_page(request: HttpRequest) -> HttpResponse:
    here, draft = here_of(request), _draft(request)
    now = here.today
    form = MonthForm(with_defaults(request, year=now.year, month=now.month), draft=draft)
    context: dict[str, Any] = {"form": form, "today": now, "here": here, "trial": draft}
    if month := form.answer(lambda asked: _month(asked, draft)):
        days = month.days
        context |= {"month": month, "first": days[0], "last": days[-1]}
    return render(request, "almanac/month.html", context)


def _draft(request: HttpRequest) -> Ruleset | None:
    """The draft that an expert is trying."""
    is_expert = request.user.has_perm("almanac.change_dayruleset")
    return find_draft(request.GET.get("ruleset", "")) if is_expert else None


def _month(asked: dict[str, Any], draft: Ruleset | None) -> Month:
    first_weekday = Weekday.SUNDAY if get_language() in _SUNDAY_FIRST else Weekday.MONDAY
    return almanac_month(asked["year"], asked["month"], draft or find_ruleset(asked["ruleset"]), first_weekday)


@require_safe
def converter_page(request: HttpRequest) -> HttpResponse:
    """The form that was not sent shows the answer, ready to be changed and sent back."""
    ruleset, here = find_ruleset(), here_of(request)
    if "year" in request.GET:
        lunar_form = LunarForm(request.GET)
        civil = lunar_form.answer(lambda asked: to_gregorian(LunarInput.read(asked)))
        gregorian_form = GregorianForm(initial={"date": civil and civil.isoformat()})
    else:
        gregorian_form = GregorianForm(with_defaults(request, date=here.today))
        civil = gregorian_form.answer(GregorianInput.read)
        lunar = to_lunar(civil or here.today, ruleset.calendar)
        lunar_form = LunarForm(initial=lunar.as_json() | {"is_leap_month": lunar.leap, "calendar": lunar.calendar})
    context: dict[str, object] = {"gregorian_form": gregorian_form, "lunar_form": lunar_form, "here": here}
    if civil:
        dates = [(to_lunar(civil, calendar), month_holding(civil, calendar).length) for calendar in LunarCalendar]
        differ = dates[0][0].as_json() != dates[1][0].as_json()
        context |= {"civil": civil, "weekday": Weekday.at(civil.weekday()), "dates": dates, "differ": differ}
    return render(request, "almanac/converter.html", context)
