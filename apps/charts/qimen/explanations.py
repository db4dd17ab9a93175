"""What makes each pattern and what it is taken to mean, and what a reader should know about a chart.

The meanings are model-written summaries of traditional readings. None has been tested.
"""

from collections.abc import Iterator
from datetime import datetime

from apps.almanac.calendar.cycle import Stem
from apps.almanac.calendar.notes import NEAR_JIE, time_notes
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.patterns import CLAUSES, Finding
from apps.charts.qimen.vocabulary import PanType, PlateStyle, QimenPattern
from apps.common.text.messages import Message, gettext_noop

_WONDERS = Stem.row("乙丙丁")

_MEANINGS = {
    QimenPattern.SANQI_DESHI: gettext_noop("The Wonder has support: help is at hand for what is begun."),
    QimenPattern.SANQI_DEMEN: gettext_noop("A Wonder meets a good door: a good direction for most affairs."),
    QimenPattern.TIANDUN: gettext_noop("Favours petitions, trade and starting out."),
    QimenPattern.DIDUN: gettext_noop("Favours building, settling and quiet preparation."),
    QimenPattern.RENDUN: gettext_noop("Favours negotiation, alliances and finding the right people."),
    QimenPattern.SHENDUN: gettext_noop("Favours rites, planning and making a name."),
    QimenPattern.GUIDUN: gettext_noop("Favours discreet inquiry and acting unseen."),
    QimenPattern.FENGDUN: gettext_noop("Favours spreading word and going with the trend."),
    QimenPattern.YUNDUN: gettext_noop("Favours lying low and gathering strength."),
    QimenPattern.LONGDUN: gettext_noop("Favours voyages and all work on water."),
    QimenPattern.HUDUN: gettext_noop("Favours holding ground and showing authority."),
    QimenPattern.QINGLONG_FANSHOU: gettext_noop("One of the best: what is undertaken prospers."),
    QimenPattern.FEINIAO_DIEXUE: gettext_noop("One of the best: things come with little effort."),
    QimenPattern.YUNV_SHOUMEN: gettext_noop("Favours celebrations, courtship and private agreements."),
    QimenPattern.RUMU: gettext_noop("The stem is in its tomb: its strength is shut away and matters stall."),
    QimenPattern.LIUYI_JIXING: gettext_noop("The stem is punished by its palace: friction and loss."),
    QimenPattern.JIXING: gettext_noop("The chart's leader is punished: a poor time to act."),
    QimenPattern.MENPO: gettext_noop("The door overcomes its palace: a good door helps less, a bad one harms more."),
    QimenPattern.QINGLONG_TAOZOU: gettext_noop("People leave and money slips away."),
    QimenPattern.BAIHU_CHANGKUANG: gettext_noop("Damage and quarrels; a poor time to travel."),
    QimenPattern.ZHUQUE_TOUJIANG: gettext_noop("Messages go astray and papers bring disputes."),
    QimenPattern.TENGSHE_YAOJIAO: gettext_noop("Alarms and entanglements."),
    QimenPattern.TAIBAI_RUYING: gettext_noop("An adversary approaches: be on guard."),
    QimenPattern.YING_RU_TAIBAI: gettext_noop("An adversary withdraws: give way rather than pursue."),
    QimenPattern.DAGE: gettext_noop("A great obstruction: journeys and meetings fall through."),
    QimenPattern.XIAOGE: gettext_noop("A lesser obstruction: delays and upheaval."),
    QimenPattern.XINGGE: gettext_noop("Obstruction with penalties: disputes and lawsuits."),
    QimenPattern.XING_FUYIN: gettext_noop("Little moves: better to wait than to start."),
    QimenPattern.XING_FANYIN: gettext_noop("Circumstances reverse quickly."),
    QimenPattern.MEN_FUYIN: gettext_noop("People stay put and business is slow."),
    QimenPattern.MEN_FANYIN: gettext_noop("People change their minds and work is done twice."),
    QimenPattern.WUBUYU_SHI: gettext_noop("Traditionally avoided for any undertaking, even with a good door."),
}
_CAUSES = {
    QimenPattern.YUNV_SHOUMEN: gettext_noop("the Envoy door lands on the earth stem 丁"),
    QimenPattern.JIXING: gettext_noop("the stem that hides 甲 lands in the palace that punishes it"),
    QimenPattern.XING_FUYIN: gettext_noop("every star is in its home palace"),
    QimenPattern.XING_FANYIN: gettext_noop("every star is opposite its home palace"),
    QimenPattern.MEN_FUYIN: gettext_noop("every door is in its home palace"),
    QimenPattern.MEN_FANYIN: gettext_noop("every door is opposite its home palace"),
    QimenPattern.WUBUYU_SHI: gettext_noop("the hour's stem overcomes the day's, and has the same polarity"),
}


def meaning(pattern: QimenPattern) -> Message:
    return Message(_MEANINGS[pattern])


def cause(chart: QimenChart, finding: Finding) -> tuple[object, ...]:
    """The things in this chart that make the pattern."""
    if finding.palace is None or finding.pattern in _CAUSES:
        return (Message(_CAUSES[finding.pattern]),)
    palace = chart.plates.palace(finding.palace)
    clauses = [clause for clause in CLAUSES[finding.pattern] if clause.holds(palace)]
    heaven = [stem for stem in palace.heaven_stems if any(stem in clause.heaven for clause in clauses)]
    earth = [stem for stem in palace.earth_stems if any(stem in clause.earth for clause in clauses)]
    return (
        *(Message(gettext_noop("heaven stem %(stem)s"), stem=stem.zh) for stem in heaven),
        *(Message(gettext_noop("earth stem %(stem)s"), stem=stem.zh) for stem in earth),
        *([palace.door] if clauses[0].doors else []),
        *([palace.god] if clauses[0].god else []),
        *([Message(gettext_noop("in palace %(palace)s"), palace=palace)] if clauses[0].palaces else []),
    )


def title(chart: QimenChart, finding: Finding) -> Message:
    """The pattern's name, with the distinctions that practitioners draw and the API's names do not."""
    if finding.pattern is QimenPattern.JIXING:
        return Message(gettext_noop("Punishment (of the Chief)"))
    if finding.pattern is QimenPattern.RUMU and finding.palace:
        palace = chart.plates.palace(finding.palace)
        buried = {stem for clause in CLAUSES[finding.pattern] if clause.holds(palace) for stem in clause.heaven}
        if buried.intersection(palace.heaven_stems, _WONDERS):
            return Message(gettext_noop("Wonder in the Tomb"))
    return Message("%(name)s", name=finding.pattern)


def on_the_clock(chart: QimenChart, instant: datetime) -> datetime:
    """An instant, to the second, as the clocks of the chart's zone showed it."""
    return instant.astimezone(chart.moment.zone).replace(microsecond=0)


def chart_notes(chart: QimenChart) -> Iterator[Message]:
    yield from time_notes(chart.moment)
    for start in (chart.solar_term, chart.solar_term.shift(1)):
        is_near = abs(start.instant - chart.moment.instant) <= NEAR_JIE
        if is_near and not start.term.is_jie and chart.pan_type is not PanType.YEAR:
            text = gettext_noop("The time is within two minutes of %(term)s (%(time)s), where the ju can change.")
            yield Message(text, term=start.term, time=f"{on_the_clock(chart, start.instant):%H:%M:%S}")
    if chart.pan_type is PanType.DAY:
        yield Message(
            gettext_noop("This day chart has the hour chart's ju and is laid from the day pillar. It is not 日家奇門.")
        )
    if chart.pan_type is PanType.YEAR:
        yield Message(
            gettext_noop("A year chart stands from one 立春 to the next, and is the same by every ju method.")
        )
    if chart.style is PlateStyle.FLYING:
        yield Message(gettext_noop("Patterns are defined for the rotating plate, so a flying plate lists none."))
