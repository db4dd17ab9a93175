import json
import re
from dataclasses import fields
from html import unescape

import pytest
from django import forms
from django.http import QueryDict

from apps.charts.conditions import syntax
from apps.charts.conditions.condition import parse
from apps.charts.forms.builder.fields import ConditionField
from apps.charts.forms.builder.language import language_json
from apps.charts.forms.ziwei import casting_from_query
from apps.charts.services.patterns import shipped_patterns

ZIWEI_IN_MING = {"palace": "ming", "required_stars": ["ZIWEI"]}


class SearchForm(forms.Form):
    condition = ConditionField()


@pytest.fixture
def preview(client, practitioner):
    client.force_login(practitioner)
    return lambda condition, **more: client.post("/conditions/preview/", {"condition": json.dumps(condition), **more})


def keys_of(nodes):
    return {node["key"] for node in nodes}


def test_every_key_of_the_language_has_a_picker():
    language = language_json(shipped_patterns())
    nodes = {node["key"]: node for section in language["sections"] for node in section["keys"]}
    assert nodes.keys() | keys_of(language["place"]) == {field.name.rstrip("_") for field in fields(syntax.Clause)}
    shapes = {
        "stars": syntax.Count,
        "more_stars": syntax.Comparison,
        "same_as": syntax.Reference,
        "flies": syntax.Flight,
        "self_transformation": syntax.SelfTransformation,
        "birth": syntax.BirthFacts,
        "time_context": syntax.TimeContext,
        "at_least": syntax.Quorum,
    }
    described = {key: keys_of(node["keys"]) for key, node in nodes.items() if "keys" in node}
    assert described == {key: {field.name for field in fields(shape)} for key, shape in shapes.items()}


@pytest.mark.parametrize(
    ("options", "use"),
    [
        ("items", lambda value: {"required_stars": [value]}),
        ("single_items", lambda value: {"palace": {"star": value}}),
        ("layer_transformations", lambda value: {"stars": [{"of": ["major"], "transformed": value}]}),
        ("places", lambda value: {"palace": value}),
        ("other_places", lambda value: {"same_as": {"palace": value}}),
        ("boshi", lambda value: {"boshi": value}),
        ("suiqian", lambda value: {"suiqian": value}),
        ("jiangqian", lambda value: {"jiangqian": value}),
        ("months", lambda value: {"birth": {"month": value}}),
        ("days", lambda value: {"birth": {"day": value}}),
        ("nayin", lambda value: {"birth": {"nayin": value}}),
        ("life_masters", lambda value: {"birth": {"life_master": value}}),
        ("body_masters", lambda value: {"birth": {"body_master": value}}),
        ("layers", lambda value: {"layer": value}),
        ("patterns", lambda value: {"required_patterns": [value]}),
    ],
)
def test_every_option_is_canonical_and_has_a_label_of_its_own(options, use):
    offered = language_json(shipped_patterns())["options"][options]
    for option in offered:
        assert parse(use(option["value"]), shipped_patterns()).as_json() == {"scope": "base", **use(option["value"])}
    assert len({option["label"] for option in offered}) == len(offered)


def test_the_field_cleans_to_a_condition_and_needs_nothing_of_admin():
    form = SearchForm({"condition": '{"palace": "命宫", "required_stars": ["紫微"]}'})
    assert form.is_valid()
    assert form.cleaned_data["condition"].as_json() == {"scope": "base", **ZIWEI_IN_MING}
    assert "admin" not in f"{form}{form.media}"


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("", "add a requirement"),
        ("{", "not JSON"),
        ("[1]", "Expected a mapping"),
        ('{"palace": "\0"}', "not JSON"),
        ("[" * 5000, "not JSON"),
        ('{"offset": ' + "9" * 5000 + "}", "not JSON"),
        ('{"palace": "' + "x" * 200_000, "at most"),
    ],
    ids=range(7),
)
def test_bad_input_is_refused_and_kept(typed, fault):
    form = SearchForm({"condition": typed})
    assert fault in form.errors["condition"][0]
    assert form["condition"].value() == typed


def test_the_preview_gives_the_exact_share_and_real_births_that_match(preview):
    page = preview(ZIWEI_IN_MING, preset="common").text
    assert "of all 518,400 natal charts" in page
    queries = [QueryDict(unescape(query)) for query in re.findall(r'href="/ziwei/\?([^"]+)"', page)]
    assert len(queries) == 4
    assert all(parse(ZIWEI_IN_MING, {}).matches(casting_from_query(query).chart.natal) for query in queries)


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        ({"required_stars": ["紫微"]}, "nearly every chart"),
        ({"required_stars": ["天機", "七殺"]}, "under either preset"),
        ({"required_stars": ["截路"]}, "some do under the other preset"),
        ({"scope": "annual", **ZIWEI_IN_MING}, "An estimate"),
        ({"any": [{"stars": [{"of": ["major"], "min": 2, "max": 1}]}]}, 'data-place="any[0].stars[0]"'),
    ],
)
def test_the_preview_warns_labels_and_points(preview, condition, said):
    assert said in preview(condition).text


def test_a_guest_has_no_preview(client, db):
    assert client.post("/conditions/preview/").url.startswith("/accounts/login/")
