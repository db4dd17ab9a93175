"""The manual's examples run, and its links lead somewhere. The `curl` examples run with the security tests."""

import json
import re
import shlex
from io import StringIO

import pytest
import yaml
from django.core.management import call_command

from tests.support.live import ROOT

PAGES = {path: path.read_text("utf-8") for path in [*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")]}
COMMANDS = sorted(
    {
        re.sub(r" \[.*?]", "", command)
        for text in PAGES.values()
        for command in re.findall(r"xuanji ((?:chart|qimen|nine-star|almanac) [^`\n]+)", text)
    }
)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / "docs" / page], re.DOTALL)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_prints_its_chart(db, command):
    printed = StringIO()
    call_command(*shlex.split(command), stdout=printed)
    assert printed.getvalue().startswith("{" if "--json" in command else "#")


def test_the_conditions_are_counted_and_found(api, practitioner):
    clauses = [clause for block in blocks("conditions.md", "yaml") for clause in yaml.safe_load_all(block)]
    census, search = (json.loads(block) for block in blocks("ziwei-api.md", "json") if '"condition"' in block)
    asked = [*(("census", {"condition": clause}) for clause in clauses), ("census", census), ("search", search)]
    for route, body in asked:
        assert api(practitioner).post(f"/api/v1/ziwei/{route}/", body).json()["count"] > 0


def anchors(text):
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.+)", text)}


def test_every_link_leads_to_a_file_and_a_heading():
    links = [(page, link) for page, text in PAGES.items() for link in re.findall(r"]\((?!https?:)([^)]+)\)", text)]
    broken = []
    for page, link in links:
        file, _, anchor = link.partition("#")
        target = (page.parent / file).resolve() if file else page
        if not target.exists() or (anchor and anchor not in anchors(PAGES[target])):
            broken.append((page.name, link))
    assert links
    assert broken == []
