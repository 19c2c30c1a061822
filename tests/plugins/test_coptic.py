"""Coptic strokes, bound groups and nomina sacra."""

import pytest

from damsym.plugins.coptic import COPTIC

analyzer = COPTIC.analyzer


def held_by(written):
    (word,) = analyzer.words(written)
    return set(word.terms.split())


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("ⲠⲚⲞⲨⲦⲈ", "ⲡⲛⲟⲩⲧⲉ"),
        ("ϢⲎⲢⲒ", "ϣⲏⲣⲓ"),
        ("ⲙ̄ⲡⲛⲟⲩⲧⲉ", "ⲙⲡⲛⲟⲩⲧⲉ"),
        ("ϩ︤ⲙ︥ⲡⲣⲁⲛ", "ϩⲙⲡⲣⲁⲛ"),
        ("ⲉ̀ⲃⲟⲗ", "ⲉⲃⲟⲗ"),
        ("ⲡⲁⲓ̈", "ⲡⲁⲓ"),
        ("ⲉ̀ⲧⲁϥ-ⲑⲁⲙⲓⲟ", "ⲉⲧⲁϥⲑⲁⲙⲓⲟ"),
        ("ⲙⲛ⳿ⲡⲣⲱⲙⲉ", "ⲙⲛⲡⲣⲱⲙⲉ"),
        ("ⲡⲛ[ⲟⲩ]ⲧⲉ", "ⲡⲛⲟⲩⲧⲉ"),
        ("ϣηρε", "ϣⲏⲣⲉ"),
    ],
)
def test_case_strokes_and_signs_neither_split_nor_hide_a_word(written, plain):
    assert analyzer.written_words(written) == [written]
    assert analyzer.word(written).loose == plain


@pytest.mark.parametrize(
    ("group", "word"),
    [
        ("ⲙ̄ⲡⲛⲟⲩⲧⲉ", "ⲛⲟⲩⲧⲉ"),
        ("ⲙ̄ⲡⲛⲟⲩⲧⲉ", "ⲡⲛⲟⲩⲧⲉ"),
        ("ⲚⲦⲈⲪⲚⲞⲨϮ", "ⲛⲟⲩϯ"),
        ("ϫⲉⲛⲧⲁϥⲥⲱⲧⲙ̄", "ⲥⲱⲧⲙ"),
        ("ⲫⲏⲉ̀ⲧⲁϥⲑⲁⲙⲓⲟ", "ⲑⲁⲙⲓⲟ"),
        ("ⲉⲧϩⲛ̄ⲙ̄ⲡⲏⲩⲉ", "ⲡⲏⲩⲉ"),
        ("ⲛ̄ⲑⲉ", "ϩⲉ"),
        ("ⲛ̄ⲧⲉⲩⲛⲟⲩ", "ⲟⲩⲛⲟⲩ"),
        ("ϩⲙ̄ⲡⲉϩⲟⲟⲩ", "ϩⲟⲟⲩ"),
        ("ⲁϥⲓ̀", "ⲓ"),
        ("ⲙ̄ⲡⲉϥⲥⲕⲉⲩⲟⲥ", "ⲥⲕⲉⲩⲟⲥ"),
    ],
)
def test_a_word_is_found_in_its_bound_group(group, word):
    assert word in held_by(group)


@pytest.mark.parametrize(
    ("group", "other"),
    [("ⲛⲟⲩⲧⲉ", "ⲟⲩⲧⲉ"), ("ⲙ̄ⲡⲛⲟⲩⲧⲉ", "ⲧⲉ"), ("ⲛⲉⲥⲛⲏⲩ", "ⲛⲏⲩ"), ("ⲡⲉⲧⲣⲟⲥ", "ⲣⲟⲥ"), ("ⲁⲓⲛⲁⲩ", "ⲓ")],
)
def test_a_common_word_is_not_cut_further(group, other):
    assert other not in held_by(group)


@pytest.mark.parametrize(
    ("contracted", "full"),
    [("ⲓ︤ⲥ︥", "ⲓⲏⲥⲟⲩⲥ"), ("ⲙ̄ⲡⲉⲭ̄ⲥ̄", "ⲭⲣⲓⲥⲧⲟⲥ"), ("Ⲡⲭ̅ⲥ̅", "ⲭⲣⲓⲥⲧⲟⲥ"), ("ⲡⲉⲡ̅ⲛ̅ⲁ̅", "ⲡⲛⲉⲩⲙⲁ"), ("ⲡⲉⲥ̄⳨ⲟ︤ⲥ︥", "ⲥⲧⲁⲩⲣⲟⲥ")],
)
def test_a_sacred_name_answers_the_full_word(contracted, full):
    assert full in held_by(contracted)


def test_what_only_looks_like_a_sacred_name_is_left_alone():
    assert "ⲓⲏⲥⲟⲩⲥ" not in held_by("ⲓⲥ")
    assert not any("ϫⲟⲉⲓⲥ" in term for term in held_by("ⲛⲟϫⲥ̄"))


def test_a_glide_is_one_sound_however_it_is_written():
    assert "ϫⲟⲓⲥ" in held_by("ⲡϫⲟⲉⲓⲥ") & held_by("ⲡϫⲟⲓ̈ⲥ")


def test_a_line_filler_is_no_word():
    assert analyzer.written_words("ϩⲁⲙⲏⲛⲻ ⲻⲻ") == ["ϩⲁⲙⲏⲛ"]


def test_coptic_typed_with_greek_letters_is_understood_but_greek_is_not_coptic():
    assert analyzer.query_spellings("πνουτε") == ("ⲡⲛⲟⲩⲧⲉ",)
    assert analyzer.converter("πϣηρε μπνουτε")("πϣηρε μπνουτε") == "ⲡϣⲏⲣⲉ ⲙⲡⲛⲟⲩⲧⲉ"
    assert analyzer.converter("ἐν ἀρχῇ ἦν ὁ λόγος") is None
    assert not analyzer.recognises("ἐν ἀρχῇ ἦν ὁ λόγος")
