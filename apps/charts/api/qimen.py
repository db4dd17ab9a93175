from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.almanac.api.shapes import FourPillarsSerializer, LunarDateSerializer, PillarSerializer
from apps.almanac.calendar.cycle import Branch, Stem
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.luoshu import Direction
from apps.almanac.calendar.moment import TimeBasis
from apps.charts.presenters.qimen.json import hit_json, qimen_json
from apps.charts.qimen.vocabulary import Dun, JuMethod, PanType, PlateStyle, Yuan
from apps.charts.serializers.qimen import QimenQuery, TimesQuery
from apps.charts.services.qimen import cast_qimen, choose_times
from apps.common.api.fields import NamedSerializer, TermField
from apps.common.api.pagination import NumberedPages, NumberedPageSerializer


class QimenJuSerializer(serializers.Serializer[Any]):
    method = TermField(JuMethod)
    ju_term = NamedSerializer(help_text="The term that gave the ju")
    dun = TermField(Dun)
    ju = serializers.IntegerField()
    yuan = TermField(Yuan)
    timing = NamedSerializer(allow_null=True, help_text="Under zhirun: 超神, 正授, 接氣, or 閏奇 in a leap block")


class QimenLodgerSerializer(serializers.Serializer[Any]):
    star = NamedSerializer()
    heaven_stem = TermField(Stem)


class QimenPalaceSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    direction = TermField(Direction)
    earth_stem = TermField(Stem)
    heaven_stem = TermField(Stem, allow_null=True)
    star = NamedSerializer(allow_null=True)
    door = NamedSerializer(allow_null=True)
    god = NamedSerializer(allow_null=True)
    lodged = QimenLodgerSerializer(allow_null=True, help_text="天禽 and the centre's stem, where 天芮 stands")
    lodged_earth_stem = TermField(Stem, allow_null=True, help_text="The centre's stem, in palace 2")
    is_void = serializers.BooleanField()
    has_horse = serializers.BooleanField()


class QimenPatternSerializer(NamedSerializer):
    auspicious = serializers.BooleanField()
    palace = serializers.IntegerField(allow_null=True, help_text="Null for the whole chart")


class QimenChartSerializer(QimenJuSerializer):
    time = serializers.DateTimeField()
    local_time = serializers.CharField(help_text="On the time basis, which gives the day and the hour")
    timezone = serializers.CharField()
    time_basis = TermField(TimeBasis)
    longitude = serializers.FloatField(allow_null=True)
    pan_type = TermField(PanType)
    plate = TermField(PlateStyle)
    gan_zhi = FourPillarsSerializer()
    lunar = LunarDateSerializer()
    lunar_calendar = TermField(LunarCalendar)
    solar_term = NamedSerializer()
    solar_term_start = serializers.DateTimeField()
    other_methods = QimenJuSerializer(many=True)
    fu_tou = PillarSerializer()
    xun_shou = PillarSerializer()
    hidden_stem = TermField(Stem)
    zhifu = NamedSerializer()
    zhishi = NamedSerializer()
    void = serializers.ListField(child=TermField(Branch))
    horse = TermField(Branch)
    day_xun_shou = PillarSerializer()
    day_void = serializers.ListField(child=TermField(Branch))
    palaces = QimenPalaceSerializer(many=True)
    patterns = QimenPatternSerializer(many=True)
    notes = serializers.ListField(child=serializers.CharField())


class QimenHitSerializer(serializers.Serializer[Any]):
    start = serializers.DateTimeField()
    end = serializers.DateTimeField(help_text="When the next chart begins")
    hour_pillar = PillarSerializer()
    dun = TermField(Dun)
    ju = serializers.IntegerField()
    palaces = QimenPalaceSerializer(many=True, help_text="Those that meet the search")
    patterns = QimenPatternSerializer(many=True, help_text="Of those palaces, and of the whole chart")


class QimenTimesSerializer(NumberedPageSerializer):
    results = QimenHitSerializer(many=True)


def _pages() -> NumberedPages:
    return NumberedPages(200, largest=5000)


class QimenView(APIView):
    permission_classes = [AllowAny]
    example_query = {"year": 2024, "month": 2, "day": 10, "hour": 9}

    @extend_schema(parameters=[QimenQuery], responses=QimenChartSerializer)
    def get(self, request: Request) -> Response:
        """The Qimen Dunjia chart of a clock time."""
        return Response(qimen_json(cast_qimen(QimenQuery.read(request.query_params))))


class QimenTimesView(APIView):
    permission_classes = [AllowAny]
    example_query = {"start": "2024-02-10", "end": "2024-02-12", "wanted": ["開門"]}

    @extend_schema(parameters=[TimesQuery, *_pages().parameters()], responses=QimenTimesSerializer)
    def get(self, request: Request) -> Response:
        """Choose a time: the double hours, of up to 366 days, in which some direction holds what is wanted."""
        query = request.query_params.copy()
        for name in ("page", "page_size"):
            query.pop(name, None)
        return _pages().reply(request, choose_times(TimesQuery.read(query)), hit_json)
