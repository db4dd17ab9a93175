"""The words in which rules, their sources and their evidence are described."""

from apps.common.text.terms import Term

TESTED_FROM = 10  # samples; with fewer, a rule is untested


class Dimension(Term):
    PERSONALITY = "personality", "性格"
    CAREER = "career", "事業"
    RELATIONSHIP = "relationship", "感情"
    WEALTH = "wealth", "財富"
    HEALTH = "health", "健康"
    FAMILY = "family", "家庭"
    EDUCATION = "education", "教育"
    SPIRITUALITY = "spirituality", "精神"
    FRIENDSHIP = "friendship", "友誼"
    GENERAL = "general", "一般"


class Consensus(Term):
    CONSENSUS = "consensus", "共識"
    DISPUTED = "disputed", "有爭議"
    MINORITY_VIEW = "minority_view", "少數派"


class State(Term):
    DRAFT = "draft", "草稿"
    IN_REVIEW = "in_review", "審核中"
    ACTIVE = "active", "啟用"
    RETIRED = "retired", "已停用"


class Visibility(Term):
    PRIVATE = "private", "僅作者"
    MEMBERS = "members", "會員"
    PUBLIC = "public", "公開"


class SourceType(Term):
    BOOK = "book", "書籍"
    TEACHER = "teacher", "師承"
    WEB = "web", "網頁", "blog"
    SUMMARY = "summary", "摘要"


class Confidence(Term):
    HIGH = "high", "高"
    MEDIUM = "medium", "中"
    LOW = "low", "低"


class EventType(Term):
    CAREER_CHANGE = "career_change", "事業變動"
    RELATIONSHIP_CHANGE = "relationship_change", "感情變動"
    HEALTH_EVENT = "health_event", "健康事件"
    FINANCIAL_CHANGE = "financial_change", "財務變動"
    OTHER = "other", "其他"


class Valence(Term):
    """Of an event in a life, whether it happened or is predicted."""

    FAVOURABLE = "favourable", "順遂", "favorable"
    UNFAVOURABLE = "unfavourable", "不順", "unfavorable"
    NEUTRAL = "neutral", "中性"


class RuleValence(Term):
    """Whether what a rule says is good news."""

    FAVOURABLE = "favourable", "吉", "favorable"
    UNFAVOURABLE = "unfavourable", "凶", "unfavorable"
    MIXED = "mixed", "吉凶參半"
    NEUTRAL = "neutral", "中性"


class Topic(Term):
    """A question that a timing rule speaks for or against."""

    MARRIAGE = "marriage", "婚姻"
    RELATIONSHIP_STRAIN = "relationship_strain", "感情波折"
    CHILDREN = "children", "子女"
    JOB_CHANGE = "job_change", "轉職"
    PROMOTION = "promotion", "升遷"
    BUSINESS = "business", "創業"
    INCOME = "income", "進財"
    LOSS = "loss", "破財"
    HOME = "home", "置產搬遷"
    ABROAD = "abroad", "出國遠行"
    EXAMS = "exams", "考試"
    HEALTH = "health", "健康"
    PARENTS = "parents", "父母"
    DISPUTES = "disputes", "是非官司"


class TextMode(Term):
    """What a refinement's text does to its parent's."""

    CONTINUES = "continues", "接續"
    REPLACES = "replaces", "取代"


class TextLanguage(Term):
    """Of a rule's text. Chinese is written in Traditional characters, and converted for readers of Simplified."""

    ZH = "zh", "中文"
    EN = "en", "英文"
    JA = "ja", "日文"
    VI = "vi", "越南文"
