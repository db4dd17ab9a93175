from apps.rules.models.axes import Axis
from apps.rules.models.couples import CoupleText
from apps.rules.models.patterns import ExpertPattern
from apps.rules.models.readings import Reading, RulePreference, Statement
from apps.rules.models.results import Wording
from apps.rules.models.rules import Citation, LibraryEdit, LibraryState, Rule, RuleChange, RuleText, RuleVersion
from apps.rules.models.sources import School, Source
from apps.rules.models.statistics import RuleStatistics
from apps.rules.models.uploads import RuleUpload

__all__ = [
    "Axis",
    "Citation",
    "CoupleText",
    "ExpertPattern",
    "LibraryEdit",
    "LibraryState",
    "Reading",
    "Rule",
    "RuleChange",
    "RulePreference",
    "RuleStatistics",
    "RuleText",
    "RuleUpload",
    "RuleVersion",
    "School",
    "Source",
    "Statement",
    "Wording",
]
