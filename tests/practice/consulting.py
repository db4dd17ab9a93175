from django.urls import reverse

from apps.practice.consulting.forms import FollowUpForm

TYPED = {
    "question": "Should I change jobs?",
    "held_at": "2024-05-01 14:30",
    "timezone": "asia/taipei",
    "notes": "Private worry",
    "predictions": "An offer by autumn\r\n\r\nA move abroad",
    "follow_up_on": "2024-11-01",
    "qimen_method": "chaibu",
}


def post(desk, name, held, data=None):
    reply = desk.post(reverse(name, args=[held.pk]), data, follow=True)
    held.refresh_from_db()
    return reply


def result_fields(consultation):
    """The names of the follow-up form's ticks, in the predictions' order."""
    return [name for name in FollowUpForm(None, consultation).fields if name.startswith("fit_")]
