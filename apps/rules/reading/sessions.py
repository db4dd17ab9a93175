"""Which births a session has read without saving them. A blind test of one, saved afterwards, is not blind."""

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from apps.charts.models import Person
from apps.charts.ziwei.birth import Birth
from apps.rules.reading.services import record_shown

_KEY = "read_unsaved"
_REMEMBERED = 50


def note_read_unsaved(request: HttpRequest, birth_key: str) -> None:
    """Nothing is kept for a guest."""
    if request.user.is_authenticated and not was_read_unsaved(request, birth_key):
        request.session[_KEY] = [_digest(birth_key), *request.session.get(_KEY, ())][:_REMEMBERED]


def was_read_unsaved(request: HttpRequest, birth_key: str) -> bool:
    return _digest(birth_key) in request.session.get(_KEY, ())


def record_if_read_unsaved(request: HttpRequest, person: Person) -> None:
    """Call it before a person answers anything that should be blind."""
    if was_read_unsaved(request, person.birth_key):
        record_shown(person.owner, Birth.from_json(person.birth_info), person)


def _digest(birth_key: str) -> str:
    return salted_hmac(_KEY, birth_key, algorithm="sha256").hexdigest()[:16]
