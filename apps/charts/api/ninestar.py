from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.almanac.api.shapes import PillarSerializer
from apps.almanac.calendar.cycle import Element
from apps.almanac.calendar.luoshu import Direction
from apps.charts.ninestar.natal import KiProfile
from apps.charts.presenters.ninestar.json import natal_json, outlook_json
from apps.charts.serializers.ninestar import BoardsQuery, NatalQuery
from apps.charts.services.ninestar import find_natal, find_outlook
from apps.common.api.fields import NamedSerializer, TermField


class KiStarSerializer(NamedSerializer):
    number = serializers.IntegerField(min_value=1, max_value=9)
    element = TermField(Element)


class KiNumbersSerializer(serializers.Serializer[Any]):
    profile = TermField(KiProfile)
    year = serializers.IntegerField(help_text="Counted from Risshun")
    honmei = KiStarSerializer()
    getsumei = KiStarSerializer()
    nichimei = KiStarSerializer(allow_null=True, help_text="Null under fixed_v1")
    keisha = NamedSerializer(allow_null=True, help_text="Null under fixed_v1, and for a double 五黃 with no gender")


class KiBoundarySerializer(serializers.Serializer[Any]):
    term = NamedSerializer()
    instant = serializers.DateTimeField()
    before = KiNumbersSerializer()
    after = KiNumbersSerializer()


class KiNatalSerializer(KiNumbersSerializer):
    date = serializers.DateField()
    time = serializers.CharField(allow_null=True)
    timezone = serializers.CharField()
    boundary = KiBoundarySerializer(allow_null=True, help_text="With no time, on the day of a 節: both answers")
    other_profile = KiNumbersSerializer(allow_null=True, help_text="When its honmei or getsumei differs")
    notes = serializers.ListField(child=serializers.CharField())


class KiSectorSerializer(serializers.Serializer[Any]):
    direction = TermField(Direction)
    palace = NamedSerializer()
    star = KiStarSerializer()
    afflictions = NamedSerializer(many=True)
    is_lucky = serializers.BooleanField()


class KiBoardSerializer(serializers.Serializer[Any]):
    pillar = PillarSerializer()
    start = serializers.DateTimeField()
    end = serializers.DateTimeField()
    centre = KiStarSerializer()
    sectors = KiSectorSerializer(many=True, help_text="Clockwise from north")
    lucky = serializers.ListField(child=TermField(Direction))


class KiBoardsSerializer(serializers.Serializer[Any]):
    year = KiBoardSerializer()
    month = KiBoardSerializer()
    day = KiBoardSerializer()


class KiOutlookSerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField()
    timezone = serializers.CharField()
    honmei = KiStarSerializer(allow_null=True)
    boards = KiBoardsSerializer()
    lucky_on_all = serializers.ListField(child=TermField(Direction))
    notes = serializers.ListField(child=serializers.CharField())


class NineStarView(APIView):
    permission_classes = [AllowAny]
    example_query = {"date": "1985-03-15"}

    @extend_schema(parameters=[NatalQuery], responses=KiNatalSerializer)
    def get(self, request: Request) -> Response:
        """The Nine Star Ki stars of a birth. With no time, they are noon's."""
        return Response(natal_json(find_natal(NatalQuery.read(request.query_params))))


class NineStarBoardsView(APIView):
    permission_classes = [AllowAny]
    example_query = {"at": "2026-06-01", "honmei": 6}

    @extend_schema(parameters=[BoardsQuery], responses=KiOutlookSerializer)
    def get(self, request: Request) -> Response:
        """The year, month and day boards, with their directions. Lucky ones need a honmei."""
        return Response(outlook_json(find_outlook(BoardsQuery.read(request.query_params))))
