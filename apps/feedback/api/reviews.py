from dataclasses import asdict
from typing import Any

import django_filters
from django.db import transaction
from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import viewsets
from rest_framework.decorators import action
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.authentication import account
from apps.common.api.fields import validated
from apps.common.api.pagination import Pages
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.api.shapes import ReviewDetailSerializer, ReviewSerializer
from apps.feedback.models import Review
from apps.feedback.presenters import review_json
from apps.feedback.serializers import DecisionInput
from apps.feedback.services.reviews import Decision, comments_on, decide, edit_reason
from apps.feedback.vocabulary import Resolution
from apps.rules.api.writing import patch_rule
from apps.rules.library.statistics import figures_of, statistics_json
from apps.rules.models import Rule

_EXAMPLE = {"action": "relabel", "consensus_label": "disputed", "note": "Schools differ on this."}


class _MostPressingFirst(Pages):
    ordering = ("rank", "pk")  # type: ignore[assignment]


class _ReviewFilter(django_filters.FilterSet):
    rule_id = django_filters.CharFilter("rule")
    closed = django_filters.BooleanFilter("closed_at", "isnull", exclude=True, help_text="Default: false")

    class Meta:
        model = Review
        fields = ("reason", "priority")

    @property
    def qs(self) -> QuerySet[Review]:
        found = super().qs
        return found if self.form.cleaned_data.get("closed") else found.open()  # type: ignore[no-any-return]


class ReviewViewSet(viewsets.GenericViewSet[Review]):
    """The review queue, for experts."""

    queryset = Review.objects.none()
    serializer_class = ReviewSerializer
    permission_classes = [IsAdminUser]
    pagination_class = _MostPressingFirst
    filterset_class = _ReviewFilter
    lookup_value_regex = r"[0-9]{1,18}"

    def get_queryset(self) -> QuerySet[Review]:
        return Review.objects.readable_by(account(self.request))

    def filter_queryset(self, queryset: Any) -> Any:
        return super().filter_queryset(queryset) if self.action == "list" else queryset

    def list(self, request: Request) -> Response:
        """The open items, the most pressing first."""
        page = self.paginate_queryset(self.filter_queryset(self.get_queryset()))
        return self.get_paginated_response([review_json(review) for review in page or ()])

    @extend_schema(responses=ReviewDetailSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """With the rule's figures, and the comments on readings that showed it."""
        review = self.get_object()
        statistics = statistics_json(figures_of(review.version), signed_in=True)
        comments = [asdict(comment) for comment in comments_on(review.version)]
        return Response(review_json(review) | {"statistics": statistics, "comments": comments})

    @extend_schema(request=DecisionInput, examples=[OpenApiExample("Relabel", _EXAMPLE, request_only=True)])
    @action(detail=True, methods=["post"])
    def decision(self, request: Request, pk: str) -> Response:
        """Keep, relabel, revise or retire the rule. The item returns when the rule's samples have doubled."""
        review, expert, valid = self.get_object(), account(request), validated(DecisionInput, request.data)
        decision = Decision(valid["action"], valid["note"], valid.get("consensus_label"))
        if decision.action is Resolution.REVISE and not valid.get("changes"):
            raise InputError("changes", Message(gettext_noop("Say what to change.")), "required")
        with transaction.atomic():
            decide(review, decision, by=expert)
            if decision.action is Resolution.REVISE:
                changes = valid["changes"] | {"reason": edit_reason(review, decision)}
                review.rule = patch_rule(Rule.objects.whole().get(pk=review.rule_id), changes, by=expert)
        return Response(review_json(review))
