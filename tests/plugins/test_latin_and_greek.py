import pytest

from tests.support import GREEK, LATIN


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        (LATIN, "jaceo", "iaceo"),
        (LATIN, "Vvae", "uvae"),
        (LATIN, "cælum", "caelum"),
        (LATIN, "sǽcula", "saecula"),
        (LATIN, "omnipoténtem", "omnipotentem"),
        (LATIN, "Rōmānī", "romani"),
        (LATIN, "regio-\n num", "regionum"),
        (LATIN, "habita\u00adculum", "habitaculum"),
        (LATIN, "specta〈ra〉nt", "spectarant"),
        (GREEK, "θεμ\u1f73λιος", "θεμ\u03adλιος"),
        (GREEK, "ἀγαπητὸν", "ΑΓΑΠΗΤΟΝ"),
        (GREEK, "θεὸς", "θεοσ"),
        (GREEK, "λόγοϲ", "λόγος"),
        (GREEK, "ὠφέλετʼ", "ὠφέλετ'"),
        (GREEK, "δι’ οὗ", "δι᾽οὗ"),
        (GREEK, " \u0313Αχιλῆος", "Ἀχιλῆος"),
        (GREEK, "τῶι οἴκωι", "τῷ οἴκῳ"),
        (GREEK, "ἑβδόμο[υ", "ἑβδόμου"),
    ],
)
def test_spellings_meet(language, one, other):
    assert [word.loose for word in language.analyzer.words(one)] == [w.loose for w in language.analyzer.words(other)]


def test_the_strict_form_keeps_accents():
    assert [word.strict for word in GREEK.analyzer.words("Εἶς εἰς")] == ["εἶς", "εἰς"]


@pytest.mark.parametrize("word", ["virumque", "Filioque", "mecumque", "locumque", "seque"])
def test_que_is_an_enclitic(word):
    analysed = LATIN.analyzer.word(word)
    assert analysed.readings == ((analysed.loose,), (analysed.loose[:-3], "que"))


@pytest.mark.parametrize(
    "word", ["atque", "neque", "quisque", "unusquisque", "quicumque", "utroque", "aeque", "quoque"]
)
def test_some_words_only_end_in_que(word):
    assert len(LATIN.analyzer.word(word).readings) == 1


def test_the_fold_tool_keeps_lines_and_punctuation():
    assert LATIN.tool("fold").run("Jam vēnit,\nCæsar.") == "iam uenit,\ncaesar."
