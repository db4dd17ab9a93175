"""Leaving out of a stored reading what follows from the rest of it. A whole number stands where a value was.

A value is left out only if restoring gives it back exactly. Stored readings depend on how it is restored, so that
never changes, and shares no code with what made the value.
"""

from collections.abc import Sequence
from math import sqrt
from typing import Any

Json = dict[str, Any]
_JOINERS = ("", " ")
_OF_A_RIVAL = (
    *("rule_id", "school", "school_name", "interpretation_text", "consensus_label", "accuracy_info"),
    *("source_summary", "provenance"),
)
_Z = 1.9599639845400536


def abridge_prose(value: Any) -> Any:
    """A passage's text is its sentences, joined."""
    if isinstance(value, list):
        return [abridge_prose(each) for each in value]
    if not isinstance(value, dict):
        return value
    if "sentences" not in value:
        return {key: abridge_prose(each) for key, each in value.items()}
    texts = _joined(value)
    return value | {key: texts.index(value[key]) for key in ("text", "summary") if value.get(key) in texts}


def restore_prose(value: Any) -> Any:
    if isinstance(value, list):
        return [restore_prose(each) for each in value]
    if not isinstance(value, dict):
        return value
    if "sentences" not in value:
        return {key: restore_prose(each) for key, each in value.items()}
    return value | {key: _joined(value)[value[key]] for key in ("text", "summary") if isinstance(value.get(key), int)}


def abridge_segment(segment: Json, every: Sequence[Json]) -> Json:
    """A rate and its interval follow from the matches. A rival's view is part of another of the reading's segments."""
    short = dict(segment)
    if (record := segment.get("accuracy_info")) and record.get("match_rate") is not None:
        matches = round(record["match_rate"] * record["sample_size"])
        if _figures(matches, record["sample_size"]).items() <= record.items():
            short["accuracy_info"] = record | {"match_rate": None, "interval": matches}
    if views := segment.get("alternative_views"):
        short["alternative_views"] = [_place_of(view, every) for view in views]
    return short


def restore_segments(every: Sequence[Json]) -> None:
    for segment in every:
        if isinstance((record := segment.get("accuracy_info") or {}).get("interval"), int):
            record |= _figures(record["interval"], record["sample_size"])
    for segment in every:
        if views := segment.get("alternative_views"):
            segment["alternative_views"] = [_view(every[each]) if isinstance(each, int) else each for each in views]


def _joined(passage: Json) -> list[str]:
    return [joiner.join(each["text"] for each in passage["sentences"]) for joiner in _JOINERS]


def _figures(matches: int, size: int) -> Json:
    square = _Z * _Z
    centre = (matches + square / 2) / (size + square)
    reach = _Z * sqrt(matches * (size - matches) / size + square / 4) / (size + square)
    interval = [centre - reach if matches else 0.0, centre + reach if matches < size else 1.0]
    return {"match_rate": matches / size, "interval": interval}


def _place_of(view: Json, every: Sequence[Json]) -> int | Json:
    rivals = (place for place, each in enumerate(every) if each["rule_id"] == view["rule_id"] and _view(each) == view)
    return next(rivals, view)


def _view(segment: Json) -> Json:
    return {key: segment.get(key) for key in _OF_A_RIVAL}
