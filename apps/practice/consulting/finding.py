"""An account's consultations, and those whose follow-up is due."""

from datetime import date

from django.db.models import Q, QuerySet
from django.utils import timezone

from apps.accounts.models import User
from apps.almanac.calendar.zones import DEFAULT_ZONE, find_zone
from apps.practice.models import Consultation


def consultations_of(owner: User) -> QuerySet[Consultation]:
    """The latest first. Look consultations up through this, so that an account reaches only its own."""
    return Consultation.objects.filter(person__owner=owner).select_related("person")


def due_follow_ups(owner: User) -> QuerySet[Consultation]:
    """Those whose follow-up date has come, in the zone where they were held; the longest overdue first."""
    waiting = consultations_of(owner).filter(follow_up_on__isnull=False)
    due = Q(pk__in=[])
    for zone in waiting.order_by().values_list("timezone", flat=True).distinct():
        due |= Q(timezone=zone, follow_up_on__lte=today_in(zone))
    return waiting.filter(due).order_by("follow_up_on", "pk")


def is_due(consultation: Consultation) -> bool:
    return consultation.follow_up_on is not None and consultation.follow_up_on <= today_in(consultation.timezone)


def habits(owner: User) -> dict[str, str]:
    """The time zone, signature and contact line that a new consultation starts with: those of the last."""
    held = consultations_of(owner)
    zone = held.values_list("timezone", flat=True).first() or DEFAULT_ZONE
    signature, contact = held.exclude(signature="", contact="").values_list("signature", "contact").first() or ("", "")
    return {"timezone": zone, "signature": signature, "contact": contact}


def today_in(zone: str) -> date:
    return timezone.localdate(timezone=find_zone(zone))
