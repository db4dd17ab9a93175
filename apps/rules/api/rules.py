from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.authentication import account, viewer
from apps.rules.api.permissions import ExpertsWrite
from apps.rules.api.shapes import RuleSerializer
from apps.rules.api.writing import RuleInput, patch_rule, write_rule
from apps.rules.library.editing import delete_rules
from apps.rules.library.presenters import rule_json
from apps.rules.library.search import RuleFilter, find_rules
from apps.rules.models import Rule

_PAGING = ("cursor", "page_size")
_WHOLE = OpenApiExample(
    "A draft",
    {
        "title": "紫微守命",
        "condition": {"palace": "ming", "required_stars": ["ZIWEI"]},
        "interpretation": {"zh": "紫微守命，為人持重，喜居主導。"},
        "claim": {"zh": "在團體中，你通常是作決定的人。", "en": "In a group, you are usually the one who decides."},
        "dimension_tags": ["personality"],
        "school": "classical",
        "source_refs": [{"source": "quanshu", "locator": "卷二 / 一命宮 / 紫微"}],
    },
    request_only=True,
)
_PART = OpenApiExample("Retire it", {"state": "retired", "reason": "A narrower rule replaces it"}, request_only=True)


class RuleViewSet(ExpertsWrite, viewsets.GenericViewSet[Rule]):
    """Guests read the public, active rules. Experts write."""

    queryset = Rule.objects.none()
    serializer_class = RuleSerializer
    filterset_class = RuleFilter
    lookup_value_regex = r"[-\w]+"

    def filter_queryset(self, queryset: QuerySet[Rule]) -> QuerySet[Rule]:  # type: ignore[override]
        wanted = {key: value for key, value in self.request.query_params.items() if key not in _PAGING}
        return find_rules(viewer(self.request), **wanted)

    @extend_schema(responses=RuleSerializer(many=True))
    def list(self, request: Request) -> Response:
        page = self.paginate_queryset(self.filter_queryset(self.get_queryset())) or []
        return self.get_paginated_response([rule_json(rule, viewer(request)) for rule in page])

    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(rule_json(self.get_object(), viewer(request)))

    @extend_schema(request=RuleInput, responses={201: RuleSerializer}, examples=[_WHOLE])
    def create(self, request: Request) -> Response:
        return self._reply(write_rule(request.data, by=account(request)), status=201)

    @extend_schema(request=RuleInput, examples=[_WHOLE])
    def update(self, request: Request, pk: str) -> Response:
        return self._reply(write_rule(request.data, by=account(request), rule=self.get_object()))

    @extend_schema(request=RuleInput, examples=[_PART])
    def partial_update(self, request: Request, pk: str) -> Response:
        return self._reply(patch_rule(self.get_object(), request.data, by=account(request)))

    def destroy(self, request: Request, pk: str) -> Response:
        """Only one's own rule, and never one that a reading has used."""
        delete_rules([self.get_object().pk], by=account(request))
        return Response(status=204)

    def _reply(self, rule: Rule, status: int = 200) -> Response:
        expert = account(self.request)
        return Response(rule_json(find_rules(expert).get(pk=rule.pk), expert), status)
