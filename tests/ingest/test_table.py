import csv
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym import InputError
from damsym.ingest.readers import UnknownFormatError, reader_for
from tests.support import read

CREED = [("1", "Credo in unum Deum, Patrem."), ("2", "Et in unum Dominum.")]


def cited(path):
    return [(unit.citation, unit.text) for edition in read(path) for unit in edition.units]


@pytest.mark.parametrize(
    "content",
    [
        'ref,text\n1,"Credo in unum Deum, Patrem."\n2,Et in unum Dominum.',
        "\ufeffsep=;\r\nID;Text\r\n1;Credo in unum Deum, Patrem.\r\n;\r\n2;Et in unum Dominum.\r\n",
        "Text\nThe Creed, in Latin\n\nVerse no.\tContent\n1\tCredo in unum Deum, Patrem.\n2\tEt in unum Dominum.\n",
        "sentence | citation\rCredo in unum Deum, Patrem. | 1\rEt in unum Dominum. | 2",
        "verse\nCredo in unum Deum, Patrem.\n\nverse\nEt in unum Dominum.\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(write, content):
    assert cited(write("creed.csv", content)) == CREED


def test_a_spreadsheet_saved_as_unicode_text_is_a_table(write):
    content = "ref\ttext\n" + "\n".join(map("\t".join, CREED))
    assert cited(write("creed.txt", content.encode("utf-16"))) == CREED


@pytest.mark.parametrize("content", ["Arma, virumque, cano", "arma\tvirum\tcano", "Text, as printed, by verse"])
def test_prose_is_not_taken_for_a_table(write, content):
    assert reader_for(write("a.txt", content)).name == "plain text"


def test_book_chapter_and_verse_make_the_citation(write):
    path = write("a.csv", "id,book,chapter,verse,text\n7,John,1.0,10,In mundo erat")
    assert cited(path) == [("John 1.10", "In mundo erat")]


def test_a_passage_column_of_references_is_the_citation(write):
    assert cited(write("a.csv", "passage,text\nGenesis 1:3,Fiat lux")) == [("Genesis 1:3", "Fiat lux")]


def test_rows_group_into_works(write):
    content = """Author,Work,Date,Genre,Language,Text
Vergil,Aeneid,29-19 BCE,epic|poetry,lat,Arma virumque cano
Augustine,Confessions,397.0,NA,lat,Magnus es domine
VERGIL,Aeneid.,,epic,lat,Italiam fato profugus
,,unknown,,grc,φῶς ἐκ φωτός"""
    assert [
        (e.work.author, e.work.title, e.work.dates, e.work.genres, e.language, len(list(e.units)))
        for e in read(write("my_texts.csv", content))
    ] == [
        ("Vergil", "Aeneid", (-29, -19), ("epic", "poetry"), "lat", 2),
        ("Augustine", "Confessions", (397, 397), (), "lat", 1),
        ("", "my texts", None, (), "grc", 1),
    ]


@pytest.mark.parametrize("last", ['facta est"', "facta est"])
def test_a_quotation_in_unquoted_tsv_swallows_no_rows(write, last):
    assert cited(write("a.tsv", f'ref\ttext\n3\t"Fiat lux\n4\t{last}')) == [("3", '"Fiat lux'), ("4", last)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("text,content\nFiat lux,Let there be light", "Several columns .*“text”, “content”"),
        ("ref,text\n1,Fiat lux\n2,Dixitque Deus, fiat", "Line 3 has more cells"),
        ("ref,text\n1,Fiat\nlux", "Line 3 has fewer cells"),
        ('ref,text\n1,"Fiat lux\n2,Et facta est', "Line 2: .*quotation mark"),
        ("date,text\n01/02/397,Fiat lux", "Line 2: “01/02/397” is not a year"),
        ("ref,text\n", "no text"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_cause(write, content, cause):
    with pytest.raises(InputError, match=cause):
        cited(write("a.csv", content))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("dates.csv", "author,title,verse\nVergil,Aeneid,12"),
        ("metadata.txt", "TEXT_ID\tAUTHOR_NAME\tTITLE\n1\tHomer\tIlias"),
    ],
)
def test_a_table_of_metadata_is_no_text(write, name, content):
    with pytest.raises(UnknownFormatError, match=r"(?i)columns are: .*“title”"):
        cited(write(name, content))


@given(st.lists(st.text('lux φῶς,;|"\n', max_size=12).map("Fiat{}".format), min_size=1), st.sampled_from(",;|\t"))
def test_what_a_spreadsheet_quotes_comes_back(tmp_path_factory, cells, separator):
    csv.writer(saved := StringIO(), delimiter=separator).writerows([("id", "text"), *enumerate(cells)])
    (path := tmp_path_factory.getbasetemp() / "saved.csv").write_bytes(saved.getvalue().encode())
    assert " ".join(text for _, text in cited(path)).split() == " ".join(cells).split()


def test_merged_cells_carry_down_and_every_level_is_cited(write):
    (edition,) = read(write("t.csv", "author,title,poem,line,text\nCatullus,Carmina,5,1,Vivamus\n,,7,1,Quaeris\n"))
    assert (edition.work.author, [unit.citation for unit in edition.units]) == ("Catullus", ["5.1", "7.1"])
