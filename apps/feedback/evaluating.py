"""Published names, kept for the programs that import them. Xuanji itself uses `feedback.services.evaluations`."""

from typing import Any

from rest_framework.exceptions import NotFound

from apps.accounts.models import User
from apps.common.errors import NotFoundError
from apps.common.i18n import say
from apps.feedback.models import Evaluation
from apps.feedback.presenters import evaluation_json
from apps.feedback.serializers import evaluation_request
from apps.feedback.services.evaluations import evaluate, evaluations_of

__all__ = ["evaluation_json", "evaluations_of", "submit_evaluation"]


def submit_evaluation(data: Any, owner: User) -> Evaluation:
    """`data` is the body of `POST evaluations/`. Raises DRF's `ValidationError` or `NotFound`, or `InputError`."""
    try:
        return evaluate(evaluation_request(data), owner)
    except NotFoundError as error:
        raise NotFound({"interpretation_log": {"interpretation_id": say(error.message)}}) from error
