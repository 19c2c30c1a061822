"""The pages in Chromium, as `damsym serve` serves them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from damsym import Library
from damsym.web import create_app
from tests.support import HEBREW, LATIN, chapters, tei


@pytest.fixture(scope="module")
def site(node_url, tmp_path_factory):
    environment = os.environ | {"DAMSYM_HOME": str(tmp_path_factory.mktemp("served"))}
    command = [sys.executable, "-m", "damsym", "serve", "--port", "0"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(match[0] for line in server.stderr if (match := re.search(r"http://127\.0\.0\.1:\d+", line)))
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium", path=f"{Path(sys.prefix, 'bin')}{os.pathsep}{os.environ['PATH']}")
    assert chromium, "No Chromium was found. `make test` installs one."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, site):
    with browser.new_context(base_url=site) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


@pytest.fixture
def own_site(library):
    """A library that the test fills, with a right-to-left language."""
    ours = Library(library.home, languages=[LATIN, HEBREW])
    server = make_server("127.0.0.1", 0, create_app(ours), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    yield ours, f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


def url(path="/", **parameters):
    return f"{path}?{urlencode({'lang': 'lat'} | parameters, doseq=True)}"


def test_a_newcomer_searches_the_sample_and_reads_on(page):
    page.goto("/")
    expect(page.get_by_label("Texts in")).to_have_value("lat")
    page.get_by_label("Texts in").select_option("Greek")
    page.get_by_label("Sentence 1").fill("φως εκ φωτος")
    page.keyboard.press("Enter")
    expect(page.locator(".notice.sample")).to_contain_text("Only the Greek sample was searched")
    expect(page.locator(".notice.sample code")).to_have_text("damsym add")
    hit = page.locator(".hit", has_text="Creed of Nicaea").first
    expect(hit.locator(".head")).to_contain_text(
        re.compile(r"Council of Nicaea, Creed of Nicaea 2\s+325 CE\s+verbatim quotation\s+\d+%")
    )
    expect(hit.locator("mark")).to_have_text(["φῶς", "ἐκ", "φωτός"])
    hit.get_by_role("link", name="Read", exact=True).click()
    expect(page.locator("#here mark")).to_contain_text(["φῶς", "ἐκ", "φωτός"])
    expect(page.locator(".reading .text")).to_contain_text("Πιστεύομεν εἰς ἕνα Θεόν")


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without scripts"])
def test_filters_weights_and_context_work(browser, site, scripts):
    with browser.new_context(base_url=site, java_script_enabled=scripts) as context:
        page = context.new_page()
        page.goto(url(q="Deum lumen", context=1))
        page.get_by_role("checkbox", name="Vulgate", exact=False).first.check()
        page.get_by_label("Find author").fill("tertull")
        page.get_by_text("Add a sentence").click()
        page.get_by_label("Sentence 2").fill("fons vitae")
        page.get_by_label("Weight").nth(1).fill("-2")
        page.get_by_role("button", name="Apply filters").click()
        expect(page.locator(".applied")).to_contain_text("author: Vulgate; Tertullian")
        expect(page.locator(".hit").last).to_contain_text("Psalms")
        expect(page.get_by_label("Weight").nth(1)).to_have_value("-2")

        hit = page.locator(".hit", has_text="John 1.2")
        expect(hit.locator(".before")).to_have_text("Verbum.")
        hit.get_by_role("link", name="More context").click()
        expect(hit.locator(".before")).to_contain_text("In principio erat Verbum")


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without scripts"])
def test_one_tick_adds_greek_and_a_hit_leads_to_more_like_it(browser, site, scripts):
    with browser.new_context(base_url=site, java_script_enabled=scripts) as context:
        page = context.new_page()
        page.goto(url(q="lumen de lumine", limit=20))
        also = page.get_by_role("group", name="Also search")
        expect(also.get_by_label("Latin")).to_be_hidden()
        also.get_by_label("Greek").check()
        page.get_by_role("button", name="Search").click()
        expect(page.locator(".account")).to_contain_text(re.compile(r"Hits: \d+ in Latin, \d+ in Greek"))
        greek = page.locator(".hit", has=page.locator(".passage", has_text="φῶς ἐκ φωτός")).first
        expect(greek.locator(".text")).to_have_attribute("lang", "grc")
        expect(greek.locator(".head")).to_contain_text(re.compile(r"Greek\s+(close paraphrase|similar in sense)"))

        origin = greek.get_attribute("id")
        greek.get_by_role("link", name="More like this").click()
        expect(page.locator(".origin")).to_contain_text("φῶς ἐκ φωτός")
        expect(also.get_by_label("Greek")).to_be_checked()
        expect(page.locator(f"#{origin}")).to_have_count(0)
        page.get_by_label("Find author").fill("Tertullian")
        page.get_by_role("button", name="Apply filters").click()
        expect(page.locator(".hit")).to_contain_text("Apologeticum")
        page.get_by_role("link", name="Edit as a query").click()
        expect(page.get_by_label("Sentence 1")).to_have_value(re.compile("φῶς ἐκ φωτός"))


def test_each_hit_is_set_in_its_own_direction(page):
    page.goto(url(q="نور من نور", lang="lat,ara", limit=100))
    expect(page.locator(".hit .text[lang=ar]").first).to_have_css("direction", "rtl")
    expect(page.locator(".hit .text[lang=ar]").first).to_have_css("font-family", re.compile("^Amiri"))
    expect(page.locator(".hit .text[lang=la]").first).to_have_css("direction", "ltr")


def test_a_hit_explains_itself_and_marks_meaning_apart_from_wording(page):
    page.goto(url(q="lumen de lumine", lang="lat,grc", limit=30))
    hit = page.locator(".hit", has_text="Tertullian")
    expect(hit.get_by_role("table")).to_be_hidden()
    hit.get_by_text("Why: 3 shared words").click()
    expect(hit.locator(".why")).to_contain_text(re.compile(r"\d+% from wording, \d+% from meaning"))
    expect(hit.get_by_role("row", name="lumine lumine same form")).to_be_visible()
    expect(page.locator(".hit [lang=grc] u", has_text="φῶς").first).to_have_css("text-decoration-style", "dashed")
    expect(page.locator(".hit [lang=grc] mark")).to_have_count(0)


def test_the_querys_language_is_shown_and_can_be_corrected(page):
    page.goto(url(q="the light shines in the darkness", mode="lexical"))
    expect(page.locator(".notice.query_language")).to_contain_text("The query was read as English.")
    expect(page.locator(".notice.foreign_query")).to_contain_text("by wording only")
    page.get_by_role("link", name="Search by meaning too").click()
    expect(page.locator(".passage", has_text="lux in tenebris")).to_be_visible()
    page.locator(".notice.query_language").get_by_role("link", name="Read it as Latin").click()
    expect(page.get_by_label("Query in")).to_have_value("lat")
    expect(page.locator(".notice.query_language")).to_have_count(0)


def test_type_ahead_offers_the_chosen_authors_works(page):
    page.goto(url(q="lumen", author="Vulgate"))
    page.get_by_label("Find work").click()
    expect(page.locator("#work-choices option")).to_have_count(3)
    page.keyboard.type("jo")
    expect(page.locator("#work-choices option")).to_have_count(1)
    expect(page.locator("#work-choices option")).to_have_attribute("value", "John (Vulgate)")


def test_exclusions_and_undated_works_are_accounted_for(page):
    page.goto(url(q="lumen de lumine"))
    page.locator(".hit", has_text="Tertullian").get_by_role("link", name="Exclude author").click()
    page.get_by_label("Hide verbatim hits").check()
    page.get_by_label("From", exact=True).fill("100")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".notice.excluded")).to_contain_text("hid 1 hit")
    expect(page.locator(".notice.verbatim")).to_contain_text("2 hits")
    page.get_by_role("link", name="Include them").click()
    expect(page.get_by_label("Keep undated works too")).to_be_checked()
    expect(page.locator(".notice.undated")).to_have_count(0)


def test_the_concordance_pages_through_every_occurrence(page):
    page.goto(url("/concordance", q='"lumen de lumine"', limit=2))
    expect(page.locator(".account h2")).to_have_text("3 occurrences")
    page.get_by_role("link", name="Next").click()
    expect(page.locator(".hit")).to_have_text(re.compile(r"Tertullian, Apologeticum 21\.12"))
    expect(page.get_by_role("link", name="Next")).to_have_count(0)


def test_a_bad_query_keeps_what_was_typed(page):
    assert page.goto(url("/concordance", q='"lumen de', author="Ambrose")).status == 400
    expect(page.get_by_role("alert")).to_contain_text("has no partner")
    expect(page.get_by_label("A word or a phrase")).to_have_value('"lumen de')
    expect(page.get_by_role("checkbox", name="Ambrose")).to_be_checked()


def test_a_long_greek_query_fits_in_a_url(page):
    assert page.goto(url(lang="grc", q="φῶς ἐκ φωτός " * 700)).status == 200


def test_every_page_fits_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 700})
    for path in (
        "/",
        url(q="lumen", lang="lat,syc", genre="Creed"),
        url("/concordance", q="et"),
        "/help",
        "/nothing",
        "/works",
    ):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, path
    page.get_by_role("link", name="Apologeticum").click()
    expect(page.locator(".reading .text")).to_contain_text("lumen de lumine")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_a_hit_opens_on_its_page_of_a_long_work(page, own_site, write):
    library, site = own_site
    library.add(write("a.xml", tei(chapters(*["Hic nihil noui legitur omnino."] * 330, "Ecce lux.", *["Finis."] * 99))))
    page.goto(site + url("/concordance", q="lux"))
    page.locator(".source").click()
    expect(page.locator("#here")).to_be_in_viewport()
    expect(page.get_by_role("heading")).to_have_text("Auctor, Opus 331")
    page.get_by_role("link", name="Next").first.click()
    expect(page.locator(".number").first).to_have_attribute("data-citation", "401")


def test_markup_in_texts_and_queries_stays_text(page, own_site, write):
    (library, site), markup = own_site, '"><b id=x>lux</b>'
    library.add(write("a.txt", f"Fiat lux {markup} hodie."), lang="lat", author=markup, title=markup, genre=markup)
    for path in (
        url(q=markup, exclude_work=markup + "x"),
        url(q="lux", lang=markup),
        "/works",
        url("/concordance", q="lux"),
    ):
        page.goto(site + path)
        expect(page.locator("main")).to_contain_text(markup)
        expect(page.locator("b")).to_have_count(0)
    page.locator(".source").click()
    expect(page.locator("#here")).to_have_text(f"Fiat lux {markup} hodie.")


def test_a_right_to_left_language_is_set_right_to_left(page, own_site, write):
    library, site = own_site
    library.add(write("Genesis.txt", "וַיֹּאמֶר אֱלֹהִים יְהִי אוֹר׃"), lang="hbo")
    page.goto(site + url(lang="hbo", q="אור"))
    expect(page.locator(".hit .text")).to_have_css("direction", "rtl")
    expect(page.locator("mark")).to_have_text("אוֹר")


def test_the_help_page_gives_the_scores_that_the_manual_does(page):
    manual = (Path(__file__).parents[2] / "docs/ranking.md").read_text()
    published = set(re.findall(r"\| ([\d.]+) \| [\d.]+ \| [\d.]+ \| \*\*([\d.]+)\*\* \|", manual))
    page.goto("/help")
    shown = [tuple(row.split("\t")[1:]) for row in page.locator(".scores:not(.coverage) tr:has(td)").all_inner_texts()]
    assert len(shown) > 10
    assert set(shown) <= published
