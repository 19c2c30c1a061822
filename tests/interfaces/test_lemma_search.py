"""Lemma search by command, through the API and on the page."""

import csv
import io
import json
from threading import Thread

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from damsym import Library
from damsym.web import create_app
from tests.interfaces.test_commands import damsym
from tests.interfaces.test_pages import browser  # noqa: F401
from tests.support import HEBREW
from tests.toy_language import toy


@pytest.fixture
def page(browser, library, write):  # noqa: F811
    """Without JavaScript."""
    ours = Library(library.home, languages=[toy(), HEBREW])
    clitics = " ".join(f"{letter}{other}que" for letter in "abcd" for other in "efghi")
    ours.add(write("a.txt", f"Lex legem legem legis legit. {clitics}"), lang="toy", author="Gaius")
    ours.add(write("b.txt", "Lex legem legis."), lang="toy", author="Paulus")
    server = make_server("127.0.0.1", 0, create_app(ours), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    with browser.new_context(base_url=f"http://127.0.0.1:{server.server_port}", java_script_enabled=False) as context:
        yield context.new_page()
    server.shutdown()


def test_a_word_is_widened_and_its_forms_are_dropped_and_restored(page):
    def after(link, headline):
        page.get_by_role("link", name=link, exact=True).click()
        expect(page.locator(".account h2")).to_have_text(headline)

    page.goto("/concordance?lang=toy&q=legem")
    after("All forms of lex", "7 occurrences, 2 of them in ambiguous forms")
    expect(page.locator(".forms li")).to_have_text(["legem 3 Drop", "legis 2 Drop ambiguous with lego", "lex 2 Drop"])
    expect(page.locator("#filters .tick", has_text="Gaius").first).to_contain_text("4 (1?)")
    after("Drop legem", "4 occurrences, 2 of them in ambiguous forms")
    after("Drop all ambiguous forms", "2 occurrences")
    after("Restore legis", "4 occurrences, 2 of them in ambiguous forms")
    page.get_by_role("checkbox", name="Paulus").first.check()
    page.get_by_role("button", name="Apply filters").click()
    expect(page.locator(".hit mark")).to_have_text(["Lex", "legis"])
    after("Restore all", "3 occurrences, 1 of them in ambiguous forms")


def test_rarer_forms_are_folded(page):
    page.goto("/concordance?lang=toy&q=lemma:que")
    expect(page.locator(".forms li:visible")).to_have_count(12)
    page.get_by_text("8 rarer forms, with 8 occurrences").click()
    page.get_by_role("link", name="Drop dique").click()
    expect(page.get_by_role("link", name="Restore dique")).to_be_visible()


def test_ranked_search_leads_to_all_forms_under_the_same_filters(page):
    page.goto("/?lang=toy&q=lemma:legem&author=Paulus&mode=lexical")
    page.get_by_role("link", name="All forms of lex").click()
    expect(page.locator(".hit mark")).to_have_text(["Lex", "legem", "legis"])


def test_the_help_gives_each_languages_coverage(page):
    page.goto("/help")
    expect(page.locator(".coverage td")).to_have_text(
        ["Toy prose", "98.9%", "1.25", "Toy <verse>", "94.0%", "1.50", "No lemmatizer: other forms are not found"]
    )


def test_command_api_and_csv_drop_the_same_forms(sample, monkeypatch):
    monkeypatch.setenv("DAMSYM_HOME", str(sample.home))
    command = ("concordance", "lumine", "-l", "lat", "--all-forms", "--drop-form", "lumen", "--drop-ambiguous")
    url = "/api/v1/concordance?q=lumine&lang=lat&all_forms=1&drop_form=lumen&drop_ambiguous=1"
    result = create_app(sample).test_client().get(url).json
    assert json.loads(damsym(*command, "--format", "json").stdout) == result
    listed = [row["form"] for row in csv.DictReader(io.StringIO(damsym(*command, "--format", "csv").stdout))]
    assert (len(listed), "lumine" in listed, "lumen" in listed) == (result["total"], True, False)
    assert "[dropped]" in damsym(*command).stdout
