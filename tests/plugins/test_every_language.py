"""What holds for every installed language."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import INSTALLED

pytestmark = pytest.mark.parametrize("language", list(INSTALLED), ids=lambda language: language.code)

SIGNS = " \n.,;·'’ʼ-[]<>\u00ad\u0301\u0313\u0345"


def texts_in(language):
    letters = sorted({letter for letter in language.sample.read_text() if letter.isalpha()})
    return st.text(st.sampled_from([*letters, *SIGNS]) | st.characters(codec="utf-8"), max_size=40)


@given(data=st.data())
def test_tokens_point_at_whole_words_of_the_original(language, data):
    text, analyzer = data.draw(texts_in(language)), language.analyzer
    tokens = analyzer.tokens(text)
    assert [text[token.start : token.end] for token in tokens] == analyzer.written_words(text)
    assert [token.word for token in tokens] == analyzer.words(text)


@given(data=st.data())
def test_folding_twice_is_folding_once(language, data):
    for word in language.analyzer.words(data.draw(texts_in(language))):
        assert word.loose.split() == [word.loose]
        assert language.analyzer.word(word.loose).loose == word.loose


def test_composed_and_decomposed_text_have_the_same_words(language):
    text = language.sample.read_text()
    composed, decomposed = (unicodedata.normalize(form, text) for form in ("NFC", "NFD"))
    assert language.analyzer.words(composed) == language.analyzer.words(decomposed)


def test_the_examples_are_found_in_the_sample(language, sample):
    assert language.examples
    for example in language.examples:
        assert sample.search(example, language.code).hits[0].similarity > 60


def test_the_sample_is_labelled(language, sample):
    works = sample.works(language.code)
    assert works
    assert all(work.sample and "Sample" in work.editions[0].description for work in works)
