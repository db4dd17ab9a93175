from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import account
from apps.common.api.fields import validated
from apps.feedback.api.shapes import BlindResultSerializer, BlindTestSerializer
from apps.feedback.presenters import blind_result_json, blind_test_json
from apps.feedback.serializers import BlindAnswersInput, BlindTestInput, blind_answers
from apps.feedback.services.blind_tests import answer_test, open_test, result_of, statements_of, tests_of
from apps.rules.reading.services import saved_chart

_ID = "3fa85f64-5717-4562-b3fc-2c963f66afa6"


class BlindTestsView(APIView):
    @extend_schema(
        request=BlindTestInput,
        responses={201: BlindTestSerializer},
        examples=[OpenApiExample("A saved chart", {"chart_id": _ID}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Draw a blind test. Until it is answered, asking again for that person gives the same one."""
        test = open_test(saved_chart(validated(BlindTestInput, request.data)["chart_id"], account(request)))
        return Response(blind_test_json(test, statements_of(test)), 201)


class BlindAnswersView(APIView):
    @extend_schema(
        request=BlindAnswersInput,
        responses=BlindResultSerializer,
        examples=[OpenApiExample("One answer", {"answers": [{"id": _ID, "verdict": "match"}]}, request_only=True)],
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Answer a test, once, and learn which claims were controls."""
        test = get_object_or_404(tests_of(account(request)), pk=pk)
        answer_test(test, blind_answers(request.data))
        return Response(blind_result_json(test, result_of(test)))
