"""One statement of a reading, in the active language."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.utils.translation import get_language

from apps.accounts.models import User
from apps.charts.presenters.ziwei.words import sentence
from apps.common.i18n import bilingual, in_script, is_chinese
from apps.rules.library.cache import Entry
from apps.rules.library.presenters import provenance
from apps.rules.models import Citation

Json = dict[str, Any]
_ALTERNATIVE_KEYS = ("rule_id", "school", "school_name", "interpretation_text", "consensus_label", "accuracy_info")


def wordings(entries: Iterable[Entry], viewer: User | None, *, detailed: bool) -> Iterator[Json]:
    """What is the same on every chart. Callers share the results, and must not change them."""
    language = get_language()
    for entry in entries:
        unseen = [c for c in entry.guarded_citations if not c.source.is_readable_by(viewer)]
        key = (language, detailed, *unseen)
        if key not in entry.rendered:
            cited = tuple(citation for citation in entry.citations if citation not in unseen)
            entry.rendered[key] = _wording(entry, cited, detailed=detailed)
        yield entry.rendered[key]


def _wording(entry: Entry, cited: tuple[Citation, ...], *, detailed: bool) -> Json:
    rule = entry.rule
    whole = bilingual(rule.interpretation_zh, rule.interpretation_en)
    short = (in_script(rule.short_form_zh) if is_chinese() else rule.short_form_en) or whole
    sources = [{"id": c.source_id, "work": str(c.source), "locator": in_script(c.locator)} for c in cited]
    return {
        "rule_id": rule.pk,
        "version": entry.version.number,
        "title": str(rule),
        "interpretation_text": whole if detailed else short,
        "short_form": short,
        "life_dimensions": rule.dimension_tags,
        "scope": rule.scope,
        "predicts": rule.prediction,
        "consensus_label": rule.consensus_label,
        "school": rule.school_id,
        "school_name": str(rule.school),
        "sources": sources,
        "source_summary": "; ".join(", ".join(filter(None, (s["work"], s["locator"]))) for s in sources),
        "provenance": provenance(rule),
        "model_written": rule.model_written,
        "reviewed": rule.reviewed_at is not None,
        "base_rate": rule.base_rate,
        "base_rate_is_estimate": rule.base_rate_is_estimate,
        **({"condition_text": sentence(entry.condition)} if detailed else {}),
    }


def alternative_view(segment: Mapping[str, Any]) -> Json:
    return {key: segment[key] for key in (*_ALTERNATIVE_KEYS, "source_summary", "provenance")}
