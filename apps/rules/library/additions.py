"""What a batch of rules names that the library does not have yet. It is written with them, or not at all."""

from dataclasses import dataclass, field

from django.db.models import Model

from apps.charts.conditions.patterns import Pattern
from apps.rules.models import Axis, ExpertPattern, School, Source


@dataclass(slots=True)
class Additions:
    """Unsaved rows. Each pattern comes after those that it names, and is in `parsed` too."""

    sources: list[Source] = field(default_factory=list)
    schools: list[School] = field(default_factory=list)
    axes: list[Axis] = field(default_factory=list)
    patterns: list[ExpertPattern] = field(default_factory=list)
    parsed: dict[str, Pattern] = field(default_factory=dict)

    def rows(self) -> list[tuple[type[Model], list[Model]]]:
        """By model, in the order in which they are written."""
        kinds = (self.sources, self.schools, self.axes, self.patterns)
        return [(type(rows[0]), list(rows)) for rows in kinds if rows]

    def is_any_taken(self) -> bool:
        taken = (model._base_manager.filter(pk__in=[row.pk for row in rows]) for model, rows in self.rows())
        return any(rows.exists() for rows in taken)
