from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.charts.api.qimen_shapes import QimenChartSerializer, QimenTimesSerializer
from apps.charts.presenters.qimen.json import hit_json, qimen_json
from apps.charts.serializers.qimen import QimenQuery, TimesQuery
from apps.charts.services.qimen import choose_times, read_qimen
from apps.common.api.pagination import NumberedPages


def _pages() -> NumberedPages:
    return NumberedPages(200, largest=5000)


class QimenView(APIView):
    permission_classes = [AllowAny]
    example_query = {"year": 2024, "month": 2, "day": 10, "hour": 9}

    @extend_schema(parameters=[QimenQuery], responses=QimenChartSerializer)
    def get(self, request: Request) -> Response:
        """The Qimen Dunjia chart of a clock time and, with `question`, what it says of that kind of question."""
        return Response(qimen_json(read_qimen(QimenQuery.read(request.query_params))))


class QimenTimesView(APIView):
    permission_classes = [AllowAny]
    example_query = {"start": "2024-02-10", "end": "2024-02-12", "wanted": ["開門"]}

    @extend_schema(parameters=[TimesQuery, *_pages().parameters()], responses=QimenTimesSerializer)
    def get(self, request: Request) -> Response:
        """Choose a time: the double hours, of up to 366 days, in which some direction suits what is asked."""
        query = request.query_params.copy()
        for name in ("page", "page_size"):
            query.pop(name, None)
        return _pages().reply(request, choose_times(TimesQuery.read(query)), hit_json)
