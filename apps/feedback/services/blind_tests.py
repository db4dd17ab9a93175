"""Drawing, answering and revealing a blind test."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from uuid import UUID, uuid5

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.charts.models import Person, SavedChart
from apps.charts.services.people import recast
from apps.charts.ziwei.natal import NatalChart
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.evidence.drawing import Ancestors, Claim, ClaimsOf, draw
from apps.feedback.evidence.lift import Arms
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import BlindTest, ClientLink, DrawnClaim, Exposure
from apps.feedback.models.blind import digest_of
from apps.feedback.services.answers import record_blind_verdicts
from apps.feedback.statistics.people import witnesses
from apps.rules.library.cache import current_library
from apps.rules.library.clients import shown_to_clients
from apps.rules.models import Rule, RulePreference, RuleVersion
from apps.rules.vocabulary import State

TOO_FEW_CLAIMS = Message(gettext_noop("The library has too few claims to tell this chart from another."))


@dataclass(frozen=True, slots=True)
class BlindStatement:
    """All that may be known of a claim until the test is answered."""

    id: str
    text: str


@dataclass(frozen=True, slots=True)
class BlindAnswer:
    statement_id: str
    fit: Fit


@dataclass(frozen=True, slots=True)
class RevealedStatement:
    id: str
    text: str
    rule_id: str
    is_control: bool
    fit: Fit


@dataclass(frozen=True, slots=True)
class BlindResult:
    arms: Arms
    counts_towards_lift: bool
    note: str
    statements: list[RevealedStatement]


def tests_of(owner: User) -> QuerySet[BlindTest]:
    return BlindTest.objects.filter(chart__person__owner=owner).select_related("chart__person")


def claims_for(reader: User | None, *, for_client: bool = False) -> ClaimsOf:
    """From the active natal rules that the reader may read and has not hidden."""
    library = current_library()
    hidden = RulePreference.hidden_by(reader)
    if reader and for_client:
        hidden |= library.by_id.keys() - shown_to_clients(reader, library)

    def claims_of(natal: NatalChart) -> dict[int, str]:
        return {
            entry.version.pk: text
            for entry in library.matching(reader, natal)
            if (text := entry.version.claim_zh or entry.version.claim)
            and entry.rule.scope == Scope.BASE
            and hidden.isdisjoint((entry.id, *entry.ancestors))
            and not entry.condition.is_timing
        }

    return claims_of


def ancestors_of_refinements() -> Ancestors:
    entries = current_library().by_id
    return {
        entry.version.pk: [entries[each].version.pk for each in entry.ancestors]
        for entry in entries.values()
        if entry.ancestors
    }


def open_test(saved: SavedChart, chance: Random | None = None, *, for_client: bool = False) -> BlindTest:
    """The person's unanswered test, or else a new one. Two draws side by side would show which claims are theirs."""
    claims_of = claims_for(saved.person.owner, for_client=for_client)
    with transaction.atomic():
        _lock(saved.person_id)
        for waiting in BlindTest.objects.filter(chart__person=saved.person_id, answered_at=None):
            if waiting.is_of_this_chart and _is_all_readable(waiting, saved.person.owner, for_client=for_client):
                return waiting
            waiting.delete()
        if claims := draw(recast(saved).chart, claims_of, chance or SystemRandom(), ancestors_of_refinements()):
            test = BlindTest.objects.create(chart=saved, drawn_for=digest_of(saved), claims=claims, is_by_family=True)
            DrawnClaim.objects.bulk_create(DrawnClaim(test=test, version_id=claim.version_id) for claim in claims)
            return test
    raise InputError("chart_id", TOO_FEW_CLAIMS, "too_few_claims")


def statement_ids(test: BlindTest) -> list[str]:
    """Made from each claim's place in the shuffled order, so an id says nothing of its rule or its half."""
    return [str(uuid5(test.pk, str(place))) for place in range(len(test.claims))]


def statements_of(test: BlindTest) -> list[BlindStatement]:
    versions = RuleVersion.objects.in_bulk([claim.version_id for claim in test.drawn])
    shown = zip(statement_ids(test), test.drawn, strict=True)
    return [BlindStatement(id_, _text(versions[claim.version_id])) for id_, claim in shown]


@transaction.atomic
def answer_test(test: BlindTest, answers: Sequence[BlindAnswer], link: ClientLink | None = None) -> None:
    """A statement that is left out is unsure."""
    person_id = test.chart.person_id
    _lock(person_id)
    if BlindTest.objects.filter(pk=test.pk).exclude(answered_at=None).exists():
        raise InputError("answers", Message(gettext_noop("This test has been answered. Answers are final.")), "final")
    if not test.is_of_this_chart:
        text = gettext_noop("The chart has changed since this test was drawn. Start the test again.")
        raise InputError("answers", Message(text), "outdated")
    fits = _fits(test, answers)
    test.fits, test.answered_at, test.link = fits, timezone.now(), link
    test.was_first = not Exposure.objects.filter(pk=person_id, tested=True).exists()
    test.was_blind = not has_seen_reading(person_id, link)
    test.save()
    _expose(person_id, "tested")
    own = {claim.version_id: fit for claim, fit in zip(test.drawn, fits, strict=True) if claim.is_own}
    record_blind_verdicts(test.chart, own)


def has_seen_reading(person_id: UUID, link: ClientLink | None) -> bool:
    """Whether this link has shown the reading or, with no link, whether the account has."""
    if link:
        return link.reading_shown_at is not None
    return Exposure.objects.filter(pk=person_id, opened_in_account=True).exists()


def note_opened_in_account(person_id: UUID) -> None:
    _expose(person_id, "opened_in_account")


def result_of(test: BlindTest, *, for_client: bool = False) -> BlindResult:
    """Of an answered test. A rule that its reader can no longer read is counted, but not shown."""
    versions = RuleVersion.objects.select_related("rule").in_bulk([claim.version_id for claim in test.drawn])
    statements, owner = [], test.chart.person.owner
    allowed = shown_to_clients(owner, current_library()) if for_client else None
    for id_, claim, fit in zip(statement_ids(test), test.drawn, map(Fit, test.fits), strict=True):
        version = versions[claim.version_id]
        is_readable = version.rule.state == State.ACTIVE and version.rule.is_readable_by(owner)
        if is_readable and (allowed is None or version.rule_id in allowed):
            statements.append(RevealedStatement(id_, _text(version), version.rule_id, not claim.is_own, fit))
    arms, reason = arms_of(test.drawn, map(Fit, test.fits)), _why_not_counted(test)
    return BlindResult(arms, reason is None, reason or _("This test counts towards the library's lift."), statements)


def arms_of(claims: Iterable[Claim], fits: Iterable[Fit]) -> Arms:
    arms = Arms()
    for claim, fit in zip(claims, fits, strict=True):
        rate = Rate(int(fit is Fit.MATCH), int(fit is not Fit.UNSURE))
        arms += Arms(own=rate) if claim.is_own else Arms(control=rate)
    return arms


def first_answered(person: Person) -> BlindTest | None:
    return tests_of(person.owner).filter(chart__person=person).exclude(answered_at=None).order_by("answered_at").first()


def _why_not_counted(test: BlindTest) -> str | None:
    if not test.was_first:
        return _("Only a person's first test counts towards lift, and this was a later one.")
    if not test.was_blind:
        return _("The reading had been opened, so this test was not blind and stays out of lift.")
    if not witnesses([test.chart.person_id]):
        return _("This test stays out of every figure: the birth was rectified or changed, or the account is excluded.")
    return None


def _fits(test: BlindTest, answers: Sequence[BlindAnswer]) -> list[Fit]:
    ids, given = statement_ids(test), {}
    for place, answer in enumerate(answers):
        if (id_ := answer.statement_id) not in ids or id_ in given:
            text = gettext_noop("Name a statement of this test, and each only once.")
            raise InputError(f"answers.{place}.id", Message(text))
        given[id_] = answer.fit
    return [given.get(id_, Fit.UNSURE) for id_ in ids]


def _text(version: RuleVersion) -> str:
    return version.claim


def _is_all_readable(test: BlindTest, reader: User, *, for_client: bool) -> bool:
    current = [claim.version_id for claim in test.drawn]
    readable = Rule.objects.readable_by(reader).filter(state=State.ACTIVE, current__in=current)
    ids = set(readable.values_list("pk", flat=True))
    return len(ids) == len(current) and (not for_client or ids <= shown_to_clients(reader, current_library()))


def _lock(person_id: UUID) -> None:
    list(Person.objects.select_for_update(no_key=True).filter(pk=person_id).values_list("pk"))


def _expose(person_id: UUID, field: str) -> None:
    row = Exposure(person_id=person_id, **{field: True})
    Exposure.objects.bulk_create([row], update_conflicts=True, unique_fields=["person"], update_fields=[field])
