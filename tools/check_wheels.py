"""Check that Xuanji installs without a compiler on the machines that practitioners have.

    python -m tools.check_wheels

For each platform, on the oldest and the newest Python in pyproject.toml's classifiers, uv chooses the versions that
an install there would get, from the index that pip is set to use. Every one of them must have a wheel.
"""

import os
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PLATFORMS = {
    "Windows x64": "x86_64-pc-windows-msvc",
    "macOS arm64": "aarch64-apple-darwin",
    "Linux arm64": "aarch64-manylinux_2_39",
}
PLAIN_PYTHON = {"lunar-python"}  # published only as source, which has nothing to compile


def pythons() -> list[str]:
    classifiers = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["classifiers"]
    versions = [
        each.rpartition(" ")[2] for each in classifiers if each.startswith("Programming Language :: Python :: 3.")
    ]
    return [versions[0], versions[-1]]


def without_wheels(requirements: Path, python: str, platform: str, index: str) -> Iterator[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--format", "pylock.toml", str(requirements)]
    command += [
        "--python-version",
        python,
        "--python-platform",
        platform,
        *(["--default-index", index] if index else []),
    ]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    lock = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    for package in tomllib.loads(lock)["packages"]:
        if not package.get("wheels") and package["name"] not in PLAIN_PYTHON:
            yield f"{package['name']} {package['version']}"


def _pips_index() -> str:
    asked = [sys.executable, "-m", "pip", "config", "get", "global.index-url"]
    return os.environ.get("PIP_INDEX_URL") or subprocess.run(asked, capture_output=True, text=True).stdout.strip()


def main(requirements: Path) -> None:
    index = _pips_index()
    faults = [
        f"{package} has no wheel for {name} on Python {python}."
        for python, (name, platform) in product(pythons(), PLATFORMS.items())
        for package in without_wheels(requirements, python, platform, index)
    ]
    if faults:
        raise SystemExit("\n".join(faults))
    print(f"No compiler is needed for {', '.join(PLATFORMS)}, on Python {' and '.join(pythons())}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "requirements.txt")
