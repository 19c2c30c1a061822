import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym import InputError
from damsym.engine.language import Dates
from damsym.ingest.readers import reader_for
from tests.support import read


def row(number, form, misc="_"):
    return f"{number}\t{form}\t_\t_\t_\t_\t_\t_\t_\t{misc}\n"


def cited(edition):
    return [(unit.citation, unit.text) for unit in edition.units]


@pytest.fixture
def editions(write):
    return lambda text, name="a.conllu": list(read(write(name, text)))


def test_the_text_comment_is_preferred_to_the_words(editions):
    assert cited(*editions("# sent_id = s7\n# text = Fiat  lux!\0\n" + row(1, "fiat") + row(2, "lux"))) == [
        ("s7", "Fiat lux!")
    ]


def test_a_sentence_is_rebuilt_as_it_was_written(editions):
    rows = [(1, "arma"), ("2-3", "virumque"), (2, "virum"), (3, "que"), ("3.1", "ego"), (4, "cano", "SpaceAfter=No")]
    assert cited(*editions("".join(row(*cells) for cells in rows) + row(5, "."))) == [("1", "arma virumque cano.")]


def test_references_on_words_divide_a_sentence(editions):
    rows = row(1, "ad", "Ref=MATT_5.1") + row(2, "eum") + row(3, "et", "Gloss=and|Ref=MATT_5.2")
    assert cited(*editions("# text = ad eum, et\n" + rows)) == [("MATT 5.1", "ad eum,"), ("MATT 5.2", "et")]


def test_a_citation_comment_is_preferred_to_the_sentence_id(editions):
    assert cited(*editions("# sent_id = 4\n# citation = 1.2\n" + row(1, "lux"))) == [("1.2", "lux")]


def test_each_document_is_a_work_with_its_own_author_and_date(editions):
    first = "# newdoc id = x\n# meta::author = Besa\n# meta::title = Letter\n# meta::source = Naples, IB 6\n"
    text = first + "# created = 465-474\n" + row(1, "ⲁⲩⲱ") + "\n" + row(1, "ϫⲉ") + "\n# newdoc id = y\n" + row(1, "ⲛⲉ")
    assert [(e.work.author, e.work.title, e.work.dates, len(e.units)) for e in editions(text)] == [
        ("Besa", "Letter", Dates(465, 474), 2),
        ("", "y", None, 1),
    ]


def test_sentences_of_one_source_come_together(editions):
    sources = ["Domostroj, 1", "Russkaja pravda, 2", "Domostroj, 3"]
    text = "\n".join(f"# source = {source}\n" + row(1, "аще", "ref=") for source in sources)
    house, law = editions(text, "orv_torot-ud-dev.conllu")
    assert [citation for citation, _ in cited(house)] == ["1, sentence 1", "3, sentence 3"]
    assert (law.work.title, law.language, law.work.traits) == ("Russkaja pravda", "orv", {"variety": "Old East Slavic"})


@pytest.mark.parametrize("between", ["", "\n", "\n \n\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_no_sentence_is_lost_to_the_spacing_of_the_file(editions, between, line_end):
    text = "# text = fiat\n" + row(1, "fiat") + between + "# text = lux\n" + row(1, "lux")
    assert cited(*editions(text.replace("\n", line_end), "a.txt")) == [("1", "fiat"), ("2", "lux")]


def test_columns_parted_by_spaces_are_reported_with_their_line(editions):
    with pytest.raises(InputError, match="Line 2: a word needs 10 columns"):
        editions(row(1, "fiat") + row(2, "lux").replace("\t", " "))


def test_numbered_prose_is_not_taken_for_a_treebank(write):
    assert reader_for(write("a.txt", "# Genesis\n1\tIn principio creavit Deus\n")).name != "CoNLL-U"


@given(st.lists(st.tuples(st.sampled_from(["et", "que", "lux", ","]), st.booleans(), st.integers(1, 3)), min_size=1))
def test_dividing_a_sentence_keeps_its_text(tmp_path_factory, words):
    rows = (row(n, form, f"Ref={ref}" + "|SpaceAfter=No" * joined) for n, (form, joined, ref) in enumerate(words, 1))
    (path := tmp_path_factory.getbasetemp() / "random.conllu").write_text("".join(rows))
    text = "".join(unit.opens + unit.text for unit in next(read(path)).units)
    assert text.strip() == "".join(form + " " * (not joined) for form, joined, _ in words).strip()
