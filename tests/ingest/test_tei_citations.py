import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym.engine.language import Unit
from damsym.ingest.formats.tei.markers import cite_by_markers
from tests.support import read, tei


@pytest.fixture
def cited(write):
    def cited(body, **more):
        return [(unit.citation, unit.text) for unit in next(read(write("text.xml", tei(body, **more)))).units]

    return cited


@pytest.fixture
def citations(cited):
    return lambda body, **more: [citation for citation, _ in cited(body, **more)]


def lines(*numbers):
    return "".join(f'<l n="{n}">arma</l>' if n else "<l>arma</l>" for n in numbers)


def test_lines_between_every_fifth_are_counted_anew_in_each_poem(citations):
    poem = lines(0, 0, 0, 0, 5, 0)
    body = f'<div n="1">{poem}</div><div n="2">{lines(0, 0)}</div><div n="3">{poem}</div>'
    assert citations(body)[3:9] == ["1.4", "1.5", "1.6", "2.1", "2.2", "3.1"]


def test_counted_lines_never_overtake_a_printed_number(citations):
    assert citations(lines(5, 0, 0, 0, 0, 0, 10)) == ["5", "6", "7", "8", "9", "9", "10"]


def test_a_line_shared_by_two_speakers_is_counted_once(citations):
    body = f'{lines(5)}<l part="I">quis</l><l part="F">ego</l>{lines(0, 0, 0, 10)}'
    assert citations(body) == ["5", "6", "6", "7", "8", "9", "10"]


def test_a_play_is_cited_by_line_and_not_by_strophe_or_card(citations):
    header = '<encodingDesc><refsDecl><step refunit="line"/><state unit="card"/></refsDecl></encodingDesc>'
    body = f'<div2 type="strophe" n="1"><milestone unit="card" n="104"/>{lines(0, 105, 0)}</div2>'
    assert citations(body, header=header) == ["104", "105", "106"]


def test_a_text_without_pages_is_cited_by_its_numbered_line_breaks(cited):
    body = '<div n="r"><ab><lb n="1"/>Dis Mani<lb n="2" break="no"/>bus sacrum <lb n="3"/>Iulia</ab></div>'
    assert cited(body) == [("r.1", "Dis Manibus"), ("r.2", "sacrum"), ("r.3", "Iulia")]


def test_pages_of_one_edition_cite_where_nothing_else_does(cited):
    body = '<p>lux <pb n="7" ed="a"/>nox <pb n="90" ed="b"/>et <lb n="5"/>dies <pb n="8" ed="a"/>sol</p>'
    assert cited(body) == [("before p. 7", "lux"), ("p. 7", "nox et dies"), ("p. 8", "sol")]


def test_pages_are_added_only_to_very_long_divisions(citations):
    pages = [f'<pb n="{n}"/> lux ' for n in range(1, 9)]
    assert citations(f'<div n="2"><p>{"".join(pages)}</p></div>')[-1] == "2, p. 8"
    assert citations(f'<div n="2"><p>{"".join(pages[:3])}</p></div>')[-1] == "2"


def test_a_manuscript_is_cited_by_page_column_and_line(citations):
    assert citations('<pb xml:id="BA44"/><p><cb n="2"/><lb n="3"/>lux <lb n="4"/>nox</p>') == ["BA44.2.3", "BA44.2.4"]


def test_a_long_text_without_numbers_is_cited_by_paragraph(citations):
    assert citations('<div type="title" n="0"><p>Opus</p></div>' + "<p>Lux.</p>" * 12)[:3] == ["[title]", "¶ 1", "¶ 2"]


def test_a_section_number_that_repeats_its_chapter_is_not_doubled(citations):
    assert citations('<div n="2"><div n="2.29"><p>lux</p></div></div>') == ["2.29"]


def test_identifiers_cite_verses_without_their_quarters(cited):
    body = """<div n="2"><lg xml:id="Ram_2,094.45"><l xml:id="Ram_2,094.45a"><seg n="a">āyas te</seg>
              <seg n="b">vipulaḥ</seg> || 45 ||</l></lg><note type="analysis"><l>āyaḥ te</l></note></div>"""
    assert cited(body) == [("2.94.45", "āyas te vipulaḥ ||")]


def test_serial_identifiers_cite_nothing(citations):
    assert citations('<div n="3"><p xml:id="p_17">Lux.</p><p xml:id="p_18">Nox.</p></div>') == ["3", "3"]


def test_an_ancient_commentary_in_notes_is_text_under_its_own_siglum(cited):
    body = """<p xml:id="TU_2.1">brahmavid</p>
        <note type="commentary" target="#TU_2.1" xml:id="TUBh_2.1"><p>brahmeti</p></note>
        <note type="commentary" target="#TU_2.1" resp="#editor"><p>See above.</p></note>"""
    assert cited(body) == [("TU 2.1", "brahmavid"), ("TUBh 2.1", "brahmeti")]


def test_a_number_in_a_label_cites_what_follows(cited):
    assert cited("<label>[l. 10.30]</label><p>tatroddeśaḥ</p>") == [("10.30", "tatroddeśaḥ")]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "<lg><l>agnim /</l><l>īḷe // RV_1,1.1 //</l></lg><p>=======</p><p>agniḥ // RV_1,1.2 //</p>",
            [("1.1.1", "agnim /"), ("1.1.1", "īḷe //"), ("1.1.2", "agniḥ //")],
        ),
        ("<p>धर्मः ॥ १ ॥ अर्थः ॥ २ ॥</p>", [("1", "धर्मः ॥"), ("2", "अर्थः ॥")]),
        (
            "<p>(PB 1.1) agniḥ (PB 1.2) somaḥ (RV 9.1) iti (PB 1.3) vāyuḥ</p>",
            [("1.1", "agniḥ"), ("1.2", "somaḥ (RV 9.1) iti"), ("1.3", "vāyuḥ")],
        ),
        (
            "<l>athāto | BS_1,1.1 |</l><p>tatra // 1 //</p><l>janmādi | BS_1,1.2 |</l>",
            [("1.1.1", "athāto |"), ("1.1.1", "tatra //"), ("1.1.2", "janmādi |")],
        ),
    ],
    ids=["closing", "bare numbers", "opening", "commentary"],
)
def test_markers_in_the_running_text_become_citations(cited, body, expected):
    assert cited(body) == expected


def test_a_verse_does_not_lend_its_number_to_the_prose_before_it(citations):
    assert citations(f"<p>{'atha khalu ' * 40}</p><lg><l>gāthā // Lal_3.1 //</l></lg>") == ["before 3.1", "3.1"]


@given(
    st.lists(st.sampled_from(["agni", "soma", "/", "//", "// 3 //", "| RV_1,2 |", "(PB 1.2)", "Ap1.2/"]), min_size=1)
)
def test_taking_out_markers_loses_no_word(pieces):
    kept = " ".join(unit.text for unit in cite_by_markers([Unit("", " ".join(pieces))])).split()
    assert [word for word in kept if word.islower()] == [piece for piece in pieces if piece.islower()]
