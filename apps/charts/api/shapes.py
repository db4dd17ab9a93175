"""A Ziwei chart as the schema describes it."""

from typing import Any

from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, ChoiceField, DictField, IntegerField, ListField

from apps.almanac.api.shapes import FourPillarsSerializer, LunarDateSerializer
from apps.almanac.calendar.cycle import Branch, Element, Stem
from apps.charts.conditions.vocabulary import PatternVerdict
from apps.charts.models import TimeSource
from apps.charts.serializers.ziwei import BirthInfoInput, ConventionsInput
from apps.charts.ziwei.stars import StarKind
from apps.charts.ziwei.switches import Switch
from apps.charts.ziwei.systems import Stability
from apps.charts.ziwei.vocabulary import Brightness, Layer, Palace, Transformation
from apps.common.api.fields import NamedSerializer, TermField


class PatternStarSerializer(NamedSerializer):
    branch = TermField(Branch)
    layer = TermField(Layer)
    transformation = TermField(Transformation, allow_null=True)


class ActivePatternSerializer(NamedSerializer):
    school = serializers.CharField()
    verdict = TermField(PatternVerdict)
    branch = TermField(Branch)
    state = serializers.ChoiceField(["formed", "broken", "relieved"])


class FoundPatternSerializer(ActivePatternSerializer):
    stars = PatternStarSerializer(many=True)
    broken_by = PatternStarSerializer(many=True)


class StarSystemSerializer(NamedSerializer):
    palace = TermField(Palace)
    branch = TermField(Branch)
    stars = NamedSerializer(many=True)
    is_borrowed = serializers.BooleanField()


class XuanPatternsSerializer(serializers.Serializer[Any]):
    major_patterns = FoundPatternSerializer(many=True)
    sixty_star_systems = StarSystemSerializer(many=True)
    configuration_stability = TermField(Stability)
    description = serializers.CharField()


_Shape = serializers.Serializer[Any]


class PlacedStarSerializer(NamedSerializer):
    kind = TermField(StarKind)
    brightness = ChoiceField([level.zh for level in Brightness], allow_null=True)
    transformation = TermField(Transformation, allow_null=True, help_text="The birth year's")


class TransformedStarSerializer(_Shape):
    transformation = TermField(Transformation)
    star = NamedSerializer()


class FlightSerializer(TransformedStarSerializer):
    branch = TermField(Branch, help_text="Where the star sits")


class SelfTransformationSerializer(TransformedStarSerializer):
    direction = ChoiceField(["outward", "inward"], help_text="By this palace's stem (離心), or its opposite's (向心)")


class AnnualRingsSerializer(_Shape):
    suiqian = NamedSerializer()
    jiangqian = NamedSerializer()


class RingsSerializer(AnnualRingsSerializer):
    changsheng = NamedSerializer()
    boshi = NamedSerializer()


class ZiweiPalaceSerializer(_Shape):
    palace = TermField(Palace)
    stem = TermField(Stem)
    branch = TermField(Branch)
    is_body = BooleanField()
    is_laiyin = BooleanField(help_text="來因宮")
    stars = PlacedStarSerializer(many=True)
    borrowed_stars = PlacedStarSerializer(many=True, help_text="The opposite palace's, if this has no major star")
    secondary_voids = NamedSerializer(many=True)
    rings = RingsSerializer()
    flying_transformations = FlightSerializer(many=True, help_text="Those of this palace's stem")
    self_transformations = SelfTransformationSerializer(many=True)
    minor_ages = ListField(child=IntegerField(), help_text="The ages at which the 小限 stands here")


class BaseChartSerializer(_Shape):
    bureau = IntegerField(min_value=2, max_value=6)
    life_master = NamedSerializer()
    body_master = NamedSerializer()
    four_transformations = FlightSerializer(many=True, help_text="The birth year's")
    palaces = ZiweiPalaceSerializer(many=True)
    stars_by_palace = DictField(child=PlacedStarSerializer(many=True))
    five_element_distribution = DictField(child=serializers.FloatField(), help_text="Shares, by element")
    ruling_element = TermField(Element)
    fundamental_pattern = FoundPatternSerializer(allow_null=True)


class FlowingStarSerializer(NamedSerializer):
    branch = TermField(Branch)


class LuckPeriodSerializer(_Shape):
    branch = TermField(Branch, help_text="Where its 命宮 stands")
    stem = TermField(Stem)
    palaces = DictField(child=TermField(Branch))
    palace_governing = TermField(Palace, help_text="The natal palace in that branch")
    stars_involved = PlacedStarSerializer(many=True, help_text="The natal stars in that branch")
    four_transformations = TransformedStarSerializer(many=True)
    flowing_stars = FlowingStarSerializer(many=True)
    patterns_active = ActivePatternSerializer(many=True)


class DecadeLuckSerializer(LuckPeriodSerializer):
    decade_number = IntegerField(help_text="From 1; a year of the 童限 has 0")
    age_start = IntegerField()
    age_end = IntegerField(help_text="Inclusive")


class AnnualLuckSerializer(LuckPeriodSerializer):
    year = IntegerField()
    year_stem = TermField(Stem)
    year_branch = TermField(Branch)
    age = IntegerField()
    decade_number = IntegerField()
    interaction_with_decade = CharField()
    rings = DictField(child=AnnualRingsSerializer(), required=False, help_text="By branch; only in `luck_at`")


class MonthlyLuckSerializer(LuckPeriodSerializer):
    year = IntegerField()
    month = IntegerField(help_text="The month as which it counts, from 1")
    start_date = serializers.DateField(required=False, help_text="Only in `monthly_luck`, like `lunar`")
    lunar = LunarDateSerializer(required=False)


class DailyLuckSerializer(LuckPeriodSerializer):
    date = serializers.DateField()
    lunar = LunarDateSerializer()


class LuckAtSerializer(_Shape):
    age = IntegerField()
    lunar = LunarDateSerializer()
    decade = DecadeLuckSerializer()
    minor = LuckPeriodSerializer()
    annual = AnnualLuckSerializer()
    monthly = MonthlyLuckSerializer()
    daily = LuckPeriodSerializer()
    hourly = LuckPeriodSerializer()


class ClockCorrectionSerializer(NamedSerializer):
    seconds = IntegerField(help_text="Added to the clock")


class BirthTimeSerializer(_Shape):
    clock = CharField(help_text="Gregorian, as the clock showed it")
    timezone = CharField()
    utc_offset = CharField()
    corrections = ClockCorrectionSerializer(many=True)
    local = CharField(help_text="After the corrections: the time that placed the stars")


class HiddenStemSerializer(_Shape):
    stem = TermField(Stem)
    ten_god = NamedSerializer()


class BaziColumnSerializer(_Shape):
    stem = TermField(Stem)
    branch = TermField(Branch)
    ten_god = NamedSerializer()
    hidden_stems = HiddenStemSerializer(many=True)
    nayin = NamedSerializer()
    changsheng = NamedSerializer(help_text="The day stem's stage in this branch")
    void = ListField(child=TermField(Branch), help_text="The two branches that this pillar's 旬 lacks")
    is_void = BooleanField(help_text="Whether this branch is one of the day pillar's `void`")


class LuckPillarSerializer(BaziColumnSerializer):
    start_date = serializers.DateField()
    age = IntegerField(help_text="The nominal age reached in the year in which it starts")


class BaziYearSerializer(BaziColumnSerializer):
    year = IntegerField(help_text="From 立春")


class BaziLuckSerializer(_Shape):
    start_date = serializers.DateField()
    starts_after = DictField(child=IntegerField(), help_text="`years`, `months`, `days` and `hours` from the birth")
    is_forward = BooleanField()
    pillars = LuckPillarSerializer(many=True)


class BaziAtSerializer(_Shape):
    luck = LuckPillarSerializer(allow_null=True)
    annual = BaziYearSerializer()


class BaziSerializer(_Shape):
    ten_gods = DictField(child=NamedSerializer(), help_text="Of the `year`, `month` and `hour` stems")
    hidden_stems = DictField(child=ListField(child=TermField(Stem)), help_text="By pillar, the main stem first")
    pillars = DictField(child=BaziColumnSerializer(), help_text="`year`, `month`, `day` and `hour`")
    luck = BaziLuckSerializer()
    at = BaziAtSerializer(required=False)


class ZiweiChartSerializer(_Shape):
    birth_info = BirthInfoInput()
    conventions = ConventionsInput()
    time = BirthTimeSerializer()
    lunar = LunarDateSerializer()
    gan_zhi = FourPillarsSerializer()
    base_chart = BaseChartSerializer()
    xuan_patterns = XuanPatternsSerializer()
    childhood_luck = DecadeLuckSerializer(many=True, required=False)
    decade_luck = DecadeLuckSerializer(many=True, required=False)
    annual_luck = AnnualLuckSerializer(many=True, required=False)
    monthly_luck = MonthlyLuckSerializer(many=True, required=False)
    daily_luck = DailyLuckSerializer(many=True, required=False)
    luck_at = LuckAtSerializer(required=False)
    bazi = BaziSerializer(required=False)


class SavedZiweiChartSerializer(ZiweiChartSerializer):
    id = serializers.UUIDField()
    chart_id_code = CharField()
    name = CharField()
    person_id = serializers.UUIDField()
    time_source = ChoiceField(TimeSource.choices)
    created_at = serializers.DateTimeField()


class DifferenceSerializer(_Shape):
    switch = TermField(Switch)
    choice = CharField()
    effects = ListField(child=CharField())


class CastResultSerializer(_Shape):
    status = ChoiceField(["success"])
    chart = ZiweiChartSerializer()
    notes = ListField(child=CharField())
    differences = DifferenceSerializer(many=True, required=False)
    markdown = CharField(required=False)
    calculation_duration_ms = serializers.FloatField()


class SavedResultSerializer(CastResultSerializer):
    chart = SavedZiweiChartSerializer()
