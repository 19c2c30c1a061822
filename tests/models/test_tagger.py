"""The shipped taggers and the parser, on real sentences and on any tokens."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.models.trees import is_tree
from tests.plugins.test_every_language import texts_in
from tests.support import INSTALLED

every_language = pytest.mark.parametrize("language", list(INSTALLED), ids=lambda language: language.code)
SLAVONIC = INSTALLED.get("chu")


def analysed(code, text, **options):
    annotator = INSTALLED.get(code).annotator
    tokens = [token for parts in annotator.split(text.split()) for token in parts]
    return dict(zip(tokens, annotator.annotate([tokens], **options)[0], strict=True))


@pytest.mark.parametrize(
    ("code", "text", "lemmas"),
    [
        ("lat", "Senatus populusque legatos misit", "senatus populus que legatus mitto"),
        ("grc", "οἱ στρατιῶται εἰς τὴν πόλιν ἦλθον", "ὁ στρατιώτης εἰς ὁ πόλις ἔρχομαι"),
        ("chu", "рече оученикомъ своимъ", "рещи оученикъ свои"),
        ("ara", "وقال الرسول لقومه", "و قال ال رسول ل قوم هو"),
        ("san", "rāmo vanaṃ jagāma", "rāma vana gam"),
        ("cop", "ⲁϥⲥⲱⲧⲙ ⲉⲡϣⲁϫⲉ", "ⲁ ⲛⲧⲟϥ ⲥⲱⲧⲙ ⲉ ⲡ ϣⲁϫⲉ"),
        ("syc", "ܘܐܡܪ ܡܠܟܐ ܠܥܒܕܘܗܝ", "ܘ ܐܡܪ ܡܠܟܐ ܠ ܥܒܕܐ"),
    ],
)
def test_a_sentence_is_split_and_lemmatized(code, text, lemmas):
    assert [analysis.lemma for analysis in analysed(code, text).values()] == lemmas.split()


def test_the_context_chooses_between_lemmas():
    assert analysed("lat", "libros in schola legis")["legis"].lemma == "lego"
    law = analysed("lat", "auctoritas huius legis magna est")["legis"]
    assert (law.lemma, law.upos) == ("lex", "NOUN")
    assert "Case=Gen" in law.features


def test_an_alternative_has_morphology_of_its_own():
    (verb,) = (other for other in analysed("lat", "auctoritas huius legis")["legis"].alternatives)
    assert (verb.lemma, verb.upos) == ("lego", "VERB")
    assert "VerbForm=" in verb.features


def test_an_unknown_name_gets_a_guess_that_says_so():
    name = analysed("lat", "Caesar ad Brogitavium legatos misit")["Brogitavium"]
    assert (name.lemma[:9], name.upos, name.is_guess) == ("Brogitaui", "PROPN", True)
    assert "Case=Acc" in name.features


def test_what_is_no_word_of_the_language_is_tagged_by_rule():
    tags = [analysis.upos for analysis in analysed("grc", "λόγος , 12 verbum +").values()]
    assert tags == ["NOUN", "PUNCT", "NUM", "X", "SYM"]


@pytest.mark.parametrize(("code", "mark"), [("syc", "܀"), ("ara", "؟"), ("san", "॥"), ("san", "||"), ("cop", "⳹")])
def test_a_scripts_own_punctuation_is_no_word(code, mark):
    assert analysed(code, mark)[mark][:2] == (mark, "PUNCT")


def test_a_slavonic_sentence_gets_its_tree():
    words = analysed("chu", "кънѧзь посъла слоугы въ градъ .", parse=True).values()
    arcs = [(2, "nsubj"), (0, "root"), (2, "obj"), (5, "case"), (2, "obl"), (2, "punct")]
    assert [(word.head, word.relation) for word in words] == arcs


@every_language
@given(data=st.data())
def test_any_tokens_get_one_analysis_each_with_alternatives_in_order(language, data):
    sentences = data.draw(st.lists(texts_in(language).map(lambda text: text.split(" ")), max_size=3))
    results = language.annotator.annotate([[], *sentences])
    assert list(map(len, results)) == [0, *map(len, sentences)]
    for analysis in (analysis for result in results for analysis in result):
        chances = [analysis.probability, *(other.probability for other in analysis.alternatives)]
        assert chances == sorted(chances, reverse=True)
        assert 0 < sum(chances) < 1.001
        assert analysis.head is None


@given(st.lists(st.sampled_from([*SLAVONIC.analyzer.written_words("и рече богъ да бѫдетъ свѣтъ"), ",", "7", "lux"])))
def test_any_sentence_gets_a_well_formed_tree(tokens):
    (words,) = SLAVONIC.annotator.annotate([tokens], parse=True)
    assert not tokens or is_tree([word.head for word in words])
    assert all((word.relation == "root") == (word.head == 0) for word in words)


def test_an_endless_sentence_is_one_tree_too():
    (words,) = SLAVONIC.annotator.annotate([["и", "рече", "богъ", ",", "да", "бѫдетъ", "свѣтъ"] * 90], parse=True)
    assert is_tree([word.head for word in words])


@every_language
def test_a_sentence_is_analysed_alike_whatever_comes_with_it(language):
    words = language.analyzer.written_words(language.sample.read_text())
    sentences = [words[start : start + 3 + start % 7] for start in range(0, len(words), 40)]
    alone = [language.annotator.annotate([sentence])[0] for sentence in sentences]
    together = language.annotator.annotate(sentences)
    assert [[word[:3] for word in sentence] for sentence in together] == [[word[:3] for word in s] for s in alone]


def test_tagging_and_parsing_need_no_pytorch():
    program = """import sys
from damsym.plugins.slavonic import SLAVONIC
assert SLAVONIC.annotator.annotate([["рече"]], parse=True)[0][0].head == 0
assert "torch" not in sys.modules"""
    subprocess.run([sys.executable, "-c", program], check=True)
