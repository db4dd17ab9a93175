import pytest
from django.urls import reverse
from django.utils import translation

from apps.almanac.calendar.cycle import Branch
from apps.charts.ziwei.overlay import LayerStar
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Layer, Palace
from apps.charts.ziwei.weighing import Band
from apps.charts.ziwei.weights import Factor
from apps.practice import files
from apps.practice.couples import SHARED_TOPICS, read_couple
from apps.practice.models import Relation
from apps.rules.library.shipped import load_couple_texts, load_schools_and_sources
from apps.rules.models import CoupleText
from apps.rules.reading.presenters import words


@pytest.fixture
def couple(make_client):
    load_schools_and_sources()
    load_couple_texts()
    return make_client(), make_client(name="林芳", gender="female", date="1984-06-01", time="09:30")


def page(desk, first, second):
    return desk.get(reverse("client-pair", args=[first.pk, second.pk])).text


def test_every_situation_has_a_valid_text_in_both_languages(couple):
    majors = [star.lower() for star in Star if star.kind is StarKind.MAJOR]
    cases = {"seeks": majors, "brings": majors, "lu": Palace, "ji": Palace, "fuqi": Band, "fude": Band}
    cases |= {"years": [*SHARED_TOPICS, "none"], "mutual": ["mirror", "lu", "ji"]}
    cases |= {"mirror": ["same", "shared", "nearby", "different"], "light": ["bright", "plain", "dim", "ji"]}
    cases |= {"decades": ["supported", "strained", "uneven", "ordinary"]}
    texts = CoupleText.objects.in_bulk()
    assert texts.keys() == {f"{kind}-{case}" for kind, each in cases.items() for case in each}
    for text in texts.values():
        text.clean_fields()
        assert (bool(text.text_en), text.provenance) == (True, "Model-written, not reviewed")


def test_fire_with_tanlang_is_named_as_such_under_support():
    with translation.override("zh-hant"):
        star = LayerStar(Star.LINGXING, Branch.CHEN, Layer.NATAL)
        named = [words._cause(factor, star) for factor in (Factor.FIRE_WITH_TANLANG, Factor.FIRE_WITH_TANLANG_COST)]
    assert named == ["鈴貪", "鈴星"]


def test_each_is_read_against_the_other(desk, couple):
    with translation.override("zh-hant"):
        mirror, flights, *_rest = read_couple(*couple).steps
    # 甲 gives 廉貞祿 and 太陽忌. His 命宮 is in 未, so 丑 is his 遷移 and 午 his 兄弟.
    lu, ji = flights.columns[0].lines
    assert lu.fact == "甲干廉貞化祿入陳美的遷移宮。"
    assert lu.text.startswith("林芳替陳美打開")
    assert all(each in ji.fact for each in ("太陽", "兄弟", "僕役"))
    assert ji.text.startswith("陳美的手足")
    assert "武曲、破軍" in mirror.columns[0].lines[0].fact
    text = page(desk, *couple)
    assert (text.count("Model-written, not reviewed"), "{person}" in text) == (1, False)


@pytest.mark.sqlite
def test_shared_years_are_those_that_both_timelines_mark(shipped_library, couple, api, practitioner):
    step = read_couple(*couple).steps[2]
    first, last = map(int, step.heading[-9:].split("–"))

    def marked(person):
        asked = {"chart_id": str(person.charts.get().pk), "start_year": first, "end_year": last}
        periods = api(practitioner).post("/api/v1/ziwei/timeline/", asked, format="json").json()["periods"]
        return {(each["year"], topic) for each in periods for topic in SHARED_TOPICS if each["topics"][topic]["marked"]}

    assert {(each.year, each.topic) for each in step.years} == marked(couple[0]) & marked(couple[1])
    assert all(map(marked, couple))


def test_children_and_kin_are_not_read_as_a_couple_and_no_hour_gives_one_side(desk, couple, make_client):
    chen, lin = couple
    assert "only the other side is read" in page(desk, chen, make_client(name="王", date="1984-06-01", time=""))
    files.link(chen, lin, Relation.SIBLING)
    for other in (lin, chen, *(make_client(name=f"小{time}", date="2024-06-01", time=time) for time in ("", "9:00"))):
        assert "Lu and Ji land" not in page(desk, chen, other)


def test_an_experts_text_is_told_and_outlives_an_upgrade(client, couple, expert):
    client.force_login(expert)
    address = reverse("admin:rules_coupletext_change", args=["lu-qianyi"])
    typed = {"text_zh": "｛partner｝帶路", "text_en": "{partner} leads.", "source": "quanshu", "is_active": "on"}
    assert "can be filled in" in client.post(address, typed | {"text_en": "{wife} leads."}).text
    client.post(address, typed | {"is_reviewed": "on"})
    CoupleText.objects.filter(pk="lu-ming").update(text_en="Older")
    load_couple_texts()
    line = read_couple(*couple).steps[1].columns[0].lines[0]
    assert (line.text, line.unusual) == ("林芳 leads.", "Written and reviewed here")
    assert CoupleText.objects.get(pk="lu-ming").text_en != "Older"
    client.post(address, typed | {"is_reviewed": "on", "text_en": "Reworded"})
    assert not CoupleText.objects.get(pk="lu-qianyi").is_reviewed
