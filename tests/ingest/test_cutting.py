from hypothesis import given
from hypothesis import strategies as st

from damsym.engine.language import Kind, Unit
from damsym.engine.language.edition import LINE, PARAGRAPH, SPACE
from damsym.ingest.cutting import LONGEST, SHORTEST, cut
from tests.support import GREEK, LATIN


def cut_text(text, language=LATIN):
    return [passage.text for passage in cut([Unit("1", text)], language.analyzer)]


def test_sentences_end_even_before_a_small_letter():
    sentences = [
        "magnus es, domine, et laudabilis ualde.",
        "et quomodo inuocabo deum meum?",
        "da mihi, domine, scire et intellegere.",
    ]
    assert cut_text(" ".join(sentences)) == sentences


def test_abbreviations_end_no_sentence():
    sentence = (
        "Haec omnia tum scripsit ad nos M. Tullius cum collega suo consule Cn. Pompeio "
        "ante diem quartum Kal. Ian. in foro Romano sedens."
    )
    assert cut_text(sentence) == [sentence]


def test_a_greek_question_mark_ends_a_sentence_and_a_raised_dot_does_not():
    sentences = [
        "τίς ἐστιν οὗτος ὁ βασιλεύς\u037e",
        "κύριος τῶν δυνάμεων λέγει ταῦτα· αὐτός ἐστιν ὁ βασιλεὺς τῆς δόξης.",
    ]
    assert cut_text(" ".join(sentences), GREEK) == sentences


def test_short_sentences_are_joined():
    first, second = "Quid? Ita. Gallia est omnis diuisa.", "Horum omnium fortissimi sunt Belgae. Amen."
    assert cut_text(f"{first} {second}") == [first, second]


def test_an_endless_sentence_is_split_at_its_strongest_pause():
    first, second = "et uerbum, " * 14 + "et lumen;", "et uita, " * 24 + "et finis."
    assert cut_text(f"{first} {second}") == [first, second]


def test_a_passage_keeps_its_range_and_each_word_its_line():
    lines = ["Arma uirumque cano, Troiae", "qui primus ab oris uenit. Musa,", "mihi causas memora, quo numine."]
    first, second = cut([Unit(f"1.{n}", line, LINE) for n, line in enumerate(lines, 1)], LATIN.analyzer)
    assert (first.cited_as, second.cited_as) == ("1.1–1.2", "1.2–1.3")
    assert second.citation_at(second.text.index("mihi")) == "1.3"


def test_a_sentence_runs_on_over_a_paragraph_break_but_not_out_of_a_heading():
    units = [
        Unit("1", "Liber primus", kind=Kind.HEADING),
        Unit("1", "in principio erat"),
        Unit("2", "uerbum apud deum."),
    ]
    passages = cut(units, LATIN.analyzer)
    assert [passage.text for passage in passages] == ["Liber primus", "in principio erat uerbum apud deum."]


WORDS = st.sampled_from(["et", "lux", "Deus", "M.", "est.", "quid?", "uia,", "uita;", "re-", "x" * 30])
UNITS = st.builds(
    Unit,
    st.sampled_from("1234"),
    st.lists(WORDS, min_size=1, max_size=150).map(" ".join),
    st.sampled_from([PARAGRAPH, LINE, SPACE]),
    st.sampled_from([Kind.TEXT, Kind.TEXT, Kind.HEADING]),
)


@given(st.lists(UNITS, max_size=6))
def test_every_word_comes_out_once_with_its_citation(units):
    came_out = []
    for passage in cut(units, LATIN.analyzer):
        assert len(passage.text.replace("-\n", "").split()) < LONGEST + 2 * SHORTEST
        offset = 0
        for word in passage.text.split():
            offset = passage.text.index(word, offset)
            came_out.append((word, passage.citation_at(offset)))
            offset += len(word)
    assert came_out == [(word, unit.citation) for unit in units for word in unit.text.split()]


def test_a_dash_that_ends_a_paragraph_joins_no_words():
    (passage,) = cut([Unit("1", "sic enim dicit-"), Unit("1", "fiat lux")], LATIN.analyzer)
    assert LATIN.analyzer.written_words(passage.text) == ["sic", "enim", "dicit", "fiat", "lux"]
