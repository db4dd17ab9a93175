"""One of everything, with a marked phrase in each secret and markup in every text that a person can type."""

from django.contrib.auth.tokens import default_token_generator
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from apps.accounts.invitations import invite, open_invitations
from apps.accounts.users import create_user, issue_token
from apps.almanac.models import DayRuleset
from apps.almanac.services.rulesets import find_ruleset, load_rulesets
from apps.charts.models import Person
from apps.feedback.backtest.importing import import_cases
from apps.feedback.evaluating import submit_evaluation
from apps.feedback.models import Concentration, Exclusion, Review
from apps.feedback.services.blind_tests import open_test, statement_ids
from apps.feedback.services.client_links import create_link
from apps.feedback.statistics.recount import count_pending
from apps.practice import files
from apps.practice.consulting.reports import use_reading
from apps.practice.consulting.sharing import open_link, token_of
from apps.practice.details import read_details
from apps.practice.importing import jobs
from apps.practice.models import Consultation, Relation
from apps.rules.editing import flag_for_review, save_rules
from apps.rules.library.patterns import save_pattern
from apps.rules.library.shipped import load_couple_texts, load_schools_and_sources
from apps.rules.models import Axis, ExpertPattern, Reading, Rule, School
from apps.rules.reading.requests import interpret_request
from apps.rules.sources.editing import Work, save_source
from apps.rules.sources.full_text import attach_text
from tests.support.examples import rule_record

ROLES = {"owner": "practitioner", "stranger": "practitioner", "author": "expert", "expert": "expert", "admin": "admin"}
ANYONE = ("guest", *ROLES)
MEMBERS = tuple(ROLES)
EXPERTS = ("author", "expert", "admin")
OWNER, AUTHOR, ADMIN, NOBODY = ("owner",), ("author",), ("admin",), ()

# Each phrase, and who may read it. "link" is whoever holds the owner's link to the client's chart.
READERS = {
    "privatemark": AUTHOR,
    "draftmark": EXPERTS,
    "membersmark": (*MEMBERS, "link"),
    "attachedmark": MEMBERS,
    "casemark": AUTHOR,
    "namemark": (*OWNER, "link"),
    "notesmark": OWNER,
    "eventmark": (*OWNER, "link"),
    "commentmark": (*OWNER, *EXPERTS, "link"),
}
MARKUP = "=\"'><xj>*a*[b](c)|\x1b"
_WEI = {"palace": "ming", "palace_branch": "wei"}


def typed(phrase):
    return f"{MARKUP}{phrase}"


def build_world():
    """The ids, tokens and session cookies that addresses need, as JSON would hold them."""
    users = {name: create_user(name, role)[0] for name, role in ROLES.items()}
    world = _library(users["author"]) | _practice(users["owner"]) | _oversight(users)
    world["tokens"] = {name: issue_token(user, typed("")) for name, user in users.items()}
    world["sessions"] = {name: _session(user) for name, user in users.items()}
    owner = users["owner"]
    return world | {
        "user": owner.pk,
        "api_token": owner.tokens.get().pk,
        "secret": invite(users["admin"], typed(""), "practitioner"),
        "invitation": open_invitations().get().pk,
        "uid": urlsafe_base64_encode(str(owner.pk).encode()),
        "reset": default_token_generator.make_token(owner),
        "rule_type": ContentType.objects.get_for_model(Rule).pk,
        "person_type": ContentType.objects.get_for_model(Person).pk,
    }


def _session(user):
    browser = Client()
    browser.force_login(user, "apps.accounts.backends.RoleBackend")
    return browser.cookies["sessionid"].value


def _library(author):
    load_schools_and_sources()
    load_couple_texts()
    load_rulesets()
    DayRuleset.objects.create(id="draft", definition=find_ruleset().as_json())
    Axis.objects.create(id="spare", positive_zh=typed(""), negative_zh=typed(""))
    School.objects.create(id="spare", name_zh=typed(""), name_en=typed(""))
    for id_, phrase, attached in (("public", "", "attachedmark"), ("private", "privatemark", "privatemark")):
        work = dict.fromkeys(("work", "work_en", "author", "note"), typed(phrase))
        source = save_source(Work(**work, id=id_, visibility=id_), by=author)
        attach_text(source, [f"# {typed(attached)}\n\n{typed(attached)}".encode()])
    save_source(Work(id="uncited", work="Uncited", visibility="private"), by=author)
    records = [
        _rule("private", "privatemark", visibility="private"),
        _rule("draft", "draftmark", state="draft"),
        _rule("members", "membersmark", visibility="members"),
        _rule("public", "", related_rule_ids=["private", "draft", "members"], conflicts_with=["private", "draft"]),
        _rule("unused", "draftmark", state="draft"),
        *(rule_record(f"own-{n}") for n in range(8)),
        *(rule_record(f"control-{n}", condition={"not": _WEI}) for n in range(10)),
    ]
    save_rules(records, by=author, reason=typed(""))
    patterns = {}
    for key, phrase, visibility in (("pattern", "", "public"), ("private_pattern", "privatemark", "private")):
        printable = typed(phrase).replace("\x1b", "")  # a pattern refuses control characters
        words = dict.fromkeys(("name_zh", "name_en", "gloss_zh", "gloss_en", "citation"), printable)
        row = ExpertPattern(**words, school_id="classical", condition={"palace_branch": "wei"}, visibility=visibility)
        patterns[key] = save_pattern(row, by=author, release=True).pk
    case = typed("casemark")
    rows = f"name,gender,birth date,birth time,traits,event date,event type,event\n{case},male,1985-03-15,14:30,{case},"
    return patterns | {"case": import_cases(author, f"{rows}2008,career,{case}".encode()).cases[0].pk}


def _rule(id_, phrase, **fields):
    both = {"zh": typed(phrase), "en": typed(phrase)}
    cited = {"public": phrase, "private": "privatemark"} if id_ == "private" else {"public": phrase}
    return rule_record(
        id_,
        **dict.fromkeys(("title", "interpretation", "short_form", "claim"), both),
        description=typed(phrase),
        keywords=[typed(phrase)],
        source_refs=[{"source": pk, "locator": typed(words), "quotation": typed(words)} for pk, words in cited.items()],
        **fields,
    )


def _practice(owner):
    details = {"gender": "male", "date": "1985-03-15", "time": "14:30", "name": typed("namemark")}
    details |= {"notes": typed("notesmark"), "tags": typed("notesmark").replace("|", "")}
    person, relative, hourless = (
        files.save_client(owner, read_details(details | changes, {}))
        for changes in ({}, {"date": "1987-06-01", "gender": "female"}, {"date": "1950-01-01", "time": "13:00-15:00"})
    )
    files.link(person, relative, Relation.SPOUSE)
    chart = person.charts.get()
    test = open_test(chart)
    asked = {"chart_id": str(chart.pk), "options": {"language": "en", "detailed_mode": True}}
    reading = interpret_request(asked, owner)["interpretation_id"]
    event = {"event_type": "career_change", "date_occurred": "2020-02-01", "description": typed("eventmark")}
    feedback = {
        "interpretation_log": {"interpretation_id": str(reading)},
        "user_feedback": {"accuracy_rating": 4, "feedback_text": typed("commentmark")},
        "life_event_outcomes": [event],
    }
    evaluation = submit_evaluation(feedback, owner)
    count_pending()
    owner.rule_preferences.create(rule_id="public", note=typed("notesmark"))
    flag_for_review(Rule.objects.get(pk="public"), by=owner, reason=typed(""))
    job = jobs.start(owner, f"name,gender,date\n{typed('notesmark')},male,03/04/1990".encode(), typed("notesmark"))
    jobs.finish_stage(job)
    consultation = Consultation.objects.create(
        **dict.fromkeys(("question", "notes", "outcome", "own_words", "signature"), typed("notesmark")),
        person=person,
        held_at=timezone.now(),
        timezone="Asia/Taipei",
        qimen_method="chaibu",
        follow_up_on="2020-01-01",
        predictions=[{"text": typed("notesmark"), "fit": ""}],
        paragraphs=[{"key": "rule:public", "remark": typed("notesmark")}],
    )
    use_reading(consultation, Reading.objects.get(pk=reading))
    sent = Consultation.objects.create(
        **dict.fromkeys(("question", "own_words", "signature", "contact"), typed("")),
        **dict.fromkeys(("notes", "outcome"), typed("notesmark")),
        person=person,
        held_at=timezone.now(),
        timezone="Asia/Taipei",
        paragraphs=[{"key": f"rule:{id_}"} for id_ in ("public", "private")],
    )
    use_reading(sent, consultation.reading)
    open_link(sent.report)
    sent.report.refresh_from_db()
    token = create_link(chart)
    rows = {"person": person, "relative": relative, "hourless": hourless, "chart": chart, "job": job, "test": test}
    rows |= {"evaluation": evaluation, "consultation": consultation}
    person.events.update(is_from_client=True)  # a link may delete no other
    rows |= {"event": person.events.get(), "link": chart.links.get()}
    ids = {name: str(row.pk) for name, row in rows.items()}
    ids["report_token"] = token_of(sent.report)
    return ids | {"reading": str(reading), "token": token, "statement": statement_ids(test)[0]}


def _oversight(users):
    world = {"exclusion": Exclusion.objects.create(account=users["stranger"], reason=typed("")).pk}
    for prefix, id_ in (("", "public"), ("private_", "private")):
        rule = Rule.objects.get(pk=id_)
        review = Review.objects.create(rule=rule, version=rule.current, reason="low_accuracy", priority="low", rank=1)
        figures = {"account": users["owner"], "sample_size": 1, "match_count": 1}
        Concentration.objects.update_or_create(version=rule.current, defaults=figures)
        world |= {f"{prefix}review": review.pk, f"{prefix}version": rule.current_id}
    return world
