"""The word arrays against a plain scan."""

from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from damsym import Analyzer, InputError
from damsym.engine.catalog.records import Passage
from damsym.engine.concordance.builder import SegmentBuilder
from damsym.engine.concordance.phrases import find_phrase
from damsym.engine.concordance.query import parse_phrase
from damsym.engine.concordance.segment import Segment
from damsym.engine.language import Kind
from tests.support import LATIN


class Splitting(Analyzer):
    """Every word can also be read letter by letter, or as its first letter and the rest."""

    def readings(self, strict, loose):
        return tuple(dict.fromkeys([tuple(loose), (loose[0], loose[1:])])) if len(loose) > 1 else ()


ANALYZER = Splitting()
WORDS = st.text("ab", min_size=1, max_size=3)
EDITIONS = st.lists(st.lists(st.lists(WORDS, max_size=5), max_size=3), min_size=1, max_size=3)


def begins_a_match(words, forms):
    for readings in product(*(ANALYZER.word(word).readings for word in words[: len(forms)])):
        parts = [part for reading in readings for part in reading]
        if any(parts[start : start + len(forms)] == forms for start in range(len(readings[0]))):
            return True
    return False


@given(EDITIONS, st.lists(WORDS, min_size=1, max_size=4))
def test_a_phrase_is_found_exactly_where_a_plain_scan_finds_it(tmp_path_factory, editions, forms):
    builder, expected, position = SegmentBuilder(ANALYZER), [], 1
    for revision, passages in enumerate(editions):
        builder.begin_edition(revision)
        for passage in passages:
            builder.add(Passage(" ".join(passage), "1", (), " ", Kind.TEXT))
        words = [word for passage in passages for word in passage]
        expected += [position + start for start in range(len(words)) if begins_a_match(words[start:], forms)]
        position += len(words) + 1
    builder.write(path := tmp_path_factory.mktemp("segment") / "words")
    assert find_phrase(Segment(path), forms)[0].tolist() == expected


@given(st.text(st.sampled_from('ab *?"“-($ORNEA/1') | st.characters(codec="utf-8"), max_size=20))
def test_any_query_gives_words_or_a_message(query):
    try:
        outcome = parse_phrase(query, LATIN.analyzer)
    except InputError as error:
        outcome = [str(error)]
    assert outcome
    assert all(outcome)
