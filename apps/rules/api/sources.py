from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.authentication import account, viewer
from apps.rules.api.permissions import ExpertsWrite
from apps.rules.api.shapes import SourceSerializer
from apps.rules.library.presenters import source_json
from apps.rules.models import Source
from apps.rules.serializers import SourceInput
from apps.rules.sources.editing import delete_source, save_source

_EXAMPLES = [OpenApiExample("A teacher", {"type": "teacher", "work": "課堂筆記", "year": 2020}, request_only=True)]


class SourceViewSet(ExpertsWrite, viewsets.GenericViewSet[Source]):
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

    @extend_schema(request=SourceInput, responses={201: SourceSerializer}, examples=_EXAMPLES)
    def create(self, request: Request) -> Response:
        return Response(source_json(save_source(SourceInput.read(request.data), by=account(request))), 201)

    @extend_schema(request=SourceInput, examples=_EXAMPLES)
    def update(self, request: Request, pk: str) -> Response:
        return Response(
            source_json(save_source(SourceInput.read(request.data), by=account(request), source=self.get_object()))
        )

    @extend_schema(request=SourceInput, examples=_EXAMPLES)
    def partial_update(self, request: Request, pk: str) -> Response:
        source = self.get_object()
        data = source_json(source) | request.data if isinstance(request.data, dict) else request.data
        return Response(source_json(save_source(SourceInput.read(data), by=account(request), source=source)))

    def destroy(self, request: Request, pk: str) -> Response:
        """Never one that a rule cites."""
        delete_source(self.get_object())
        return Response(status=204)
