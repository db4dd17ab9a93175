from apps.feedback.models.answers import Evaluation, LifeEvent, Rating, Respondent, Verdict
from apps.feedback.models.blind import BlindTest, ClientLink, DrawnClaim, Exposure
from apps.feedback.models.cases import Case, CaseVerdict
from apps.feedback.models.counts import Contribution, Sample, Supply, Total
from apps.feedback.models.derived import (
    BlindSample,
    Concentration,
    Counter,
    EValue,
    EventTally,
    Filing,
    Pending,
    Pool,
    Share,
)
from apps.feedback.models.oversight import Exclusion, Review
from apps.feedback.models.study import StudyTotals
from apps.feedback.models.timing import EventMark, TimingFigure

__all__ = [
    "BlindSample",
    "BlindTest",
    "Case",
    "CaseVerdict",
    "ClientLink",
    "Concentration",
    "Contribution",
    "Counter",
    "DrawnClaim",
    "EValue",
    "Evaluation",
    "EventMark",
    "EventTally",
    "Exclusion",
    "Exposure",
    "Filing",
    "LifeEvent",
    "Pending",
    "Pool",
    "Rating",
    "Respondent",
    "Review",
    "Sample",
    "Share",
    "StudyTotals",
    "Supply",
    "TimingFigure",
    "Total",
    "Verdict",
]
