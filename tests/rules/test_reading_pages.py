import pytest

from apps.charts.casting import cast_request
from apps.charts.services.people import save_chart
from apps.rules.library.statistics import store_statistics
from apps.rules.models import Reading, Rule, Source
from tests.support.examples import BIRTH_INFO

GUEST_READING = "/ziwei/reading/?date=1985-03-15&time=14:30&gender=male"


@pytest.fixture
def chart(client, practitioner):
    client.force_login(practitioner)
    return save_chart(practitioner, cast_request({"birth_info": BIRTH_INFO}), "林小明")


def test_a_guest_reads_and_nothing_is_stored(make_rule, client):
    make_rule(interpretation={"zh": "文", "en": "<script>x</script>"}, model_written=True)
    page = client.get(GUEST_READING).text
    assert "&lt;script&gt;x&lt;/script&gt;" in page
    assert "Model-written, not reviewed" in page
    assert not Reading.objects.exists()


def test_a_bad_date_is_named_and_kept(make_rule, client):
    make_rule()
    page = client.get(f"{GUEST_READING}&at=1970-01-01&query_text=money").text
    assert "before the birth" in page
    assert 'value="1970-01-01"' in page
    assert "Text of rule." in page


def test_opening_a_reading_again_stores_another_only_when_it_says_something_else(make_rule, client, chart):
    make_rule()
    for _ in range(2):
        client.get(f"/charts/{chart.pk}/reading/")
    first = Reading.objects.get()
    make_rule(interpretation={"zh": "改", "en": "Revised."})
    assert "Revised." in client.get(f"/charts/{chart.pk}/reading/").text
    assert Reading.objects.count() == 2
    assert "Text of rule." in client.get(first.get_absolute_url()).text


def test_a_stored_reading_shows_todays_record(make_rule, client, chart):
    rule = make_rule()
    client.get(f"/charts/{chart.pk}/reading/")
    figures = {"sample_size": 45, "match_count": 37, "match_rate": 37 / 45, "interval_low": 0.69, "interval_high": 0.91}
    store_statistics({rule.current_id: figures})
    assert "37 of 45" in client.get(Reading.objects.get().get_absolute_url()).text


def test_nobody_opens_anothers_reading(make_rule, client, chart, expert):
    client.get(f"/charts/{chart.pk}/reading/")
    client.force_login(expert)
    paths = (f"/charts/{chart.pk}/reading/", Reading.objects.get().get_absolute_url())
    assert [client.get(path).status_code for path in paths] == [404, 404]


def test_a_note_and_hiding_are_the_practitioners_own(make_rule, client, chart, stranger):
    make_rule()
    client.post("/rules/rule/preference/", {"note": "Ask about the brother"})
    assert "Ask about the brother" in client.get(GUEST_READING).text
    client.post("/rules/rule/preference/", {"hidden": "on", "note": "Ask about the brother"})
    assert "Text of rule." not in client.get(GUEST_READING).text
    assert "Title of rule" in client.get("/rules/?mine=on").text
    client.force_login(stranger)
    page = client.get(GUEST_READING).text
    assert "Text of rule." in page
    assert "brother" not in page + client.get("/rules/rule/").text


def test_a_flag_reaches_the_rules_history(make_rule, client, chart):
    make_rule()
    assert "required" in client.post("/rules/rule/flag/", {}).text
    client.post("/rules/rule/flag/", {"reason": "The source says otherwise"})
    rule = Rule.objects.get()
    assert rule.requires_human_review
    assert "The source says otherwise" in rule.changes.latest("revision").reason


def test_the_rule_pages_show_only_what_the_reader_may_read(make_rule, client, expert):
    Source.objects.create(id="notes", work_zh="秘本", visibility="private", owner=expert)
    make_rule("guarded", by=expert, visibility="members")
    make_rule("open", by=expert, related_rule_ids=["guarded"], source_refs=[{"source": "notes"}])
    pages = client.get("/rules/?search=title").text + client.get("/rules/open/").text
    assert "Title of open" in pages
    assert "guarded" not in pages
    assert "秘本" not in pages
    assert client.get("/rules/guarded/").status_code == 404


def test_the_list_names_a_bad_filter(db, client):
    assert "The nearest is ZIWEI" in client.get("/rules/?star=ziwai").text


@pytest.mark.parametrize(
    ("language", "school", "caveat", "pattern", "note"),
    [
        ("vi", "Phái Trung Châu", "chưa đối chiếu với sách", "Lộc Mã Giao Trì", "bằng tiếng Anh"),
        ("ja", "中州派", "書籍とは未照合", "移動や遠方で利を得る", "英語で表示されます"),
    ],
)
def test_what_ships_is_translated_and_english_statements_are_announced(
    make_rule, client, language, school, caveat, pattern, note
):
    make_rule(school="zhongzhou", source_refs=[{"source": "model_summary"}])
    client.cookies["django_language"] = language
    page = client.get(GUEST_READING).text
    assert [words for words in (f">{school}<", caveat, note) if words not in page] == []
    assert pattern in client.get(GUEST_READING.replace("reading/", "")).text


def test_the_board_names_a_switch_with_its_value(db, client):
    page = client.get(GUEST_READING + "&brightness=quanshu", headers={"Accept-Language": "zh-TW"}).text
    assert "廟旺表：全書" in page


def test_a_simplified_search_finds_traditional_text(make_rule, client):
    make_rule(interpretation={"zh": "成效顯著", "en": "Marked."})
    assert "Title of rule" in client.get("/rules/?search=显著").text


def test_a_message_names_its_choices_beside_their_ids(db, client):
    assert "career (事業)" in client.get("/rules/?dimension=x").text
