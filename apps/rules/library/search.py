"""Searching the rules, for the API, the pages and MCP."""

from typing import Any

import django_filters as filters
from django import forms
from django.db.models import Prefetch, QuerySet
from django.db.models.functions import Coalesce

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Palace
from apps.common.errors import InputErrors
from apps.common.i18n import say
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term, read_term
from apps.rules.library.statistics import GUESTS_SEE_FROM
from apps.rules.models import Axis, Rule, RuleVersion, School, Source
from apps.rules.models.rules import RuleQuerySet
from apps.rules.vocabulary import Consensus, Dimension, RuleValence, State, Topic, Visibility

Rules = QuerySet[Rule]


class _TermFormField(forms.CharField):
    def __init__(self, kind: type[Term], **options: Any) -> None:
        super().__init__(**options)
        self._kind = kind

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        try:
            return read_term(self._kind, text).value if text else ""
        except InputError as error:
            raise forms.ValidationError(say(error.message), error.code) from error


class _TermFilter(filters.CharFilter):
    """`form` is how the term's id stands in the column."""

    field_class = _TermFormField

    def __init__(
        self, kind: type[Term], field_name: str, lookup: str = "exact", form: str = "{}", **options: Any
    ) -> None:
        super().__init__(field_name, lookup, kind=kind, **options)
        self._form = form

    def filter(self, rules: Rules, value: str) -> Rules:
        return super().filter(rules, self._form.format(value)) if value else rules


class RuleFilter(filters.FilterSet):
    """Terms are ids in any case, or names in either script."""

    search = filters.CharFilter(method="_search", max_length=200, help_text="Words in either script, or in English")
    school = filters.CharFilter(method="_school", max_length=60)
    consensus_label = _TermFilter(Consensus, "consensus_label")
    consensus = _TermFilter(Consensus, "consensus_label", help_text="The same as consensus_label")
    dimension = _TermFilter(Dimension, "dimension_tags", "icontains", '"{}"')
    scope = _TermFilter(Scope, "scope")
    star = _TermFilter(Star, "mentions", "contains", " {} ")
    palace = _TermFilter(Palace, "mentions", "contains", " {} ")
    pattern = filters.CharFilter(method="_pattern", max_length=72, help_text="A pattern's id")
    source = filters.CharFilter(method="_source", max_length=64, help_text="A source's id")
    refines = filters.CharFilter("refines", max_length=72, help_text="A rule's id, for its refinements")
    valence = _TermFilter(RuleValence, "valence")
    axis = filters.CharFilter(method="_axis", max_length=40, help_text="An axis's id, for the rules on either side")
    topic = _TermFilter(Topic, "topics", "has_key")
    state = _TermFilter(State, "state")
    is_active = filters.BooleanFilter(method="_is_active")
    visibility = _TermFilter(Visibility, "visibility")
    reviewed = filters.BooleanFilter("reviewed_at", "isnull", exclude=True)
    min_sample_size = filters.NumberFilter("sample_size", "gte", min_value=0, max_value=10**9)
    max_sample_size = filters.NumberFilter("sample_size", "lte", min_value=0, max_value=10**9)
    min_match_rate = filters.NumberFilter("gte", method="_rate", min_value=0, max_value=1)
    max_match_rate = filters.NumberFilter("lte", method="_rate", min_value=0, max_value=1)

    def __init__(self, data: Any = None, *args: Any, viewer: User | None = None, **options: Any) -> None:
        super().__init__(data, *args, **options)
        self._viewer = viewer

    def _search(self, rules: RuleQuerySet, _name: str, text: str) -> Rules:
        return rules.containing(text)

    def _is_active(self, rules: Rules, _name: str, is_active: bool) -> Rules:
        return rules.filter(state=State.ACTIVE) if is_active else rules.exclude(state=State.ACTIVE)

    def _school(self, rules: Rules, _name: str, text: str) -> Rules:
        return rules.filter(school=School.find(text))

    def _pattern(self, rules: Rules, _name: str, text: str) -> Rules:
        return rules.filter(mentions__contains=f" {text.lower()} ")

    def _axis(self, rules: Rules, _name: str, text: str) -> Rules:
        return rules.filter(stances__has_key=text.lower()) if Axis.objects.filter(pk=text.lower()) else rules.none()

    def _source(self, rules: Rules, _name: str, text: str) -> Rules:
        return rules.filter(pk__in=Source.objects.readable_by(self._viewer).filter(pk=text).values("citations__rule"))

    def _rate(self, rules: Rules, bound: str, rate: Any) -> Rules:
        """A filter must not tell a guest a rate that the rule itself would not."""
        shown = rules.filter(current__statistics__sample_size__gte=1 if self._viewer else GUESTS_SEE_FROM)
        return shown.filter(**{f"current__statistics__match_rate__{bound}": float(rate)})


def find_rules(viewer: User | None = None, /, **wanted: Any) -> Rules:
    """The rules that the viewer may read, by id. Raises `InputError` for a bad or unknown filter."""
    rules = Rule.objects.readable_by(viewer).whole().select_related("current__statistics").order_by("pk")
    versions = RuleVersion.objects.select_related("statistics").defer("condition", "patterns", "wordings", "claims")
    rules = rules.prefetch_related(Prefetch("versions", versions))
    found = RuleFilter(wanted, rules.alias(sample_size=Coalesce("current__statistics__sample_size", 0)), viewer=viewer)
    if not found.is_valid():
        raise InputErrors(
            InputError(name, Message("%(text)s", text=fault["message"]), fault["code"])
            for name, faults in found.errors.get_json_data().items()
            for fault in faults
        )
    if unknown := [key for key in wanted if key not in found.filters]:
        text = gettext_noop("There is no such filter. There are: %(names)s.")
        raise InputError(unknown[0][:60], Message(text, names=", ".join(found.filters)), "unknown")
    return found.qs  # type: ignore[no-any-return]
