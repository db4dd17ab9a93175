"""Which version a rule is in. Evidence is gathered for a version, so this decides when a record starts afresh.

A version is one whole condition, with the patterns that it tests written out, and one meaning: the source claim and
interpretation, in any wording that an editor has called the same. A rule that returns to an earlier condition and
wording returns to that version.
"""

from collections.abc import Sequence
from hashlib import sha256

import orjson

from apps.charts.conditions.condition import Condition
from apps.charts.conditions.syntax import Clause, Pattern, to_json, walk
from apps.charts.services.patterns import shipped_patterns
from apps.rules.library.records import Json, RuleRecord
from apps.rules.models import RuleVersion
from apps.rules.vocabulary import TextLanguage


def patterns_tested(condition: Condition) -> Json:
    """The clauses of shipped patterns on which the condition depends, however indirectly, by id.

    An expert's released pattern never changes, so only the shipped ones that it names are written out.
    """
    written: Json = {}

    def write_out(pattern: Pattern, parts: Sequence[str]) -> None:
        is_shipped = pattern.id in shipped_patterns()
        for part in parts:
            clause = getattr(pattern, part)
            if is_shipped:
                written.setdefault(pattern.id, {})[part] = to_json(clause)
            follow(clause, tests_breaks=not is_shipped)

    def follow(outermost: Clause | None, *, tests_breaks: bool) -> None:
        for clause in (node for node in walk(outermost) if isinstance(node, Clause)):
            for pattern in clause.required_patterns:
                is_whole = tests_breaks or pattern.id not in shipped_patterns()
                write_out(pattern, ("condition", "broken_by") if is_whole else ("condition",))
            for pattern in (*clause.intact_patterns, *clause.broken_patterns):
                write_out(pattern, ("condition", "broken_by"))

    if condition.patterns:
        follow(condition.clause, tests_breaks=False)
    return written


def wording_of(record: RuleRecord) -> str:
    """A digest of the source claim and interpretation. A claim that exists only in translation is the source claim."""
    claims = record.by_language("claim")
    claim = next((claims[language] for language in (record.source_language, *TextLanguage) if language in claims), "")
    return sha256(orjson.dumps([claim, record.texts[record.source_language].interpretation])).hexdigest()[:16]


def version_for(
    record: RuleRecord, patterns: Json, current: RuleVersion | None, stored: Sequence[RuleVersion]
) -> RuleVersion:
    """One of the rule's stored versions or a new one, with the record's wording on it. The caller saves it."""
    wording = wording_of(record)
    same_condition = [each for each in stored if (each.condition, each.patterns) == (record.condition, patterns)]
    candidates = [
        each for each in same_condition if wording in each.wordings or (record.is_rewording and each == current)
    ]
    if candidates:
        version = max(candidates, key=lambda one: (one.number == record.restores_version, one == current, one.number))
    else:
        number = max((each.number for each in stored), default=0) + 1
        version = RuleVersion(rule_id=record.id, number=number, condition=record.condition, patterns=patterns)
    version.wordings = list(dict.fromkeys([*version.wordings, wording]))
    version.claims = record.by_language("claim")
    return version
