"""Rules and sources as JSON and as Markdown."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.common.i18n import bilingual, in_script, label, word
from apps.common.text.markdown import escape
from apps.rules.library.records import record_for
from apps.rules.library.statistics import figures_of, statistics_json
from apps.rules.models import Axis, Rule, Source
from apps.rules.models.rules import for_reader
from apps.rules.vocabulary import Consensus, State, TextLanguage, Topic


def rule_json(rule: Rule, viewer: User | None) -> dict[str, Any]:
    """Fetch many rules with `find_rules`, which brings all that this needs."""
    record = record_for(rule, viewer).as_json()
    sources = {cited.source_id: cited.source for cited in rule.citations.all()}
    title, short = record.pop("title"), record.pop("short_form")
    figures = statistics_json(figures_of(rule.current), signed_in=viewer is not None)
    return record | {
        "version": rule.current.number if rule.current else 1,
        "created_at": rule.created_at.isoformat(),
        "updated_at": rule.updated_at.isoformat(),
        **{text_key("title", language): text for language, text in title.items()},
        "interpretation": record["interpretation"]
        | {text_key("short_form", language): text for language, text in short.items()},
        "source_refs": [work_json(sources[ref["source"]]) | ref for ref in record["source_refs"]],
        "is_active": rule.state == State.ACTIVE,
        "reviewed_at": rule.reviewed_at.isoformat() if rule.reviewed_at else None,
        "provenance": provenance(rule),
        "base_rate": rule.base_rate,
        "base_rate_is_estimate": rule.base_rate_is_estimate,
        "statistics": figures | {"evaluation_note": figures["note"]},
        "earlier_versions": earlier_versions(rule, viewer),
    }


def text_key(part: str, language: str) -> str:
    """In the API, a Chinese title or short form has the bare key."""
    return part if language == TextLanguage.ZH else f"{part}_{language}"


def stances_text(stances: Mapping[str, int], axes: Mapping[str, Axis]) -> str:
    return word([axes[pk].side(side) if pk in axes else f"{pk} {side:+}" for pk, side in stances.items()])


def topics_text(topics: Mapping[Topic, int]) -> str:
    sides = {1: _("Speaks for"), -1: _("Speaks against")}
    named = {name: [topic for topic in Topic if topics.get(topic) == side] for side, name in sides.items()}
    return " · ".join(f"{name}: {word(some)}" for name, some in named.items() if some)


def earlier_versions(rule: Rule, viewer: User | None) -> list[dict[str, Any]]:
    """The figures of its other versions, the latest first. Their words may be from the rule's private days."""
    return [
        {"version": version.number, "statistics": statistics_json(figures_of(version), signed_in=viewer is not None)}
        for version in sorted(rule.versions.all(), key=lambda version: -version.number)
        if version.pk != rule.current_id
    ]


def work_json(source: Source) -> dict[str, Any]:
    return {
        "type": source.type,
        "author": source.author,
        "work": source.work_zh,
        "work_en": source.work_en,
        "year": source.year,
        "url": source.url,
    }


def source_json(source: Source) -> dict[str, Any]:
    return {"id": source.pk, **work_json(source), "note": source.note, "visibility": source.visibility}


def axis_json(axis: Axis) -> dict[str, Any]:
    return {
        "id": axis.pk,
        "positive": {"zh": axis.positive_zh, "en": axis.positive_en},
        "negative": {"zh": axis.negative_zh, "en": axis.negative_en},
    }


def provenance(rule: Rule) -> str:
    """Who stands behind the text. It is shown wherever the text is."""
    if rule.model_written:
        return _("Model-written, reviewed by an expert") if rule.reviewed_at else _("Model-written, not reviewed")
    return _("Written and reviewed here") if rule.reviewed_at else _("Written here, not reviewed")


def rules_markdown(rules: Sequence[Mapping[str, Any]], total: int) -> str:
    """From what `rule_json` gives, for some of a search's `total` rules."""
    heading = _("Rules: %(shown)s of %(total)s") % {"shown": len(rules), "total": total}
    return "\n".join([f"# {heading}", *(line for rule in rules for line in _lines(rule))]) + "\n"


def _lines(rule: Mapping[str, Any]) -> Iterator[str]:
    titles = {language.value: rule.get(text_key("title", language), "") for language in TextLanguage}
    yield f"\n## {escape(for_reader(titles))}\n"
    yield f"{escape(for_reader(rule['interpretation']))}\n"
    standing = (rule["school"], label(Scope(rule["scope"])), label(Consensus(rule["consensus_label"])))
    yield "- " + escape(" · ".join((rule["id"], *standing, rule["provenance"])))
    if rule["refines"]:
        yield "- " + _("Refines") + f": {escape(rule['refines'])}"
    for ref in rule["source_refs"]:
        cited = f"{bilingual(ref['work'], ref['work_en'])} {in_script(ref['locator'])}"
        yield "- " + _("Source") + f": {escape(cited.strip())}"
    yield "- " + _("Record") + f": {escape(rule['statistics']['note'])}"
