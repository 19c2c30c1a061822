import pytest

from damsym import InputError
from damsym.engine.language import Dates, Kind
from tests.support import read, tei


@pytest.fixture
def edition_of(write):
    return lambda content, name="text.xml": next(read(write(name, content)))


@pytest.fixture
def cited(edition_of):
    return lambda body, **more: [(unit.citation, unit.text) for unit in edition_of(tei(body, **more)).units]


def cts(*levels):
    """A header that declares levels of citation, each as its name and its step in the path."""
    path, patterns = "/tei:TEI/tei:text/tei:body/tei:div", ""
    for number, (name, step) in enumerate(levels, 1):
        path += f"{step}[@n='${number}']"
        patterns = f'<cRefPattern n="{name}" replacementPattern="#xpath({path})"/>{patterns}'
    return f'<encodingDesc><refsDecl n="CTS">{patterns}</refsDecl></encodingDesc>'


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("lumen <note>lux <hi>B</hi></note> de lumine", "lumen de lumine"),
        ("utinam<note>a</note>ego<note>b</note>, possim", "utinam ego, possim"),
        ("deus <app>\n <lem>uerus</lem>\n <rdg>unus<add>que</add></rdg>\n</app>\n , lux", "deus uerus, lux"),
        ("<app><rdgGrp><lem>lux</lem><rdg>nox</rdg></rdgGrp><witDetail>erased</witDetail></app>", "lux"),
        ("<choice> <sic>lumem</sic> <corr>lumen</corr> </choice>que", "lumenque"),
        ("<sic>uocauent</sic><corr>uocauerit</corr> terram", "uocauerit terram"),
        ("<sic>prouerbiia</sic> et <reg>cetera</reg>", "prouerbiia et cetera"),
        ("<expan><abbr>A.</abbr><ex>Auli</ex></expan> Cluenti", "Auli Cluenti"),
        ("<expan><abbr>Aug</abbr><ex>usti</ex></expan>", "Augusti"),
        ("<choice><abbr>ds</abbr><expan>deus</expan></choice>", "deus"),
        ("lu<subst> <del>c</del> <add>m</add> </subst>en", "lumen"),
        ('<del rend="strikethrough">nox</del> lux <del>est</del>', "lux est"),
        ('lu <lb break="no"/> <g/> men', "lumen"),
        ('com- <note>x</note> <lb n="20"/> <lb/> muni', "communi"),
        ("homi- <lb/></p><note>x</note><pb/><p>nem spernit", "hominem spernit"),
        ("sacer\u00ad <lb/> dotia", "sacerdotia"),
        ("paenitentiam- ecce", "paenitentiam- ecce"),
        ("multitudi<pb/>nem quod<lb/>ego", "multitudinem quod ego"),
        ("<w>fiat</w><w>lux</w> <pc>.</pc>", "fiat lux."),
        (
            "<cit><quote>fiat lux</quote> <bibl>Gen. i</bibl></cit> secundum <bibl>Marcum</bibl>",
            "fiat lux secundum Marcum",
        ),
        ("lu<!-- a comment -->men <gap/> lux", "lumen … lux"),
    ],
)
def test_the_text_is_what_the_edition_prints(cited, markup, text):
    assert cited(f"<p>{markup}</p>") == [("", text)]


def test_what_stands_beside_the_edition_is_left_out(edition_of):
    document = tei('<div subtype="MSS"><p>C = codex</p></div><div xml:lang="eng"><p>Notes</p></div><p>Textus</p>')
    document = document.replace("<body>", '<front><p>Front</p></front><body><div type="praefatio"><p>Vorwort</p></div>')
    assert [unit.text for unit in edition_of(document).units] == ["Textus"]


def test_cts_patterns_decide_what_is_cited(cited):
    body = '<div n="1" subtype="act"><div n="2" subtype="scene"><l n="300">Unus</l><l n="301">Duo</l></div></div>'
    assert cited(body, header=cts(("line", "//tei:l"))) == [("300", "Unus"), ("301", "Duo")]
    assert cited(body) == [("1.2.300", "Unus"), ("1.2.301", "Duo")]


def test_a_milestone_can_be_a_level_and_other_milestones_are_not(cited):
    body = """<div n="4"><p><milestone unit="section" n="1"/>Unus <milestone unit="altpage" n="17"/>duo
              <milestone unit="section" n="2"/>tres</p></div>"""
    header = cts(("letter", "/tei:div"), ("section", "/tei:div"))
    assert cited(body, header=header) == [("4.1", "Unus duo"), ("4.2", "tres")]


def test_an_unnumbered_preface_is_cited_by_name(cited):
    body = '<div n="1"><head>Liber</head><div subtype="preface"><p>Prius</p></div><div n="1"><p>Post</p></div></div>'
    assert cited(body) == [("1", "Liber"), ("1.[preface]", "Prius"), ("1.1", "Post")]


def test_quoted_verse_keeps_the_citation_of_the_prose(cited):
    assert cited('<div n="7"><p><quote><l n="1">Arma cano</l></quote>.</p></div>') == [("7", "Arma cano.")]


def test_a_word_divided_between_sections_belongs_to_the_first(cited):
    body = '<div n="11"><p>ad hominem spe- <pb/></p></div><div n="12"><p>rantem uenit</p></div>'
    assert cited(body) == [("11", "ad hominem sperantem"), ("12", "uenit")]


def test_headings_and_speakers_are_told_from_text(edition_of):
    units = edition_of(tei("<head>Actus</head><sp><speaker>Sosia</speaker><l>Quis est?</l></sp>")).units
    assert [unit.kind for unit in units] == [Kind.HEADING, Kind.LABEL, Kind.TEXT]


def test_cts_files_name_the_work_and_the_header_dates_it(edition_of, write):
    ti = 'xmlns="http://chs.harvard.edu/xmlns/cts"'
    names = '<groupname xml:lang="deu">Augustinus</groupname><groupname xml:lang="eng">Augustine</groupname>'
    write("a/__cts__.xml", f'<textgroup {ti} urn="urn:cts:x:a">{names}</textgroup>')
    write(
        "a/b/__cts__.xml",
        f"""<work {ti} urn="urn:cts:x:a.b"><title>Confessiones</title>
            <edition urn="urn:cts:x:a.b.c"><description>Knöll 1896</description></edition></work>""",
    )
    header = """<profileDesc><creation><date notBefore="0397" notAfter="0401"/></creation><textClass>
        <keywords scheme="#genre"><term>autobiography</term></keywords>
        <keywords scheme="#editionstatus"><term>critical-edition</term></keywords></textClass></profileDesc>"""
    edition = edition_of(tei("<p>Magnus es</p>", urn="urn:cts:x:a.b.c", header=header), "a/b/text.xml")
    assert (edition.id, edition.description, edition.language) == ("urn:cts:x:a.b.c", "Knöll 1896", "lat")
    work = edition.work
    assert (work.id, work.author, work.title) == ("urn:cts:x:a.b", "Augustine", "Confessiones")
    assert (work.dates, work.genres) == (Dates(397, 401), ("Autobiography",))

    stranger = edition_of(tei("<p>Alia</p>", urn="urn:cts:x:y.z.c"), "a/b/stranger.xml")
    assert (stranger.work.author, stranger.work.title) == ("Auctor", "Opus")


def test_the_printed_editions_year_is_not_the_works(edition_of):
    assert edition_of(tei("<p>Lux</p>", source='<bibl><date when="1893">1893</date></bibl>')).work.dates is None


def test_p4_with_named_entities_is_read_without_its_dtd(edition_of):
    document = """<!DOCTYPE TEI.2 SYSTEM "tei2.dtd" [<!ENTITY xp "Christus">]>
        <TEI.2><teiHeader/><text><body><div1 n="1"><p>&xp; &mdash; c&aelig;lum</p></div1></body></text></TEI.2>"""
    assert [(unit.citation, unit.text) for unit in edition_of(document).units] == [("1", "Christus — cælum")]


def test_an_entity_cannot_read_a_file(edition_of, write):
    secret = write("secret.txt", "arcanum")
    dtd = write("outer.dtd", '<!ENTITY leak "arcanum">')
    for doctype in (f'[<!ENTITY leak SYSTEM "{secret.as_uri()}">]', f'SYSTEM "{dtd.as_uri()}"'):
        with pytest.raises(InputError, match="&leak; is not defined"):
            list(edition_of(f"<!DOCTYPE TEI {doctype}>{tei('<p>&leak;</p>')}").units)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<TEI><text>", "not well-formed.*line 1"),
        ("<html><p>Lux</p></html>", "not TEI"),
        ("<TEI><teiHeader/></TEI>", "no <body>"),
        (tei("<hi>" * 5000 + "</hi>" * 5000), "depth"),
        ("", "empty"),
    ],
    ids=["truncated", "html", "no body", "too deep", "empty"],
)
def test_a_bad_file_is_refused_with_its_cause(edition_of, content, cause):
    with pytest.raises(InputError, match=cause):
        edition_of(content)


def test_a_milestone_does_not_overwrite_the_division_that_shares_its_name(cited):
    body = '<div n="2"><div n="7"><p><milestone unit="chapter" n="4"/>O fortunatam</p></div></div>'
    assert cited(body, header=cts(("chapter", "/tei:div"), ("section", "/tei:div"))) == [("2.7", "O fortunatam")]


def test_an_apparatus_without_lemmas_gives_its_first_reading(cited):
    assert cited('<p>Magnus <app><rdg wit="#A">domine</rdg><rdg wit="#B">deus</rdg></app></p>') == [
        ("", "Magnus domine")
    ]


def test_a_text_that_lies_in_other_files_is_refused(edition_of):
    with pytest.raises(InputError, match=r"includes one\.xml"):
        edition_of(tei('<p>Lux</p><xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="one.xml"/>'))


def test_the_day_a_file_was_made_is_not_the_works_date(edition_of):
    header = '<profileDesc><creation><date when="2021-03-04"/></creation></profileDesc>'
    assert edition_of(tei("<p>Lux</p>", header=header)).work.dates is None
