import pytest
from django.urls import reverse

from apps.practice.details import read_details
from apps.practice.files import save_client
from apps.practice.models import Consultation
from tests.practice.consulting import TYPED

CHEN = {"name": "陳美", "gender": "male", "date": "1985-03-15", "time": "14:30", "time_source": "recalled"}


@pytest.fixture
def desk(client, practitioner):
    """A browser in which the practitioner is signed in."""
    client.force_login(practitioner)
    return client


@pytest.fixture
def make_client(practitioner):
    """`make_client(time="")` saves a client: by default 陳美, male, 1985-03-15 14:30."""
    return lambda owner=practitioner, **typed: save_client(owner, read_details(CHEN | typed, {}))


@pytest.fixture
def hold(desk, make_client):
    def held(person=None, **typed):
        reply = desk.post(reverse("consultation-new", args=[(person or make_client()).pk]), TYPED | typed)
        return Consultation.objects.get(pk=reply.url.split("/")[2])

    return held
