"""Make what tests/release/ opens, by using a release as its users did: `python -m tools.make_release_sample 54b4607`.

It needs that commit in git, and requirements that the release runs on. It is run once for a release: every
run gives new ids, and a sample is never remade to let a test pass. The people and words in it are made up.
"""

import argparse
import gzip
import json
import os
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import polib
import yaml

from tests.support.live import ROOT, Installation
from tools.release_sample import accounts, clients, evidence, library, readings, unfinished
from tools.release_sample.stage import Stage

_SECRET_KEY = "known-to-all-and-only-for-the-release-tests"
_PRINT_NAMES = "import json, runpy; print(json.dumps(runpy.run_path({path!r})['current']()))"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    commit = parser.parse_args().commit
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings")  # Django's form encoder asks for a character set
    with TemporaryDirectory() as scratch, _install(commit, Path(scratch)) as site:
        stage = _use(site)
        files = stage.files | _stored_files(site)
        _check_no_paths(files, scratch)
        manifest, names = stage.manifest(), _names(site)
    folder = ROOT / "tests/release" / commit
    folder.mkdir(exist_ok=True)
    _write_archive(folder / "files.tar.xz", files)
    _write_yaml(folder / "manifest.yaml", manifest)
    _write_yaml(folder / "names.yaml", names)


def _install(commit: str, scratch: Path) -> Installation:
    source = scratch / "source"
    source.mkdir()
    exported = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
    subprocess.run(["tar", "-x"], input=exported, cwd=source, check=True)
    for catalogue in source.glob("locale/*/LC_MESSAGES/*.po"):  # as installing does
        polib.pofile(catalogue).save_as_mofile(catalogue.with_suffix(".mo"))
    (scratch / "data").mkdir()
    (scratch / "data/secret_key").write_text(_SECRET_KEY)
    command = (sys.executable, str(source / "manage.py"))
    return Installation(scratch, command, XUANJI_THROTTLE="off", DATABASE_URL="", REDIS_URL="")


def _use(site: Installation) -> Stage:
    stage = Stage(site)
    accounts.create(stage)
    stage.serve()
    for part in (accounts, library, clients, readings, evidence):
        part.fill(stage)
    stage.serve("--web-only")
    unfinished.fill(stage)
    return stage


def _stored_files(site: Installation) -> dict[str, bytes]:
    """The backup is kept without its gzip, so that the archive stores once what it shares with the database."""
    site.kill(site.web)
    site.run("backup", "sample.backup")
    with closing(sqlite3.connect(site.folder / "data/xuanji.sqlite3")) as database:
        database.execute("VACUUM")
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        print("Empty tables:", *(name for name in tables if not database.execute(f"SELECT 1 FROM {name}").fetchone()))
    files = {f"data/{name}": (site.folder / "data" / name).read_bytes() for name in ("secret_key", "xuanji.sqlite3")}
    return files | {"backup.jsonl": gzip.decompress((site.folder / "sample.backup").read_bytes())}


def _check_no_paths(files: dict[str, bytes], scratch: str) -> None:
    for name, content in files.items():
        if any(path.encode() in content for path in (scratch, str(ROOT), sys.prefix)):
            sys.exit(f"{name} holds a path of this machine.")


def _names(site: Installation) -> Any:
    script = _PRINT_NAMES.format(path=str(ROOT / "tests/release/names.py"))
    return json.loads(site.run("shell", "--no-imports", "-c", script).stdout)


def _write_archive(path: Path, files: dict[str, bytes]) -> None:
    with tarfile.open(path, "w:xz", preset=9) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, BytesIO(content))


def _write_yaml(path: Path, content: Any) -> None:
    text = yaml.safe_dump(content, allow_unicode=True, default_flow_style=None, sort_keys=False, width=160)
    path.write_text(f"# Made by tools/make_release_sample.py from the release itself. Do not edit.\n{text}", "utf-8")


if __name__ == "__main__":
    main()
