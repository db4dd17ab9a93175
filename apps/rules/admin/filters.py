"""The rule list's filters that a plain field cannot give."""

from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from apps.accounts.authentication import account
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Palace
from apps.common.i18n import label
from apps.rules.models import Citation, Source
from apps.rules.vocabulary import TESTED_FROM, Dimension, Topic

_Options = dict[str, tuple[Any, Q]]


class _Filter(admin.SimpleListFilter):
    def options(self, request: HttpRequest) -> _Options:
        """For each value, its label and the rules that it keeps."""
        raise NotImplementedError

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, name) for value, (name, _test) in self.options(request).items()]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if (value := self.value()) is None:
            return queryset
        option = self.options(request).get(value)
        return queryset.filter(option[1]) if option else queryset.none()


class ReviewFilter(_Filter):
    title, parameter_name = _("review"), "review"

    def options(self, request: HttpRequest) -> _Options:
        return {
            "mine": (_("My rules"), Q(owner=account(request))),
            "flagged": (_("Flagged for review"), Q(requires_human_review=True)),
            "unreviewed": (_("Not yet reviewed"), Q(reviewed_at=None)),
            "reviewed": (_("Reviewed"), Q(reviewed_at__isnull=False)),
        }


class EvidenceFilter(_Filter):
    title, parameter_name = _("evidence"), "evidence"

    def options(self, request: HttpRequest) -> _Options:
        tested = Q(current__statistics__sample_size__gte=TESTED_FROM)
        return {
            "untested": (_("Untested"), ~tested),
            "tested": (_("Tested"), tested),
            "low": (_("Tested, and under 60 in 100"), tested & Q(current__statistics__match_rate__lt=0.6)),
        }


class DimensionFilter(_Filter):
    title, parameter_name = _("dimension"), "dimension"

    def options(self, request: HttpRequest) -> _Options:
        return {tag.value: (label(tag), Q(dimension_tags__icontains=f'"{tag}"')) for tag in Dimension}


class KindFilter(_Filter):
    title, parameter_name = _("kind"), "kind"

    def options(self, request: HttpRequest) -> _Options:
        return {
            "main": (_("Main rules"), Q(refines=None)),
            "refinement": (_("Refinements"), Q(refines__isnull=False)),
        }


class TopicFilter(_Filter):
    title, parameter_name = _("topic"), "topic"

    def options(self, request: HttpRequest) -> _Options:
        return {topic.value: (label(topic), Q(topics__has_key=topic.value)) for topic in Topic}


class PalaceFilter(_Filter):
    title, parameter_name = _("palace"), "palace"

    def options(self, request: HttpRequest) -> _Options:
        return {palace.value: (label(palace), Q(mentions__contains=f" {palace} ")) for palace in Palace}


class StarFilter(_Filter):
    title, parameter_name = _("star"), "star"

    def options(self, request: HttpRequest) -> _Options:
        return {star.value: (label(star), Q(mentions__contains=f" {star} ")) for star in Star}

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        """Minor stars would double the list; the address and the search box still take them."""
        return [(star.value, label(star)) for star in Star if star.kind is not StarKind.MINOR or star == self.value()]


class SourceFilter(_Filter):
    title, parameter_name = _("source"), "source"

    def options(self, request: HttpRequest) -> _Options:
        return {
            source.pk: (str(source), Q(pk__in=Citation.objects.filter(source=source).values("rule")))
            for source in Source.objects.readable_by(account(request)).defer("full_text")
        }
