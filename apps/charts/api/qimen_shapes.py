"""The Qimen replies, for the OpenAPI schema."""

from typing import Any

from rest_framework import serializers

from apps.almanac.api.shapes import FourPillarsSerializer, LunarDateSerializer, PillarSerializer
from apps.almanac.calendar.cycle import Branch, Element, Stem
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.luoshu import Direction
from apps.almanac.calendar.moment import TimeBasis
from apps.charts.qimen.remarks import Outlook
from apps.charts.qimen.significators import Standing
from apps.charts.qimen.vocabulary import AnGanRule, Dun, JuMethod, PanType, PlateStyle, Yuan
from apps.common.api.fields import NamedSerializer, TermField
from apps.common.api.pagination import NumberedPageSerializer


class QimenJuSerializer(serializers.Serializer[Any]):
    method = TermField(JuMethod)
    ju_term = NamedSerializer(help_text="The term that gave the ju")
    dun = TermField(Dun)
    ju = serializers.IntegerField()
    yuan = TermField(Yuan)
    timing = NamedSerializer(allow_null=True, help_text="Under zhirun: 超神, 正授, 接氣, or 閏奇 in a leap block")


class QimenLodgerSerializer(serializers.Serializer[Any]):
    star = NamedSerializer()
    heaven_stem = TermField(Stem)


class QimenHitPalaceSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    direction = TermField(Direction)
    earth_stem = TermField(Stem)
    heaven_stem = TermField(Stem, allow_null=True)
    star = NamedSerializer(allow_null=True)
    door = NamedSerializer(allow_null=True)
    god = NamedSerializer(allow_null=True)
    lodged = QimenLodgerSerializer(allow_null=True, help_text="天禽 and the centre's stem, where 天芮 stands")
    lodged_earth_stem = TermField(Stem, allow_null=True, help_text="The centre's stem, in palace 2")
    is_void = serializers.BooleanField()
    has_horse = serializers.BooleanField()


class QimenVigourSerializer(serializers.Serializer[Any]):
    symbol = NamedSerializer()
    in_palace = NamedSerializer(help_text="旺, 相, 休, 囚, and 死 or, for a star, 廢")
    in_month = NamedSerializer(help_text="The same, in the solar month")
    stages = NamedSerializer(many=True, help_text="A stem's growth stage in each branch of its palace")


class QimenStrengthSerializer(serializers.Serializer[Any]):
    stars = QimenVigourSerializer(many=True)
    doors = QimenVigourSerializer(many=True)
    heaven_stems = QimenVigourSerializer(many=True)
    earth_stems = QimenVigourSerializer(many=True)


class QimenPalaceSerializer(QimenHitPalaceSerializer):
    an_gan = TermField(Stem, allow_null=True, help_text="暗干. By the rule `door`, null where there is no door")
    strength = QimenStrengthSerializer(help_text="Of all that it holds; a lodger comes second")


class QimenRemarkSerializer(serializers.Serializer[Any]):
    meaning = serializers.CharField(help_text="A model-written summary of tradition")
    outlook = TermField(Outlook, allow_null=True)
    source = serializers.CharField(allow_null=True, help_text="Null for common teaching, checked against no book")  # type: ignore[assignment]


class QimenMarkSerializer(NamedSerializer, QimenRemarkSerializer):
    pass


class QimenSignificatorSerializer(serializers.Serializer[Any]):
    role = NamedSerializer()
    stands_for = NamedSerializer(allow_null=True, help_text="Such as 日干 or 值符, where the symbol varies by chart")
    symbol = NamedSerializer(help_text="A heaven stem, star, door, god or direction")
    palace = serializers.IntegerField()
    direction = TermField(Direction)
    element = TermField(Element, help_text="The palace's")
    strength = QimenVigourSerializer(allow_null=True)
    marks = QimenMarkSerializer(many=True, help_text="空亡, 入墓, 六儀擊刑, 門迫 and 驛馬")


class QimenComparisonSerializer(serializers.Serializer[Any]):
    one = serializers.CharField(help_text="A role's id")
    other = serializers.CharField(help_text="A role's id")
    standing = TermField(Standing, help_text="What the first one's palace does to the other's")
    text = serializers.CharField()
    remark = QimenRemarkSerializer(allow_null=True)


class QimenAnswerSerializer(NamedSerializer):
    asker = QimenSignificatorSerializer()
    matters = QimenSignificatorSerializer(many=True)
    others = QimenSignificatorSerializer(many=True)
    comparisons = QimenComparisonSerializer(many=True)
    chart_marks = QimenMarkSerializer(many=True)
    remarks = QimenRemarkSerializer(many=True)
    sources = serializers.ListField(child=serializers.CharField(), help_text="Of the roles; none for common teaching")
    model_written = serializers.BooleanField()


class QimenPatternSerializer(NamedSerializer):
    auspicious = serializers.BooleanField()
    palace = serializers.IntegerField(allow_null=True, help_text="Null for the whole chart")


class QimenChartSerializer(QimenJuSerializer):
    time = serializers.DateTimeField()
    local_time = serializers.CharField(help_text="On the time basis, which gives the day and the hour")
    timezone = serializers.CharField()
    time_basis = TermField(TimeBasis)
    longitude = serializers.FloatField(allow_null=True)
    pan_type = TermField(PanType)
    plate = TermField(PlateStyle)
    gan_zhi = FourPillarsSerializer()
    lunar = LunarDateSerializer()
    lunar_calendar = TermField(LunarCalendar)
    solar_term = NamedSerializer()
    solar_term_start = serializers.DateTimeField()
    other_methods = QimenJuSerializer(many=True)
    fu_tou = PillarSerializer()
    xun_shou = PillarSerializer()
    hidden_stem = TermField(Stem)
    zhifu = NamedSerializer()
    zhishi = NamedSerializer()
    void = serializers.ListField(child=TermField(Branch))
    horse = TermField(Branch)
    day_xun_shou = PillarSerializer()
    day_void = serializers.ListField(child=TermField(Branch))
    an_gan_rule = TermField(AnGanRule)
    palaces = QimenPalaceSerializer(many=True)
    patterns = QimenPatternSerializer(many=True)
    nian_ming = QimenSignificatorSerializer(allow_null=True)
    question = QimenAnswerSerializer(allow_null=True)
    notes = serializers.ListField(child=serializers.CharField())


class QimenReasonSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="door, flawed, wonder, bonus, nian_ming, restless or steady")
    auspicious = serializers.BooleanField()
    text = serializers.CharField()


class QimenHitSerializer(serializers.Serializer[Any]):
    start = serializers.DateTimeField()
    end = serializers.DateTimeField(help_text="When the next chart begins")
    hour_pillar = PillarSerializer()
    dun = TermField(Dun)
    ju = serializers.IntegerField()
    palaces = QimenHitPalaceSerializer(many=True, help_text="Those that meet the search; for a purpose, best first")
    patterns = QimenPatternSerializer(many=True, help_text="Of those palaces, and of the whole chart")
    rank = serializers.IntegerField(allow_null=True, help_text="From 1. Null without a purpose")
    reasons = QimenReasonSerializer(many=True, help_text="Of the first palace")
    sources = serializers.ListField(child=serializers.CharField(), help_text="Of the purpose's doors and bonuses")


class QimenTimesSerializer(NumberedPageSerializer):
    results = QimenHitSerializer(many=True)
