"""The library's routes: rules, their sources, and the axes of their stances."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import viewsets
from rest_framework.permissions import SAFE_METHODS, AllowAny, BasePermission, IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import account, viewer
from apps.rules.api.shapes import RuleSerializer, SourceSerializer
from apps.rules.api.writing import RuleInput, patch_rule, write_rule
from apps.rules.library.editing import add_axis, delete_rules
from apps.rules.library.presenters import axis_json, rule_json, source_json
from apps.rules.library.search import RuleFilter, find_rules
from apps.rules.models import Axis, Rule, Source
from apps.rules.serializers import AxisInput, SourceInput
from apps.rules.sources.editing import delete_source, save_source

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
_SOURCE_EXAMPLES = [
    OpenApiExample("A teacher", {"type": "teacher", "work": "課堂筆記", "year": 2020}, request_only=True)
]
_AXIS = OpenApiExample(
    "An axis",
    {
        "id": "early_riser",
        "positive": {"zh": "早起", "en": "rises early"},
        "negative": {"zh": "晚睡", "en": "stays up"},
    },
    request_only=True,
)


class _IsExpert(IsAdminUser):
    message = _("Only an expert can change the library.")


class _ExpertsWrite(APIView):
    """Anyone may read."""

    def get_permissions(self) -> list[BasePermission]:
        return [AllowAny() if self.request.method in SAFE_METHODS else _IsExpert()]


class RuleViewSet(_ExpertsWrite, viewsets.GenericViewSet[Rule]):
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


class SourceViewSet(_ExpertsWrite, viewsets.GenericViewSet[Source]):
    """Guests read the public sources. Experts write. An attached text is never in a reply."""

    queryset = Source.objects.none()
    serializer_class = SourceSerializer
    lookup_value_regex = r"[-\w]+"

    def get_queryset(self) -> QuerySet[Source]:
        return Source.objects.readable_by(viewer(self.request)).defer("full_text")

    @extend_schema(responses=SourceSerializer(many=True))
    def list(self, request: Request) -> Response:
        page = self.paginate_queryset(self.get_queryset()) or []
        return self.get_paginated_response([source_json(source) for source in page])

    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(source_json(self.get_object()))

    @extend_schema(request=SourceInput, responses={201: SourceSerializer}, examples=_SOURCE_EXAMPLES)
    def create(self, request: Request) -> Response:
        return Response(source_json(save_source(SourceInput.read(request.data), by=account(request))), 201)

    @extend_schema(request=SourceInput, examples=_SOURCE_EXAMPLES)
    def update(self, request: Request, pk: str) -> Response:
        return Response(
            source_json(save_source(SourceInput.read(request.data), by=account(request), source=self.get_object()))
        )

    @extend_schema(request=SourceInput, examples=_SOURCE_EXAMPLES)
    def partial_update(self, request: Request, pk: str) -> Response:
        source = self.get_object()
        data = source_json(source) | request.data if isinstance(request.data, dict) else request.data
        return Response(source_json(save_source(SourceInput.read(data), by=account(request), source=source)))

    def destroy(self, request: Request, pk: str) -> Response:
        """Never one that a rule cites."""
        delete_source(self.get_object())
        return Response(status=204)


class AxisViewSet(_ExpertsWrite, viewsets.GenericViewSet[Axis]):
    """The axes on which rules take sides: a stance of 1 is `positive`, and -1 is `negative`. Experts add more."""

    queryset = Axis.objects.all()
    serializer_class = AxisInput

    @extend_schema(responses=AxisInput(many=True))
    def list(self, request: Request) -> Response:
        page = self.paginate_queryset(self.get_queryset()) or []
        return self.get_paginated_response([axis_json(axis) for axis in page])

    @extend_schema(responses={201: AxisInput}, examples=[_AXIS])
    def create(self, request: Request) -> Response:
        return Response(axis_json(add_axis(AxisInput.read(request.data))), 201)
