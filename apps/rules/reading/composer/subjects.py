"""The palaces through which each dimension and each topic is read."""

from dataclasses import dataclass

from apps.charts.ziwei.vocabulary import Palace
from apps.rules.vocabulary import Dimension, Topic

# Education has no palace of its own: it is read from the literary stars.
ADULT_PALACES = {
    Dimension.PERSONALITY: (Palace.MING,),
    Dimension.CAREER: (Palace.GUANLU,),
    Dimension.RELATIONSHIP: (Palace.FUQI,),
    Dimension.WEALTH: (Palace.CAIBAI, Palace.TIANZHAI),
    Dimension.HEALTH: (Palace.JIEHE,),
    Dimension.FAMILY: (Palace.FUMU, Palace.XIONGDI, Palace.ZINV),
    Dimension.EDUCATION: (),
    Dimension.SPIRITUALITY: (Palace.FUDE,),
    Dimension.FRIENDSHIP: (Palace.PUYI,),
    Dimension.GENERAL: (Palace.QIANYI,),
}
CHILD_PALACES = {
    Dimension.PERSONALITY: (Palace.MING, Palace.FUDE),
    Dimension.EDUCATION: (Palace.FUMU,),
    Dimension.HEALTH: (Palace.JIEHE,),
    Dimension.FAMILY: (Palace.TIANZHAI,),
}


@dataclass(frozen=True, slots=True)
class Subject:
    """`palace` gives a period's tone, and `natal_palace` says what the chart allows.

    `axes` are those on which a natal statement bears most on the question.
    """

    dimension: Dimension
    palace: Palace
    natal_palace: Palace
    axes: tuple[str, ...]
    is_warning: bool = False
    is_for_children: bool = False
    second_palace: Palace | None = None


SUBJECTS = {
    Topic.MARRIAGE: Subject(Dimension.RELATIONSHIP, Palace.FUQI, Palace.FUQI, ("marries_early",)),
    Topic.RELATIONSHIP_STRAIN: Subject(
        Dimension.RELATIONSHIP, Palace.FUQI, Palace.FUQI, ("harmonious_love", "close_love"), is_warning=True
    ),
    Topic.CHILDREN: Subject(Dimension.FAMILY, Palace.ZINV, Palace.ZINV, ("close_children", "easy_children")),
    Topic.JOB_CHANGE: Subject(Dimension.CAREER, Palace.GUANLU, Palace.GUANLU, ("steady_work",)),
    Topic.PROMOTION: Subject(Dimension.CAREER, Palace.GUANLU, Palace.GUANLU, ("rises", "leads", "early_success")),
    Topic.BUSINESS: Subject(
        Dimension.CAREER, Palace.MING, Palace.CAIBAI, ("independent_work", "keeps_money"), second_palace=Palace.GUANLU
    ),
    Topic.INCOME: Subject(
        Dimension.WEALTH, Palace.CAIBAI, Palace.CAIBAI, ("ample_income", "steady_income"), second_palace=Palace.TIANZHAI
    ),
    Topic.LOSS: Subject(Dimension.WEALTH, Palace.CAIBAI, Palace.CAIBAI, ("keeps_money",), is_warning=True),
    Topic.HOME: Subject(Dimension.WEALTH, Palace.TIANZHAI, Palace.TIANZHAI, ("owns_property", "settled_home")),
    Topic.ABROAD: Subject(
        Dimension.GENERAL, Palace.QIANYI, Palace.QIANYI, ("thrives_away", "travels"), is_for_children=True
    ),
    Topic.EXAMS: Subject(
        Dimension.EDUCATION,
        Palace.MING,
        Palace.GUANLU,
        ("studies_well",),
        is_for_children=True,
        second_palace=Palace.GUANLU,
    ),
    Topic.HEALTH: Subject(
        Dimension.HEALTH, Palace.JIEHE, Palace.JIEHE, ("robust",), is_warning=True, is_for_children=True
    ),
    Topic.PARENTS: Subject(Dimension.FAMILY, Palace.FUMU, Palace.FUMU, ("parents_help",), is_warning=True),
    Topic.DISPUTES: Subject(Dimension.FRIENDSHIP, Palace.MING, Palace.PUYI, ("well_liked",), is_warning=True),
}
