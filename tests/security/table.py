"""Who may do what. Every route is here; everyone whom a row does not name must be refused.

A row is the methods, the address (with the world's ids in braces), who may, and what is sent.
"""

from dataclasses import dataclass, field

from tests.security.world import ADMIN, ANYONE, AUTHOR, EXPERTS, MEMBERS, NOBODY, OWNER
from tests.support.examples import BIRTH_INFO


@dataclass(frozen=True)
class Row:
    method: str
    address: str
    who: tuple[str, ...]
    data: dict = field(default_factory=dict)

    @property
    def is_api(self):
        return self.address.startswith("/api/v1/")

    @property
    def has_link(self):
        return any(token in f"{self.address}{self.data}" for token in ("{token}", "{report_token}"))


def _rows(methods, who, *addresses, **data):
    return [Row(method, address, who, data) for address in addresses for method in methods.split()]


def _under(start, *ends):
    return [start + end for end in ends]


_BIRTH = "?date=1985-03-15&time=14:30&gender=male"
_WEI = '{"palace": "ming", "palace_branch": "wei"}'
_EVENT = {"date_occurred": "2021-01-01", "event_type": "career_change", "valence": "neutral"}
_EVENT |= {"severity": "moderate", "dimension": "general"}
_CLIENT = {"name": "Lin", "gender": "male", "date": "1990-01-01", "time": "09:00", "time_source": "recalled"}
_RULES = {"public": ANYONE, "members": MEMBERS, "draft": EXPERTS, "private": AUTHOR}
_RULE = {
    "title": "紫微守命",
    "description": "A rule",
    "condition": {"palace": "ming", "required_stars": ["ZIWEI"]},
    "interpretation": {"zh": "紫微守命，為人持重。"},
    "claim": {"en": "You decide."},
    "dimension_tags": ["personality"],
    "keywords": ["紫微"],
    "school": "classical",
    "source_refs": [{"source": "quanshu", "locator": "卷二", "quotation": "紫微"}],
    "supersedes": ["own-0"],
    "reason": "An edit",
}
_ASKED = {"birth_info": BIRTH_INFO}

_OPEN = [
    *_rows("GET POST", ANYONE, "/", "/accounts/login/", "/accounts/reset/", "/accounts/reset/{uid}/{reset}/"),
    *_rows("GET POST", ANYONE, "/accounts/join/{secret}/"),
    *_rows("GET", ANYONE, "/help/", "/help/clients/", "/help/pictures/board.png"),
    *_rows("GET POST", NOBODY, "/accounts/sign-up/"),  # until the operator opens it
    *_rows("POST", ANYONE, "/accounts/logout/", "/language/", language="ja"),
    *_rows("GET POST", ANYONE, "/place/", place="Asia/Tokyo"),
    *_rows("GET", ANYONE, "/healthz", "/api/schema/", "/api/docs/", f"/ziwei/{_BIRTH}", f"/ziwei/reading/{_BIRTH}"),
    *_rows("GET", ANYONE, f"/ziwei/timeline/{_BIRTH}", f"/ziwei/brief/{_BIRTH}"),
    *_rows("GET", OWNER, "/readings/{reading}/brief/", "/readings/{reading}/brief/?feedback_token={token}"),
    *_rows("GET", OWNER, "/charts/{chart}/timeline/", "/charts/{chart}/timeline/?year=2020"),
    *_rows("GET", ANYONE, "/qimen/", "/qimen/times/?start=2024-02-10&end=2024-02-11&wanted=開門"),
    *_rows("GET", ANYONE, "/nine-star/?date=1985-03-15", "/rules/", "/rules/?search=mark", "/rules/?mine", "/charts/"),
    *_rows("GET", ANYONE, *_under("/almanac/", "", "month/", "convert/", "find/", "feeds/")),
    *_rows("GET", MEMBERS, "/almanac/find/clients/"),
    *_rows("GET", ANYONE, "/almanac/feeds/anniversary.ics?month=8&day=15"),
    *_rows("GET", ANYONE, "/evidence/", "/reports/accuracy/", "/reports/accuracy.csv"),
    *_rows("GET", ANYONE, "/evidence/study/"),
    *_rows("GET POST", NOBODY, *_under("/study/", "", "test/", "result/", "reading/", "forget/")),  # until it is opened
    *(row for id_, who in _RULES.items() for row in _rows("GET", who, f"/rules/{id_}/")),
]

_ACCOUNT = [
    *_rows("GET", MEMBERS, "/accounts/", "/accounts/data/", "/clients/", "/clients/?q=mark", "/consultations/"),
    *_rows("GET", MEMBERS, "/clients/search/pillars/?pillars=yichou+jimao+guichou+jiwei"),
    *_rows("GET", MEMBERS, "/clients/export.csv", "/clients/export.xlsx", f"/clients/search/?condition={_WEI}"),
    *_rows("GET POST", MEMBERS, *_under("/accounts/", "delete/", "email/", "password/", "tokens/"), name="A token"),
    *_rows("GET POST", MEMBERS, f"/ziwei/save/{_BIRTH}", "/clients/new/", "/clients/import/", **_CLIENT),
    *_rows("POST", ANYONE, "/births/understood/", date="1985-03-15", time="14:30"),
    *_rows("POST", MEMBERS, "/conditions/preview/", condition=_WEI),
    *_rows("POST", MEMBERS, *_under("/rules/public/", "flag/", "preference/"), reason="Wrong", note="Mine"),
    *_rows("POST", EXPERTS, *_under("/rules/draft/", "flag/", "preference/")),
    *_rows("POST", AUTHOR, *_under("/rules/private/", "flag/", "preference/")),
    *_rows("GET", MEMBERS, "/sources/public/text/", "/sources/public/text/1/"),
    *_rows("GET", AUTHOR, "/sources/private/text/", "/sources/private/text/1/"),
    *_rows("GET POST", EXPERTS, "/cases/"),
    *_rows("POST", EXPERTS, "/cases/delete/"),
    *_rows("GET", EXPERTS, *_under("/cases/", "export.csv", "export.xlsx", "topics/promotion/")),
    *_rows("GET POST", EXPERTS, "/cases/new/", **_CLIENT),
    *_rows("GET POST", AUTHOR, *_under("/cases/{case}/", "", "edit/"), **_EVENT),
    *_rows("POST", AUTHOR, "/cases/{case}/events/delete/"),
    *_rows("POST", AUTHOR, *_under("/cases/{case}/", "delete/", "verdict/{version}/"), verdict="match"),
    *_rows("GET", EXPERTS, "/rules/public/back-test/"),
    *_rows("GET", AUTHOR, "/rules/private/back-test/"),
    *_rows("GET POST", MEMBERS, "/accounts/home-place/", place="Taipei"),
    *_rows("POST", MEMBERS, "/charts/corrections/dismiss/"),
    *_rows("POST", OWNER, "/accounts/tokens/{api_token}/revoke/"),
    *_rows("GET POST", ADMIN, "/accounts/invitations/", "/accounts/reset-link/", username="owner", role="expert"),
    *_rows("POST", ADMIN, "/accounts/invitations/{invitation}/withdraw/"),
]

_OWNED = [
    *_rows(
        "GET", OWNER, "/charts/{chart}/", "/charts/{chart}/reading/", "/readings/{reading}/", "/clients/import/{job}/"
    ),
    *_rows("GET POST", OWNER, *_under("/charts/{chart}/", "edit/", "blind-test/"), **_CLIENT),
    *_rows("GET POST", OWNER, *_under("/charts/{chart}/", "events/", "links/"), days="7", **_EVENT),
    *_rows("POST", OWNER, *_under("/charts/{chart}/", "delete/", "events/{event}/delete/", "links/{link}/revoke/")),
    *_rows("POST", OWNER, *_under("/readings/{reading}/", "verdict/", "rating/"), rule_id="public", verdict="miss"),
    *_rows("POST", OWNER, *_under("/clients/import/{job}/", "answer/", "confirm/", "discard/"), order="day_first"),
    *_rows("GET", OWNER, "/clients/import/{job}/left-out.csv"),
    *_rows("GET POST", OWNER, "/clients/import/{job}/rows/2/"),
    *_rows("POST", OWNER, "/clients/import/{job}/rows/2/tick/"),
    *_rows("GET", OWNER, *_under("/clients/{person}/", "", "with/", "with/{relative}/")),
    *_rows("GET POST", OWNER, *_under("/clients/{person}/", "edit/", "consultations/new/"), **_CLIENT),
    *_rows("POST", OWNER, *_under("/clients/{person}/", "delete/", "notes/", "events/"), **_EVENT),
    *_rows("POST", OWNER, *_under("/clients/{person}/", "events/{event}/delete/", "family/{relative}/delete/")),
    *_rows("POST", OWNER, "/clients/{person}/family/", relative="{hourless}", relation="parent"),
    *_rows("GET", OWNER, *_under("/clients/{hourless}/", "", "hour/")),
    *_rows("POST", OWNER, *_under("/clients/{hourless}/hour/", "answers/", "restart/", "adopt/")),
    *_rows("GET POST", OWNER, *_under("/consultations/{consultation}/", "", "edit/", "report/edit/")),
    *_rows("GET", OWNER, "/consultations/{consultation}/report/"),
    *_rows("POST", OWNER, *_under("/consultations/{consultation}/", "delete/", "report/read/")),
    *_rows("POST", OWNER, *_under("/consultations/{consultation}/report/", "link/", "link/revoke/")),
    *_rows("POST", OWNER, "/consultations/{consultation}/report/read/{reading}/"),
]

_LINKS = [
    *_rows("GET POST", ANYONE, "/link/{token}/", "/charts/{chart}/events/?feedback_token={token}", **_EVENT),
    *_rows("GET", ANYONE, "/link/{token}/reading/", "/link/{token}/events/"),
    *_rows("POST", ANYONE, "/link/{token}/language/", language="ja"),
    *_rows("POST", ANYONE, "/charts/{chart}/events/{event}/delete/", feedback_token="{token}"),
    # A link opens its own reading of its own chart, and nothing else.
    *_rows("POST", NOBODY, *_under("/readings/{reading}/", "verdict/", "rating/"), feedback_token="{token}"),
    *_rows("GET", OWNER, "/charts/{chart}/?feedback_token={token}", "/readings/{reading}/?feedback_token={token}"),
    *_rows("GET", ANYONE, "/report/{report_token}/"),
    *_rows("GET", NOBODY, "/report/unknown/", "/report/{token}/"),
    *_rows("GET", NOBODY, *_under("/link/unknown/", "", "reading/", "events/")),
]

_API = [
    *_rows("GET", ANYONE, *_under("calendar/", "pillars/?date=1985-03-15&time=14:30", "lunar/?date=2024-02-10")),
    *_rows("GET", ANYONE, "calendar/gregorian/?year=2024&month=8&day=15", "places/?q=Taipei", "rules/", "sources/"),
    *_rows("GET", ANYONE, *_under("almanac/", "days/?start=2024-02-10&end=2024-02-11", "days/2024-02-10/")),
    *_rows("GET", ANYONE, "almanac/rulesets/", "nine-star/directions/?date=1985-03-15"),
    *_rows("GET", ANYONE, "qimen/?year=2024&month=2&day=10&hour=9", "nine-star/?date=1985-03-15", "nine-star/boards/"),
    *_rows("GET", ANYONE, "qimen/times/?start=2024-02-10&end=2024-02-11&wanted=開門", "sources/public/"),
    *_rows("GET", ANYONE, "rules/?search=mark", "rules/?state=draft", "reports/accuracy/", "reports/accuracy.csv"),
    *_rows("POST", ANYONE, "births/read/", date="74/3/15", time="未時", place="台北"),
    *_rows("POST", ANYONE, "almanac/find/", start="2025-03-01", end="2025-03-10"),
    *_rows("POST", ANYONE, "ziwei/cast/", **_ASKED, options={"at": "2026-06-01", "include_markdown": True}),
    *_rows("POST", ANYONE, "interpretations/", **_ASKED, options={"detailed_mode": True}),
    *_rows("POST", ANYONE, "ziwei/census/", condition={"palace": "ming", "palace_branch": "wei"}),
    *_rows("POST", AUTHOR, "ziwei/census/", condition={"required_patterns": ["{private_pattern}"]}),
    *_rows("POST", MEMBERS, "ziwei/search/", condition={"palace": "ming", "palace_branch": "wei"},
           start="1985-01-01", end="1985-01-09", gender="male"),
    *_rows("GET POST", MEMBERS, "charts/", **_ASKED, name="Lin"),
    *_rows("POST", OWNER, "charts/", person_id="{person}"),
    *_rows("GET PUT PATCH DELETE", OWNER, "charts/{chart}/", name="Lin"),
    *_rows("POST", ANYONE, "ziwei/timeline/", **_ASKED, start_year=2020, end_year=2021),
    *_rows("POST", ANYONE, "ziwei/brief/", **_ASKED),
    *_rows("POST", OWNER, "ziwei/brief/", chart_id="{chart}"),
    *_rows("POST", OWNER, "interpretations/", "ziwei/timeline/", "blind-tests/", chart_id="{chart}"),
    *_rows("POST", OWNER, "blind-tests/{test}/answers/", answers=[{"id": "{statement}", "verdict": "match"}]),
    *_rows("POST", OWNER, "evaluations/", interpretation_log={"interpretation_id": "{reading}"},
           user_feedback={"accuracy_rating": 5}),
    *_rows("GET", OWNER, "evaluations/{evaluation}/"),
    *(row for id_, who in _RULES.items() for row in _rows("GET", who, f"rules/{id_}/")),
    *_rows("POST", EXPERTS, "rules/", **_RULE),
    *_rows("PUT PATCH", EXPERTS, "rules/draft/", **_RULE),
    *_rows("PUT PATCH", AUTHOR, "rules/private/", **_RULE),
    *_rows("DELETE", AUTHOR, "rules/unused/", "sources/uncited/"),
    *_rows("GET", ANYONE, "axes/"),
    *_rows("POST", EXPERTS, "axes/", id="early", positive={"zh": "早"}, negative={"zh": "晚"}),
    *_rows("POST", EXPERTS, "sources/", work="A book"),
    *_rows("PUT PATCH", EXPERTS, "sources/public/", work="A book"),
    *_rows("GET PUT PATCH", AUTHOR, "sources/private/", work="A book"),
    *_rows("GET", EXPERTS, "reviews/", "reviews/{review}/"),
    *_rows("GET", AUTHOR, "reviews/{private_review}/"),
    *_rows("POST", EXPERTS, "reviews/{review}/decision/", action="keep", note="Sound"),
    *_rows("POST", AUTHOR, "reviews/{private_review}/decision/", action="keep", note="Sound"),
]  # fmt: skip


def _row_pages(model, id_, who, delete=None):
    start = f"/admin/{model}/{id_}/"
    return [
        *_rows("GET", who, start + "change/", start + "history/"),
        *_rows("GET", who if delete is None else delete, start + "delete/"),
    ]


_CURATED = ("almanac/dayruleset", "rules/axis", "rules/expertpattern", "rules/rule", "rules/school", "rules/source")
_ADMIN = [
    *_rows("GET", ANYONE, "/admin/login/"),
    *_rows("POST", EXPERTS, "/admin/logout/"),
    *_rows("GET", EXPERTS, *_under("/admin/", "", "rules/", "jsi18n/", "password_change/", "password_change/done/")),
    *_rows("GET", EXPERTS, "/admin/autocomplete/?app_label=rules&model_name=rule&field_name=supersedes&term=mark"),
    *_rows("GET", EXPERTS, "/admin/autocomplete/?app_label=rules&model_name=rule&field_name=refines&term=mark"),
    *_rows("GET", EXPERTS, "/admin/autocomplete/?app_label=rules&model_name=citation&field_name=source"),
    *_rows("GET", NOBODY, "/admin/r/{rule_type}/private/", "/admin/r/{person_type}/{person}/"),
    *_rows("GET", ADMIN, *_under("/admin/accounts/", "", "user/", "user/add/", "user/{user}/password/")),
    *_row_pages("accounts/user", "{user}", ADMIN),
    *(row for model in _CURATED for row in _rows("GET", EXPERTS, f"/admin/{model}/", f"/admin/{model}/add/")),
    *_row_pages("almanac/dayruleset", "draft", EXPERTS),
    *_rows("GET POST", EXPERTS, "/admin/almanac/dayruleset/release/?id=draft"),
    *_row_pages("rules/axis", "spare", EXPERTS),
    *_rows("GET", EXPERTS, "/admin/rules/coupletext/"),
    *_rows("GET", NOBODY, "/admin/rules/coupletext/add/"),
    *_row_pages("rules/coupletext", "lu-ming", EXPERTS, delete=NOBODY),
    *_row_pages("rules/school", "spare", EXPERTS),
    *_row_pages("rules/expertpattern", "{pattern}", EXPERTS, delete=NOBODY),
    *_row_pages("rules/expertpattern", "{private_pattern}", AUTHOR, delete=NOBODY),
    *_row_pages("rules/rule", "public", EXPERTS, delete=AUTHOR),
    *_row_pages("rules/rule", "private", AUTHOR),
    *_row_pages("rules/source", "public", EXPERTS),
    *_row_pages("rules/source", "private", AUTHOR),
    *_rows("POST", EXPERTS, "/admin/rules/rule/preview/", "/admin/rules/expertpattern/preview/", condition=_WEI),
    *_rows("GET", EXPERTS, *_under("/admin/rules/rule/", "?q=mark", "coverage/", "import/", "desk/")),
    *_rows("GET", EXPERTS, *_under("/admin/rules/rule/export.", "csv", "xlsx", "yaml")),
    *_rows("POST", EXPERTS, *_under("/admin/rules/rule/", "import/", "import/confirm/")),
    *_rows("POST", EXPERTS, *_under("/admin/rules/rule/desk/", "?rule=public", "undo/", "unskip/")),
    *_rows("POST", EXPERTS, *_under("/admin/rules/rule/public/", "copy/", "review/", "restore/1/over/2/")),
    *_rows("POST", AUTHOR, *_under("/admin/rules/rule/private/", "copy/", "review/", "restore/1/over/1/")),
    *_rows("GET POST", EXPERTS, "/admin/rules/source/public/text/"),
    *_rows("GET POST", AUTHOR, "/admin/rules/source/private/text/"),
    *_rows("GET", EXPERTS, *_under("/admin/feedback/", "review/", "concentration/", "exclusion/", "exclusion/add/")),
    *_rows("GET", NOBODY, *_under("/admin/feedback/", "review/add/", "concentration/add/")),
    *_row_pages("feedback/exclusion", "{exclusion}", EXPERTS),
    *_row_pages("feedback/review", "{review}", EXPERTS, delete=NOBODY),
    *_row_pages("feedback/review", "{private_review}", AUTHOR, delete=NOBODY),
    *_row_pages("feedback/concentration", "{version}", EXPERTS, delete=NOBODY),
    *_row_pages("feedback/concentration", "{private_version}", AUTHOR, delete=NOBODY),
]

TABLE = [
    *_OPEN,
    *_ACCOUNT,
    *_OWNED,
    *_LINKS,
    *(Row(row.method, f"/api/v1/{row.address}", row.who, row.data) for row in _API),
    *_ADMIN,
]

# MCP knows no accounts: whoever calls is a guest.
MCP_CALLS = {
    "ziwei_consult": _ASKED,
    "ziwei_timeline": _ASKED | {"topic": "home"},
    "ziwei_chart": _ASKED,
    "read_birth": {"date": "74/3/15", "time": "未時", "place": "台北"},
    "ziwei_reading": _ASKED | {"options": {"detailed_mode": True}},
    "search_rules": {"limit": 50},
    "qimen_basic": {"year": 2024, "month": 2, "day": 10, "hour": 9},
    "qimen_yongshen": {"year": 2024, "month": 2, "day": 10, "hour": 9, "shiLei": "career"},
    "qimen_times": {"purpose": "contract", "start": "2024-02-10"},
    "almanac_day": {"date": "2024-02-10"},
    "find_days": {"start": "2025-03-01", "end": "2025-03-10"},
    "nine_star": {"date": "1985-03-15"},
}
