from html import unescape

import pytest

from apps.accounts.closing import account_closing
from apps.accounts.users import create_user
from apps.charts.conditions.condition import parse
from apps.charts.ziwei.conventions import ZHONGZHOU
from apps.rules.desk.demo import attach_demo_text
from apps.rules.desk.example import example_of
from apps.rules.desk.queue import progress_by_school, progress_of, standings_for
from apps.rules.library.editing import flag_for_review, mark_reviewed
from apps.rules.library.records import record_of
from apps.rules.models import Rule, Source
from apps.rules.sources.editing import Work, save_source
from apps.rules.sources.full_text import attach_text

DESK = "/admin/rules/rule/desk/"
BOOK = "# 講義 上卷\n\n## 夫妻\n\n紫微主晚婚。\n天機主聰明的配偶。\n\n## 官祿\n\n天機宜作參謀。\n紫微宜居首位。\n"
ZIWEI_AT_WORK = {"palace": "guanlu", "required_stars": ["紫微"]}
SUMMARY = [{"source": "zhongzhou_summary"}]


@pytest.fixture
def desk(client, expert):
    client.force_login(expert, "apps.accounts.backends.RoleBackend")
    return client


@pytest.fixture
def other(db):
    return create_user("other", "expert")[0]


def book(owner, text=BOOK, visibility="public", pk="notes", is_text_private=False):
    source = save_source(Work(id=pk, work="講義", visibility=visibility), by=owner)
    attach_text(source, [text.encode()])
    Source.objects.filter(pk=pk).update(is_text_private=is_text_private)


def press(desk, action, page=None, **more):
    """Send what the page's form holds."""
    page = (page or desk.get(DESK)).context
    passage = page["passages"][page["chosen"] - 1][1] if page["chosen"] else ""
    sent = {field.name: field.value() for field in page["form"].text_fields()}
    sent |= {"action": action, "revision": page["rule"].revision, "passage": passage}
    return desk.post(page["action_url"], sent | more, follow=True)


def undo(desk, page):
    last = page.context["last"]
    return desk.post(f"{DESK}undo/", {"step": f"{last.rule_id} {last.after}"}, follow=True)


def stored(pk="rule"):
    return Rule.objects.whole().get(pk=pk)


def cited(pk="rule"):
    return [(ref.source, ref.locator, ref.quotation) for ref in record_of(stored(pk)).source_refs]


def test_the_order_and_the_progress_go_by_how_often_a_rule_is_shown(make_rule, expert, other):
    for pk in ("replaced", "superseded", "rare", "retired"):
        make_rule(pk, state="retired" if pk == "retired" else "active")
    make_rule("child", refines="replaced", own_condition={"birth": {"gender": "male"}}, text_mode="replaces")
    make_rule("orphan", refines="retired", own_condition={"birth": {"gender": "male"}})
    make_rule("copy", supersedes=["superseded"], school="zhongzhou")
    make_rule("secret", by=other, visibility="private")
    rates = {"replaced": 0.5, "child": 0.3, "superseded": 0.4, "copy": 0.4, "rare": 0.1, "orphan": 0.9, "secret": 1}
    for pk, rate in rates.items():
        Rule.objects.filter(pk=pk).update(base_rate=rate)
    mark_reviewed(["child"], by=expert)
    standings = standings_for(expert)
    assert [each.id for each in standings] == ["copy", "child", "replaced", "rare", "orphan", "superseded"]
    assert progress_of(standings).share == pytest.approx(0.3)
    shares = {pk: (each.reviewed, each.rules, each.share) for pk, each in progress_by_school(standings).items()}
    assert shares == {"classical": (1, 5, pytest.approx(0.5)), "zhongzhou": (0, 1, 0)}


@pytest.mark.parametrize("text", [BOOK, BOOK.replace("祿", "禄").replace("機", "机")])
def test_the_best_passage_is_found_in_either_script(make_rule, desk, expert, text):
    book(expert, text)
    make_rule(condition=ZIWEI_AT_WORK)
    first = desk.get(DESK).context["passages"][0][0]
    assert (first.text, first.locator[:6], first.after) == ("紫微宜居首位。", "上卷 / 官", "")


def test_the_section_that_is_cited_comes_first_and_is_not_cited_twice(make_rule, desk, expert):
    book(expert)
    make_rule(condition=ZIWEI_AT_WORK, source_refs=[{"source": "notes", "locator": "夫妻"}])
    found = [(each.text, each.is_cited) for each, *_ in desk.get(DESK).context["passages"]]
    assert found[:2] == [("紫微主晚婚。", True), ("紫微宜居首位。", False)]
    press(desk, "confirm")
    assert (cited(), stored().reviewed_by) == ([("notes", "夫妻", "")], "expert")


@pytest.mark.parametrize(
    ("text", "chosen"),
    [("紫微在官祿，宜居首位。", 1), ("# 官祿\n紫府同宮。", 1), ("天機在官祿。", 0), ("# 夫妻\n紫微主晚婚。", 0)],
)
def test_only_a_passage_on_the_rules_star_and_palace_is_chosen_beforehand(make_rule, desk, expert, text, chosen):
    book(expert, text)
    make_rule(condition=ZIWEI_AT_WORK)
    page = desk.get(DESK).context
    assert (len(page["passages"]), page["chosen"]) == (1, chosen)


def test_notes_are_shown_without_their_markdown_and_under_whole_headings(make_rule, desk, expert):
    book(expert, "# 講義（甲班）\n\n| 星 | 宮 |\n|---|:-:|\n| **紫微** | 官祿 |\n\n> - 又一說\n")
    make_rule(condition=ZIWEI_AT_WORK)
    first = desk.get(DESK).context["passages"][0][0]
    assert (first.locator, first.before, first.text, first.after) == (
        "講義（甲班）",
        "星 · 宮",
        "紫微 · 官祿",
        "又一說",
    )


def test_a_text_with_no_headings_and_long_lines_gives_short_passages(make_rule, desk, expert):
    book(expert, "無關的話。" * 300 + "紫微在官祿宮，宜居首位。" + "別的話" * 300)
    make_rule(condition=ZIWEI_AT_WORK)
    first = desk.get(DESK).context["passages"][0][0]
    assert ("宜居首位" in first.text, first.locator) == (True, "")
    assert len(first.before + first.text + first.after) < 200


@pytest.mark.parametrize(
    ("visibility", "kept"), [("public", []), ("private", [("zhongzhou_summary", "", "")])], ids=["seen", "unseen"]
)
def test_confirming_cites_the_place_and_never_the_words(make_rule, desk, expert, visibility, kept):
    book(expert, visibility=visibility, is_text_private=True)
    make_rule(condition=ZIWEI_AT_WORK, source_refs=SUMMARY)
    assert "No rule is waiting" in press(desk, "confirm").text
    assert (cited(), stored().reviewed_by) == ([*kept, ("notes", "上卷 / 官祿", "")], "expert")
    assert stored().current.number == 1
    assert "宜居首位" in desk.get("/sources/notes/text/", {"at": "上卷 / 官祿"}).text


@pytest.mark.parametrize("hidden", [{"visibility": "private"}, {"is_text_private": True}])
def test_anothers_private_text_is_not_searched_cited_or_opened(make_rule, desk, other, hidden):
    book(other, **hidden)
    make_rule(condition=ZIWEI_AT_WORK, source_refs=SUMMARY)
    assert "宜居首位" not in desk.get(DESK, {"text": "notes"}).text
    assert "no longer there" in press(desk, "confirm", passage="notes|官祿").text
    assert (len(cited()), stored().reviewed_at) == (1, None)
    for address in ("/sources/notes/text/", "/admin/rules/source/notes/text/?download"):
        assert desk.get(address).status_code == 404
    assert "is_text_private" not in desk.get("/admin/rules/source/notes/change/").text
    account_closing.send(type(other), user=other)
    assert not Source.objects.exclude(full_text="").exists()


@pytest.mark.parametrize(
    ("action", "typed", "after"),
    [
        ("confirm", {}, ("active", "consensus", False, True, 1)),
        ("revise", {"claim_zh": "改過的斷語"}, ("active", "consensus", False, True, 2)),
        ("revise", {"claim_zh": "改過的斷語", "is_rewording": "on"}, ("active", "consensus", False, True, 1)),
        ("dispute", {}, ("active", "disputed", True, False, 1)),
        ("retire", {}, ("retired", "consensus", False, False, 1)),
        ("skip", {}, ("active", "consensus", False, False, 1)),
    ],
)
def test_each_decision_moves_on_and_can_be_undone(make_rule, desk, expert, action, typed, after):
    book(expert)
    before = record_of(make_rule(condition=ZIWEI_AT_WORK, source_refs=SUMMARY))
    page = press(desk, action, note="See the preface", **typed)
    rule = stored()
    marks = (rule.state, rule.consensus_label, rule.requires_human_review, bool(rule.reviewed_at), rule.current.number)
    assert (marks, page.context.get("rule")) == (after, None)
    assert rule.changes.filter(reason__endswith=": See the preface", user_name="expert").count() == (action != "skip")
    page = undo(desk, page)
    assert (record_of(stored()), stored().reviewed_at, stored().current.number) == (before, None, 1)
    assert (page.context["rule"].pk, page.context["left"], page.context.get("last")) == ("rule", 1, None)


def test_undoing_gives_back_an_earlier_review_and_a_flag(make_rule, desk, other):
    make_rule()
    mark_reviewed(["rule"], by=other)
    flag_for_review(stored(), by=other, reason="Vague")
    at = stored().reviewed_at
    assert desk.get(DESK).context.get("rule") is None
    undo(desk, press(desk, "confirm", desk.get(DESK, {"rule": "rule"})))
    assert (stored().reviewed_by, stored().reviewed_at, stored().requires_human_review) == ("other", at, True)


@pytest.mark.parametrize("action", ["confirm", "dispute", "retire"])
def test_a_rule_that_changed_meanwhile_is_shown_again_undecided(make_rule, desk, other, action):
    make_rule()
    opened = desk.get(DESK)
    theirs = make_rule(by=other, claim={"zh": "新", "en": "Theirs."})
    page = press(desk, action, opened)
    assert ("nothing was saved" in page.text, "Theirs." in page.text) == (True, True)
    assert (stored().revision, stored().reviewed_at) == (theirs.revision, None)


def test_a_stale_revision_keeps_what_was_typed_and_what_the_other_wrote(make_rule, desk, other):
    make_rule()
    opened = desk.get(DESK)
    make_rule(by=other, claim={"zh": "新", "en": "Theirs."})
    press(desk, "revise", press(desk, "revise", opened, interpretation_en="Mine.\r\nToo."))
    assert (stored().interpretation_en, stored().claim_en) == ("Mine.\nToo.", "Theirs.")


def test_undo_leaves_a_later_edit_and_another_tabs_step_alone(make_rule, desk, other):
    make_rule("a"), make_rule("b")
    first, second = press(desk, "retire"), press(desk, "retire")
    assert "no longer your last step" in undo(desk, first).text
    make_rule("b", by=other, state="draft")
    assert "has changed since" in undo(desk, second).text
    assert (stored("a").state, stored("b").state) == ("retired", "draft")


def test_a_second_tap_does_nothing_more(make_rule, desk):
    make_rule()
    opened = desk.get(DESK)
    press(desk, "confirm", opened)
    assert "nothing was saved" not in press(desk, "confirm", opened).text
    assert stored().revision == 2


@pytest.mark.parametrize(
    ("action", "typed", "fault"),
    [
        ("confirm", {"claim_en": "Typed."}, "You have changed the rule's words"),
        ("revise", {"claim_en": "Typed.", "interpretation_zh": " "}, "This field is required"),
    ],
)
def test_a_refusal_keeps_what_was_typed(make_rule, desk, action, typed, fault):
    make_rule()
    text = unescape(press(desk, action, **typed).text)
    assert (fault in text, "Typed." in text, stored().revision) == (True, True, 1)


def test_one_school_is_worked_through_and_skipped_rules_come_back(make_rule, desk):
    make_rule("a"), make_rule("b", school="zhongzhou")
    page = press(desk, "skip", desk.get(DESK, {"school": "zhongzhou"}))
    assert (page.context.get("rule"), page.context["skipped"]) == (None, 1)
    assert desk.post(page.context["unskip_url"], follow=True).context["rule"].pk == "b"


@pytest.mark.parametrize("scope", ["base", "decade", "annual", "monthly"])
def test_the_example_meets_the_condition(scope):
    condition = parse(ZIWEI_AT_WORK | {"scope": scope}, {})
    example = example_of(condition, ZHONGZHOU)
    assert condition.matches(example.casting.chart.natal, example.casting.luck)
    assert len(example.branches) == 1


@pytest.mark.parametrize(
    "clause",
    [
        {"any": [ZIWEI_AT_WORK, ZIWEI_AT_WORK | {"palace": "ming"}], "birth": {"gender": "male"}},
        {"all": [{"any": [ZIWEI_AT_WORK]}], "not": {"palace": "ming", "required_stars": ["擎羊"]}},
        {"all": [{"required_stars": ["紫微"]}]},
    ],
)
def test_a_clause_that_only_joins_others_marks_no_palace_of_its_own(clause):
    assert len(example_of(parse(clause, {}), ZHONGZHOU).branches) == 1


def test_the_demos_text_says_what_it_is(make_rule, desk, expert):
    make_rule()
    attach_demo_text(expert)
    page = desk.get(DESK)
    assert ("not a real book" in page.text, page.context["passages"][0][0].locator) == (True, "事業 / 標題 rule")
