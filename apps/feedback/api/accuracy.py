from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.authentication import viewer
from apps.feedback.reports import accuracy_report
from apps.feedback.study.reports import study_report
from apps.feedback.views.dashboard import csv_response
from apps.rules.api.shapes import StatisticsSerializer


class PooledLiftSerializer(s.Serializer[Any]):
    value = s.FloatField(help_text="The mean of one difference per person")
    interval = s.ListField(child=s.FloatField(), allow_null=True, help_text="95%; null until the differences vary")
    own_rate = s.FloatField()
    control_rate = s.FloatField()


class PooledSerializer(s.Serializer[Any]):
    raters = s.IntegerField(help_text="The people in the match rate")
    sample_size = s.IntegerField()
    match_rate = s.FloatField(allow_null=True, help_text="Null with nobody in it, and for guests under five people")
    interval = s.ListField(child=s.FloatField(), allow_null=True)
    people_tested = s.IntegerField(help_text="The people in the lift")
    lift = PooledLiftSerializer(allow_null=True)


class PooledGroupSerializer(PooledSerializer):
    id = s.CharField()
    name = s.CharField()


class ReportedRuleSerializer(StatisticsSerializer):
    id = s.CharField()
    name = s.CharField()
    version = s.IntegerField()
    school = s.CharField()
    samples_needed = s.IntegerField(help_text="Until it is no longer untested")
    blind_answers_needed = s.IntegerField(
        allow_null=True, help_text="Until a lift of 0.20 would be supported; null if blind tests never draw it"
    )


class TimingFigureSerializer(s.Serializer[Any]):
    people = s.IntegerField()
    events = s.IntegerField()
    lift = PooledLiftSerializer(allow_null=True, help_text="The controls are decoys. No interval under ten people")


class TimingTopicSerializer(TimingFigureSerializer):
    id = s.CharField()
    name = s.CharField()


class TimingCohortSerializer(s.Serializer[Any]):
    overall = TimingFigureSerializer()
    topics = TimingTopicSerializer(many=True)


class TimingSerializer(s.Serializer[Any]):
    blind = TimingCohortSerializer(help_text="Events given before any reading or timeline was seen: the test")
    seen = TimingCohortSerializer(help_text="Events given afterwards, or imported")
    rectified = TimingCohortSerializer(help_text="People whose birth was rectified or changed")


class StudyBlindSerializer(s.Serializer[Any]):
    people_tested = s.IntegerField()
    lift = PooledLiftSerializer(allow_null=True)


class StudyPlannedSerializer(s.Serializer[Any]):
    blind = StudyBlindSerializer()
    timing = TimingFigureSerializer()


class StudyLiftSerializer(s.Serializer[Any]):
    value = s.FloatField()
    interval = s.ListField(child=s.FloatField())
    own_answers = s.IntegerField()
    control_answers = s.IntegerField()


class StudyRuleSerializer(s.Serializer[Any]):
    id = s.CharField()
    name = s.CharField()
    version = s.IntegerField()
    lift = StudyLiftSerializer()


class StudySerializer(s.Serializer[Any]):
    people = s.IntegerField(help_text="The visitors counted. Every other figure moves ten people at a time")
    blind = StudyBlindSerializer()
    timing = TimingCohortSerializer()
    planned = StudyPlannedSerializer(help_text="Each test as it stood at 1,000 people; empty until then")
    rules = StudyRuleSerializer(many=True, help_text="Public rules with ten answers in each half")


class AccuracyReportSerializer(s.Serializer[Any]):
    simulated = s.BooleanField(help_text="True in the demo, whose people are invented")
    library = PooledSerializer()
    schools = PooledGroupSerializer(many=True)
    dimensions = PooledGroupSerializer(many=True)
    sources = PooledGroupSerializer(many=True)
    months = PooledGroupSerializer(many=True)
    timing = TimingSerializer()
    study = StudySerializer(help_text="The open study, whose answers are in no other figure")
    rules = ReportedRuleSerializer(many=True)
    rivals = s.ListField(child=s.ListField(child=s.CharField()), help_text="Pairs of rule ids")


class AccuracyView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(responses=AccuracyReportSerializer)
    def get(self, request: Request) -> Response:
        """Match rate and lift, of the rules that you may read."""
        return Response(accuracy_report(viewer(request)) | {"study": study_report(by_rule=True)})


class AccuracyCsvView(APIView):
    permission_classes = (AllowAny,)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)  # errors are JSON, whatever is accepted

    @extend_schema(operation_id="reports_accuracy_csv", responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, request: Request) -> HttpResponse:
        """The same report, with a row for each group and rule."""
        return csv_response(request)
