"""The coverage map."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import orjson
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from apps.accounts.authentication import account
from apps.charts.conditions.patterns import Pattern
from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Palace
from apps.common.i18n import bilingual, label
from apps.rules.admin.base import admin_page
from apps.rules.library.coverage import ANY, Tally, coverage
from apps.rules.library.patterns import patterns_for
from apps.rules.vocabulary import Dimension, State

_MARKS = {"missing": "+", "pending": "✎", "unreviewed": "!", "reviewed": "✓"}


@dataclass(frozen=True, slots=True)
class _Cell:
    name: str
    status: str
    text: str
    description: str
    url: str


class _Map:
    def __init__(self, tallies: Mapping[tuple[str, str], Tally], scope: Scope) -> None:
        self._tallies, self._scope = tallies, scope
        self._list, self._add = reverse("admin:rules_rule_changelist"), reverse("admin:rules_rule_add")
        self._descriptions = {
            "missing": _("No rule: add one"),
            "pending": _("Not yet active: %(pending)s"),
            "unreviewed": _("Active: %(active)s. Not reviewed: %(unreviewed)s"),
            "reviewed": _("Active and reviewed: %(active)s"),
        }

    def grid(self, stars: Iterable[Star | None], columns: type[Palace] | type[Dimension]) -> dict[str, Any]:
        rows = [(label(star) if star else _("All rules"), [self._at(star, each) for each in columns]) for star in stars]
        return {"columns": list(columns), "rows": rows}

    def pattern(self, pattern: Pattern) -> _Cell:
        name, clause = bilingual(pattern.name_zh, pattern.name_en), {"required_patterns": [pattern.id]}
        return self._cell(name, self._tallies[ANY, pattern.id], {"mentions__contains": f" {pattern.id} "}, clause)

    def _at(self, star: Star | None, column: Palace | Dimension) -> _Cell:
        wanted: dict[str, str] = {"palace" if isinstance(column, Palace) else "dimension": column}
        clause: dict[str, Any] = {"palace": column} if isinstance(column, Palace) else {}
        if star:
            wanted["star"], clause["required_stars"] = star, [star]
        return self._cell(label(column), self._tallies[star or ANY, column], wanted, clause)

    def _cell(self, name: str, tally: Tally, wanted: dict[str, str], clause: dict[str, Any]) -> _Cell:
        if tally.status == "missing":
            condition = orjson.dumps({"scope": self._scope, "palace": Palace.MING} | clause).decode()
            filed = {"dimension": wanted["dimension"]} if "dimension" in wanted else {}
            url = f"{self._add}?{urlencode({'condition': condition, **filed})}"
        else:
            states = {"state__exact": State.ACTIVE} if tally.active else {"state__in": "draft,in_review"}
            url = f"{self._list}?{urlencode({**wanted, 'scope__exact': self._scope, **states})}"
        counts = {"active": tally.active, "unreviewed": tally.unreviewed, "pending": tally.pending}
        text = f"{tally.active or tally.pending or ''} {_MARKS[tally.status]}".strip()
        return _Cell(name, tally.status, text, self._descriptions[tally.status] % counts, url)


@require_safe
def coverage_page(request: HttpRequest) -> HttpResponse:
    expert, scope = account(request), Scope.find(request.GET.get("scope", "")[:20]) or Scope.BASE
    minor = "minor" in request.GET
    drawn = _Map(coverage(expert, scope), scope)
    stars = [None, *(star for star in Star if minor or star.kind is not StarKind.MINOR)]
    context = {
        "scope": scope,
        "scopes": list(Scope),
        "minor": minor,
        "grids": [
            (_("Stars and palaces"), drawn.grid(stars, Palace)),
            (_("Stars and dimensions"), drawn.grid(stars, Dimension)),
        ],
        "patterns": [drawn.pattern(pattern) for pattern in patterns_for(expert).values()],
    }
    return admin_page(request, "admin/rules/rule/coverage.html", _("Coverage map"), context)
