"""Syriac points, letter forms and proclitics."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym.plugins.syriac import SYRIAC

analyzer = SYRIAC.analyzer


def held_by(written):
    (word,) = analyzer.words(written)
    return set(word.terms.split())


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("ܡܰܠܟܳܐ", "ܡܠܟܐ"),
        ("ܡܲܠܟܵܐ", "ܡܠܟܐ"),
        ("ܕܙܝ̈ܬܐ", "ܕܙܝܬܐ"),
        ("ܓܒܖ̈ܐ", "ܓܒܪܐ"),
        ("ܥܒܖ\u0323", "ܥܒܕ"),
        ("ܦܘܠܘܤ", "ܦܘܠܘܣ"),
        ("ܡܠـــܟܐ", "ܡܠܟܐ"),
        ("ܡܠـ̈ܟܐ", "ܡܠܟܐ"),
        ("ܬ\u070fܫܒܘ", "ܬܫܒܘ"),
        ("ܡ[ܠ]ܟܐ", "ܡܠܟܐ"),
        ("ܡ(ܠ)ܟܐ", "ܡܠܟܐ"),
    ],
)
def test_points_and_letter_forms_neither_split_nor_hide_a_word(written, plain):
    assert analyzer.written_words(written) == [written]
    assert analyzer.word(written).loose == plain


@given(st.lists(st.text([*map(chr, range(0x730, 0x74B)), "\u0308", "\u0323"], max_size=2), min_size=4, max_size=4))
def test_any_pointing_is_the_same_word(points):
    assert held_by("".join(map(str.__add__, "ܡܠܟܐ", points))) == {"ܡܠܟܐ"}


@pytest.mark.parametrize(
    ("written", "word"),
    [
        ("ܘܕܒܡܠܟܘܬܐ", "ܡܠܟܘܬܐ"),
        ("ܘܕܒܡܠܟܘܬܐ", "ܒܡܠܟܘܬܐ"),
        ("ܕܙܝ̈ܬܐ", "ܙܝܬܐ"),
        ("ܠܒܝܬܐ", "ܒܝܬܐ"),
        ("ܘܠܐ", "ܠܐ"),
        ("ܒܟܘܠ", "ܟܠ"),
        ("ܕܐܝܣܪܝܠ", "ܐܝܣܪܐܝܠ"),
    ],
)
def test_a_word_is_found_after_its_proclitics(written, word):
    assert word in held_by(written)


@pytest.mark.parametrize("word", ["ܒܝܬܐ", "ܒܪܐ", "ܕܝܢ", "ܠܒܐ", "ܠܚܡܐ", "ܕܗܒܐ", "ܠܗܘܢ", "ܠܐ"])
def test_a_word_that_merely_begins_like_a_proclitic_stays_whole(word):
    assert held_by(word) == {word}


def test_the_letters_before_seyame_are_no_word():
    assert "ܕܙܝ" not in held_by("ܕܙܝ̈ܬܐ")


def test_the_paragraph_mark_ends_a_sentence_and_the_lesser_points_do_not():
    text = "ܘܐܡܪ ܐܠܗܐ܆ ܢܗܘܐ ܢܘܗܪܐ܀ ܘܗܘܐ ܢܘܗܪܐ."
    assert [text[start:] for start in analyzer.sentence_starts(text)] == ["ܘܗܘܐ ܢܘܗܪܐ."]
