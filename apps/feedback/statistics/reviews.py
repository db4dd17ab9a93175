"""Keeping the review queue in line with the figures. Nothing here changes a rule."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce
from django.db.models.lookups import LessThan
from django.utils import timezone

from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.reviews import OFTEN_SHOWN, Standing, is_due_again, recommendations
from apps.feedback.models import Review, Verdict
from apps.feedback.vocabulary import Resolution
from apps.rules.models import Rule, Statement
from apps.rules.vocabulary import TESTED_FROM, Consensus, State, Visibility

_MATCHES = Coalesce("current__statistics__match_count", 0)
_SIZE = Coalesce("current__statistics__sample_size", 0)


def refresh_reviews(version_ids: Collection[int] | None = None) -> None:
    """For the rules of these versions and their rivals; by default, for every rule."""
    rules = Rule.objects.all()
    if version_ids is not None:
        touched = list(Rule.objects.filter(versions__in=version_ids).values_list("pk", "conflicts_with"))
        rules = rules.filter(pk__in={rule for pair in touched for rule in pair if rule})
    reviews = Review.objects.filter(rule__in=rules)
    overtaken = reviews.open().exclude(version=F("rule__current"))  # an expert has written a new version
    overtaken.update(resolution=Resolution.REVISE, closed_at=timezone.now())
    wanted = _wanted(rules.filter(state=State.ACTIVE), reviews)
    for review in reviews.open():
        fresh = wanted.pop((review.version_id, review.reason), None)
        still_open = Review.objects.open().filter(pk=review.pk)
        if fresh is None:
            still_open.delete()
        elif (fresh.priority, fresh.rank) != (review.priority, review.rank):
            still_open.update(priority=fresh.priority, rank=fresh.rank)
    Review.objects.bulk_create(wanted.values())


def _wanted(rules: QuerySet[Rule], reviews: QuerySet[Review]) -> dict[tuple[int, str], Review]:
    closed = reviews.exclude(resolution="").order_by("closed_at")
    dismissed = {(review.version_id, review.reason): review.samples_when_closed for review in closed}
    wanted = {}
    for (rule, version), standing in _standings(rules).items():
        for reason, priority in recommendations(standing).items():
            key = (version, reason.value)
            if key not in dismissed or is_due_again(standing.rate.size, dismissed[key]):
                # Within a priority, the rule whose best case is worst comes first.
                rank = 2 * priority.order + (standing.rate.interval or (0, 1))[1]
                wanted[key] = Review(rule_id=rule, version_id=version, reason=reason, priority=priority, rank=rank)
    return wanted


def _standings(rules: QuerySet[Rule]) -> dict[tuple[str, int], Standing]:
    shown = Statement.objects.filter(version=OuterRef("current"))
    rated_whole = shown.filter(reading__rating__isnull=False, reading__rating__statement_ids__isnull=True)
    answered = Q(Exists(Verdict.objects.filter(version=OuterRef("current")))) | Q(Exists(rated_whole))
    heard = set(rules.filter(consensus_label=Consensus.MINORITY_VIEW).filter(answered).values_list("pk", flat=True))
    rivals = _rivals(rules.filter(consensus_label=Consensus.DISPUTED))
    earlier = Statement.objects.filter(reading=OuterRef("reading"), version=OuterRef("version"), pk__lt=OuterRef("pk"))
    once_a_reading = shown.exclude(Exists(earlier))
    # This stops at the 50th reading, where a count would read them all. It matters only while a rule is untested.
    found = Subquery(once_a_reading.values("pk")[OFTEN_SHOWN - 1 : OFTEN_SHOWN])
    fiftieth = Case(When(LessThan(_SIZE, TESTED_FROM), found))
    return {
        (row["pk"], row["current"]): Standing(
            rate=Rate(row["matches"], row["size"]),
            label=row["consensus_label"],
            rivals=tuple(rivals.get(row["pk"], ())),
            has_feedback=row["pk"] in heard,
            often_shown=row["fiftieth"] is not None,
        )
        for row in rules.values("pk", "current", "consensus_label", fiftieth=fiftieth, matches=_MATCHES, size=_SIZE)
    }


def _rivals(rules: QuerySet[Rule]) -> Mapping[str, list[Rate]]:
    """A private rival counts only against its author's own private rules: an item would give its figures away."""
    # Not one query: just after a bulk load, PostgreSQL joins the rules to themselves in nested loops, for minutes.
    ours = rules.only("visibility", "owner").in_bulk()
    links = list(Rule.conflicts_with.through.objects.filter(from_rule__in=ours).values_list("from_rule", "to_rule"))
    active = Rule.objects.filter(pk__in={rival_id for _, rival_id in links}, state=State.ACTIVE)
    theirs = {row["pk"]: row for row in active.values("pk", "visibility", "owner", matches=_MATCHES, size=_SIZE)}
    rivals = defaultdict(list)
    for rule_id, rival_id in links:
        if rival := theirs.get(rival_id):
            rule = ours[rule_id]
            is_own_private = rule.visibility == Visibility.PRIVATE and rule.owner_id == rival["owner"]
            if rival["visibility"] != Visibility.PRIVATE or is_own_private:
                rivals[rule_id].append(Rate(rival["matches"], rival["size"]))
    return rivals
