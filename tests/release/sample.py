"""What the release stored and offered, as tools/make_release_sample.py recorded it."""

import gzip
import tarfile
from functools import cache
from pathlib import Path

import yaml

from tests.release.visits import Visit

FOLDER = Path(__file__).with_name("54b4607")
MANIFEST, NAMES = (
    yaml.load((FOLDER / name).read_bytes(), yaml.CSafeLoader) for name in ("manifest.yaml", "names.yaml")
)
VISITS = {kind: [Visit(**{"user": None} | each) for each in visits] for kind, visits in MANIFEST["visits"].items()}


@cache
def files():
    with tarfile.open(FOLDER / "files.tar.xz") as archive:
        return {entry.name: archive.extractfile(entry).read() for entry in archive}


def write_data_folder(parent):
    (parent / "data").mkdir()
    for name, content in files().items():
        if name.startswith("data/"):
            (parent / name).write_bytes(content)


def write_backup(path):
    """The archive holds it without its gzip."""
    path.write_bytes(gzip.compress(files()["backup.jsonl"], compresslevel=1))
    return path
