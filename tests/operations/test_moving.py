"""Real installations, backed up, moved and upgraded."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from apps.common.backups import archive
from tests.support.examples import BIRTH_INFO
from tests.support.live import SMALL_LIBRARY, Installation
from tests.support.services import postgresql, wait_for

_SIGN_IN = """
assert User.objects.get(username="{0.name}").check_password("{0.password}")
from apps.accounts.users import user_of_token
assert user_of_token("{0.token}").username == "{0.name}"
assert User.objects.create(username="next").pk == 3
"""


def _site(folder, **env):
    folder.mkdir()
    return Installation(folder, **SMALL_LIBRARY, **env)


def _database(site):
    return closing(sqlite3.connect(site.folder / "data/xuanji.sqlite3", isolation_level=None))


def _rows(site):
    """Straight from SQLite. JSON is parsed, because PostgreSQL reorders its keys."""

    def plain(value):
        try:
            return json.loads(value) if isinstance(value, str) and value[:1] in '{["' else value
        except ValueError:
            return value

    with _database(site) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        found = {}
        for table in tables - {"django_migrations", "sqlite_sequence"}:
            columns = sorted(database.execute(f"PRAGMA table_info({table})"), key=lambda each: (-each[5], each[1]))
            names = ", ".join(f'"{column[1]}"' for column in columns)
            found[table] = [
                list(map(plain, row)) for row in database.execute(f"SELECT {names} FROM {table} ORDER BY 1")
            ]
        return found


def _consult(site, account, name):
    chart = site.api("charts/", {"birth_info": BIRTH_INFO, "name": name}, account)[1]["chart"]
    reading = site.api("interpretations/", {"chart_id": chart["id"]}, account)[1]["interpretation_id"]
    said = {"interpretation_log": {"interpretation_id": reading}, "user_feedback": {"accuracy_rating": 5}}
    assert site.api("evaluations/", said, account)[0] == 202


def test_a_backup_is_consistent_under_load_and_moves_through_postgresql_unchanged(loaded_installation, tmp_path):
    first, file = loaded_installation.serve(), tmp_path / "x.backup"
    account = first.account()
    _consult(first, account, '林美 "100%s" \\ 𠮷')
    wait_for(lambda: first.api("/healthz")[1]["oldest_pending_seconds"] is None, 120)
    with ThreadPoolExecutor(1) as background:
        running, number = background.submit(first.run, "backup", tmp_path / "live.backup"), 0
        while not running.done():
            number += 1
            assert first.api("charts/", {"birth_info": BIRTH_INFO, "name": f"Person {number}"}, account)[0] == 201
        running.result()
    assert len(first.web.log.read_text().splitlines()) == 2  # the sign-in and the address
    first.kill(first.web)

    first.run("backup", file)
    with postgresql() as url:
        second = _site(tmp_path / "second", DATABASE_URL=url)
        second.run("restore", file)
        second.run("backup", file)
        second.run("shell", "-c", _SIGN_IN.format(account))
    third = _site(tmp_path / "third")
    third.run("restore", file)
    before, after = _rows(first), _rows(third)
    assert [table for table in before if before[table] != after[table]] == []
    assert all(before[table] for table in ("rules_rulechange", "feedback_contribution", "rules_rule_conflicts_with"))

    third.run("restore", "--replace", tmp_path / "live.backup")
    (replaced,) = (third.folder / "data/backups").glob("before-restore-*")
    assert any(account.name in row for row in archive.entries(replaced))
    live = _rows(third)
    assert 1 <= len(live["charts_person"]) == len(live["charts_savedchart"]) <= number + 1


def test_an_upgrade_backs_up_first_and_that_older_backup_restores(installation, tmp_path):
    installation.env |= SMALL_LIBRARY
    installation.run("migrate", "accounts", "0001")
    with _database(installation) as database:
        database.execute(
            "INSERT INTO accounts_user (password, is_superuser, username, first_name, last_name, email, is_staff, "
            "is_active, date_joined, preferences) VALUES ('', 1, 'mei', '', '', '', 1, 1, "
            "'2026-01-02 03:04:05.678901', 'null')"
        )
    installation.serve()
    installation.kill(installation.web)
    (file,) = (installation.folder / "data/backups").iterdir()
    heading = archive.verify(file)
    assert ["accounts", "0002_invitations"] not in heading["migrations"]

    # Sound as a file, but its last row points at nobody: by then the restore has written all the rest.
    orphan = [{"table": "accounts_user_groups", "columns": ["id", "user_id", "group_id"]}, [1, 99, 99]]
    archive.write(broken := tmp_path / "broken.backup", heading, [*archive.entries(file), *orphan])
    later = _site(tmp_path / "later")
    assert "refused the backup" in later.run("restore", broken, check=False).stderr
    assert _rows(later) == {}

    later.run("restore", file)
    later.kill(later.serve("--web-only").web)  # its first start corrects the zones of saved births
    assert _rows(later).keys() == _rows(installation).keys()
    assert _rows(later)["accounts_user"] == _rows(installation)["accounts_user"] != []
