"""Keeping the pools in line with the samples, at a cost that depends on who changed and not on how many there are."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any
from uuid import UUID

from apps.accounts.models import User
from apps.feedback.evidence.pooling import CIRCLES, Observation, Sums, share_of
from apps.feedback.models import BlindSample, Filing, Pool, Sample, Share
from apps.feedback.statistics.queue import queue_people
from apps.rules.models import Citation, LibraryState, RuleVersion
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
    filing, versions = Filing.objects.get_or_create(pk=1)[0], dict(_filed_versions())
    moved = [int(version) for version, place in versions.items() if filing.versions.get(version) != place]
    for samples in (Sample, BlindSample):
        queue_people(samples.objects.filter(version__in=moved).values_list("person_id", flat=True).distinct())
    filing.stamp, filing.versions = stamp, versions
    filing.save()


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
        Share.objects.bulk_create(Share(person, share) for person, share in fresh.items() if share)
        _add(changes)


def sum_shares_afresh() -> None:
    totals: dict[str, Sums] = defaultdict(Sums)
    for share in Share.objects.values_list("sums", flat=True).iterator(500):
        for key, sums in share.items():
            totals[key] = totals[key].plus(sums)
    Pool.objects.all().delete()
    _add(totals)


def _add(changes: Mapping[str, Sums]) -> None:
    stored = {str(pool): pool for pool in Pool.objects.filter(group__in={key.split()[1] for key in changes})}
    totals = {key: change.plus(stored[key].sums) if key in stored else change for key, change in changes.items()}
    Pool.objects.filter(pk__in=[stored[key].pk for key in totals if key in stored]).delete()
    kept = ((key.split(), list(sums)) for key, sums in totals.items() if any(sums))
    Pool.objects.bulk_create(Pool(circle=circle, group=group, sums=sums) for (circle, group), sums in kept)


def _observations(person_ids: Collection[UUID]) -> dict[UUID, list[Observation]]:
    places = Filing.objects.values_list("versions", flat=True).first() or {}
    columns = ("person_id", "version", "month")
    rows: list[tuple[Any, ...]] = [
        *Sample.objects.filter(person_id__in=person_ids).values_list(*columns, "matched"),
        *BlindSample.objects.filter(person_id__in=person_ids).values_list(*columns, "accepted", "is_own"),
    ]
    observed = defaultdict(list)
    for person, version, month, *answer in rows:
        if place := places.get(str(version)):  # else it is newer than the filing, and `refile` will queue them
            observed[person].append(Observation(place[0], (*place[1:], f"month:{month.isoformat()[:7]}"), *answer))
    return observed


def _filed_versions() -> Iterator[tuple[str, list[str]]]:
    cited = defaultdict(set)
    for rule, source in Citation.objects.values_list("rule", "source"):
        cited[rule].add(f"source:{source}")
    columns = ("rule__school", "rule__dimension_tags", "rule__visibility", "rule__state", "rule__owner")
    for pk, rule, school, dimensions, *access in RuleVersion.objects.values_list("pk", "rule", *columns):
        groups = {"library", f"school:{school}", *(f"dimension:{tag}" for tag in dimensions), *cited[rule]}
        yield str(pk), [_circle(*access), *sorted(groups)]


def _circle(visibility: str, state: str, owner_id: int | None) -> str:
    if visibility == Visibility.PRIVATE:
        return f"author:{owner_id}"
    if state != State.ACTIVE:
        return _EXPERTS
    return _GUESTS if visibility == Visibility.PUBLIC else _MEMBERS
