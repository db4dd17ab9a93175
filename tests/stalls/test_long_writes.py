"""Large jobs hold the write lock only briefly, and are still all or none."""

import json
from contextlib import contextmanager
from dataclasses import replace

import pytest
from django.db import connection

from apps.accounts import closing
from apps.accounts.models import User
from apps.accounts.tasks import erase_closed
from apps.accounts.users import create_user
from apps.charts.models import Person
from apps.rules import signals
from apps.rules.editing import save_rule
from apps.rules.library import editing, planning
from apps.rules.library.actions import set_state
from apps.rules.library.records import record_of
from apps.rules.library.staging import StagedEdits
from apps.rules.models import Reading, Rule, Source
from apps.rules.transfer.files import read_rules
from apps.rules.transfer.importing import apply_import, preview_import
from apps.rules.vocabulary import State
from tests.support.examples import BIRTH_INFO, rule_record

_BACKEND = "apps.accounts.backends.RoleBackend"


@contextmanager
def _transactions():
    """The statements of each transaction that is begun inside the test's own."""
    depth, found = len(connection.atomic_blocks), {}

    def note(execute, sql, *rest):
        if len(connection.atomic_blocks) > depth:
            found.setdefault(connection.savepoint_ids[depth - 1], []).append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield found.values()


def _file(count, start="r", **fields):
    records = [
        rule_record(f"{start}{each}", source_refs=[{"work": f"書 {start}{each}"}], **fields) for each in range(count)
    ]
    return read_rules("rules.json", json.dumps(records).encode(), "utf-8")


def _take_in(file, by):
    return apply_import(file, preview_import(file, by=by).digest, by=by)


def _meanwhile(monkeypatch, act):
    """Someone acts once, after the edits are staged and before they are written."""

    def stage(*args):
        monkeypatch.setattr(editing, "StagedEdits", StagedEdits)
        staged = StagedEdits(*args)
        act()
        return staged

    monkeypatch.setattr(editing, "StagedEdits", stage)


def test_rules_are_checked_and_staged_with_no_lock_and_written_in_a_few_statements(make_rule, expert, monkeypatch):
    depths, check = set(), planning.check_can_be_active
    monkeypatch.setattr(
        planning, "check_can_be_active", lambda *args: depths.add(len(connection.atomic_blocks)) or check(*args)
    )
    with _transactions() as transactions:
        assert _take_in(_file(60, "many"), expert)
    set_state(["many1", "many2"], State.RETIRED, by=expert, reason="Old")
    assert depths == {len(connection.atomic_blocks)}
    assert max(map(len, transactions)) < 30
    assert (Rule.objects.count(), Source.objects.filter(owner=expert).count()) == (60, 60)


def test_an_import_goes_on_past_an_edit_of_another_rule(make_rule, expert, monkeypatch):
    _meanwhile(monkeypatch, lambda: make_rule("other", by=expert))
    assert _take_in(_file(3), expert)
    assert Rule.objects.count() == 4


@pytest.mark.parametrize("change", ["takes an id", "edits one", "refines one", "deletes a linked rule", "hides a book"])
def test_an_import_writes_nothing_if_what_it_relies_on_changes_meanwhile(make_rule, expert, monkeypatch, change):
    make_rule("r0"), make_rule("linked", by=expert)
    acts = {
        "takes an id": lambda: make_rule("r2"),
        "edits one": lambda: make_rule("r0", keywords=["theirs"]),
        "refines one": lambda: make_rule("child", refines="r0", own_condition={"required_stars": ["ZIWEI"]}),
        "deletes a linked rule": lambda: editing.delete_rules(["linked"], by=expert),
        "hides a book": lambda: Source.objects.filter(pk="quanshu").update(visibility="private"),
    }
    _meanwhile(monkeypatch, acts[change])
    assert _take_in(_file(3, supersedes=["linked"]), expert) is None
    assert not Rule.objects.filter(pk="r1")
    assert not Source.objects.filter(owner=expert)


def test_a_save_that_is_overtaken_is_planned_again(make_rule, monkeypatch):
    make_rule()
    _meanwhile(monkeypatch, lambda: make_rule(keywords=["theirs"]))
    rule = make_rule(keywords=["mine"])
    assert [change.record["keywords"] for change in rule.changes.order_by("revision")] == [[], ["theirs"], ["mine"]]


def test_the_staged_history_is_what_was_stored(make_rule, expert):
    make_rule("a"), make_rule("b", related_rule_ids=["a"]), make_rule("c", conflicts_with=["a"])
    make_rule("child", refines="a", own_condition={"required_stars": ["ZIWEI"]})
    a, c = (record_of(Rule.objects.get(pk=pk)) for pk in "ac")
    edits = [
        replace(a, related_rule_ids=frozenset({"c"}), condition={"palace": "ming", "palace_branch": "chou"}),
        replace(c, keywords=("new",), supersedes=frozenset({"b"})),
    ]
    editing.save_records(edits, by=None)
    for rule in Rule.objects.whole():
        last = rule.changes.latest("revision")
        assert (last.record, last.revision, last.version) == (record_of(rule).as_json(), rule.revision, rule.current)


def test_rules_are_marked_as_reviewed_in_batches(make_rule, expert, monkeypatch):
    monkeypatch.setattr(editing, "_MARKED_A_BATCH", 2)
    ids = [make_rule(f"r{each}").pk for each in range(5)]
    with _transactions() as transactions:
        editing.mark_reviewed(ids, by=expert)
    assert (len(transactions), Rule.objects.filter(reviewed_by="expert").count()) == (3, 5)


def test_deleting_many_rules_asks_once_whether_they_are_in_use(make_rule, expert):
    _take_in(_file(40), expert)
    with _transactions() as transactions:
        editing.delete_rules([f"r{each}" for each in range(40)], by=expert)
    assert not Rule.objects.exists()
    assert sum(map(len, transactions)) < 100


@pytest.fixture
def large_account(expert, api, make_rule, monkeypatch):
    """Five each of clients, readings and private rules, where a batch is two."""
    for size in ("_READINGS_A_BATCH", "_PEOPLE_A_BATCH", "_RULES_A_BATCH"):
        monkeypatch.setattr(signals, size, 2)
    caller = api(expert)
    for number in range(5):
        refining = (
            {"refines": f"own{number - 1}", "own_condition": {"excluded_stars": ["ZIWEI"]}} if number in (1, 2) else {}
        )
        save_rule(rule_record(f"own{number}", visibility="private", **refining), by=expert)
        chart = caller.post("/api/v1/charts/", {"birth_info": BIRTH_INFO, "name": f"Lin {number}"}).json()["chart"]
        caller.post("/api/v1/interpretations/", {"chart_id": chart["id"]})
    return caller


def _held():
    return [model.objects.count() for model in (Reading, Person, Rule)]


def test_an_account_is_shut_at_once_and_the_worker_erases_the_rest(large_account, expert, client, monkeypatch):
    monkeypatch.setattr(closing, "_SECONDS_IN_A_REQUEST", 0)
    expert.set_password("plum blossom")
    expert.save()
    client.force_login(expert, _BACKEND)
    assert "is being erased" in client.post("/accounts/delete/", {"password": "plum blossom"}, follow=True).text
    assert _held() == [3, 5, 5]
    assert large_account.get("/api/v1/charts/").status_code == 401
    while User.objects.exists():
        erase_closed()
    assert _held() == [0, 0, 0]


def test_an_admin_deletes_an_account_in_batches_too(large_account, expert, client):
    client.force_login(create_user("chief", "admin")[0], _BACKEND)
    with _transactions() as transactions:
        client.post(f"/admin/accounts/user/{expert.pk}/delete/", {"post": "yes"})
    assert _held() == [0, 0, 0]
    for table in ("rules_reading", "charts_person", "rules_rule"):
        assert sum(any(sql.startswith(f'DELETE FROM "{table}" ') for sql in each) for each in transactions) == 3
