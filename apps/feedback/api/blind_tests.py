from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import account
from apps.common.api.fields import Input, TermField, validated
from apps.feedback.evidence.drawing import HALF
from apps.feedback.evidence.sampling import Fit
from apps.feedback.services.blind_tests import answer_test, open_test, result_json, statements_json, tests_of
from apps.rules.reading.services import saved_chart

_ID = "3fa85f64-5717-4562-b3fc-2c963f66afa6"


class BlindTestInput(Input):
    chart_id = s.UUIDField()


class BlindAnswerInput(Input):
    id = s.CharField(max_length=36)
    verdict = TermField(Fit)


class BlindAnswersInput(Input):
    answers = s.ListField(
        child=BlindAnswerInput(), min_length=1, max_length=2 * HALF, help_text="A statement left out is unsure"
    )


class BlindStatementSerializer(s.Serializer[Any]):
    id = s.CharField()
    text = s.CharField(help_text="In the language of Accept-Language")


class BlindTestSerializer(s.Serializer[Any]):
    id = s.UUIDField()
    statements = BlindStatementSerializer(many=True)


class RevealedStatementSerializer(BlindStatementSerializer):
    rule_id = s.CharField()
    is_control = s.BooleanField()
    verdict = TermField(Fit)


class BlindHalfSerializer(s.Serializer[Any]):
    accepted = s.IntegerField()
    answered = s.IntegerField(help_text="Without the unsure")
    rate = s.FloatField(allow_null=True)


class BlindResultSerializer(s.Serializer[Any]):
    id = s.UUIDField()
    own = BlindHalfSerializer()
    control = BlindHalfSerializer()
    difference = s.FloatField(allow_null=True)
    blind = s.BooleanField()
    first = s.BooleanField()
    counts_towards_lift = s.BooleanField()
    note = s.CharField()
    statements = RevealedStatementSerializer(many=True)


class BlindTestsView(APIView):
    @extend_schema(
        request=BlindTestInput,
        responses={201: BlindTestSerializer},
        examples=[OpenApiExample("A saved chart", {"chart_id": _ID}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Draw a blind test. Until it is answered, asking again for that person gives the same one."""
        test = open_test(saved_chart(validated(BlindTestInput, request.data)["chart_id"], account(request)))
        return Response({"id": str(test.pk), "statements": statements_json(test)}, 201)


class BlindAnswersView(APIView):
    @extend_schema(
        request=BlindAnswersInput,
        responses=BlindResultSerializer,
        examples=[OpenApiExample("One answer", {"answers": [{"id": _ID, "verdict": "match"}]}, request_only=True)],
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Answer a test, once, and learn which claims were controls."""
        test = get_object_or_404(tests_of(account(request)), pk=pk)
        answer_test(test, validated(BlindAnswersInput, request.data)["answers"])
        return Response(result_json(test))
