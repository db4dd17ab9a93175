"""One visitor's test. It travels with them, sealed, so the server keeps nothing and they cannot read the halves."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import orjson
from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac

from apps.charts.services.ziwei import Casting, cast_stored
from apps.feedback.evidence.drawing import Claim
from apps.feedback.evidence.sampling import Fit
from apps.feedback.evidence.timing import MarkedEvent
from apps.rules.vocabulary import Topic

VISIT_SECONDS = 2 * 3600


class Outcome(StrEnum):
    COUNTED = "counted"
    NOT_BLIND = "not_blind"
    REPEATED = "repeated"
    CROWDED = "crowded"


@dataclass(frozen=True, slots=True)
class Visit:
    """`id` is random. The last three are set on answering."""

    id: str
    birth_info: dict[str, Any]
    is_blind: bool
    claims: list[Claim]
    fits: list[Fit] = field(default_factory=list)
    events: list[MarkedEvent] = field(default_factory=list)
    outcome: Outcome | None = None

    @property
    def test_id(self) -> str:
        """The same for the same claims in the same order. It says nothing of their halves."""
        return keyed("test", [claim.version_id for claim in self.claims])

    def cast(self) -> Casting:
        return cast_stored(self.birth_info, {})


def seal(visit: Visit) -> str:
    return _cipher().encrypt(orjson.dumps(visit, list)).decode()


def unseal(token: str) -> Visit | None:
    """None if it is missing, altered or too old."""
    try:
        data = orjson.loads(_cipher().decrypt(token.encode(errors="replace"), VISIT_SECONDS))
    except InvalidToken:
        return None
    return Visit(
        data["id"],
        data["birth_info"],
        data["is_blind"],
        [Claim(*claim) for claim in data["claims"]],
        [Fit(fit) for fit in data["fits"]],
        [MarkedEvent(Topic(topic), *rest) for topic, *rest in data["events"]],
        data["outcome"] and Outcome(data["outcome"]),
    )


def keyed(purpose: str, value: object) -> str:
    """A digest that only this installation can make."""
    return salted_hmac(f"study.{purpose}", str(value), algorithm="sha256").hexdigest()[:32]


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("study.visit", "key", algorithm="sha256").digest()))
