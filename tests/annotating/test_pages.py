"""The page that annotates and the reading view, in Chromium."""

import re
from threading import Thread

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from damsym import Library
from damsym.web import create_app
from tests.annotating.support import LANGUAGES, SINGS, docx, rows
from tests.interfaces.test_pages import browser  # noqa: F401

TEXTS = {
    "lat": "Fiat \U0001d505 lux et lux facta est. Arma uirumque cano et lucem canis.",
    "hbo": "יהי אור ויהי ערב",
    "grc": "φῶς",
}


@pytest.fixture(scope="module")
def ours(node_url, tmp_path_factory):
    with Library(folder := tmp_path_factory.mktemp("annotating"), languages=LANGUAGES) as library:
        for code, text in TEXTS.items():
            (folder / f"{code}.txt").write_text(text, encoding="utf-8")
            library.add(folder / f"{code}.txt", lang=code)
        yield library


@pytest.fixture(scope="module")
def site(ours):
    server = make_server("127.0.0.1", 0, create_app(ours), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


@pytest.fixture
def page(request, browser, site):  # noqa: F811
    with browser.new_context(base_url=site, **getattr(request, "param", {})) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        yield page
        assert errors == []


NO_SCRIPT = {"java_script_enabled": False}
with_and_without_script = pytest.mark.parametrize("page", [{}, NO_SCRIPT], indirect=True, ids=["script", "plain"])


def annotate(page, text, code="lat"):
    page.goto(f"/annotate/{code}")
    page.get_by_label("Text", exact=True).fill(text)
    page.get_by_role("button", name="Annotate").click()


def opened(page, word):
    (cell := page.locator(".interlinear details", has=page.locator(".written", has_text=word)).first).locator(
        "summary"
    ).click()
    return cell


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label, exact=True).click()
    return download.value.path().read_text(encoding="utf-8-sig")


def middle_of(page, word):
    return page.evaluate(
        """(word) => {
          getSelection().empty();
          find(word);
          const { x, y, width, height } = getSelection().getRangeAt(0).getBoundingClientRect();
          getSelection().empty();
          return [x + width / 2, y + height / 2];
        }""",
        word,
    )


def read(page, ours, word, code="lat"):
    hit = ours.concordance(word, code).hits[0]
    page.goto(f"/read/{hit.id}?marks={hit.start}-{hit.start + len(hit.text)}")


def test_each_word_has_its_lemma_and_morphology_under_it(page):
    annotate(page, "“Arma uirumque <i>canis</i>.”")
    expect(page.locator(".written").first).to_have_text("“Arma")
    expect(page.locator("summary .lemma").first).to_have_text("arma")
    expect(page.locator("#w1-3 .gloss")).to_have_text(["uirumuir noun acc. sg. masc.", "queque conj."])
    expect(page.locator(".interlinear i")).to_have_count(0)
    link = opened(page, "uirumque").get_by_role("link", name="Concordance of uir")
    expect(link).to_have_attribute("href", re.compile(r"/concordance\?lang=lat&q=lemma(:|%3A)uir$"))


def test_the_tree_is_drawn_and_scrolls_within_a_narrow_page(page):
    page.set_viewport_size({"width": 360, "height": 640})
    annotate(page, "Arma et lucem et arma et lucem cano")
    expect(page.locator(".tree .relation")).to_contain_text([*["dep"] * 7, "root"])
    assert page.locator(".tree").evaluate("tree => tree.scrollWidth > tree.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@with_and_without_script
def test_picked_and_typed_lemmas_are_shown_and_downloaded(page):
    annotate(page, "Canis Troiae cano.")
    expect(page.locator(".ambiguous .lemma")).to_have_text("canis")
    expect(page.locator(".guessed .lemma")).to_have_text("troiae")
    opened(page, "Canis").get_by_role("radio", name="cano").check()
    opened(page, "Troiae").get_by_label("Another lemma").fill(" =Troia ")
    page.keyboard.press("Enter")
    expect(page.locator(".corrected")).to_have_text(["cano verb pres. ind. act. 2 sg.", "=Troia other"])
    expect(page.get_by_role("status")).to_have_text("2 corrections")
    first, second, third, _ = rows(downloaded(page, "CoNLL-U"))
    assert first[2:] == ["cano", "VERB", "_", SINGS.features, "4", "dep", "_", "LemmaCorrected=Yes"]
    assert (second[2], second[9], third[9]) == ("=Troia", "LemmaCorrected=Yes", "SpaceAfter=No")
    assert ",'=Troia,other,X,,corrected," in downloaded(page, "CSV")
    assert "\t=Troia\tother\tdep of .\t[corrected]" in downloaded(page, "Text")


@with_and_without_script
def test_corrections_last_from_page_to_page_and_can_be_taken_back(page):
    annotate(page, "Canis lucem. " + "Arma et arma et arma et arma et cano. " * 110 + "Troiae cano.")
    opened(page, "Canis").get_by_role("radio", name="cano").check()
    opened(page, "lucem").get_by_label("Another lemma").fill("lumen")
    page.get_by_role("button", name="Next").first.click()
    opened(page, "Troiae").get_by_label("Another lemma").fill("Troia")
    page.get_by_role("button", name="Previous").first.click()
    opened(page, "Canis").get_by_role("radio", name="canis").check()
    assert [row[2] for row in rows(downloaded(page, "CoNLL-U")) if "Corrected" in row[9]] == ["lumen", "Troia"]


def test_leaving_with_corrections_that_were_not_downloaded_is_questioned(page):
    annotate(page, "Canis")
    opened(page, "Canis").get_by_role("radio", name="cano").check()
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_a_file_is_uploaded(page, write):
    page.goto("/annotate/lat")
    page.get_by_label("Or a file").set_input_files(write("Aeneis.docx", docx("Arma cano.", "Lucem cano.")))
    page.get_by_role("button", name="Annotate").click()
    expect(page.locator("summary .lemma")).to_have_text(["arma", "cano", "lux", "cano"])


def test_a_text_in_another_script_is_refused_and_stays_in_the_form(page):
    annotate(page, "ἐν ἀρχῇ")
    expect(page.get_by_role("alert")).to_contain_text("not in the script of Latin")
    expect(page.get_by_label("Text", exact=True)).to_have_value("ἐν ἀρχῇ")


def test_hebrew_runs_from_right_to_left_without_a_tree(page):
    annotate(page, "יהי אור", "hbo")
    first, second = (page.locator(f"#w1-{number}").bounding_box()["x"] for number in (1, 2))
    assert first > second
    expect(page.locator(".tree")).to_have_count(0)


def test_a_language_without_an_annotator_has_no_link_and_says_why(page, ours):
    read(page, ours, "φῶς", "grc")
    expect(page.locator(".analysing")).to_have_count(0)
    page.get_by_role("link", name="Annotate").click()
    expect(page.get_by_label("Languages").get_by_role("link")).to_have_text(["Latin", "Hebrew"])
    assert page.goto("/annotate/grc").status == 404
    expect(page.get_by_role("alert")).to_contain_text("Greek cannot be annotated")


@pytest.mark.parametrize("page", [{"has_touch": True}], indirect=True)
def test_a_word_of_the_reading_view_shows_its_analysis_and_leads_to_its_concordance(page, ours):
    read(page, ours, "uirumque")
    page.mouse.click(*middle_of(page, "uirumque"))
    expect(page.get_by_label("Analysis")).to_contain_text("uirum from uir noun acc. sg. masc.")
    expect(page.get_by_role("link", name="uir", exact=True)).to_have_attribute("href", re.compile("q=lemma(:|%3A)uir$"))
    expect(page.locator("mark")).to_have_text("uirumque")
    page.touchscreen.tap(*middle_of(page, "facta"))
    expect(page.locator(".slip h2 .word")).to_have_text("facta")
    assert page.evaluate("[...CSS.highlights.get('analysed')].join()") == "facta"
    page.get_by_role("link", name="Concordance of this form").click()
    expect(page.locator(".hit mark")).to_have_text("facta")


def test_selecting_text_opens_no_analysis(page, ours):
    read(page, ours, "uirumque")
    start, end = middle_of(page, "Arma"), middle_of(page, "lucem")
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()
    assert " uirumque cano et " in page.evaluate("getSelection().toString()")
    expect(page.get_by_label("Analysis")).to_be_hidden()


@pytest.mark.parametrize(
    ("code", "word", "key", "reached"), [("lat", "Arma", "ArrowLeft", "est"), ("hbo", "יהי", "ArrowLeft", "אור")]
)
def test_the_keyboard_goes_from_word_to_word_as_the_script_runs(page, ours, code, word, key, reached):
    read(page, ours, word, code)
    page.get_by_role("button", name="word by word").press("Enter")
    expect(page.locator(".slip h2 .word")).to_have_text(word)
    page.keyboard.press(key)
    expect(page.locator(".slip h2 .word")).to_have_text(reached)
    page.keyboard.press("Escape")
    expect(page.get_by_label("Analysis")).to_be_hidden()
    expect(page.get_by_role("button", name="word by word")).to_be_focused()


@pytest.mark.parametrize("page", [NO_SCRIPT], indirect=True)
@pytest.mark.parametrize(("link", "first"), [("Annotate this passage", "Arma"), ("Annotate this page", "Fiat")])
def test_without_script_a_link_annotates_what_is_read(page, ours, link, first):
    read(page, ours, "uirumque")
    page.get_by_role("link", name=link).click()
    expect(page.locator(".written").first).to_have_text(first)
