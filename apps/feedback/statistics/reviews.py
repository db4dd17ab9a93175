"""Keeping the review queue in line with the figures. Nothing here changes a rule."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.reviews import OFTEN_SHOWN, Standing, is_due_again, recommendations
from apps.feedback.models import Review, Verdict
from apps.feedback.vocabulary import Resolution
from apps.rules.models import Rule, Statement
from apps.rules.vocabulary import Consensus, State, Visibility

_COUNTS = ("current__statistics__match_count", "current__statistics__sample_size")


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
    dismissed = {
        (v, reason): size for v, reason, size in closed.values_list("version", "reason", "samples_when_closed")
    }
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
    answered = Q(Exists(Verdict.objects.filter(version=OuterRef("current")))) | Q(
        Exists(shown.filter(reading__rating__isnull=False))
    )
    heard = set(rules.filter(consensus_label=Consensus.MINORITY_VIEW).filter(answered).values_list("pk", flat=True))
    rivals = _rivals(rules.filter(consensus_label=Consensus.DISPUTED))
    rows = rules.annotate(fiftieth=Subquery(shown.values("pk")[OFTEN_SHOWN - 1 : OFTEN_SHOWN]))
    return {
        (rule, version): Standing(
            Rate(matches or 0, size or 0), label, tuple(rivals.get(rule, ())), rule in heard, fiftieth is not None
        )
        for rule, version, label, fiftieth, matches, size in rows.values_list(
            "pk", "current", "consensus_label", "fiftieth", *_COUNTS
        )
    }


def _rivals(rules: QuerySet[Rule]) -> Mapping[str, list[Rate]]:
    """A private rival counts only against its author's own private rules: an item would give its figures away."""
    # Not one query: just after a bulk load, PostgreSQL joins the rules to themselves in nested loops, for minutes.
    ours = {pk: (visibility, owner) for pk, visibility, owner in rules.values_list("pk", "visibility", "owner")}
    links = list(Rule.conflicts_with.through.objects.filter(from_rule__in=ours).values_list("from_rule", "to_rule"))
    active = Rule.objects.filter(pk__in={rival for _, rival in links}, state=State.ACTIVE)
    theirs = {pk: rest for pk, *rest in active.values_list("pk", "visibility", "owner", *_COUNTS)}
    rivals = defaultdict(list)
    for rule, rival in links:
        if rival in theirs:
            visibility, owner, matches, size = theirs[rival]
            if visibility != Visibility.PRIVATE or ours[rule] == (visibility, owner):
                rivals[rule].append(Rate(matches or 0, size or 0))
    return rivals
