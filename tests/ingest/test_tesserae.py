import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym import InputError
from damsym.engine.language.edition import LINE, PARAGRAPH, SPACE
from damsym.ingest.formats.tesserae import READER
from tests.support import read

AENEID = "<verg. aen. 1.1>\tArma virumque cano, Troiae qui primus ab oris\n<verg. aen. 1.2>\tItaliam fato profugus\n"


def cited(path):
    return [(unit.citation, unit.text) for unit in next(read(path)).units]


def test_the_name_gives_the_work_and_the_tag_its_abbreviation(write):
    edition = next(read(write("basil_of_caesarea.de_legendis_ii.tess", "<basil. de_leg. 1.1> πολλά με")))
    work = edition.work
    assert edition.id == work.id == "tesserae:basil_of_caesarea.de_legendis_ii"
    assert (work.author, work.title, work.abbreviation) == ("Basil of Caesarea", "De Legendis II", "Basil. De Leg.")


@pytest.mark.parametrize("name", ["aeneid.tess", "my.aeneid.txt"])
def test_a_file_named_otherwise_has_no_identifier(write, name):
    edition = next(read(write(name, AENEID)))
    assert (edition.id, edition.work.id, edition.work.author) == ("", "", "")
    assert [unit.citation for unit in edition.units] == ["1.1", "1.2"]


@pytest.mark.parametrize(
    ("tag", "citation"),
    [
        ("hom.od 9.12", "9.12"),
        ("hp. Epid..1.2.3", "1.2.3"),
        ("plat. Lovers.132a", "132a"),
        ("<isoc. letters 2.1", "2.1"),
        ("philostr. vs. 1.praef", "1.praef"),
        ("apollod. 1. Library.2.5.9", "2.5.9"),
        ("greg. christus_patiens. praef.", "praef"),
    ],
)
def test_the_citation_is_the_tag_without_the_abbreviation(write, tag, citation):
    assert cited(write("a.b.tess", f"<{tag}> λόγος")) == [(citation, "λόγος")]


def test_parts_are_one_edition_in_the_order_of_their_numbers(write):
    parts = [write(f"homer.iliad.part.{n}.tess", f"<hom. il. {n}.1> ὣς") for n in (1, 2, 10)]
    write("homer.iliad_parva.tess", "<il. parv. 1> Ἴλιον")
    assert READER.companions(parts[2]) == parts
    assert next(read(parts[0])).id == "tesserae:homer.iliad"
    assert [citation for citation, _ in cited(parts[0])] == ["1.1", "2.1", "10.1"]


def test_a_whole_file_stands_for_the_parts_beside_it(write):
    whole, part = write("vergil.aeneid.tess", AENEID), write("vergil.aeneid.part.1.tess", AENEID)
    assert READER.companions(part) == [whole, part]
    assert len(cited(whole)) == 2


def test_what_tells_parts_apart_stays_in_the_citation(write):
    first = write("pindar.odes.part.1.olympians.tess", "<pind. o. 1.1> ἄριστον μὲν ὕδωρ")
    write("pindar.odes.part.2.pythians.tess", "<pind. p. 1.1> χρυσέα φόρμιγξ")
    assert [citation for citation, _ in cited(first)] == ["o. 1.1", "p. 1.1"]
    assert next(read(first)).work.abbreviation == "Pind."


def test_marks_before_a_capital_end_up_on_it(write):
    [(_, text)] = cited(write("a.b.tess", "<hom. il. 1.3>\t\u0313\u0301Αϊδι: “\u0314Ελένη"))
    assert unicodedata.normalize("NFC", text) == "Ἄϊδι: “Ἑλένη"


def test_a_garbled_quotation_mark_does_not_join_its_word(write):
    assert cited(write("a.b.tess", "<pind. o. 1.1> â\x80\x9cφίλια")) == [("1.1", "“φίλια")]


def test_verse_keeps_its_lines_and_a_book_opens_a_paragraph(write):
    units = next(read(write("a.b.tess", AENEID + "<verg. aen. 2.1> Conticuere omnes"))).units
    assert [unit.opens for unit in units] == [PARAGRAPH, LINE, PARAGRAPH]


def test_prose_runs_on_over_a_page_that_ends_in_mid_sentence(write):
    words = "καὶ τοῦτο " * 10
    units = next(read(write("a.b.tess", f"<pl. 1a> {words}ὦ\n<pl. 1b> Κρίτων {words}ἐστίν.\n<pl. 1c> {words}"))).units
    assert [unit.opens for unit in units] == [PARAGRAPH, SPACE, PARAGRAPH]


def test_a_wrapped_line_keeps_its_citation(write):
    found = cited(write("a.b.tess", "<cic. 1> Quo usque\ntandem\n<cic. 2>\n<et> o tempora"))
    assert found == [("1", "Quo usque"), ("1", "tandem"), ("2", "<et> o tempora")]


def test_a_file_without_tags_is_refused(write):
    with pytest.raises(InputError, match="tag such as"):
        cited(write("a.b.tess", "Arma virumque cano"))


@pytest.mark.parametrize("head", ['<l n="1.1">Arma</l>', "<p>Arma</p>", "<et cetera> Arma cano"])
def test_other_markup_is_not_claimed(head):
    assert not READER.shown_by(head)


@given(st.lists(st.text("ab1. _", max_size=8), min_size=1, max_size=4))
def test_no_words_are_lost_whatever_the_tags(tmp_path_factory, tags):
    path = tmp_path_factory.getbasetemp() / "any.tags.tess"
    path.write_text("".join(f"<a. {tag}> verbum\n" for tag in tags))
    assert [text for _, text in cited(path)] == ["verbum"] * len(tags)
