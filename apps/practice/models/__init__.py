from apps.practice.models.consultations import Consultation, HourAnswer, Report
from apps.practice.models.files import ClientFile, FamilyLink, Relation, Tag
from apps.practice.models.imports import ClientImport, ImportRow, Outcome, Stage

__all__ = [
    "ClientFile",
    "ClientImport",
    "Consultation",
    "FamilyLink",
    "HourAnswer",
    "ImportRow",
    "Outcome",
    "Relation",
    "Report",
    "Stage",
    "Tag",
]
