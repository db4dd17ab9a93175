"""Each version's running totals. They move with the rows that they sum, so counting never rereads those rows."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from datetime import datetime

from apps.feedback.models import Contribution, Supply, Total
from apps.rules.models import RuleVersion

_SUPPLIED = ("matches", "size", "blind_answers")
_TOTALLED = [field.name for field in Total._meta.fields if not field.primary_key]
_AT_ONCE = 200


class Changes:
    """What some rows, added (+1) or taken away (−1), do to the totals. Apply it in the transaction that writes them."""

    def __init__(self) -> None:
        self._by_version: dict[int, dict[int | None, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        self._times: dict[int, dict[int, datetime]] = {+1: {}, -1: {}}  # the latest of each, by version

    def note(self, sign: int, version: int, counts: Mapping[str, int], account: int | None = None) -> None:
        """`counts` are by column of `Total`."""
        sums = self._by_version[version][account]
        for name, count in counts.items():
            sums[name] += sign * count

    def note_time(self, sign: int, version: int, received_at: datetime) -> None:
        times = self._times[sign]
        times[version] = max(received_at, times.get(version, received_at))

    def apply(self) -> set[int]:
        """Returns the versions concerned. One that has been deleted took its totals with it."""
        versions = set(RuleVersion.objects.filter(pk__in=list(self._by_version)).values_list("pk", flat=True))
        self._move_totals(versions)
        self._move_supplies(versions)
        return versions

    def _move_totals(self, versions: Collection[int]) -> None:
        stored = Total.objects.in_bulk(versions)
        totals = [stored.get(version) or Total(version_id=version) for version in versions]
        unknown = set()
        for total in totals:
            for counts in self._by_version[total.pk].values():
                _add(total, counts)
            added, removed = (self._times[sign].get(total.pk) for sign in (+1, -1))
            if not total.size:
                total.latest = None
            elif added and added >= (total.latest or added):
                total.latest = added
            elif removed == total.latest:
                unknown.add(total.pk)
        found = _latest_samples(unknown)
        for total in totals:
            total.latest = found.get(total.pk, total.latest)
        Total.objects.bulk_create(totals, update_conflicts=True, unique_fields=["version"], update_fields=_TOTALLED)

    def _move_supplies(self, versions: Collection[int]) -> None:
        supplied = list(self._supplied(versions))
        stored = Supply.objects.filter(version__in=versions, account_id__in={account for _, account, _ in supplied})
        known = {(row.version_id, row.account_id): row for row in stored}
        kept, emptied = [], []
        for version, account, counts in supplied:
            row = known.get((version, account)) or Supply(version_id=version, account_id=account)
            _add(row, counts)
            if row.size or row.blind_answers:
                row.pk = None  # it is found again by its version and account
                kept.append(row)
            elif row.pk:
                emptied.append(row.pk)
        Supply.objects.filter(pk__in=emptied).delete()
        Supply.objects.bulk_create(
            kept, update_conflicts=True, unique_fields=["account_id", "version"], update_fields=_SUPPLIED
        )

    def _supplied(self, versions: Collection[int]) -> Iterator[tuple[int, int, dict[str, int]]]:
        for version in versions:
            for account, sums in self._by_version[version].items():
                if account is not None and (counts := {name: sums[name] for name in _SUPPLIED if sums[name]}):
                    yield version, account, counts


def _add(row: Total | Supply, counts: Mapping[str, int]) -> None:
    for name, count in counts.items():
        setattr(row, name, getattr(row, name) + count)


def _latest_samples(versions: set[int]) -> dict[int, datetime]:
    """For when a version's latest has been withdrawn. It reads back through the people only as far as it must."""
    found: dict[int, datetime] = {}
    if not versions:
        return found
    for person in Contribution.objects.order_by("-latest").iterator(_AT_ONCE):
        if len(found) == len(versions) and person.latest <= min(found.values()):
            break
        for sample, its_versions in person.samples():
            for version in versions.intersection(its_versions):
                found[version] = max(sample.received_at, found.get(version, sample.received_at))
    return found
