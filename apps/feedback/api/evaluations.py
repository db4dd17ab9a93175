from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, PolymorphicProxySerializer, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import account
from apps.feedback.api.shapes import CountedEvaluationSerializer, PendingEvaluationSerializer
from apps.feedback.presenters import evaluation_json
from apps.feedback.serializers import EvaluationInput, evaluation_request
from apps.feedback.services.evaluations import evaluate, evaluations_of

_EXAMPLE = {
    "interpretation_log": {"interpretation_id": "3fa85f64-5717-4562-b3fc-2c963f66afa6"},
    "user_feedback": {"accuracy_rating": 4, "relevant_to_dimensions": ["career"]},
    "life_event_outcomes": [{"event_type": "career_change", "date_occurred": "2024-02-01", "valence": "favourable"}],
}
_EITHER = PolymorphicProxySerializer(
    "Evaluation", {"pending": PendingEvaluationSerializer, "success": CountedEvaluationSerializer}, "status"
)


class EvaluationsView(APIView):
    @extend_schema(
        request=EvaluationInput,
        responses={202: PendingEvaluationSerializer},
        examples=[OpenApiExample("A rating and an event", _EXAMPLE, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Give feedback on a stored reading. Sent again, it replaces the verdicts and fields that it names."""
        owner = account(request)
        return Response(evaluation_json(evaluate(evaluation_request(request.data), owner), owner), 202)


class EvaluationView(APIView):
    @extend_schema(responses=_EITHER)
    def get(self, request: Request, pk: UUID) -> Response:
        """Pending until the worker has counted this feedback, and all that came before it."""
        owner = account(request)
        return Response(evaluation_json(get_object_or_404(evaluations_of(owner), pk=pk), owner))
