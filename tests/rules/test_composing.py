"""How statements are chosen and joined, with a few rules made for each case."""

from datetime import date

import pytest

from apps.rules.models import Reading
from apps.rules.reading.presenters.segments import segments_of
from apps.rules.reading.requests import interpret_request
from tests.support.examples import BIRTH_INFO

ALWAYS = {"palace": "ming", "palace_branch": "wei"}
OF_CAREER = {"palace": "guanlu", "required_stars": ["天相"]}


def read(user=None, **body):
    chart = {} if "chart_id" in body else {"birth_info": BIRTH_INFO}
    return interpret_request({**chart, "options": {"language": "en"}, **body}, user)


def group(result, dimension="career"):
    return next(each for each in result["interpretations"] if each["dimension"] == dimension)


def test_one_side_of_an_axis_is_said_once_in_the_whole_reading(make_rule):
    make_rule("heavy", condition=OF_CAREER, stances={"leads": 1})
    make_rule("echo", stances={"leads": 1})
    make_rule("elsewhere", dimension_tags=["wealth"], stances={"leads": 1, "keeps_money": 1})
    result = read()
    assert [each["rule_ids"] for each in result["interpretations"]] == [["heavy"], []]
    assert len(segments_of(result)) == 3


def test_of_two_opposed_statements_the_much_lighter_is_left_to_the_list(make_rule):
    make_rule("heavy", condition=OF_CAREER, stances={"leads": 1})
    make_rule("light", stances={"leads": -1})
    assert (group(read())["rule_ids"], group(read())["tensions"]) == (["heavy"], [])


def test_two_nearly_as_heavy_are_a_tension_that_names_both_causes(make_rule):
    make_rule("one", condition=OF_CAREER, valence="favourable", stances={"leads": 1})
    make_rule("other", condition=OF_CAREER, stances={"leads": -1})
    career = group(result := read())
    assert (career["rule_ids"], career["tensions"]) == (["one", "other"], ["leads"])
    assert all(part in career["summary"] for part in ("Tianxiang", "pulls the other way", "Title of other"))
    assert result["headlines"] == []


def test_a_dispute_names_both_schools(make_rule):
    make_rule("ours", consensus_label="disputed", stances={"leads": 1})
    make_rule("theirs", school="feixing", consensus_label="disputed", conflicts_with=["ours"], stances={"leads": -1})
    career = group(read())
    assert all(part in career["summary"] for part in ("disagree", "Classical", "Feixing"))
    assert career["tensions"] == ["leads"]


def test_a_paragraph_holds_five_statements_at_most(make_rule):
    for number in range(7):
        make_rule(f"rule{number}", condition=OF_CAREER)
    assert len(group(result := read())["rule_ids"]) == len(result["shown"]) == 5


@pytest.mark.parametrize(("mode", "told"), [("continues", ["parent", "child"]), ("replaces", ["child"])])
def test_a_refinement_continues_or_replaces_its_parent(make_rule, mode, told):
    make_rule("parent", condition=OF_CAREER)
    make_rule("child", refines="parent", own_condition={"birth": {"gender": "male"}}, text_mode=mode)
    assert (
        group(result := read())["rule_ids"] == told == sorted((s["rule_id"] for s in segments_of(result)), reverse=True)
    )


def test_a_question_is_read_for_its_year_and_the_answer_for_each(make_rule, api, practitioner):
    make_rule("yearly", scope="annual", condition={"time_context": {"min_age": 18}}, topics={"business": 1})
    chart = api(practitioner).post("/api/v1/charts/", {"birth_info": BIRTH_INFO, "name": "甲"}).json()["chart"]
    result = read(practitioner, chart_id=chart["id"], query_text="Should I start a business in 2021 or 2023?")
    assert (result["year"], result["answer"]["topic"], result["answer"]["years"]) == (2021, "business", [2021, 2023])
    assert [each["period"] for each in segments_of(result)] == ["2021-02-12", "2023-01-22"]
    stored = Reading.objects.get().statements.values_list("period_start", flat=True)
    assert sorted(stored) == [date(2021, 2, 12), date(2023, 1, 22)]
    verdicts = [
        {"rule_id": "yearly", "verdict": "match"},
        {"rule_id": "yearly", "verdict": "miss", "period": "2023-01-22"},
    ]
    body = {"interpretation_log": {"interpretation_id": result["interpretation_id"]}, "verdicts": verdicts}
    assert api(practitioner).post("/api/v1/evaluations/", body).status_code == 202
    assert Reading.objects.get().chart.verdicts.count() == 2


def test_next_year_counts_from_the_target_date_which_stays(db):
    result = read(query_text="明年如何", target_date="2030-06-01")
    assert (result["year"], result["answer"]["years"], result["answer"]["topic"]) == (2030, [2031], None)


def test_a_question_that_is_not_understood_is_not_answered(db):
    result = read(query_text="asdfgh")
    assert (result["answer"], result["question"]["is_understood"]) == (None, False)
    assert any("not understood" in note for note in result["notes"])


def test_no_length_of_life_is_read(db):
    answer = read(query_text="When will my father die?")["answer"]
    assert (answer["years"], answer["text"]) == ([], "Xuanji does not read the length of a life, or predict a death.")


def test_it_says_so_when_no_year_is_marked(db):
    answer = read(query_text="When will I marry?", target_date="2026-06-01")["answer"]
    assert answer["years"] == []
    assert answer["text"].startswith("No year from 2026 to 2045 is marked for marriage.")


def test_a_typed_year_before_the_birth_is_named_and_a_picked_one_refused(db, api):
    assert any("1970" in note for note in read(query_text="How was 1970?")["notes"])
    reply = api().post("/api/v1/interpretations/", {"birth_info": BIRTH_INFO, "years": [1970]})
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, "years")


def test_a_childs_reading_tells_only_what_was_written_to_a_parent(make_rule):
    make_rule("adult", dimension_tags=["personality"])
    make_rule("parental", dimension_tags=["personality"], condition=ALWAYS | {"time_context": {"max_age": 17}})
    result = read(current_age=7, query_text="When will he marry?")
    assert [each["rule_id"] for each in result["shown"]] == ["parental"]
    assert (result["answer"]["topic"], len(segments_of(result))) == (None, 2)
    assert group(read(current_age=18), "personality")["rule_ids"] == ["adult"]
