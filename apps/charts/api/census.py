from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import viewer
from apps.almanac.calendar.cycle import Branch
from apps.charts.conditions.dates import Hit
from apps.charts.serializers.census import CensusInput, ChartSearchInput
from apps.charts.services.census import count_charts, find_dates
from apps.charts.services.patterns import PatternsFor
from apps.common.api.fields import TermField
from apps.common.api.pagination import NumberedPages, NumberedPageSerializer

_CONDITION = {"condition": {"palace": "ming", "required_stars": ["紫微", "天府"]}}
_SEARCH = _CONDITION | {"start": "1985-01-01", "end": "1985-12-31", "gender": "female"}


class CensusSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    total = serializers.IntegerField()
    base_rate = serializers.FloatField()
    is_estimate = serializers.BooleanField(help_text="True for a timing condition, which is counted on a sample")


class ChartHitSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    hour_branch = TermField(Branch)


class ChartSearchPageSerializer(NumberedPageSerializer):
    results = ChartHitSerializer(many=True)


def _pages() -> NumberedPages:
    return NumberedPages(5000, largest=50_000)


def _hit_json(hit: Hit) -> dict[str, Any]:
    day, hour = hit
    return {"date": day.isoformat(), "hour_branch": hour}


class CensusView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(
        request=CensusInput,
        responses=CensusSerializer,
        examples=[OpenApiExample("紫府同宮", _CONDITION, request_only=True)],
    )
    def post(self, request: Request, patterns_for: PatternsFor) -> Response:
        """Count the natal charts, of all 518,400, that meet a condition. Nothing is stored."""
        reader = viewer(request)
        asked = CensusInput.read(request.data, patterns_for(reader))
        return Response(count_charts(asked, is_guest=reader is None).as_json())


class SearchView(APIView):
    @extend_schema(
        request=ChartSearchInput,
        responses=ChartSearchPageSerializer,
        parameters=_pages().parameters(),
        examples=[OpenApiExample("紫府同宮 in 1985", _SEARCH, request_only=True)],
    )
    def post(self, request: Request, patterns_for: PatternsFor) -> Response:
        """Find the dates and double hours whose natal chart meets a condition."""
        search = ChartSearchInput.read(request.data, patterns_for(viewer(request)))
        return _pages().reply(request, find_dates(search), _hit_json)
