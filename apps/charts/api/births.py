from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.almanac.api.shapes import LunarDateSerializer
from apps.charts.births.reading import read_typed
from apps.charts.presenters.births import birth_json
from apps.charts.serializers.births import TypedBirthInput

_EXAMPLE = OpenApiExample(
    "A birth in Taipei", {"date": "74/3/15", "time": "下午2:30", "place": "台北"}, request_only=True
)


class BirthAsReadSerializer(serializers.Serializer[Any]):
    birth_info = serializers.DictField(
        allow_null=True, help_text="For `ziwei/cast/`, once `gender` is added. Null if the hour is unknown"
    )
    date = serializers.DateField(help_text="Gregorian")
    lunar = LunarDateSerializer()
    hour_branch = serializers.CharField(allow_null=True, help_text="The 時辰 in standard time")
    hour_range = serializers.CharField(allow_null=True, help_text="Such as 07:30-08:30 or 卯時-辰時")
    timezone = serializers.CharField()
    longitude = serializers.FloatField(allow_null=True)
    notes = serializers.ListField(child=serializers.CharField(), help_text="What was assumed, and the words kept")


class ReadBirthView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=TypedBirthInput, responses=BirthAsReadSerializer, examples=[_EXAMPLE])
    def post(self, request: Request) -> Response:
        """Read a birth as people write it. A question is a 400 with the code `ambiguous`. Nothing is stored."""
        asked = TypedBirthInput.read(request.data)
        return Response(birth_json(read_typed(asked.text, asked.context)))
