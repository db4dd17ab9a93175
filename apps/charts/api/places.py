from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.charts.births import places
from apps.common.api.fields import Input, validated

_CREDIT = "GeoNames, CC BY 4.0; Unicode CLDR; cpca; Ministry of the Interior, Taiwan"


class _PlacesQuery(Input):
    q = serializers.CharField(max_length=100, help_text="A city's name, or its start: Beijing, 臺北, Hà Nội")
    limit = serializers.IntegerField(default=8, min_value=1, max_value=places.MAX_RESULTS)


class PlaceSerializer(serializers.Serializer[Any]):
    label = serializers.CharField()  # type: ignore[assignment]
    country = serializers.CharField()
    timezone = serializers.CharField()
    longitude = serializers.FloatField()
    latitude = serializers.FloatField()


class PlacesSerializer(serializers.Serializer[Any]):
    next = serializers.CharField(allow_null=True, help_text="Always null: the best matches fit one page")
    previous = serializers.CharField(allow_null=True)
    results = PlaceSerializer(many=True)
    credit = serializers.CharField()


class PlacesView(APIView):
    permission_classes = [AllowAny]
    example_query = {"q": "Taipei"}

    @extend_schema(parameters=[_PlacesQuery], responses=PlacesSerializer)
    def get(self, request: Request) -> Response:
        """Places by name in Chinese, English, Vietnamese, Japanese or Korean, with their zones and coordinates."""
        query = validated(_PlacesQuery, request.query_params)
        found = PlaceSerializer(places.search(query["q"], query["limit"]), many=True).data
        return Response({"next": None, "previous": None, "results": found, "credit": _CREDIT})
