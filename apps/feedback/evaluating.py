"""Published names, kept for the programs that import them. Xuanji itself uses `feedback.services.evaluations`."""

from apps.feedback.services.evaluations import evaluation_json, evaluations_of, submit_evaluation

__all__ = ["evaluation_json", "evaluations_of", "submit_evaluation"]
