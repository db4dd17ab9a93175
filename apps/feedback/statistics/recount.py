"""The worker's jobs. Each step is one transaction that compares rows with feedback, so it can be repeated or killed."""

from collections.abc import Callable, Iterator
from typing import Any
from uuid import UUID

from django.db.models import Max, QuerySet

from apps.common.database.locks import let_writers_in
from apps.feedback.evidence.reviews import Reason
from apps.feedback.models import (
    BlindSample,
    Contribution,
    Counter,
    EventTally,
    LifeEvent,
    Pending,
    Respondent,
    Review,
    Share,
    Supply,
    TimingFigure,
    Total,
)
from apps.feedback.statistics.figures import count_events, count_match_rates
from apps.feedback.statistics.lifts import count_lifts, note_stored_blind_samples, resample_blind
from apps.feedback.statistics.people import witnesses
from apps.feedback.statistics.pools import refile, repool, sum_shares_afresh
from apps.feedback.statistics.queue import queue_people, sole_counter
from apps.feedback.statistics.receipts import finish_evaluations
from apps.feedback.statistics.reviews import refresh_reviews
from apps.feedback.statistics.samples import note_stored_samples, resample
from apps.feedback.statistics.tallies import note_stored_tallies, predictions_digest, retally
from apps.feedback.statistics.timing import refigure_timing
from apps.feedback.statistics.totals import Changes
from apps.rules.models import LibraryEdit, LibraryState, RuleVersion, Statement

# On SQLite a submission waits for the step in hand, so steps are kept short.
_PEOPLE_A_STEP = 200
_ROWS_A_STEP = 5000
_VERSIONS_A_STEP = 200

Progress = Callable[[str, int, int], None]


def count_pending() -> int:
    """Empty the queue, and return how many steps that took."""
    steps = 0
    while Pending.objects.exists():
        if steps:
            let_writers_in()
        with sole_counter():
            _count(rows := _next_rows())
            # By id, not by range: a row with a lower id may have been committed since these were read.
            Pending.objects.filter(pk__in=[row.pk for row in rows]).delete()
        steps += 1
    return steps


def keep_up() -> None:
    """Follow what changes without feedback: edits to the library, and how often a rule has been shown."""
    mark = f"{LibraryState.current_stamp()} {Statement.objects.aggregate(last=Max('pk'))['last']}"
    if Counter.objects.filter(library_mark=mark).exists():
        return
    with sole_counter() as counter:
        refile()
        refresh_reviews(_versions_moved_since(counter.library_mark))
        if (digest := predictions_digest()) != counter.predictions_digest:
            queue_people(LifeEvent.objects.values_list("person", flat=True).distinct())
        counter.library_mark, counter.predictions_digest = mark, digest
        counter.save()


def rebuild(progress: Progress = lambda stage, done, total: None) -> None:
    """Derive everything afresh, in bounded memory. It can run beside a live server."""
    every_version, done = RuleVersion.objects.count(), 0
    for versions in _in_steps(RuleVersion.objects.all(), _VERSIONS_A_STEP):
        with sole_counter():
            _total_afresh(set(versions))
        done += len(versions)
        progress("rule versions", done, max(done, every_version))
    count_pending()
    everyone, done = Respondent.objects.count(), 0
    for people in _in_steps(Respondent.objects.all(), _PEOPLE_A_STEP):
        with sole_counter():
            _count([Pending(person_id=person) for person in people])
        done += len(people)
        progress("people", done, max(done, everyone))
    for derived in (Contribution, EventTally, BlindSample, Share, TimingFigure):
        orphans = derived.objects.exclude(person_id__in=Respondent.objects.values("pk"))
        queue_people(orphans.values_list("person_id", flat=True).distinct())
    count_pending()
    with sole_counter():
        sum_shares_afresh()
        refresh_reviews()


def _versions_moved_since(mark: str) -> set[int] | None:
    """Those edited or shown since, and those under review for being often shown. None if it may be any."""
    stamp, _, last = mark.partition(" ")
    edited = LibraryEdit.rules_changed_since(UUID(stamp)) if stamp not in ("", "None") else None
    if edited is None:
        return None
    shown = Statement.objects.filter(pk__gt=int(last) if last.isdigit() else 0)
    return {
        *RuleVersion.objects.filter(rule__in=edited).values_list("pk", flat=True),
        *shown.values_list("version", flat=True).iterator(),
        *Review.objects.open().filter(reason=Reason.LOW_SAMPLE_SIZE).values_list("version", flat=True),
    }


def _next_rows() -> list[Pending]:
    """The oldest rows, so that no submission is reported counted before an earlier one."""
    rows, people = [], set()
    for row in Pending.objects.order_by("pk")[:_ROWS_A_STEP]:
        people.add(row.person_id)
        if len(people) > _PEOPLE_A_STEP:
            break
        rows.append(row)
    return rows


def _count(rows: list[Pending]) -> None:
    people = {row.person_id for row in rows if row.person_id}
    queued = {row.version_id for row in rows if row.version_id}
    named = set(RuleVersion.objects.filter(pk__in=queued).values_list("pk", flat=True))  # some may have been deleted
    refile()
    counted = witnesses(people)
    refigure_timing(people, counted)
    resampling = resample(people, counted)
    changed = named | resampling.changed
    count_match_rates(changed)
    count_events(named | retally(people, counted))
    count_lifts(named | resample_blind(people, counted))
    repool(people)
    refresh_reviews(changed | resampling.answered)
    finish_evaluations({row.evaluation_id for row in rows if row.evaluation_id}, people, resampling, counted)


def _total_afresh(versions: set[int]) -> None:
    totals = Changes()
    for note_stored in (note_stored_samples, note_stored_blind_samples, note_stored_tallies):
        note_stored(totals, versions)
    for table in (Total, Supply):
        table.objects.filter(version__in=versions).delete()
    totals.apply()
    for count in (count_match_rates, count_events, count_lifts):
        count(versions)


def _in_steps(rows: QuerySet[Any], size: int) -> Iterator[list[Any]]:
    keys = rows.order_by("pk").values_list("pk", flat=True)
    step = list(keys[:size])
    while step:
        yield step
        let_writers_in()
        step = list(keys.filter(pk__gt=step[-1])[:size])
