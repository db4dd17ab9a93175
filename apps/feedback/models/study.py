"""The open study. Nothing stands behind its totals, so they are never derived again."""

from django.db import models


class StudyTotals(models.Model):
    """One row, because the order of many would show which rules one visitor was asked.

    Each field maps a group to its sums, of which the first counts its people. See `study.totals`.
    """

    running = models.JSONField(default=dict)
    shown = models.JSONField(default=dict)
    planned = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.pk)
