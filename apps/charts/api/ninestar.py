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
from apps.charts.ninestar.journeys import Journey
from apps.charts.ninestar.natal import KiProfile
from apps.charts.presenters.ninestar.json import natal_json, outlook_json, ways_json
from apps.charts.serializers.ninestar import BoardsQuery, NatalQuery, PersonQuery
from apps.charts.services.ninestar import find_natal, find_outlook, find_person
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
    lucky_for_move = serializers.ListField(child=TermField(Direction), help_text="On the year and month boards")
    notes = serializers.ListField(child=serializers.CharField())


class KiGoodDaySerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    start = serializers.DateTimeField(allow_null=True, help_text="If the month begins during this day")
    end = serializers.DateTimeField(allow_null=True, help_text="If the month ends during this day")


class KiWaySerializer(serializers.Serializer[Any]):
    direction = TermField(Direction)
    days = KiGoodDaySerializer(many=True)


class KiMonthSerializer(serializers.Serializer[Any]):
    board = KiBoardSerializer()
    ways = KiWaySerializer(many=True)


class KiPlanSerializer(serializers.Serializer[Any]):
    born = serializers.CharField(allow_null=True, help_text="With two plans: before, or after, the boundary")
    journey = TermField(Journey)
    timezone = serializers.CharField()
    honmei = KiStarSerializer()
    getsumei = KiStarSerializer(allow_null=True, help_text="If it is avoided")
    year_board = KiBoardSerializer()
    months = KiMonthSerializer(many=True, help_text="One, or a year's twelve")


class KiDirectionsSerializer(KiNatalSerializer):
    plans = KiPlanSerializer(many=True, help_text="One, or two where the unknown time of birth decides")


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


class NineStarDirectionsView(APIView):
    permission_classes = [AllowAny]
    example_query = {"date": "1990-02-04", "time": "09:00", "at": "2027-04"}

    @extend_schema(parameters=[PersonQuery], responses=KiDirectionsSerializer)
    def get(self, request: Request) -> Response:
        """A person's lucky directions for a move or a trip in a month or a year, each with its good days."""
        return Response(ways_json(find_person(PersonQuery.read(request.query_params))))
