"""A process that follows the library edit by edit has what one that has just started would load."""

from contextlib import suppress
from dataclasses import fields
from datetime import date
from random import Random

import pytest
from django.db import transaction
from rest_framework.exceptions import ValidationError

from apps.charts.services.ziwei import cast_stored
from apps.common.text.messages import InputError
from apps.rules.library import cache
from apps.rules.library.actions import set_state
from apps.rules.library.base_rates import count_natal_rules
from apps.rules.library.cache import current_library
from apps.rules.library.editing import delete_rules, flag_for_review, mark_reviewed, recount_school
from apps.rules.models import LibraryEdit, LibraryState, Rule, School, Source
from apps.rules.sources.editing import Work, save_source
from apps.rules.vocabulary import State
from tests.support.examples import BIRTH_INFO

CONDITIONS = [
    {"palace": "ming", "palace_branch": "wei"},
    {"palace": "ming", "palace_branch": "zi"},
    {"palace": "ming", "required_stars": ["WUQU"]},
    {"palace": "ming", "not": {"required_stars": ["ZIWEI"]}},
]


def follow(process):
    process.refresh(LibraryState.current_stamp())
    return process.library


def contents(library, viewer):
    def row(model):
        return {field.name: getattr(model, field.attname) for field in model._meta.fields if field.name != "full_text"}

    entries = [
        [getattr(entry, each.name) for each in fields(entry)]
        + [row(each) for each in (entry.rule, entry.rule.school, entry.version, *(c.source for c in entry.citations))]
        for entry in library.entries
    ]
    chart = cast_stored(BIRTH_INFO, {}).chart
    return entries, [entry.id for entry in library.matching(viewer, chart.natal, chart.luck(date(2020, 6, 1)))]


@pytest.mark.parametrize("seed", [1, 2])
def test_following_any_edits_equals_loading_afresh(seed, make_rule, expert):
    chance, ids = Random(seed), "abcde"

    def write(pk):
        said = {"valence": chance.choice(["mixed", "neutral"]), "visibility": chance.choice(["public", "members"])}
        said[chance.choice(["conflicts_with", "supersedes"])] = chance.sample(
            sorted(set(ids) - {pk}), chance.randrange(2)
        )
        if chance.random() < 0.4:
            said |= {"refines": chance.choice(ids), "own_condition": {"required_stars": ["WUQU"]}}
        make_rule(pk, by=chance.choice([None, expert]), condition=chance.choice(CONDITIONS), **said)

    def rename_source(pk):
        source = Source.objects.get(pk="quanshu")
        save_source(Work(work=pk), by=expert, source=source)

    def roll_back(pk):
        with transaction.atomic():
            write(pk)
            follow(processes[0])
            transaction.set_rollback(True)

    edits = [
        *[write] * 5,
        rename_source,
        roll_back,
        lambda pk: set_state([pk], chance.choice([State.RETIRED, State.ACTIVE]), by=expert, reason="Trying"),
        lambda pk: [flag_for_review(rule, by=expert, reason="Odd") for rule in Rule.objects.filter(pk=pk)],
        lambda pk: mark_reviewed([pk], by=expert),
        lambda pk: delete_rules([pk], by=expert),
        lambda pk: count_natal_rules(Rule.objects.all()),
        lambda pk: recount_school(School.objects.get(pk="classical")),
    ]
    for pk in ids:
        make_rule(pk, by=expert)
    processes, seen = [cache._Cache(), cache._Cache()], set()
    for _ in range(50):
        with suppress(InputError, ValidationError):
            chance.choice(edits)(chance.choice(ids))
        afresh = contents(follow(cache._Cache()), expert)
        seen.add(tuple(afresh[1]))
        for process in processes[: 1 if chance.random() < 0.8 else 2]:  # the second falls behind
            assert contents(follow(process), expert) == afresh
    assert len(seen) > 3, "the edits should change which rules match"


def test_an_edit_leaves_other_entries_and_their_rendered_words(make_rule, expert):
    rule, _ = make_rule(), make_rule("other")
    before, stamp = current_library().by_id, LibraryState.current_stamp()
    flag_for_review(rule, by=expert, reason="Odd")
    save_source(Work(work="新書"), by=expert)
    after = current_library().by_id
    assert LibraryEdit.rules_changed_since(stamp) == {"rule"}
    assert (after["other"] is before["other"], after["rule"].rule.requires_human_review) == (True, True)


def test_a_process_that_has_missed_too_many_edits_looks_at_every_rule(make_rule, monkeypatch):
    monkeypatch.setattr("apps.rules.models.rules._EDITS_KEPT", 1)
    make_rule()
    stamp = current_library().stamp
    make_rule("second"), make_rule("third"), make_rule("fourth")
    assert (LibraryEdit.rules_changed_since(stamp), LibraryEdit.objects.count()) == (None, 2)
    assert len(current_library().entries) == 4
