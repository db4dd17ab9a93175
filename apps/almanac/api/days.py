"""The routes of the almanac and the calendar."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import viewer
from apps.almanac.api import shapes
from apps.almanac.api.shapes import FourPillarsSerializer, LunarDateSerializer
from apps.almanac.calendar.lunar import LunarCalendar, to_gregorian
from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.spellings import read_date
from apps.almanac.days.finder import find_days
from apps.almanac.presenters.json import conversion_json, day_json, pillars_json, ruleset_json, shortlist_json
from apps.almanac.serializers import (
    ClientSearchInput,
    GregorianInput,
    LunarInput,
    MomentQuery,
    RangeInput,
    RulesetInput,
)
from apps.almanac.services.clients import ClientBook, with_clients
from apps.almanac.services.days import DayRequest, find_day, list_days
from apps.almanac.services.rulesets import find_ruleset, released_rulesets, withdrawn_ids
from apps.common.api.fields import TermField

_DATE = OpenApiParameter("date", str, OpenApiParameter.PATH, examples=[OpenApiExample("Tết", "2024-02-10")])
_WEDDING = {"purpose": "嫁娶", "start": "2025-03-01", "end": "2025-06-30", "birth_years": [1994, 1996]}


def _one_page(results: list[dict[str, Any]]) -> Response:
    return Response({"next": None, "previous": None, "results": results})


class _OpenView(APIView):
    permission_classes = [AllowAny]


class DayView(_OpenView):
    @extend_schema(parameters=[_DATE, RulesetInput], responses=shapes.AlmanacDaySerializer)
    def get(self, request: Request, date: str) -> Response:
        """One day of the almanac."""
        ruleset = find_ruleset(RulesetInput.read(request.query_params)["ruleset"])
        return Response(day_json(find_day(DayRequest(read_date(date), ruleset))))


class DaysView(_OpenView):
    example_query = {"start": "2024-02-10", "end": "2024-02-12"}

    @extend_schema(operation_id="almanac_days_list", parameters=[RangeInput], responses=shapes.AlmanacDaysSerializer)
    def get(self, request: Request) -> Response:
        """Every day of a range, both ends included, on one page."""
        return _one_page([day_json(day) for day in list_days(RangeInput.read(request.query_params))])


class FinderView(_OpenView):
    @extend_schema(
        request=ClientSearchInput,
        responses=shapes.ShortlistSerializer,
        examples=[OpenApiExample("A wedding", _WEDDING, request_only=True)],
    )
    def post(self, request: Request, book: ClientBook) -> Response:
        """Choose a day (擇日). Clashes are left out, and for nearly every purpose 月破, 歲破, 四離 and 四絕."""
        search, clients = ClientSearchInput.read_with_clients(request.data)
        return Response(shortlist_json(find_days(with_clients(search, clients, viewer(request), book))))


class RulesetsView(_OpenView):
    @extend_schema(responses=shapes.DayRulesetsSerializer)
    def get(self, request: Request) -> Response:
        """The released rulesets, with their tables."""
        withdrawn = withdrawn_ids()
        return _one_page([ruleset_json(each, each.id not in withdrawn) for each in released_rulesets()])


class ToLunarView(_OpenView):
    example_query = {"date": "2024-02-10"}

    @extend_schema(parameters=[GregorianInput], responses=shapes.ConversionSerializer)
    def get(self, request: Request) -> Response:
        """A Gregorian date in the Chinese and Vietnamese lunar calendars."""
        return Response(conversion_json(GregorianInput.read(request.query_params)))


class ToGregorianView(_OpenView):
    example_query = {"year": 2024, "month": 8, "day": 15}

    @extend_schema(parameters=[LunarInput], responses=shapes.ConversionSerializer)
    def get(self, request: Request) -> Response:
        """The Gregorian day of a lunar date, and that day in both lunar calendars."""
        return Response(conversion_json(to_gregorian(LunarInput.read(request.query_params))))


class PillarsSerializer(serializers.Serializer[Any]):
    gan_zhi = FourPillarsSerializer()
    lunar = LunarDateSerializer()
    lunar_calendar = TermField(LunarCalendar)
    timezone = serializers.CharField()
    time_basis = TermField(TimeBasis)
    notes = serializers.ListField(child=serializers.CharField())


class PillarsView(APIView):
    permission_classes = [AllowAny]
    example_query = {"date": "1985-03-15", "time": "14:30"}

    @extend_schema(parameters=[MomentQuery], responses=PillarsSerializer)
    def get(self, request: Request) -> Response:
        """The four pillars and the lunar date of a clock time."""
        return Response(pillars_json(MomentQuery.read(request.query_params)))
