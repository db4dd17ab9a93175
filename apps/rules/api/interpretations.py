from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import viewer
from apps.rules.api.reading_shapes import ReadingResultSerializer
from apps.rules.reading.serializers import ReadingInput
from apps.rules.reading.services import interpret_request

_EXAMPLE = {
    "birth_info": {"birth_datetime": {"year": 1985, "month": 3, "day": 15, "hour": 14}, "gender": "male"},
    "focus_dimensions": ["career", "wealth"],
    "options": {"language": "en", "detailed_mode": True},
}


class InterpretationView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(
        request=ReadingInput,
        responses=ReadingResultSerializer,
        examples=[OpenApiExample("Career and wealth", _EXAMPLE, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Read a chart. Only the reading of a saved chart is stored, and can then be rated."""
        return Response(interpret_request(request.data, viewer(request)))
