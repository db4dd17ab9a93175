from datetime import date

import pytest
from django.core.management import call_command
from django.urls import reverse

from apps.charts.services.people import recast
from apps.charts.ziwei.conventions import ZHONGZHOU, Conventions
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import LifeEvent, Respondent, Verdict
from apps.practice.births import main_chart, typed_time
from apps.practice.rectifying.candidates import candidates_for
from apps.practice.rectifying.inquiry import Inquiry, ranked
from apps.practice.rectifying.questions import best_claims
from apps.rules.models import RulePreference, RuleStatistics

# Born on 1985-03-15, the 天盤 has its 命宮 in 申 at 午時, in 未 at 未時 and in 午 at 申時.
NOON_TO_FIVE = {"time": "", "hour_range": "午時-申時"}


def in_branch(branch):
    return {"palace": "ming", "palace_branch": branch}


def page(desk, person, **query):
    return desk.get(reverse("client-hour", args=[person.pk]), query)


def answer(desk, person, fits):
    return desk.post(reverse("client-hour-answer", args=[person.pk]), fits, follow=True)


def adopt(desk, person, key):
    reply = desk.post(reverse("client-hour-adopt", args=[person.pk]), {"hour": key}, follow=True)
    person.refresh_from_db()
    return reply


def names(candidate):
    return [(hour.name, *hour.plates) for hour in candidate.hours]


def test_candidates_are_each_hour_on_each_plate_with_equal_boards_merged(make_client):
    assert [names(each) for each in candidates_for(make_client(**NOON_TO_FIVE), ZHONGZHOU)] == [
        [("午時", "heaven", "earth")],
        [("午時", "human")],
        [("未時", "heaven")],
        [("未時", "earth", "human")],
        [("申時", "heaven")],
        [("申時", "earth")],
        [("申時", "human")],
    ]


def test_the_two_zi_hours_are_one_board_only_when_they_count_as_one_day(make_client):
    person = make_client(time="")
    same_day, next_day = (
        candidates_for(person, Conventions.from_json({"late_zi": rule})) for rule in ("same_day", "next_day")
    )
    assert names(same_day[0]) == [("早子時", "heaven", "earth"), ("晚子時", "heaven", "earth")]
    assert (len(same_day), len(next_day)) == (32, 34)
    assert len({tuple(each.chart.natal.houses) for each in next_day}) == 34


def test_each_claim_parts_what_the_earlier_ones_left_together():
    makers = {"all": range(4), "one": [0], "half": [0, 1], "same half": [2, 3], "other half": [0, 2]}
    makers = {name: frozenset(charts) for name, charts in makers.items()}
    assert best_claims(makers, [0, 0, 0, 0], 2) == ["half", "other half"]
    assert "all" not in best_claims(makers, [0, 0, 0, 0], 9)
    assert best_claims(makers, [5, 5, 0, 0], 1) in (["one"], ["other half"])


def test_only_natal_claims_that_the_account_may_read_are_asked(desk, make_client, make_rule, expert, practitioner):
    make_rule("open")
    make_rule("claimless", claim={"zh": "", "en": ""})
    make_rule("timing", condition={"scope": "annual", **in_branch("wei")}, scope="annual")
    secret = make_rule("secret", by=expert, visibility="private")
    RulePreference.objects.create(user=practitioner, rule=make_rule("hidden"), hidden=True)
    person = make_client(**NOON_TO_FIVE)
    assert [claim.text for claim in page(desk, person).context["claims"]] == ["Claim of open."]
    reply = answer(desk, person, {secret.current_id: "match", "9" * 30: "match", "x": "\0"})
    assert not person.hour_answers.exists()
    assert "secret" not in reply.text


def test_answers_rank_the_charts_with_reasons_and_can_be_changed(desk, make_client, make_rule):
    wei, wu = (make_rule(branch, condition=in_branch(branch)).current_id for branch in ("wei", "wu"))
    person = make_client(**NOON_TO_FIVE)
    context = answer(desk, person, {wei: "match", wu: "miss"}).context
    (place, first), (_, last) = context["leaders"][0], context["others"][-1]
    assert (place, names(first.candidate), first.points) == (1, [("未時", "heaven")], 1)
    assert ([claim.text for claim in last.claims], last.points) == (["Claim of wu."], -1)
    assert context["claims"] == []
    assert names(answer(desk, person, {wei: "unsure", wu: "match"}).context["shown"][0]) == [("申時", "heaven")]
    desk.post(reverse("client-hour-restart", args=[person.pk]))
    assert len(page(desk, person).context["claims"]) == 2


def test_an_event_counts_only_as_far_as_its_year_stands_out(make_client, make_rule):
    predicts = {"event_type": "career_change", "valence": "favourable"}
    person = make_client(**NOON_TO_FIVE)
    chart = candidates_for(person, ZHONGZHOU)[2].chart
    decade = chart.luck(date(2015, 6, 1)).decade
    make_rule("rise", scope="decade", condition={"scope": "decade", **in_branch(decade.life.value)}, predicts=predicts)
    event = LifeEvent.objects.create(person=person, date_occurred=date(2015, 6, 1), **predicts)

    def reason():
        return Inquiry(person, ZHONGZHOU).standings([])[2].events[0]

    assert [entry.rule.pk for entry in reason().foretelling] == ["rise"]
    assert 0.5 < (gained := reason().points) < 1
    LifeEvent.objects.filter(pk=event.pk).update(valence="unfavourable")
    assert (len(reason().contrary), reason().points) == (1, -gained)


def test_truthful_answers_find_the_true_chart_among_all_hours(make_client, make_rule):
    for branch in "zi chou yin mao chen si wu wei shen you xu hai".split():
        make_rule(f"life-{branch}", condition=in_branch(branch))
        make_rule(f"chang-{branch}", condition={"palace_branch": branch, "required_stars": ["WENCHANG"]})
    inquiry = Inquiry(make_client(time=""), ZHONGZHOU)
    truth = inquiry.candidates[17]
    for _ in range(4):
        answered = inquiry.answered()
        claims = inquiry.next_claims(answered, inquiry.standings(answered))
        holds = {claim.entry.version.pk: claim.entry.condition.matches(truth.chart.natal) for claim in claims}
        inquiry.record({pk: Fit.MATCH if held else Fit.MISS for pk, held in holds.items()})
    (_, first), (second_place, _) = ranked(inquiry.standings(inquiry.answered()))[:2]
    assert (first.candidate, second_place) == (truth, 2)


def test_adopting_sets_the_hour_and_plate_and_the_last_choice_stands(desk, make_client):
    person = make_client(**NOON_TO_FIVE)
    for key, plate in [("031516-earth", "earth"), ("031516-heaven", "heaven"), ("031516-earth", "earth")]:
        adopt(desk, person, key)
        assert recast(main_chart(person)).chart.conventions.plate == plate
    assert (typed_time(person), person.time_source, person.is_hour_known) == ("申時", "rectified", True)
    assert names(page(desk, person).context["current"]) == [("申時", "earth")]


def test_adopting_another_plate_of_a_known_time_keeps_its_minutes(desk, make_client):
    person = make_client()
    adopt(desk, person, "031514-earth")
    assert (typed_time(person), person.time_source) == ("14:30", "rectified")


def test_an_hour_that_daylight_saving_puts_on_the_eve_keeps_the_birthday(desk, make_client):
    person = make_client(date="1988-07-01", time="", hour_range="00:00-02:00", timezone="Asia/Shanghai")
    before = candidates_for(person, ZHONGZHOU)
    adopt(desk, person, "063023-heaven")
    assert (person.birth_date, typed_time(person)) == (date(1988, 7, 1), "00:30")
    assert before[0].is_board_of(recast(main_chart(person)).chart)
    assert [each.key for each in candidates_for(person, ZHONGZHOU)] == [each.key for each in before]


def test_an_hour_out_of_range_or_one_that_makes_a_twin_is_refused(desk, make_client):
    make_client(time="未時")
    person = make_client(**NOON_TO_FIVE)
    assert "not one of the candidates" in adopt(desk, person, "031502-heaven").text
    assert "already have a person" in adopt(desk, person, "031514-heaven").text
    assert not person.is_hour_known


@pytest.mark.parametrize("adopts", [False, True])
def test_answers_never_enter_rule_statistics(desk, make_client, make_rule, adopts):
    version, person = make_rule().current_id, make_client()
    assert "never enter the rules" in answer(desk, person, {version: "match"}).text
    assert person.hour_answers.count() == 1
    if adopts:
        adopt(desk, person, "031514-heaven")
    call_command("rebuild_statistics")
    assert not Verdict.objects.exists()
    assert not Respondent.objects.exists()
    assert not RuleStatistics.objects.filter(sample_size__gt=0).exists()


def test_another_accounts_client_is_not_found(desk, make_client, stranger):
    person = make_client(stranger, time="")
    assert page(desk, person).status_code == 404
    for name in ("answer", "restart", "adopt"):
        assert desk.post(reverse(f"client-hour-{name}", args=[person.pk])).status_code == 404


def test_a_known_time_that_adopting_replaces_goes_into_the_notes(desk, make_client):
    person = make_client(notes="Shy", time_source="recorded")
    for key in ("031514-earth", "031516-heaven"):
        adopt(desk, person, key)
    person.file.refresh_from_db()
    assert person.file.notes.startswith("Shy\nTime before rectification: 1985-03-15 14:30 (")
    assert (typed_time(person), person.file.notes.count("\n")) == ("申時", 1)
