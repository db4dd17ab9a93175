import subprocess
import sys

import pytest

SUITES = [
    "pillars",
    "almanac",
    "qimen",
    "an-gan",
    "nine-star",
    "ziwei-natal",
    "ziwei-luck",
    "variants-natal",
    "variants-luck",
    "typed-births",
    "bazi",
]


@pytest.mark.parametrize("suite", SUITES)
def test_every_case_passes(suite, shared, server):
    done = subprocess.run(
        [sys.executable, shared / "conformance/check.py", server.url, suite], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
