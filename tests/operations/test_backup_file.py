import gzip
import os
import random
import subprocess
import sys
from io import StringIO

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from apps.accounts.models import User
from apps.common.backups import archive
from apps.common.backups.archive import BackupError


@pytest.fixture
def file(tmp_path):
    archive.write(made := tmp_path / "x.backup", {"migrations": []}, [[number, "林美"] for number in range(500)])
    return made


def test_no_cut_or_changed_byte_goes_unnoticed(file):
    whole, rows, chance = file.read_bytes(), list(archive.entries(file)), random.Random(10)
    for place in chance.sample(range(len(whole)), 150):
        file.write_bytes(whole[:place])
        with pytest.raises(BackupError, match="damaged"):
            archive.verify(file)
        file.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        try:
            archive.verify(file)
        except BackupError:
            continue
        assert list(archive.entries(file)) == rows  # gzip ignores a few of its own bytes


def test_an_edited_backup_fails_its_checksum(db, file):
    file.write_bytes(gzip.compress(gzip.decompress(file.read_bytes()).replace(b"[7,", b"[8,")))
    with pytest.raises(CommandError, match="checksum"):
        call_command("restore", file)


@pytest.mark.parametrize("heading", [{"version": 2, "migrations": []}, {"migrations": [["charts", "9999_future"]]}])
def test_a_later_releases_backup_is_refused(db, heading, file):
    archive.write(file, heading, [])
    with pytest.raises(CommandError, match="later release"):
        call_command("restore", file)


def test_only_a_backup_is_ever_replaced_and_only_by_a_whole_one(file, tmp_path):
    def failing():
        yield [1]
        raise OSError

    before = file.read_bytes()
    with pytest.raises(OSError):  # noqa: PT011
        archive.write(file, {}, failing())
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])
    (other := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(BackupError, match="not replaced"):
        archive.write(other, {}, [])


def test_a_missing_file_is_named_plainly(db, tmp_path):
    with pytest.raises(CommandError, match=r"^No such file or directory: .*absent$"):
        call_command("restore", tmp_path / "absent")


@pytest.mark.slow
def test_an_empty_data_folder_never_replaces_a_real_backup(file, tmp_path):
    def back_up():
        command = [sys.executable, settings.BASE_DIR / "manage.py", "backup", file]
        empty = {"XUANJI_DATA_DIR": str(tmp_path / "empty"), "DATABASE_URL": ""}
        return subprocess.run(command, env=os.environ | empty, capture_output=True, text=True, check=False)

    assert "Nothing is stored yet" in back_up().stdout
    archive.write(file, {"migrations": [["accounts", "0001_initial"]]}, [[1]])
    assert "not replaced" in back_up().stderr
    assert list(archive.entries(file)) == [[1]]


def test_every_table_is_backed_up_privately_and_a_database_with_users_is_not_restored(transactional_db, file):
    User.objects.create(username="mei")
    call_command("backup", file, stdout=StringIO())
    saved = {entry["table"] for entry in archive.entries(file) if isinstance(entry, dict)}
    assert saved == set(connection.introspection.table_names()) - {"django_migrations"}
    assert file.stat().st_mode & 0o777 == 0o600
    with pytest.raises(CommandError, match=r"has users.*--replace"):
        call_command("restore", file)
    assert User.objects.get().username == "mei"
