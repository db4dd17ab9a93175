"""Follow docs/tutorial.md in Chromium, and retake its pictures in each language: `python -m tools.tutorial`."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import polib
from playwright.sync_api import Page, expect, sync_playwright

from tests.support.live import ROOT, Installation


@dataclass(frozen=True)
class Edition:
    """The tutorial in one language: where it is, and what its reader types."""

    folder: Path
    locale: str
    catalogue: str
    date: str
    time: str
    place: str
    name: str
    question: str

    def labels(self) -> dict[str, str]:
        entries = polib.pofile(str(ROOT / "locale" / self.catalogue / "LC_MESSAGES/django.po")).translated_entries()
        return {entry.msgid: entry.msgstr for entry in entries if not entry.msgctxt}


ENGLISH = Edition(
    ROOT / "docs", "en-GB", "en", "17 Aug 1992", "9:40 am", "Taipei", "Example client", "When will I marry?"
)
CHINESE = Edition(
    ROOT / "docs/zh-Hant", "zh-TW", "zh_Hant", "民國81年8月17日", "上午9:40", "台北", "範例客戶", "什麼時候會結婚？"
)


def follow(page: Page, edition: Edition, pause: Callable[[str], object] = lambda picture: None) -> None:
    """From the home page, signed in, to the report. `pause` is called wherever the tutorial has a picture."""
    labels = edition.labels()

    def press(label: str, role: str = "button") -> None:
        with page.expect_navigation():
            page.locator("main").get_by_role(role, name=labels.get(label, label), exact=True).first.click()

    page.fill("[name=date]", edition.date)
    page.fill("[name=time]", edition.time)
    page.check("[name=gender][value=female]")
    page.fill("[name=city]", edition.place)
    page.locator("[name=city]").blur()
    expect(page.locator(".understood")).to_contain_text("Asia/Taipei")
    pause("birth")
    press("Cast the chart")

    page.click("[popovertarget=saving]")
    page.fill("#saving [name=name]", edition.name)
    page.check("#saving [name=time_source][value=recorded]")
    press("Save the chart")
    chart = page.url
    pause("board")

    press("Read this chart", "link")
    page.fill("[name=query_text]", edition.question)
    press("Ask")
    expect(page.locator(".answer")).to_be_visible()
    pause("answer")
    press("Timeline", "link")
    pause("timeline")

    page.goto(chart)
    press("Client file", "link")
    press("New consultation", "link")
    page.fill("[name=question]", edition.question)
    press("Save")
    press("Prepare the report")
    pause("draft")
    press("Save and see the report")
    expect(page.locator(".sheet")).to_contain_text(edition.name)
    pause("report")


def _take(page: Page, edition: Edition, picture: str) -> None:
    page.screenshot(path=edition.folder / "pictures" / f"{picture}.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Installation(folder) as site, sync_playwright() as playwright:
        site.serve()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for edition in (ENGLISH, CHINESE):
            page = browser.new_page(
                locale=edition.locale, timezone_id="Asia/Taipei", viewport={"width": 1200, "height": 900}
            )
            site.sign_in(page, site.first_admin())
            follow(page, edition, partial(_take, page, edition))


if __name__ == "__main__":
    main()
