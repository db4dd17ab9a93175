"""A rule as one value: what is shipped, edited, imported and kept in history."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from secrets import token_hex
from typing import Any, NamedTuple

import orjson

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.common.text.messages import InputError
from apps.rules.models.rules import Rule, for_reader
from apps.rules.vocabulary import (
    Consensus,
    Dimension,
    EventType,
    RuleValence,
    State,
    TextLanguage,
    TextMode,
    Topic,
    Valence,
    Visibility,
)

Json = dict[str, Any]

MAX_CITATIONS = 20
LINKS = {"related_rule_ids": "related_rules", "conflicts_with": "conflicts_with", "supersedes": "supersedes"}
SYMMETRIC_LINKS = ("related_rule_ids", "conflicts_with")
# Stored history and hashes may lack these keys, which then have these values.
_OPTIONAL_KEYS: Json = {
    "refines": None,
    "own_condition": None,
    "text_mode": TextMode.CONTINUES,
    "source_language": TextLanguage.ZH,
    "valence": RuleValence.NEUTRAL,
    "stances": {},
    "topics": {},
}


class Text(NamedTuple):
    """A rule's words in one language."""

    title: str = ""
    interpretation: str = ""
    short_form: str = ""
    claim: str = ""


TEXT_PARTS = Text._fields


@dataclass(frozen=True, slots=True)
class SourceRef:
    source: str
    locator: str = ""
    quotation: str = ""


@dataclass(frozen=True, slots=True)
class Prediction:
    event_type: EventType
    valence: Valence | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleRecord:
    """Saving works out a refinement's `condition` and `scope` from its parent's and its `own_condition`."""

    id: str
    refines: str | None
    scope: Scope | None  # None leaves it to the condition
    condition: Json
    own_condition: Json | None
    text_mode: TextMode
    source_language: TextLanguage
    texts: Mapping[TextLanguage, Text]
    description: str
    valence: RuleValence
    stances: Mapping[str, int]
    topics: Mapping[Topic, int]
    dimension_tags: tuple[Dimension, ...]
    keywords: tuple[str, ...]
    school: str
    consensus_label: Consensus
    source_refs: tuple[SourceRef, ...]
    predicts: Prediction | None
    related_rule_ids: frozenset[str]
    conflicts_with: frozenset[str]
    supersedes: frozenset[str]
    state: State
    visibility: Visibility
    requires_human_review: bool
    model_written: bool

    # These describe an edit, and are no part of the rule.
    revision: int | None = field(default=None, compare=False)  # the one that was edited; a stale one is refused
    is_rewording: bool = field(default=False, compare=False)  # the new source text means what the old did
    restores_version: int | None = field(default=None, compare=False)  # the number of the one to bring back

    @property
    def title(self) -> str:
        return for_reader(self.by_language("title"))

    def by_language(self, part: str) -> dict[str, str]:
        """One part of the text, in each language that has it."""
        return {language.value: said for language, text in self.texts.items() if (said := getattr(text, part))}

    def as_json(self) -> Json:
        return {
            "id": self.id,
            **{part: {"zh": "", "en": ""} | self.by_language(part) for part in TEXT_PARTS},
            "source_language": self.source_language,
            "description": self.description,
            "refines": self.refines,
            "text_mode": self.text_mode,
            "scope": self.scope,
            "condition": self.condition,
            "own_condition": self.own_condition,
            "valence": self.valence,
            "stances": dict(self.stances),
            "topics": {topic.value: side for topic, side in self.topics.items()},
            "dimension_tags": list(self.dimension_tags),
            "keywords": list(self.keywords),
            "consensus_label": self.consensus_label,
            "state": self.state,
            "visibility": self.visibility,
            "requires_human_review": self.requires_human_review,
            "model_written": self.model_written,
            "school": self.school,
            "source_refs": [asdict(ref) for ref in self.source_refs],
            "predicts": asdict(self.predicts) if self.predicts else None,
            **{key: sorted(getattr(self, key)) for key in LINKS},
            **({} if self.revision is None else {"revision": self.revision}),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "RuleRecord":
        """From what `as_json` or a serializer gave. Anything else goes through `serializers.read_record`."""
        data = _OPTIONAL_KEYS | dict(stored)
        texts = {each: Text(*(data[part].get(each, "") for part in TEXT_PARTS)) for each in TextLanguage}
        return cls(
            id=data["id"],
            refines=data["refines"],
            scope=Scope(data["scope"]) if data.get("scope") else None,
            condition=data["condition"],
            own_condition=data["own_condition"],
            text_mode=TextMode(data["text_mode"]),
            source_language=TextLanguage(data["source_language"]),
            texts={language: text for language, text in texts.items() if any(text)},
            description=data["description"],
            valence=RuleValence(data["valence"]),
            stances=data["stances"],
            topics={Topic(topic): side for topic, side in data["topics"].items()},
            dimension_tags=tuple(dict.fromkeys(map(Dimension, data["dimension_tags"]))),
            keywords=tuple(dict.fromkeys(data["keywords"])),
            school=data["school"].lower(),
            consensus_label=Consensus(data["consensus_label"]),
            source_refs=tuple(SourceRef(**ref) for ref in data["source_refs"]),
            predicts=_prediction(**data["predicts"]) if data["predicts"] else None,
            related_rule_ids=frozenset(data["related_rule_ids"]),
            conflicts_with=frozenset(data["conflicts_with"]),
            supersedes=frozenset(data["supersedes"]),
            state=State(data["state"]),
            visibility=Visibility(data["visibility"]),
            requires_human_review=data["requires_human_review"],
            model_written=data["model_written"],
            revision=data.get("revision"),
            is_rewording=data.get("is_rewording", False),
        )


@dataclass(frozen=True, slots=True)
class UnreadRecord:
    """Stands in a batch for an entry that could not be read, so that all the batch's faults are found at once."""

    id: str
    error: InputError


def new_rule_id() -> str:
    return f"rule-{token_hex(4)}"


def texts_of(rule: Rule) -> dict[TextLanguage, Text]:
    rows = rule.texts.all()
    return {TextLanguage(row.language): Text(row.title, row.interpretation, row.short_form, row.claim) for row in rows}


def record_of(rule: Rule) -> RuleRecord:
    """The whole record, links to others' private rules included. Fetch many rules with `.whole()`."""
    return RuleRecord(
        id=rule.id,
        refines=rule.refines_id,
        scope=Scope(rule.scope),
        condition=rule.condition,
        own_condition=rule.own_condition,
        text_mode=TextMode(rule.text_mode),
        source_language=TextLanguage(rule.source_language),
        texts=texts_of(rule),
        description=rule.description,
        valence=RuleValence(rule.valence),
        stances=rule.stances,
        topics={Topic(topic): side for topic, side in rule.topics.items()},
        dimension_tags=tuple(map(Dimension, rule.dimension_tags)),
        keywords=tuple(rule.keywords),
        school=rule.school_id,
        consensus_label=Consensus(rule.consensus_label),
        source_refs=tuple(SourceRef(cited.source_id, cited.locator, cited.quotation) for cited in rule.citations.all()),
        predicts=_prediction(rule.event_type, rule.event_valence) if rule.event_type else None,
        related_rule_ids=frozenset(other.pk for other in rule.related_rules.all()),
        conflicts_with=frozenset(other.pk for other in rule.conflicts_with.all()),
        supersedes=frozenset(other.pk for other in rule.supersedes.all()),
        state=State(rule.state),
        visibility=Visibility(rule.visibility),
        requires_human_review=rule.requires_human_review,
        model_written=rule.model_written,
    )


def record_for(rule: Rule, viewer: User | None) -> RuleRecord:
    """The record as one reader may see it, with its revision. Saving it keeps what was left out."""
    record = record_of(rule)
    sources = {cited.source_id for cited in rule.citations.all() if cited.source.is_readable_by(viewer)}
    links: Json = {
        key: frozenset(other.pk for other in getattr(rule, link).all() if other.is_readable_by(viewer))
        for key, link in LINKS.items()
    }
    cited = tuple(ref for ref in record.source_refs if ref.source in sources)
    return replace(record, source_refs=cited, revision=rule.revision, **links)


def content_hash(record: RuleRecord) -> str:
    """Of what an expert would have edited. Others' links to the rule, flags, and its parent's part do not count."""
    ignored = {*SYMMETRIC_LINKS, "requires_human_review", "revision"}
    if record.refines:
        ignored |= {"condition", "scope"}
    data = record.as_json()
    ignored |= {key for key, default in _OPTIONAL_KEYS.items() if data[key] == default}
    content = {key: value for key, value in data.items() if key not in ignored}
    return sha256(orjson.dumps(content, option=orjson.OPT_SORT_KEYS)).hexdigest()


def _prediction(event_type: str, valence: str | None) -> Prediction:
    return Prediction(EventType(event_type), Valence(valence) if valence else None)
