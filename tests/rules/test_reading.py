import pytest
from django.utils import timezone

from apps.rules.library.editing import mark_reviewed
from apps.rules.library.statistics import store_statistics
from apps.rules.models import LibraryState, Reading, Rule, RulePreference, Source
from apps.rules.reading.presenters.markdown import reading_markdown
from apps.rules.reading.presenters.segments import segments_of
from tests.support.examples import BIRTH_INFO

ROUTE = "/api/v1/interpretations/"


@pytest.fixture
def read(api):
    def ask(user=None, options=None, **body):
        reply = api(user).post(ROUTE, {"birth_info": BIRTH_INFO, "options": options, **body})
        assert reply.status_code == 200, reply.content
        return reply.json()

    return ask


def ids(result):
    return [segment["rule_id"] for segment in segments_of(result)]


def give_record(rule, matches, size, low, high):
    figures = {"sample_size": size, "match_count": matches, "match_rate": matches / size}
    store_statistics({rule.current_id: figures | {"interval_low": low, "interval_high": high}})


def test_it_shows_what_matches_with_its_source_and_standing(make_rule, read):
    make_rule("meets", model_written=True)
    make_rule("misses", condition={"palace": "ming", "palace_branch": "zi"})
    result = read(options={"language": "en"})
    (segment,) = segments_of(result)
    assert segment["source_summary"] == "Ziwei Doushu Quanshu, 卷二"
    assert segment["provenance"] == "Model-written, not reviewed"
    assert segment["accuracy_info"]["match_rate"] is None
    assert (result["consensus_count"], result["disputed_count"], result["high_accuracy_count"]) == (1, 0, 0)
    assert result["interpretations"][0]["summary"].endswith("Text of meets (Title of meets).")
    assert sum("tradition" in note for note in result["notes"]) == 1
    assert not Reading.objects.exists()


def test_detailed_mode_gives_the_whole_text_and_the_reason(make_rule, read):
    make_rule(condition={"palace_branch": "chou", "required_stars": ["廉貞"]})
    assert segments_of(read())[0]["interpretation_text"] == "短句 rule"
    (segment,) = segments_of(read(options={"detailed_mode": True}))
    assert segment["interpretation_text"] == "解讀 rule"
    assert "廉貞" in segment["condition_text"]
    assert [(star["id"], star["branch"]) for star in segment["reason"]["stars"]] == [("LIANZHENG", "chou")]


@pytest.mark.parametrize("language", ["zh-hans", "zh_CN", "ZH-Hans"])
def test_simplified_chinese_keeps_the_fields_terms(make_rule, read, language):
    make_rule(short_form={"zh": "斗君在丑，宮干化祿入乾宮"})
    assert segments_of(read(options={"language": language}))[0]["short_form"] == "斗君在丑，宫干化禄入乾宫"


def test_consensus_leads_then_the_preferred_school_then_the_rarer(make_rule, read):
    make_rule("disputed", consensus_label="disputed")
    make_rule("minority", consensus_label="minority_view")
    make_rule("common", school="zhongzhou")
    make_rule("rare")
    for pk, rate in {"disputed": 0.001, "minority": 0.0001, "common": 0.5, "rare": 0.01}.items():
        Rule.objects.filter(pk=pk).update(base_rate=rate)
    LibraryState.touch()
    assert ids(read()) == ["rare", "common", "disputed", "minority"]
    assert ids(read(options={"preferred_school": "中州派"}))[:2] == ["common", "rare"]
    assert ids(read(options={"include_disputed": False})) == ["rare", "common", "minority"]
    assert ids(read(options={"include_minority_views": False})) == ["rare", "common", "disputed"]


def test_rivals_that_both_match_are_each_others_alternative(make_rule, read):
    make_rule("ours", consensus_label="disputed")
    make_rule("theirs", school="feixing", consensus_label="disputed", conflicts_with=["ours"])
    views = {s["rule_id"]: [view["school"] for view in s["alternative_views"]] for s in segments_of(read())}
    assert views == {"ours": ["feixing"], "theirs": ["classical"]}


def test_only_a_rule_that_is_shown_supersedes(make_rule, read):
    make_rule("general")
    make_rule("special", consensus_label="disputed", supersedes=["general"])
    assert ids(read()) == ["special"]
    assert ids(read(options={"include_disputed": False})) == ["general"]


def test_focus_files_each_rule_once_under_a_wanted_dimension(make_rule, read):
    make_rule("both", dimension_tags=["personality", "wealth"])
    make_rule("other", dimension_tags=["health"])
    result = read(focus_dimensions=["財富", "CAREER"])
    assert [group["dimension"] for group in result["interpretations"]] == ["wealth"]
    assert ids(result) == ["both"]


@pytest.mark.parametrize("question", ["我該不該創業？", "我该不该创业", "Should I try STARTUPS?"])
def test_a_question_ranks_by_keyword(make_rule, read, question):
    make_rule("a_plain")
    make_rule("b_founder", keywords=["創業", "startup"], consensus_label="disputed")
    make_rule("c_temper", dimension_tags=["personality"])
    assert ids(read(query_text=question)) == ["b_founder", "a_plain", "c_temper"]


def test_the_threshold_hides_only_a_tested_rule_whose_whole_interval_is_below(make_rule, read):
    give_record(make_rule("unlucky"), 0, 9, 0.0, 0.299)
    give_record(make_rule("doubtful"), 19, 28, 0.493, 0.821)
    give_record(make_rule("poor"), 10, 40, 0.142, 0.402)
    give_record(make_rule("good"), 37, 45, 0.687, 0.907)
    result = read(options={"min_accuracy_threshold": 0.7})
    bands = {segment["rule_id"]: segment["accuracy_info"]["band"] for segment in segments_of(result)}
    assert bands == {"unlucky": "untested", "doubtful": "medium", "good": "high"}
    assert result["high_accuracy_count"] == 1


def test_a_low_rate_is_shown_only_as_a_minority_view(make_rule, read):
    give_record(make_rule(), 10, 20, 0.299, 0.701)
    (segment,) = segments_of(read())
    assert (segment["consensus_label"], segment["shown_as"]) == ("consensus", "minority_view")
    assert ids(read(options={"include_minority_views": False})) == []


def test_a_guest_sees_no_figure_of_fewer_than_five(make_rule, read, practitioner):
    give_record(make_rule(), 4, 4, 0.51, 1.0)
    assert segments_of(read())[0]["accuracy_info"]["match_rate"] is None
    assert segments_of(read(practitioner))[0]["accuracy_info"]["match_rate"] == 1


def test_age_stage_and_date_choose_the_periods(make_rule, read):
    make_rule("young", condition={"time_context": {"life_stage": "youth"}})
    make_rule("dragon", scope="annual", condition={"palace": "ming", "palace_branch": "chen"})
    assert ids(read(target_date="2024年6月1日")) == ["dragon"]
    assert ids(read(options={"at": "2024-06-01"})) == ["dragon"]
    assert (read(current_age=40)["year"], read(current_age=16)["year"]) == (2024, 2000)
    assert ids(read(life_stage="youth")) == ["young"]
    assert read()["target_date"][:4] in {str(timezone.now().year + step) for step in (0, 1)}
    torn = read(current_age=15, target_date="2024-06-01", options={"language": "en"})
    assert sorted(ids(torn)) == ["dragon", "young"]
    assert "nominal age is 40" in torn["notes"][-1]


def test_each_reader_gets_only_what_they_may_read(make_rule, read, practitioner, expert):
    Source.objects.create(id="notes", work_zh="秘本", visibility="private", owner=expert)
    make_rule("public", by=expert, source_refs=[{"source": "notes"}])
    make_rule("members", visibility="members")
    make_rule("private", by=expert, visibility="private")
    make_rule("draft", by=expert, state="draft")
    assert ids(read()) == ["public"]
    assert sorted(ids(read(expert))) == ["members", "private", "public"]
    assert "秘本" in str(read(expert))
    assert sorted(ids(read(practitioner))) == ["members", "public"]
    assert "秘本" not in str(read(practitioner))


def test_hidden_and_unreviewed_rules_can_be_left_out(make_rule, read, practitioner, expert):
    RulePreference.objects.create(user=practitioner, rule=make_rule("hidden"), hidden=True)
    make_rule("reviewed")
    mark_reviewed(["reviewed"], by=expert)
    assert ids(read(practitioner)) == ids(read(options={"reviewed_only": True})) == ["reviewed"]
    assert len(ids(read(expert))) == 2


def test_a_chart_is_recast_under_its_own_conventions(make_rule, api):
    make_rule()
    body = {"birth_info": BIRTH_INFO, "options": {"algorithm_version": "common"}}
    chart = api().post("/api/v1/ziwei/cast/", body).json()["chart"]
    result = api().post(ROUTE, {"birth_chart": chart | {"base_chart": "tampered"}}).json()
    assert (ids(result), result["conventions"]) == (["rule"], chart["conventions"])


def test_a_saved_charts_reading_is_stored_and_outlives_an_edit(make_rule, api, practitioner, stranger):
    make_rule()
    chart = api(practitioner).post("/api/v1/charts/", {"birth_info": BIRTH_INFO, "name": "甲"}).json()["chart"]
    first = api(practitioner).post(ROUTE, {"chart_id": chart["id"]}).json()
    make_rule(short_form={"zh": "改過"})
    second = api(practitioner).post(ROUTE, {"chart_id": chart["id"]}).json()
    stored = Reading.objects.get(pk=first["interpretation_id"])
    assert [segments_of(each)[0]["short_form"] for each in (stored.result, second)] == ["短句 rule", "改過"]
    assert stored.statements.get().version.rule_id == "rule"
    assert [api(user).post(ROUTE, {"chart_id": chart["id"]}).status_code for user in (stranger, None)] == [404, 401]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"focus_dimensions": ["carrer"]}, "focus_dimensions.0"),
        ({"target_date": "1970-01-01"}, "target_date"),
        ({"current_age": 120}, "current_age"),
        ({"options": {"language": "fr"}}, "options.language"),
        ({"options": {"preferred_school": "nobody"}}, "options.preferred_school"),
        ({"query_text": "x" * 501}, "query_text"),
        ({"chart_id": "00000000-0000-0000-0000-000000000000"}, "chart_id"),
    ],
)
def test_bad_input_names_its_field(db, api, body, field):
    reply = api().post(ROUTE, {"birth_info": BIRTH_INFO} | body)
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, field)


@pytest.mark.parametrize("count", [1, 25])
def test_queries_do_not_grow_with_the_rules(make_rule, read, django_assert_num_queries, count):
    for number in range(count):
        make_rule(f"rule{number}")
    read()
    with django_assert_num_queries(2):
        assert len(ids(read())) == count


def test_markdown_keeps_a_rules_text_as_text(make_rule, read):
    make_rule(title={"en": "<b>x</b>"}, interpretation={"zh": "文", "en": "[a](http://b)\n# c"})
    text = reading_markdown(read(options={"language": "en"}))
    assert r"- \<b\>x\</b\>" in text
    assert r"\[a\](http://b) \# c" in text
