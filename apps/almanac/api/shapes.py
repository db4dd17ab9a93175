"""The calendar's and the almanac's answers as the schema describes them."""

from typing import Any

from rest_framework import serializers

from apps.almanac.calendar.cycle import Branch, Element, Stem
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.days.ages import AgeCheck
from apps.almanac.days.deities import Classification, Deity
from apps.almanac.days.ruleset import MonthBasis
from apps.almanac.days.verdicts import Agreement, Stance
from apps.almanac.days.vocabulary import Weekday
from apps.common.api.fields import NamedSerializer, TermField


class PillarSerializer(serializers.Serializer[Any]):
    stem = TermField(Stem)
    branch = TermField(Branch)


class FourPillarsSerializer(serializers.Serializer[Any]):
    year_pillar = PillarSerializer()
    month_pillar = PillarSerializer()
    day_pillar = PillarSerializer()
    hour_pillar = PillarSerializer()


class LunarDateSerializer(serializers.Serializer[Any]):
    year = serializers.IntegerField()
    month = serializers.IntegerField()
    day = serializers.IntegerField()
    leap = serializers.BooleanField()


class DeitySerializer(serializers.Serializer[Any]):
    id = TermField(Deity)
    name = serializers.CharField(help_text="The ruleset's label: Vietnamese in vn_* rulesets")
    classification = TermField(Classification)


class DeityEvidenceSerializer(serializers.Serializer[Any]):
    source_id = serializers.CharField()
    method = serializers.CharField()
    profile = serializers.CharField()


class DayDeitySerializer(DeitySerializer):
    variants = serializers.ListField(child=serializers.CharField(), help_text="Other labels of the same deity")
    evidence = DeityEvidenceSerializer()


class AlmanacHourSerializer(PillarSerializer):
    start = serializers.CharField(help_text="The zi hour starts at 23:00 on the evening before")
    end = serializers.CharField()
    deity = DeitySerializer()


class AlmanacTermSerializer(NamedSerializer):
    instant = serializers.DateTimeField()
    starts_today = serializers.BooleanField()


class DayNayinSerializer(NamedSerializer):
    element = TermField(Element)


class DayClashSerializer(PillarSerializer):
    animal = NamedSerializer()


class DayAdviceSerializer(serializers.Serializer[Any]):
    suitable = NamedSerializer(many=True, help_text="宜")
    avoid = NamedSerializer(many=True, help_text="忌")

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {"source": serializers.CharField()}


class AlmanacVerdictSerializer(serializers.Serializer[Any]):
    verdict = TermField(Stance)
    entry = serializers.CharField(help_text="The almanac's word that was read, or its ban on all that it does not list")
    is_analogy = serializers.BooleanField(help_text="The almanac has no entry for the purpose itself")

    def get_fields(self) -> dict[str, Any]:
        return {"source": serializers.CharField()} | super().get_fields()


class PurposeVerdictsSerializer(NamedSerializer):
    verdicts = AlmanacVerdictSerializer(many=True)


class LuckyDirectionsSerializer(serializers.Serializer[Any]):
    xishen = NamedSerializer(help_text="喜神")
    caishen = NamedSerializer(help_text="財神")
    fushen = NamedSerializer(help_text="福神")


class JapaneseDaySerializer(serializers.Serializer[Any]):
    rokuyo = NamedSerializer(help_text="六曜")
    lucky_days = NamedSerializer(many=True, help_text="一粒万倍日 and 天赦日")


class DaySummarySerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    weekday = TermField(Weekday)
    ruleset = serializers.CharField()
    lunar = LunarDateSerializer()
    lunar_calendar = TermField(LunarCalendar)
    day_pillar = PillarSerializer()
    day_deity = DayDeitySerializer()
    officer = NamedSerializer()


class AlmanacDaySerializer(DaySummarySerializer):
    year_pillar = PillarSerializer(help_text="It turns on the day of 立春")
    month_pillar = PillarSerializer(help_text="It turns on the day of a 節")
    solar_term = AlmanacTermSerializer()
    hours = AlmanacHourSerializer(many=True)
    auspicious_hours = serializers.ListField(child=TermField(Branch))
    mansion = NamedSerializer()
    nayin = DayNayinSerializer()
    clash = DayClashSerializer()
    sha = NamedSerializer()
    festivals = NamedSerializer(many=True)
    taboos = NamedSerializer(many=True)
    advice = DayAdviceSerializer(allow_null=True)
    purposes = PurposeVerdictsSerializer(many=True, help_text="Both almanacs on each everyday purpose")
    directions = LuckyDirectionsSerializer()
    japanese = JapaneseDaySerializer(help_text="At UTC+9")
    differences = DaySummarySerializer(many=True, help_text="The shipped rulesets that read this day otherwise")
    notes = serializers.ListField(child=serializers.CharField())


class _OnePage(serializers.Serializer[Any]):
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)


class AlmanacDaysSerializer(_OnePage):
    results = AlmanacDaySerializer(many=True)


class ChosenDaySerializer(DaySummarySerializer):
    reasons = serializers.ListField(child=serializers.CharField())
    cautions = serializers.ListField(child=serializers.CharField())
    good_hours = AlmanacHourSerializer(many=True, help_text="Auspicious hours that clash with nobody")
    verdicts = AlmanacVerdictSerializer(many=True, help_text="Empty if there is no purpose")
    agreement = TermField(Agreement, allow_null=True)
    directions = LuckyDirectionsSerializer()
    japanese = JapaneseDaySerializer(help_text="At UTC+9")


class AgeFindingSerializer(serializers.Serializer[Any]):
    check = TermField(AgeCheck)
    is_bad = serializers.BooleanField()
    kind = NamedSerializer(allow_null=True, help_text="Which Kim Lâu, or which house of Hoang Ốc")


class JudgedYearSerializer(serializers.Serializer[Any]):
    year = serializers.IntegerField(help_text="Lunar")
    age = serializers.IntegerField()
    findings = AgeFindingSerializer(many=True)


class ParticipantSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(allow_null=True, help_text="A client's")
    birth_date = serializers.DateField(allow_null=True)
    birth_years = serializers.ListField(
        child=serializers.IntegerField(), help_text="The lunar year; then the year from 立春, if that is another"
    )
    day_pillar = PillarSerializer(allow_null=True)
    years = JudgedYearSerializer(many=True, help_text="With a ruleset on the Vietnamese calendar")


class DaysLeftOutSerializer(NamedSerializer):
    days = serializers.IntegerField()


class ShortlistSerializer(serializers.Serializer[Any]):
    ruleset = serializers.CharField()
    purpose = NamedSerializer(allow_null=True)
    ranked = serializers.BooleanField()
    people = ParticipantSerializer(many=True)
    notes = serializers.ListField(child=serializers.CharField())
    results = ChosenDaySerializer(many=True)
    left_out = DaysLeftOutSerializer(many=True, help_text="Every other day, under the first test that it failed")

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {"source": serializers.CharField(allow_null=True, help_text="Of 宜 and 忌")}


class ConvertedDateSerializer(serializers.Serializer[Any]):
    lunar = LunarDateSerializer()
    month_length = serializers.IntegerField()
    year_pillar = PillarSerializer(help_text="Of the lunar year")


class ConversionSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    chinese = ConvertedDateSerializer()
    vietnamese = ConvertedDateSerializer()


class DeityTableSerializer(serializers.Serializer[Any]):
    cycle = DeitySerializer(many=True)
    month_group_start_by_chi = serializers.DictField(child=serializers.IntegerField())


class DayRulesetSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    calendar = TermField(LunarCalendar)
    month_basis = TermField(MonthBasis)
    day_deity_meta = DeityEvidenceSerializer()
    day_deity_rule_set = DeityTableSerializer()
    name = serializers.CharField()
    own_hours = serializers.BooleanField(help_text="Whether hours follow its cycle, not the classical one")
    is_offered = serializers.BooleanField(help_text="False if it was taken off the menus. It still answers")


class DayRulesetsSerializer(_OnePage):
    results = DayRulesetSerializer(many=True)
