"""Which guides there are for whom, and which part explains each page."""

from django.utils.translation import gettext_lazy as _

GUIDES_BY_READER = (
    (_("Start here"), ("tutorial", "own-computer", "glossary")),
    (_("For practitioners"), ("practitioner", "births", "readings", "clients", "qimen", "almanac", "nine-star")),
    (_("For experts"), ("expert", "conditions", "patterns", "rule-files")),
    (_("Methods"), ("conventions", "weighing", "evidence", "study")),
    (_("Your account and your work"), ("accounts", "forms")),
    (_("For programs and operators"), ("api", "ziwei-api", "mcp", "operator", "security", "credits")),
)

# A guide's name and anchor, and the names of the routes that it explains. One that ends in * stands for all that
# begin so; the first that fits is taken.
_EXPLAINS = {
    "practitioner#casting-a-chart": "home",
    "practitioner#saving": "chart-save chart-edit chart-delete",
    "practitioner#the-board": "cast chart",
    "readings#on-the-page": "reading chart-reading guest-reading rules rule rating",
    "readings#the-timeline": "chart-timeline guest-timeline",
    "clients#importing-a-list": "clients-import client-import*",
    "clients#searching-by-chart": "clients-search pillars-search",
    "clients#two-people": "client-choose client-pair",
    "clients#finding-the-hour-定盤": "client-hour*",
    "clients#a-clients-file": "client client-*",
    "clients#the-report": "consultation-report consultation-compose consultation-read*",
    "clients#consultations": "consultation*",
    "clients": "clients",
    "qimen#choose-a-time": "qimen-times",
    "qimen": "qimen*",
    "almanac#choosing-a-day": "almanac-finder",
    "almanac#where-you-are": "place",
    "almanac#feeds": "almanac-feeds",
    "almanac#making-your-own": "admin:almanac_*",
    "almanac": "almanac*",
    "nine-star": "nine-star",
    "study": "study*",
    "evidence#blind-tests": "blind-test",
    "evidence#client-links": "links",
    "evidence#reviews": "admin:feedback_*",
    "evidence#life-events": "events",
    "evidence": "evidence accuracy",
    "expert#back-test": "case* back-test topic-back-test",
    "expert#the-review-desk": "admin:rules_rule_desk*",
    "expert#write-a-rule": "admin:rules_rule_add admin:rules_rule_change",
    "rule-files#import-and-export": "admin:rules_rule_import*",
    "patterns": "admin:rules_expertpattern_*",
    "accounts#api-tokens": "account-token*",
    "accounts": "account* invitation* login password_* reset-link sign-up admin:accounts_*",
    "expert": "admin:* source-*",
}
PARTS_BY_ROUTE = {route: part for part, routes in _EXPLAINS.items() for route in routes.split()}
