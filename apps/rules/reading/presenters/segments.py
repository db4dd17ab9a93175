"""One statement of a reading, in the active language."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import get_language

from apps.accounts.models import User
from apps.charts.presenters.ziwei.words import sentence
from apps.common.i18n import in_script
from apps.rules.library.cache import Entry
from apps.rules.library.presenters import provenance
from apps.rules.models import Citation

Json = dict[str, Any]
_ALTERNATIVE_KEYS = ("rule_id", "school", "school_name", "interpretation_text", "consensus_label", "accuracy_info")


@dataclass(frozen=True, slots=True)
class Texts:
    title: str
    interpretation: str
    short_form: str
    school: str


def texts_of(entry: Entry) -> Texts:
    key = get_language()
    if key not in entry.rendered:
        rule = entry.rule
        entry.rendered[key] = Texts(
            rule.title, rule.interpretation, rule.short_form or rule.interpretation, str(rule.school)
        )
    texts: Texts = entry.rendered[key]
    return texts


def wording(entry: Entry, viewer: User | None, language: str, *, detailed: bool) -> Json:
    """What is the same on every chart. Callers share the result, and must not change it."""
    unseen = [each for each in entry.guarded_citations if not each.source.is_readable_by(viewer)]
    key = (language, detailed, *unseen)
    if key not in entry.rendered:
        cited = tuple(citation for citation in entry.citations if citation not in unseen)
        entry.rendered[key] = _wording(entry, cited, detailed=detailed)
    words: Json = entry.rendered[key]
    return words


def alternative_view(segment: Mapping[str, Any]) -> Json:
    return {key: segment[key] for key in (*_ALTERNATIVE_KEYS, "source_summary", "provenance")}


def segments_of(result: Mapping[str, Any]) -> list[Json]:
    """Of a reading as JSON."""
    return [segment for group in result["interpretations"] for segment in group["segments"]]


def usual_notes(standings: Iterable[tuple[str, str]]) -> list[str]:
    """Of statements' provenance and record, the commonest of each: said once, and then only where one differs."""
    columns: Iterable[tuple[str, ...]] = zip(*standings, strict=True)
    return [Counter(notes).most_common(1)[0][0] for notes in columns]


def standing_of(segment: Mapping[str, Any]) -> tuple[str, str]:
    return segment["provenance"], segment["accuracy_info"]["note"]


def _wording(entry: Entry, cited: tuple[Citation, ...], *, detailed: bool) -> Json:
    rule, texts = entry.rule, texts_of(entry)
    sources = [{"id": c.source_id, "work": str(c.source), "locator": in_script(c.locator)} for c in cited]
    return {
        "rule_id": rule.pk,
        "version": entry.version.number,
        "refines": entry.refines,
        "title": str(rule),
        "interpretation_text": texts.interpretation if detailed else texts.short_form,
        "short_form": texts.short_form,
        "life_dimensions": rule.dimension_tags,
        "scope": rule.scope,
        "valence": entry.valence,
        "stances": entry.stances,
        "predicts": rule.prediction,
        "consensus_label": rule.consensus_label,
        "school": rule.school_id,
        "school_name": texts.school,
        "sources": sources,
        "source_summary": "; ".join(", ".join(filter(None, (s["work"], s["locator"]))) for s in sources),
        "provenance": provenance(rule),
        "model_written": rule.model_written,
        "reviewed": rule.reviewed_at is not None,
        "base_rate": rule.base_rate,
        "base_rate_is_estimate": rule.base_rate_is_estimate,
        **({"condition_text": sentence(entry.condition)} if detailed else {}),
    }
