from time import perf_counter

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import viewer
from apps.charts.api.shapes import CastResultSerializer
from apps.charts.presenters.ziwei.json.chart import cast_result
from apps.charts.serializers.ziwei import CastInput
from apps.charts.services.patterns import PatternsFor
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


class CastView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=CastInput, responses=CastResultSerializer, examples=cast_examples())
    def post(self, request: Request, patterns_for: PatternsFor) -> Response:
        """Cast a Ziwei chart. Nothing is stored."""
        started = perf_counter()
        casting = cast_chart(CastInput.read(request.data))
        return Response(cast_result(casting, started, patterns_for(viewer(request))))
