import pytest

from damsym import InputError
from damsym.engine.language import Dates, Kind
from damsym.engine.language.edition import UNCORRECTED
from tests.support import read, tei


@pytest.fixture
def edition_of(write):
    return lambda content, name="text.xml": next(read(write(name, content)))


@pytest.fixture
def text_of(edition_of):
    return lambda body, **more: " ".join(unit.text for unit in edition_of(tei(body, **more)).units)


def published(statement, **more):
    return tei("<p>Lux</p>", **more).replace(
        "<sourceDesc>", f"<publicationStmt>{statement}</publicationStmt><sourceDesc>"
    )


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('quam <foreign xml:lang="grc">mantikh/n</foreign> uocant', "quam μαντικήν uocant"),
        ('<foreign xml:lang="grc">ἔστω <num>α</num> to\\ o(rw/menon</foreign>', "ἔστω α τὸ ὁρώμενον"),
        ('dixit <foreign xml:lang="fre">le subjonctif</foreign> esse', "dixit […] esse"),
        ('aliud <foreign xml:lang="grc">dicuntur et sunt</foreign>', "aliud dicuntur et sunt"),
        ('<quote xml:lang="la">fiat lux</quote>', "fiat lux"),
    ],
    ids=["Beta Code", "half converted", "same script", "slip of the tag", "same language"],
)
def test_another_language_is_not_left_to_pass_for_latin(text_of, markup, text):
    assert text_of(f"<p>{markup}</p>") == text


def test_verses_in_another_language_are_shown_but_not_searched(edition_of):
    units = edition_of(tei('<lg xml:lang="xpu"><l>Yth alonim ualonuth</l></lg><l>Deos deasque</l>')).units
    assert [(unit.text, unit.kind) for unit in units] == [
        ("Yth alonim ualonuth", Kind.LABEL),
        ("Deos deasque", Kind.TEXT),
    ]


def test_translations_and_the_editors_headings_are_left_out(text_of):
    body = """<div n="1"><head>1</head><head xml:lang="en">Chapter 1</head><p>ܒܪܫܝܬ</p>
        <p xml:lang="en">At first</p></div><div type="translation"><p>In the beginning</p></div>"""
    assert text_of(body, lang="syr") == "ܒܪܫܝܬ"


def test_beta_code_is_passed_on_and_mended_across_lines(text_of):
    body = "<p>*(elikwnia/- <lb/>dwn a)rxw/meq' a)ei/dein: th=| d' e)/xei</p>"
    assert text_of(body, lang="grc") == "*(elikwnia/dwn a)rxw/meq' a)ei/dein: th=| d' e)/xei"


def test_a_bound_group_is_one_word(text_of):
    body = """<p><phr>\n<w>\nⲙ\n</w>\n<lb/>\n<w>\nⲡ\n</w>\n<w><hi>ⲛ</hi>ⲟⲩ\n<lb/>\nⲧⲉ</w></phr><phr><lb/>
              <w xml:lang="Greek">ⲅⲁⲣ</w></phr> <phr><w> . </w></phr></p>"""
    assert text_of(body, lang="cop") == "ⲙⲡⲛⲟⲩⲧⲉ ⲅⲁⲣ."


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<phr><w>in</w> <w>principio</w></phr>", "in principio"),
        ("<s>Lux est.</s><s>Nox fuit.</s>", "Lux est. Nox fuit."),
        ('<app><rdg>sa eva</rdg><rdg wit="#M">sa eṣa</rdg></app>', "sa eva"),
        ('lux <app><rdg wit="#A">uera</rdg></app>', "lux"),
        ("āha-</p><p>tatra", "āha- tatra"),
        ('Im<supplied reason="lost">p</supplied><unclear>e</unclear>rator <gap quantity="3"/>', "Imperator …"),
        ("<expan><abbr>co</abbr><ex>n</ex><abbr>s</abbr><ex>ul</ex></expan>", "consul"),
    ],
)
def test_words_are_divided_as_the_markup_means(text_of, markup, text):
    assert text_of(f"<p>{markup}</p>") == text


def test_ocr_is_mended_where_it_keeps_printed_lines_without_marking_them(text_of):
    assert text_of("<p>τὰ Καίσα-\n “ρος</p>", lang="grc", title="Catena (OCR)") == "τὰ Καίσαρος"


def test_footnotes_of_a_converted_file_go_unless_text_follows_them(text_of):
    assert text_of("<div><p>ātmā</p></div><div><p>FN: jīvaḥ</p></div>") == "ātmā"
    assert "brahma" in text_of("<div><p>FN: jīvaḥ</p><p>brahma // 2 //</p></div>")


def test_a_second_set_of_end_tags_is_harmless_but_a_second_text_is_refused(edition_of):
    assert [unit.text for unit in edition_of(tei("<p>Lux</p>") + "\n</body></text></TEI>\n").units] == ["Lux"]
    with pytest.raises(InputError, match="not well-formed"):
        edition_of(tei("<p>Lux</p>") + "<p>Nox</p></body></text></TEI>")


@pytest.mark.parametrize(
    ("name", "statement", "identifier"),
    [
        ("phi0692.phi001.perseus-lat1.xml", "", "urn:cts:latinLit:phi0692.phi001.perseus-lat1"),
        ("sa_manusmRti.xml", "<publisher>GRETIL, Göttingen</publisher>", "gretil:sa_manusmRti"),
        ("manusmrti.xml", "<authority>SARIT</authority>", "sarit:manusmrti"),
        ("aphrahat.xml", "<idno>https://syriaccorpus.org/1</idno>", "syriac:1"),
        ("69.xml", "<idno>https://syriaccorpus.org/61</idno>", "syriac:69"),
        ("1.xml", "<publisher>Myself</publisher>", ""),
    ],
)
def test_a_file_has_an_identifier_only_from_a_known_collection(edition_of, name, statement, identifier):
    assert edition_of(published(statement), name).id == identifier


def test_the_header_gives_date_dialect_and_state_of_correction(edition_of):
    header = """<profileDesc><langUsage><language ident="cop">Sahidic Coptic</language></langUsage>
        <creation><origDate from="0385" to="0465">Late<note>c. 400</note></origDate></creation></profileDesc>
        <revisionDesc status="UncorrectedTranscription"/>"""
    edition = edition_of(tei("<p>ⲛⲟⲩⲧⲉ</p>", lang="", header=header))
    assert (edition.work.dates, edition.work.date_source) == (Dates(385, 465), "TEI header")
    assert (edition.language, edition.work.traits, edition.traits) == ("cop", {"dialect": "Sahidic"}, UNCORRECTED)


def test_a_manuscripts_date_is_not_the_works(edition_of):
    source = '<msDesc><history><origin><origDate notBefore="0500" notAfter="0799"/></origin></history></msDesc>'
    assert edition_of(tei("<p>Lux</p>", source=source)).work.dates is None


def test_a_commentary_takes_the_commentators_name_and_title(edition_of):
    commentary = '<title subtype="commentary">Nyāyabhāṣya</title><author role="commentator">Vātsyāyana</author>'
    work = edition_of(tei("<p>pramāṇam</p>").replace("</titleStmt>", f"{commentary}</titleStmt>")).work
    assert (work.author, work.title) == ("Vātsyāyana", "Nyāyabhāṣya")


def test_a_text_without_a_title_takes_its_first_heading(edition_of):
    edition = edition_of("""<TEI><teiHeader/><text xml:lang="chu"><body><head>Codex Marianus</head>
        <div id="1" n="Ioanne 1"><lg id="1_1" n="1"><cl><w>искони</w></cl><cl><w>бѣ</w>.</cl></lg>
        </div></body></text></TEI>""")
    assert edition.work.title == "Codex Marianus"
    assert list(edition.units)[-1][:2] == ("Ioanne 1.1", "искони бѣ.")
