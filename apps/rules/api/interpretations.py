from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import viewer
from apps.rules.api.reading_shapes import BriefSerializer, ReadingResultSerializer, TimelineSerializer
from apps.rules.reading.requests import brief_reply, interpret_request, timeline_request
from apps.rules.reading.serializers import ReadingInput, TimelineInput

_EXAMPLE = {
    "birth_info": {"birth_datetime": {"year": 1985, "month": 3, "day": 15, "hour": 14}, "gender": "male"},
    "query_text": "Should I start a business in 2027?",
    "options": {"language": "en", "detailed_mode": True},
}
_TIMELINE_EXAMPLE = {"birth_info": _EXAMPLE["birth_info"], "start_year": 2026, "end_year": 2028}


class InterpretationView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(
        request=ReadingInput,
        responses=ReadingResultSerializer,
        examples=[OpenApiExample("A question", _EXAMPLE, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Read a chart. Only the reading of a saved chart is stored, and can then be rated."""
        return Response(interpret_request(request.data, viewer(request)))


class BriefView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(
        request=ReadingInput,
        responses=BriefSerializer,
        examples=[OpenApiExample("A question", _EXAMPLE, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """One text for an AI assistant: the chart, up to three years, and the answer. Nothing is stored."""
        named, asked = ReadingInput.read(request.data)
        return Response(brief_reply(named, asked, viewer(request)))


class TimelineView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(
        request=TimelineInput,
        responses=TimelineSerializer,
        examples=[OpenApiExample("Three years", _TIMELINE_EXAMPLE, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """A chart's years or months by topic: which are marked, and their support and strain. Nothing is stored."""
        return Response(timeline_request(request.data, viewer(request)))
