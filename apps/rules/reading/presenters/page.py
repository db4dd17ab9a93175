"""What `rules/parts/explorer.html` draws: a reading's statements, by dimension, with rivals side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.almanac.calendar.cycle import Branch
from apps.charts.conditions.vocabulary import Scope
from apps.charts.presenters.ziwei.board import Board, board_context
from apps.charts.services.ziwei import Casting, cast_valid
from apps.charts.ziwei.natal import NatalChart, PlacedStar
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Layer, Transformation
from apps.common.i18n import in_script, label
from apps.rules.library.patterns import patterns_for
from apps.rules.library.statistics import figures_of, statistics_json
from apps.rules.models import Reading, RulePreference
from apps.rules.reading.presenters.json import Json
from apps.rules.reading.storing import segments_of
from apps.rules.vocabulary import Consensus, Dimension


@dataclass(frozen=True, slots=True)
class Cluster:
    """One statement, or rivals. `tabs` are those under which it shows."""

    segments: list[Json]
    tabs: str


@dataclass(frozen=True, slots=True)
class Section:
    dimension: Dimension
    summary: str
    clusters: list[Cluster]


def explorer_context(
    result: Json, natal: NatalChart, viewer: User | None, reading: Reading | None = None
) -> dict[str, Any]:
    """A stored reading keeps its words, and shows each rule's record as it is today."""
    segments = {segment["rule_id"]: _dress(segment, result, natal) for segment in segments_of(result)}
    if reading:
        for statement in reading.statements.select_related("version__statistics"):
            record = statistics_json(figures_of(statement.version), signed_in=viewer is not None)
            segments[statement.version.rule_id]["accuracy_info"] = record
    if viewer:
        for rule, note in RulePreference.objects.filter(user=viewer, rule__in=segments).values_list("rule", "note"):
            segments[rule]["own_note"] = note
    return {
        "result": result,
        "reading": reading,
        "sections": list(_sections(result, segments)),
        "standings": [(kind, sum(each["standing"] is kind for each in segments.values())) for kind in Consensus],
    }


def stored_reading_context(stored: Reading, reader: User | None) -> dict[str, Any]:
    casting = cast_valid(stored.birth_info, stored.conventions)
    board = board_on(casting, stored.target_date, reader, stored.chart.person.name)
    return explorer_context(stored.result, casting.chart.natal, reader, stored) | {
        "board": board,
        "chart": stored.chart,
    }


def board_on(casting: Casting, day: date, reader: User | None, name: str = "") -> Board:
    return board_context(casting.at_time(day), patterns=patterns_for(reader), name=name)


def _dress(segment: Json, result: Json, natal: NatalChart) -> Json:
    periods = {
        Scope.DECADE: "{year_start}–{year_end}".format(**result["decade"]),
        Scope.ANNUAL: result["year"],
    }
    scope, reason = Scope(segment["scope"]), segment.get("reason", {})
    return segment | {
        "standing": Consensus(segment["shown_as"]),
        "period_label": f"{label(scope)} {periods[scope]}" if scope in periods else "",
        "witnesses": [_witness(star) for star in reason.get("stars", ())],
        "branches": " ".join(reason.get("branches", ())),
        "company": _company(natal, Branch(reason["stars"][0]["branch"])) if reason.get("stars") else [],
    }


def _company(natal: NatalChart, branch: Branch) -> list[PlacedStar]:
    """Texts say "if bright" and "with such a star", so the reader is shown which it is."""
    return [placed for placed in natal.houses[branch.order].stars if placed.kind is not StarKind.MINOR]


def _witness(star: Json) -> str:
    natal = Star.find(star["id"])
    name = label(natal) if natal else in_script(star["name"])
    if star["transformation"]:
        taken = {"layer": label(Layer(star["layer"])), "transformation": label(Transformation(star["transformation"]))}
        name = _("%(star)s (%(layer)s %(transformation)s)") % {"star": name, **taken}
    return _("%(star)s in %(branch)s") % {"star": name, "branch": label(Branch(star["branch"]))}


def _sections(result: Json, segments: dict[str, Json]) -> Iterator[Section]:
    filed = {each["rule_id"]: group["dimension"] for group in result["interpretations"] for each in group["segments"]}
    waiting = dict(segments)
    for group in result["interpretations"]:
        clusters = []
        for segment in group["segments"]:
            ids = [segment["rule_id"], *(view["rule_id"] for view in segment["alternative_views"])]
            if segment["rule_id"] in waiting:
                rivals = [waiting.pop(pk) for pk in ids if pk in waiting]
                tabs = {"all", *(filed[pk] for pk in ids), *(each["scope"] for each in rivals)}
                tabs |= {"overview" for pk in ids if pk in result["highlights"]}
                clusters.append(Cluster(rivals, " ".join(sorted(tabs))))
        yield Section(Dimension(group["dimension"]), group["summary"], clusters)
