"""What `rules/reading.html` draws, from a reading as JSON: the composed text, and the list of all its statements."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.almanac.calendar.cycle import Branch
from apps.charts.conditions.vocabulary import Scope
from apps.charts.presenters.ziwei.board import Board, board_context
from apps.charts.services.ziwei import Casting, cast_stored
from apps.charts.ziwei.overlay import LayerStar
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Layer, Transformation
from apps.common.i18n import in_script, label
from apps.rules.library.patterns import patterns_for
from apps.rules.library.statistics import figures_of, statistics_json
from apps.rules.models import Reading, RulePreference
from apps.rules.reading.presenters import words
from apps.rules.reading.presenters.segments import Json, segments_of, standing_of, usual_notes
from apps.rules.vocabulary import Consensus, Dimension

_Key = tuple[str, str | None]  # a rule, and the period for which it is stated


@dataclass(frozen=True, slots=True)
class Cluster:
    """One statement, or rivals. `tabs` are those under which it shows."""

    segments: list[Json]
    tabs: str


@dataclass(frozen=True, slots=True)
class Section:
    dimension: Dimension
    clusters: list[Cluster]


@dataclass(frozen=True, slots=True)
class Passage:
    """Each sentence has its `text` and `branches` and, if it tells a rule, that `segment`."""

    id: str
    name: str
    sentences: list[Json]


def reading_context(
    result: Json, casting: Casting, viewer: User | None, stored: Reading | None = None
) -> dict[str, Any]:
    name = stored.chart.person.name if stored else ""
    board = _board(casting, date.fromisoformat(result["target_date"]), viewer, name)
    return explorer_context(result, viewer, stored) | {"board": board}


def stored_reading_context(stored: Reading, viewer: User | None) -> dict[str, Any]:
    """The chart is as the reading had it."""
    casting = cast_stored(stored.birth_info, stored.conventions)
    return reading_context(stored.result, casting, viewer, stored) | {"chart": stored.chart}


def explorer_context(result: Json, viewer: User | None, reading: Reading | None = None) -> dict[str, Any]:
    """A stored reading keeps its words, and shows each rule's record as it is today."""
    segments = {_key(segment): _dress(segment, result) for segment in segments_of(result)}
    if reading:
        versions = {each.version for each in reading.statements.select_related("version__statistics")}
        records = {each.rule_id: statistics_json(figures_of(each), signed_in=viewer is not None) for each in versions}
        for segment in segments.values():
            segment["accuracy_info"] = records.get(segment["rule_id"], segment["accuracy_info"])
    notes = dict(RulePreference.objects.filter(user=viewer).values_list("rule", "note")) if viewer else {}
    usual = usual_notes(map(standing_of, segments.values()))
    for segment in segments.values():
        segment["own_note"] = notes.get(segment["rule_id"])
        segment["unusual"] = [note for note in standing_of(segment) if note not in usual]
    labels = Counter(each["standing"] for each in segments.values())
    return {
        "result": result,
        "reading": reading,
        "usual": usual,
        "composed": _composed(result, segments) if "shown" in result else None,
        "sections": list(_sections(result, segments)),
        "statement_count": len(segments),
        "standings": [(kind, labels[kind]) for kind in Consensus if kind is not Consensus.CONSENSUS and labels[kind]],
    }


def _composed(result: Json, segments: Mapping[_Key, Json]) -> dict[str, Any]:
    def passage(id_: str, data: Json) -> Passage:
        sentences = [
            each | {"segment": (told := segments[_key(each)]), "branches": told["branches"]}
            if "rule_id" in each
            else each | {"branches": " ".join(each["branches"])}
            for each in data["sentences"]
        ]
        return Passage(id_, data.get("name", ""), sentences)

    answer = result["answer"]
    return {
        "verdict": passage("verdict", answer["verdict"]) if answer else None,
        "reasons": [passage(f"reason-{n}", each) for n, each in enumerate(answer["reasons"])] if answer else [],
        "headlines": [passage(f"headline-{n}", each) for n, each in enumerate(result["headlines"])],
        "dimensions": [passage(each["dimension"], each) for each in result["interpretations"] if each["sentences"]],
        "periods": [passage(f"period-{n}", each) for n, each in enumerate(result["periods"])],
    }


def _key(segment: Mapping[str, Any]) -> _Key:
    return segment["rule_id"], segment.get("period")


def _dress(segment: Json, result: Json) -> Json:
    reason = segment.get("reason", {})
    return segment | {
        "anchor": "-".join(filter(None, ("statement", *_key(segment)))),
        "standing": Consensus(segment["shown_as"]),
        "period_label": _period_label(segment, result),
        "witnesses": [_witness(star) for star in reason.get("stars", ())],
        "branches": " ".join(reason.get("branches", ())),
    }


def _period_label(segment: Json, result: Json) -> str:
    """A reading of format 1 gives no `period`: all its statements are of its target date."""
    scope, start = Scope(segment["scope"]), segment.get("period")
    if scope is Scope.BASE:
        return ""
    if scope is Scope.MONTHLY:
        return f"{label(scope)} {start}"
    if scope is Scope.ANNUAL:
        return f"{label(scope)} {start[:4] if start else result['year']}"
    first, last = result["decade"]["year_start"], result["decade"]["year_end"]
    if start and int(start[:4]) != first:
        return f"{label(scope)} {start[:4]}–"
    return f"{label(scope)} {first}–{last}"


def _witness(star: Json) -> str:
    natal, branch = Star.find(star["id"]), Branch(star["branch"])
    name = label(natal) if natal else in_script(star["name"])
    if natal and star["transformation"]:
        taken = LayerStar(natal, branch, Layer(star["layer"]), Transformation(star["transformation"]))
        name = words.star_name(taken, with_layer=True)
    return _("%(star)s in %(branch)s") % {"star": name, "branch": label(branch)}


def _sections(result: Json, segments: Mapping[_Key, Json]) -> Iterator[Section]:
    filed = {_key(each): group["dimension"] for group in result["interpretations"] for each in group["segments"]}
    waiting = dict(segments)
    for group in result["interpretations"]:
        clusters = []
        for segment in group["segments"]:
            keys = [_key(segment), *((view["rule_id"], segment.get("period")) for view in segment["alternative_views"])]
            if keys[0] in waiting:
                rivals = [waiting.pop(key) for key in keys if key in waiting]
                tabs = {"all", *(filed[_key(each)] for each in rivals), *(each["scope"] for each in rivals)}
                clusters.append(Cluster(rivals, " ".join(sorted(tabs))))
        yield Section(Dimension(group["dimension"]), clusters)


def _board(casting: Casting, day: date, reader: User | None, name: str) -> Board:
    return board_context(casting.at_time(day), patterns=patterns_for(reader), name=name)
