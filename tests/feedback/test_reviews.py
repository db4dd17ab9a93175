import pytest

from apps.accounts.users import create_user
from apps.feedback.models import Exclusion, Review
from apps.feedback.statistics.recount import count_pending, keep_up
from apps.rules.library.history import condition_text
from apps.rules.models import Rule
from tests.support.admin_forms import submit

QUEUE = "/admin/feedback/review/"


def _open():
    keep_up()
    count_pending()
    return list(Review.objects.open().order_by("rank").values_list("rule", "reason", "priority"))


@pytest.fixture
def item(make_rule, crowd):
    make_rule()
    crowd(rule=(5, 10))
    return Review.objects.get()


@pytest.fixture
def admin_page(client, expert):
    client.force_login(expert)
    return client


def test_the_queue_has_one_item_per_rule_and_reason_most_pressing_first(make_rule, crowd, api, expert, practitioner):
    for name in ("fair", "poor", "good"):
        make_rule(name)
    crowd(fair=(6, 10), poor=(3, 10), good=(9, 10))
    crowd(fair=(1, 1))
    rows = api(expert).get("/api/v1/reviews/").json()["results"]
    assert [(row["rule_id"], row["priority"]) for row in rows] == [("poor", "high"), ("fair", "low")]
    assert len(api(expert).get("/api/v1/reviews/?priority=high").json()["results"]) == 1
    assert api(practitioner).get("/api/v1/reviews/").status_code == 403
    crowd(fair=(3, 3))
    assert _open() == [("poor", "low_accuracy", "high")]
    assert set(Rule.objects.values_list("state", "consensus_label", "revision")) == {("active", "consensus", 1)}


def test_rivals_that_part_ways_are_both_queued(make_rule, crowd):
    make_rule("ours", consensus_label="disputed")
    make_rule("theirs", consensus_label="disputed", conflicts_with=["ours"])
    crowd(ours=(10, 10))
    crowd(theirs=(1, 10))
    assert {rule for rule, reason, _ in _open() if reason == "disputed_consensus"} == {"ours", "theirs"}


def test_any_feedback_queues_a_minority_view(make_rule, read, answer):
    make_rule(consensus_label="minority_view")
    reading = read()
    assert not _open()
    assert answer(reading, rule="unsure")["rules_for_review"][0]["reason"] == "minority_view"


def test_fifty_readings_with_no_feedback_queue_a_rule(make_rule, read):
    make_rule()
    chart = read().chart
    for _ in range(48):
        read(chart)
    assert not _open()
    read(chart)
    assert _open() == [("rule", "low_sample_size", "low")]


def test_a_kept_rule_returns_when_its_samples_have_doubled(item, admin_page, crowd):
    assert admin_page.post(f"{QUEUE}{item.pk}/change/", {"action": "keep", "note": "Early days"}).status_code == 302
    assert "Early days" in admin_page.get(f"{QUEUE}{item.pk}/change/").text
    assert "expert" in admin_page.get(f"{QUEUE}?state=closed").text
    crowd(rule=(4, 9))
    assert not _open()
    crowd(rule=(1, 1))
    assert _open() == [("rule", "low_accuracy", "medium")]


@pytest.mark.parametrize(
    ("decision", "field", "value"),
    [
        ({"action": "relabel", "consensus_label": "disputed"}, "consensus_label", "disputed"),
        ({"action": "retire"}, "state", "retired"),
        ({"action": "revise", "changes": {"claim": {"zh": "新", "en": "New."}}}, "claim_en", "New."),
        ({"action": "revise", "changes": {"title": "新", "claim": {"zh": "新"}}}, "claim_en", "Claim of rule."),
    ],
)
def test_a_decision_edits_the_rule_in_the_experts_name(item, api, expert, decision, field, value):
    url = f"/api/v1/reviews/{item.pk}/decision/"
    assert api(expert).post(url, decision).json()["resolution"] == decision["action"]
    rule = Rule.objects.get()
    assert (getattr(rule, field), rule.changes.latest("revision").user_name, _open()) == (value, "expert", [])
    assert api(expert).post(url, {"action": "keep"}).status_code == 400
    assert len(api(expert).get("/api/v1/reviews/?closed=true").json()["results"]) == 1


def test_a_refused_decision_leaves_the_item_open(item, api, expert, admin_page):
    bad = {"action": "revise", "changes": {"condition": {"palace": "nowhere"}}}
    assert api(expert).post(f"/api/v1/reviews/{item.pk}/decision/", bad).status_code == 400
    page = admin_page.post(f"{QUEUE}{item.pk}/change/", {"action": "relabel", "note": "My note"}).text
    assert ("Choose a label" in page, "My note" in page, len(_open())) == (True, True, 1)


def test_revising_in_admin_closes_the_item_with_the_new_version(item, admin_page, make_rule):
    assert admin_page.post(f"{QUEUE}{item.pk}/change/", {"action": "revise"}).url == "/admin/rules/rule/rule/change/"
    assert _open()
    make_rule(claim={"zh": "新", "en": "New."})
    assert (_open(), Review.objects.get().resolution) == ([], "revise")


def test_comments_come_without_the_person(item, read, answer, admin_page, api, expert):
    reading = read(name="Lin Meiling")
    answer(reading, comment="MEILING <b>disagrees</b> with this line")
    for text in (admin_page.get(f"{QUEUE}{item.pk}/change/").text, api(expert).get(f"/api/v1/reviews/{item.pk}/").text):
        assert "with this line" in text
        assert not any(
            secret in text.lower() for secret in ("meiling", "1985-03", str(reading.pk), str(reading.chart_id))
        )
    assert "○○ &lt;b&gt;" in admin_page.get(f"{QUEUE}{item.pk}/change/").text


def test_a_private_rule_stays_out_of_other_experts_sight(make_rule, crowd, admin_page, api, expert):
    teacher = create_user("teacher", "expert")[0]
    make_rule("open", consensus_label="disputed")
    make_rule("secret", by=teacher, visibility="private", consensus_label="disputed", conflicts_with=["open"])
    crowd(teacher, secret=(0, 10), open=(10, 10))
    item = Review.objects.filter(rule="secret").first()
    assert len(api(teacher).get("/api/v1/reviews/").json()["results"]) == 2
    assert api(expert).get("/api/v1/reviews/").json()["results"] == []
    assert api(expert).post(f"/api/v1/reviews/{item.pk}/decision/", {"action": "keep"}).status_code == 404
    assert admin_page.get(f"{QUEUE}{item.pk}/change/").status_code == 404
    assert "secret" not in admin_page.get(QUEUE).text + admin_page.get("/admin/feedback/concentration/").text


def test_an_expert_sees_a_dominant_account_and_can_exclude_it(make_rule, crowd, counts, admin_page, stranger):
    make_rule()
    crowd(rule=(0, 3))
    crowd(stranger, rule=(3, 3))
    assert "stranger" not in admin_page.get("/admin/feedback/concentration/").text
    crowd(stranger, rule=(1, 1))
    page = admin_page.get("/admin/feedback/concentration/").text
    assert ("stranger" in page, "4 / 7" in page) == (True, True)
    admin_page.post("/admin/feedback/exclusion/add/", {"account": stranger.pk})
    assert counts() == (0, 3)
    admin_page.post(f"/admin/feedback/exclusion/{Exclusion.objects.get().pk}/delete/", {"post": "yes"})
    assert counts() == (4, 7)


def test_the_note_of_a_revision_reaches_the_item_and_the_rules_history(item, admin_page):
    editing = admin_page.post(f"{QUEUE}{item.pk}/change/", {"action": "revise", "note": "Too wide & vague"}).url
    assert submit(admin_page, editing, claim_zh="新", claim_en="New.").status_code == 302
    assert (_open(), Review.objects.get().note) == ([], "Too wide & vague")
    assert Rule.objects.get().changes.latest("revision").reason == "Too wide & vague"


def test_an_item_shows_the_condition_that_it_asks_about(item, admin_page):
    assert condition_text(item.version.condition, None) in admin_page.get(f"{QUEUE}{item.pk}/change/").text
