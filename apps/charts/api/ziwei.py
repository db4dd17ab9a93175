from collections.abc import Mapping
from time import perf_counter

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.models import User
from apps.charts.api.shapes import CastResultSerializer
from apps.charts.conditions.patterns import Pattern
from apps.charts.presenters.ziwei.json.chart import cast_result
from apps.charts.serializers.ziwei import CastInput
from apps.charts.services.patterns import patterns_for
from apps.charts.services.ziwei import cast_chart

_EXAMPLE = {
    "birth_info": {
        "birth_datetime": {"year": 1985, "month": 3, "day": 15, "hour": 14, "minute": 30},
        "location": {"city": "Beijing"},
        "gender": "male",
    },
    "options": {"at": "2026-06-01"},
}


def cast_examples(**more: str) -> list[OpenApiExample]:
    return [OpenApiExample("A birth in Beijing", _EXAMPLE | more, request_only=True)]


def viewer_patterns(request: Request) -> Mapping[str, Pattern]:
    return patterns_for(request.user if isinstance(request.user, User) else None)


class CastView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=CastInput, responses=CastResultSerializer, examples=cast_examples())
    def post(self, request: Request) -> Response:
        """Cast a Ziwei chart. Nothing is stored."""
        started = perf_counter()
        return Response(cast_result(cast_chart(CastInput.read(request.data)), started, viewer_patterns(request)))
