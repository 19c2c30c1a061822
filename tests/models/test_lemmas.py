"""The shipped lemmatizers, on real words and on any text."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym.engine.language import Analyzer
from damsym.models.lemmas.edits import Edit
from tests.plugins.test_every_language import texts_in
from tests.support import INSTALLED

every_language = pytest.mark.parametrize("language", list(INSTALLED), ids=lambda language: language.code)


def lemmas(code, written):
    analyzer = INSTALLED.get(code).analyzer
    return analyzer.lemmas(analyzer.word(written))


def every_lemma(code, written):
    analyzer = INSTALLED.get(code).analyzer
    return analyzer.lemmas_of([analyzer.word(written)])[0]


def loose(code, written):
    return INSTALLED.get(code).analyzer.word(written).loose


@pytest.mark.parametrize(
    ("code", "lemma", "forms"),
    [
        ("lat", "lumen", "lumine luminis lumina lumenque"),
        ("lat", "fero", "tulit ferre ferebant"),
        ("lat", "impius", "inpiorum impii"),
        ("grc", "φῶς", "φωτός φωτί ΦΩΤΟΣ"),
        ("grc", "γίγνομαι", "γίνεται ἐγένετο γέγονεν"),
        ("grc", "διά", "δι’ διὰ"),
        ("chu", "богъ", "бг҃а бо́гомъ ⰱⱁⰳⰰ"),
        ("chu", "сътворити", "сътвори сотворѝ сотвори́ша"),
        ("chu", "дивити", "дивишасѧ дивишѧ"),
        ("ara", "كتاب", "والكتاب كتابهم ٱلۡكِتَٰبُ"),
        ("ara", "قال", "قالوا يقول فقلت"),
        ("syc", "ܡܠܟܘܬܐ", "ܘܡܠܟܘܬܗ ܠܡܠܟܘܬܐ"),
        ("syc", "ܩܡ", "ܩܐܡ ܢܩܘܡ"),
        ("syc", "ܠ", "ܠܗ ܠܟܘܢ"),
        ("cop", "ⲛⲟⲩⲧⲉ", "ⲙⲡⲛⲟⲩⲧⲉ ⲙⲫⲛⲟⲩϯ"),
        ("cop", "ⲥⲱⲧⲙ", "ⲁϥⲥⲱⲧⲙ ⲁⲩⲥⲱⲧⲉⲙ ⲁϥⲥⲟⲧⲙϥ"),
        ("san", "gam", "गच्छति jagāma gatvā"),
        ("san", "rāma", "rāmo rāmeṇa rāmaśca"),
    ],
)
def test_forms_spellings_and_dialects_meet_in_one_lemma(code, lemma, forms):
    assert {lemmas(code, form)[0] for form in forms.split()} == {loose(code, lemma)}


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("lat", "volvitur", "velle"),
        ("lat", "lumine", "limine"),
        ("grc", "ἦν", "ἥν"),
        ("grc", "θεοῦ", "θέσει"),
        ("syc", "ܡܠܟܐ", "ܡܠܐܟܐ"),
        ("ara", "قالوا", "قليل"),
    ],
)
def test_words_that_only_look_alike_share_no_lemma(code, one, other):
    assert not set(lemmas(code, one)) & set(lemmas(code, other))


@pytest.mark.parametrize(
    ("code", "form", "lemma"),
    [("lat", "transfunctoria", "transfunctorius"), ("grc", "ἐνανθρωπήσαντα", "ἐνανθρωπέω")],
)
def test_a_form_that_no_treebank_has_is_guessed(code, form, lemma):
    assert lemmas(code, form)[0] == loose(code, lemma)


@pytest.mark.parametrize(
    ("code", "form", "headwords"),
    [
        ("grc", "λόγου", "λόγος"),
        ("grc", "εἷς", "εἷς"),
        ("grc", "εἰς", "εἰς"),
        ("lat", "virumque", "uir que"),
        ("chu", "бы́сть", "бꙑти"),
        ("ara", "وكتابهم", "و كتاب هم"),
        ("syc", "ܘܠܡܠܟܘܬܐ", "ܘ ܠ ܡܠܟܘܬܐ"),
        ("cop", "ⲙⲡⲛⲟⲩⲧⲉ", "ⲛ ⲡ ⲛⲟⲩⲧⲉ"),
    ],
)
def test_every_part_of_a_word_has_its_headword_as_dictionaries_spell_it(code, form, headwords):
    found = every_lemma(code, form)
    assert set(headwords.split()) <= {*found.sure, *found.possible}
    assert {*found.sure} <= set(headwords.split())


def test_a_rare_reading_is_indexed_but_not_ranked():
    found = every_lemma("lat", "canis")
    assert {"canis", "cano"} <= {*found.possible}
    assert found.likely[0] == "canis"


@pytest.mark.parametrize(
    ("code", "form", "lemma"),
    [
        ("ara", "وبالكنيسة", "كنيسة"),
        ("ara", "دولتهم", "دولة"),
        ("ara", "الأسلوب", "أسلوب"),
        ("cop", "ⲙ̀ⲫϯ", "ⲛⲟⲩⲧⲉ"),
        ("cop", "ⲡⲉⲭ̅ⲥ̅", "ⲭⲣⲓⲥⲧⲟⲥ"),
        ("chu", "дивлѧ́хꙋсѧ", "себе"),
        ("chu", "це́рковь", "црькꙑ"),
    ],
)
def test_later_words_and_abbreviations_are_indexed_under_their_headwords(code, form, lemma):
    found = every_lemma(code, form)
    assert lemma in found.sure + found.possible


def test_a_clitic_does_not_bring_its_rare_readings():
    found = every_lemma("lat", "causasque")
    assert "qui" not in found.sure + found.possible


def test_ranking_passes_over_clitics():
    assert lemmas("ara", "والكتاب") == (loose("ara", "كتاب"),)


def test_an_ambiguous_form_has_each_lemma():
    assert {"os", "ora"} <= set(lemmas("lat", "oris"))


def test_a_sanskrit_compound_has_the_lemmas_of_its_members():
    assert set(lemmas("san", "शब्दस्पर्शरूपरसगन्धाः")) == {"śabda", "sparśa", "rūpa", "rasa", "gandha"}
    assert lemmas("san", "nara-indra") == ("nara", "indra")


def test_a_word_in_another_script_has_no_lemma():
    assert lemmas("grc", "lumen") == lemmas("lat", "φῶς") == ()


def test_an_analyzer_without_weights_gives_its_stem():
    analyzer = Analyzer()
    assert analyzer.lemmas(analyzer.word("Lúmine")) == ("lumine",)


@every_language
@given(data=st.data())
def test_any_word_has_a_few_distinct_lemmas_without_spaces(language, data):
    words = language.analyzer.words(data.draw(texts_in(language)))
    for word, (likely, sure, possible) in zip(words, language.analyzer.lemmas_of(words), strict=True):
        for found in (likely, sure + possible):
            assert bool(found) == bool(word.readings)
            assert len(set(found)) == len(found)
            assert " ".join(found).split() == list(found)
        assert len(likely) <= 6


@every_language
def test_the_help_has_a_measured_coverage(language):
    assert max(coverage.share for coverage in language.analyzer.lemma_coverage) >= 0.97


@every_language
def test_a_word_has_the_same_lemmas_alone_in_a_batch_and_in_any_thread(language):
    words, fresh = language.analyzer.words(language.sample.read_text()), type(language.analyzer)()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(fresh.lemmas, words)) == [found.likely for found in language.analyzer.lemmas_of(words)]


def test_other_weights_have_another_version():
    assert len({language.analyzer.lemma_version for language in INSTALLED}) == len(list(INSTALLED))


@given(st.text("abcα", min_size=1), st.text("abcα", min_size=1))
def test_an_edit_leads_from_the_form_to_the_lemma(form, lemma):
    (cut_head, head), (cut_tail, tail) = Edit.between(form, lemma)
    assert head + form.removeprefix(cut_head).removesuffix(cut_tail) + tail == lemma
