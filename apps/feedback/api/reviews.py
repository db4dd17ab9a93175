from dataclasses import asdict
from typing import Any

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import viewsets
from rest_framework.decorators import action
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.authentication import account
from apps.common.api.pagination import Pages
from apps.feedback.api.shapes import ReviewDetailSerializer, ReviewSerializer
from apps.feedback.models import Review
from apps.feedback.services.reviews import DecisionInput, comments_on, decide, rate_of, recommendation_json
from apps.rules.library.statistics import figures_of, statistics_json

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
        return self.get_paginated_response([_row(review) for review in page or ()])

    @extend_schema(responses=ReviewDetailSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """With the rule's figures, and the comments on readings that showed it."""
        review = self.get_object()
        statistics = statistics_json(figures_of(review.version), signed_in=True)
        comments = [asdict(comment) for comment in comments_on(review.version)]
        return Response(_row(review) | {"statistics": statistics, "comments": comments})

    @extend_schema(request=DecisionInput, examples=[OpenApiExample("Relabel", _EXAMPLE, request_only=True)])
    @action(detail=True, methods=["post"])
    def decision(self, request: Request, pk: str) -> Response:
        """Keep, relabel, revise or retire the rule. The item returns when the rule's samples have doubled."""
        review = self.get_object()
        decide(review, request.data, by=account(request))
        return Response(_row(review))


def _row(review: Review) -> dict[str, Any]:
    return {
        "id": review.pk,
        **recommendation_json(review.rule, review.reason, review.priority, rate_of(review.version)),
        "version": review.version.number,
        "opened_at": review.opened_at,
        "resolution": review.resolution or None,
        "note": review.note,
        "closed_by": review.closed_by or None,
        "closed_at": review.closed_at,
    }
