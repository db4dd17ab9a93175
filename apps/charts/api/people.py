from time import perf_counter
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.authentication import account
from apps.charts.api.shapes import SavedResultSerializer
from apps.charts.api.ziwei import cast_examples
from apps.charts.models import SavedChart
from apps.charts.presenters.ziwei.json.chart import cast_result
from apps.charts.serializers.people import ChartEditInput, ChartSaveInput
from apps.charts.serializers.ziwei import ViewInput
from apps.charts.services import people
from apps.charts.services.ziwei import Casting, CastRequest, cast_chart
from apps.common.api.pagination import Pages
from apps.common.text.messages import InputError, Message, gettext_noop


class ChartRowSerializer(serializers.ModelSerializer[SavedChart]):
    name = serializers.CharField(source="person.name")
    chart_id_code = serializers.CharField(source="code")
    person_id = serializers.UUIDField()
    time_source = serializers.CharField(source="person.time_source")

    class Meta:
        model = SavedChart
        fields = ("id", "chart_id_code", "name", "person_id", "time_source", "created_at")


class _NewestFirst(Pages):
    ordering = "-created_at"


class ChartViewSet(mixins.ListModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet[SavedChart]):
    """The account's saved charts."""

    queryset = SavedChart.objects.none()
    serializer_class = ChartRowSerializer
    pagination_class = _NewestFirst

    def get_queryset(self) -> QuerySet[SavedChart]:
        return people.charts_of(account(self.request))

    @extend_schema(
        request=ChartSaveInput, responses={201: SavedResultSerializer}, examples=cast_examples(name="Chen Mei")
    )
    def create(self, request: Request, **kwargs: Any) -> Response:
        """Cast and save a chart. The same name and birth is the same person."""
        started, owner, data = perf_counter(), account(request), ChartSaveInput.read(request.data)
        options, source = data.get("options") or {}, data.get("time_source")
        if "person_id" in data:
            person = people.people_of(owner).filter(pk=data["person_id"]).first()
            if person is None:
                raise InputError("person_id", Message(gettext_noop("You have no person with this id.")), "not_found")
            casting = cast_chart(CastRequest.from_json(data.get("birth_info", person.birth_info), options))
            return self._reply(people.add_chart(person, casting, source), casting, started, 201)
        for key in ("birth_info", "name"):
            if key not in data:
                raise InputError(key, Message(gettext_noop("Give this, or a person_id.")), "required")
        casting = cast_chart(CastRequest.from_json(data["birth_info"], options))
        return self._reply(people.save_chart(owner, casting, data["name"], source), casting, started, 201)

    @extend_schema(parameters=[ViewInput], responses=SavedResultSerializer)
    def retrieve(self, request: Request, **kwargs: Any) -> Response:
        """The saved chart. The query's options join the stored ones for this reply."""
        started, saved = perf_counter(), self.get_object()
        try:
            casting = people.recast(saved, **ViewInput.read(request.query_params.dict()))
        except InputError as error:
            raise error.at(error.field.removeprefix("options.")) from error
        return self._reply(saved, casting, started)

    @extend_schema(request=ChartEditInput, responses=SavedResultSerializer, examples=cast_examples())
    def update(self, request: Request, **kwargs: Any) -> Response:
        """Change what is named. Options join the stored ones, unless `algorithm_version` starts afresh."""
        started, saved, data = perf_counter(), self.get_object(), ChartEditInput.read(request.data)
        options = data.get("options") or {}
        kept = {} if "algorithm_version" in options else saved.options
        casting = cast_chart(CastRequest.from_json(data.get("birth_info", saved.birth_info), kept | options))
        return self._reply(
            people.edit_chart(saved, casting, data.get("name"), data.get("time_source")), casting, started
        )

    @extend_schema(request=ChartEditInput, responses=SavedResultSerializer, examples=cast_examples())
    def partial_update(self, request: Request, **kwargs: Any) -> Response:
        """The same as PUT."""
        return self.update(request, **kwargs)

    def perform_destroy(self, instance: SavedChart) -> None:
        people.delete_chart(instance)

    def _reply(self, saved: SavedChart, casting: Casting, started: float, status: int = 200) -> Response:
        patterns = self.kwargs["patterns_for"](saved.person.owner)
        return Response(cast_result(casting, started, patterns, **ChartRowSerializer(saved).data), status)
