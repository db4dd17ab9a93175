"""Take the census of every shipped rule, and write the figures for a first start to read.

Run it after any change to a shipped condition or pattern, or to where a star stands:

    python -m tools.count_base_rates
"""

import os
from tempfile import TemporaryDirectory

import django

_HEADING = "# Rule, digest of what was counted, kind, count, total, fingerprint. Written by tools/count_base_rates.py."


def table() -> list[str]:
    from apps.charts.conditions.census import census
    from apps.charts.conditions.condition import parse
    from apps.charts.services.patterns import shipped_patterns
    from apps.charts.ziwei.conventions import PRESETS
    from apps.rules.library.shipped import read_shipped, shipped_records
    from apps.rules.library.shipped_rates import digest_of
    from apps.rules.library.versions import patterns_tested

    presets, lines = {school["id"]: school["preset"] for school in read_shipped("schools")}, []
    for record in shipped_records(read_shipped("rules")).values():
        condition, preset = parse(record.condition, shipped_patterns()), presets[record.school]
        digest, counted = (
            digest_of(record.condition, patterns_tested(condition), preset),
            census(condition, PRESETS[preset]),
        )
        kind = "estimate" if counted.is_estimate else "exact"
        lines.append(f"{record.id}\t{digest}\t{kind}\t{counted.count}\t{counted.total}\t{counted.fingerprint}")
    return [_HEADING, *sorted(lines)]


def main() -> None:
    from apps.rules.library.shipped_rates import RATES_FILE

    RATES_FILE.write_text("\n".join(table()) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", XUANJI_DATA_DIR=folder)
        django.setup()
        main()
