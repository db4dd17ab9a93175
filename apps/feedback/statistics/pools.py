"""Keeping the pools in line with the samples, at a cost that depends on who changed and not on how many there are."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from uuid import UUID

from django.db.models import QuerySet

from apps.accounts.models import User
from apps.feedback.evidence.pooling import CIRCLES, Observation, Sums, share_of
from apps.feedback.models import BlindSample, Contribution, Filing, Pool, Share, Total, Verdict
from apps.feedback.statistics.queue import queue_people
from apps.rules.models import Citation, LibraryEdit, LibraryState, Rule, RuleVersion, Statement
from apps.rules.vocabulary import State, Visibility

_GUESTS, _MEMBERS, _EXPERTS = CIRCLES


def pools_for(viewer: User | None) -> dict[str, Sums]:
    """By group, over only the rules that the viewer may read."""
    circles = [_GUESTS] if viewer is None else [*CIRCLES, f"author:{viewer.pk}"] if viewer.is_staff else CIRCLES[:2]
    pools: dict[str, Sums] = defaultdict(Sums)
    for group, sums in Pool.objects.filter(circle__in=circles).values_list("group", "sums"):
        pools[group] = pools[group].plus(sums)
    return pools


def refile() -> None:
    """After an edit that changes a rule's readers or groups, queue the people who answered for it."""
    stamp = LibraryState.current_stamp()
    if Filing.objects.filter(stamp=stamp).exists():
        return
    filing = Filing.objects.get_or_create(pk=1)[0]
    changed = LibraryEdit.rules_changed_since(filing.stamp)
    rules = Rule.objects.all() if changed is None else Rule.objects.filter(pk__in=changed)
    versions = dict(_filed_versions(rules))
    moved = [int(version) for version, place in versions.items() if filing.versions.get(version) != place]
    queue_people(_who_answered(moved))
    filing.stamp, filing.versions = stamp, versions if changed is None else filing.versions | versions
    filing.save(update_fields=None if moved or changed is None else ["stamp"])


def repool(person_ids: Collection[UUID]) -> None:
    """Call it once their samples are up to date."""
    had = dict(Share.objects.filter(pk__in=person_ids).values_list("pk", "sums"))
    observed = _observations(person_ids)
    changes: dict[str, Sums] = defaultdict(Sums)
    fresh = {}
    for person in had.keys() | observed.keys():
        share = {key: list(sums) for key, sums in share_of(observed.get(person, ())).items()}
        if share != had.get(person, {}):
            fresh[person] = share
            for key, sums in had.get(person, {}).items():
                changes[key] = changes[key].minus(sums)
            for key, sums in share.items():
                changes[key] = changes[key].plus(sums)
    if fresh:
        Share.objects.filter(pk__in=list(fresh)).delete()
        Share.objects.bulk_create(Share(person_id=person, sums=share) for person, share in fresh.items() if share)
        _add(changes)


def sum_shares_afresh() -> None:
    totals: dict[str, Sums] = defaultdict(Sums)
    for share in Share.objects.values_list("sums", flat=True).iterator(500):
        for key, sums in share.items():
            totals[key] = totals[key].plus(sums)
    Pool.objects.all().delete()
    _add(totals)


def _who_answered(version_ids: Collection[int]) -> set[UUID]:
    sampled = Total.objects.filter(version__in=version_ids, size__gt=0).values("pk")
    rated = Statement.objects.filter(version__in=sampled, reading__rating__isnull=False)
    return {
        *rated.values_list("reading__chart__person", flat=True).distinct(),
        *Verdict.objects.filter(version__in=sampled).values_list("chart__person", flat=True).distinct(),
        *BlindSample.objects.filter(version__in=version_ids).values_list("person_id", flat=True).distinct(),
    }


def _add(changes: Mapping[str, Sums]) -> None:
    stored = {str(pool): pool for pool in Pool.objects.filter(group__in={key.split()[1] for key in changes})}
    totals = {key: change.plus(stored[key].sums) if key in stored else change for key, change in changes.items()}
    Pool.objects.filter(pk__in=[stored[key].pk for key in totals if key in stored]).delete()
    Pool.objects.bulk_create(_pool(key, sums) for key, sums in totals.items() if any(sums))


def _pool(key: str, sums: Sums) -> Pool:
    circle, group = key.split()
    return Pool(circle=circle, group=group, sums=list(sums))


def _observations(person_ids: Collection[UUID]) -> dict[UUID, list[Observation]]:
    filed = Filing.objects.values_list("versions", flat=True).first() or {}
    observed = defaultdict(list)
    for person, version, day, accepted, is_own in _answers(person_ids):
        # A version that is newer than the filing has no entry yet. `refile` will queue its people again.
        if entry := filed.get(str(version)):
            circle, *groups = entry
            groups.append(f"month:{day.isoformat()[:7]}")
            observed[person].append(Observation(circle, groups, accepted, is_own))
    return observed


def _answers(person_ids: Collection[UUID]) -> Iterator[tuple[UUID, int, date, bool, bool | None]]:
    for row in Contribution.objects.filter(pk__in=person_ids):
        for version, sample in row.by_version().items():
            yield row.pk, version, sample.received_at, sample.matched, None
    blind = BlindSample.objects.filter(person_id__in=person_ids)
    yield from blind.values_list("person_id", "version_id", "month", "accepted", "is_own")


def _filed_versions(rules: QuerySet[Rule]) -> Iterator[tuple[str, list[str]]]:
    cited = defaultdict(set)
    for rule_id, source_id in Citation.objects.filter(rule__in=rules).values_list("rule", "source"):
        cited[rule_id].add(f"source:{source_id}")
    entries = {}
    for rule in rules.only("school", "dimension_tags", "visibility", "state", "owner"):
        dimensions = (f"dimension:{tag}" for tag in rule.dimension_tags)
        groups = {"library", f"school:{rule.school_id}", *dimensions, *cited[rule.pk]}
        entries[rule.pk] = [_circle(rule), *sorted(groups)]
    for version_id, rule_id in RuleVersion.objects.filter(rule__in=rules).values_list("pk", "rule"):
        if rule_id in entries:  # else it was made since the rules were read, and the next filing has it
            yield str(version_id), entries[rule_id]


def _circle(rule: Rule) -> str:
    if rule.visibility == Visibility.PRIVATE:
        return f"author:{rule.owner_id}"
    if rule.state != State.ACTIVE:
        return _EXPERTS
    return _GUESTS if rule.visibility == Visibility.PUBLIC else _MEMBERS
