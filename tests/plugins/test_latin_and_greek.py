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
        (LATIN, "celum et terre gracie", "caelum et terrae gratiae"),
        (LATIN, "coelum ęternum hec", "caelum aeternum haec"),
        (LATIN, "michi nichil dampnum Ihesus", "mihi nihil damnum Jesus"),
        (LATIN, "inpius conloco adfero exspecto", "impius colloco affero expecto"),
        (LATIN, "nunquam quicquid uolt set", "numquam quidquid vult sed"),
        (LATIN, "ymnus philosophia", "imnus filosofia"),
        (GREEK, "κατ\u0313 παῤ", "κατ’ παρ᾽"),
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


@pytest.mark.parametrize(
    "words", ["aequus equus", "caedo cedo", "coepit cepit", "dominae domine", "quae que", "piae pie", "aeris eris"]
)
def test_different_latin_words_stay_different(words):
    one, other = LATIN.analyzer.words(words)
    assert one.loose != other.loose


@pytest.mark.parametrize(
    ("language", "word", "reading"),
    [
        (LATIN, "estne", ("est", "ne")),
        (LATIN, "videturne", ("uidetur", "ne")),
        (LATIN, "plusve", ("plus", "ue")),
        (LATIN, "terraeque", ("terre", "que")),
        (GREEK, "ἐφ’", ("επι",)),
        (GREEK, "δ\u0313", ("δε",)),
        (GREEK, "ἆιδε", ("αδε",)),
    ],
)
def test_a_word_has_another_reading(language, word, reading):
    assert language.analyzer.word(word).readings[1:] == (reading,)


@pytest.mark.parametrize(
    "word", ["nomine", "omne", "carne", "sollemne", "nocturne", "assidue", "breue", "metue", "sue"]
)
def test_some_words_only_end_in_ne_or_ue(word):
    assert len(LATIN.analyzer.word(word).readings) == 1


@pytest.mark.parametrize("word", ["δ", "παῖς", "καί"])
def test_a_numeral_and_a_diphthong_have_no_other_reading(word):
    assert len(GREEK.analyzer.word(word).readings) == 1


@pytest.mark.parametrize(
    ("typed", "greek"),
    [
        ("mousa/wn *(elikwnia/dwn a)rxw/meq' a)ei/dein:", "μουσάων Ἑλικωνιάδων ἀρχώμεθ’ ἀείδειν·"),
        ("O( LO/GOS TW=| QEW=|", "ὁ λόγος τῷ θεῷ"),
        ("*)/adhs r(h=ma *)axilh=os", "Ἄδης ῥῆμα Ἀχιλῆος"),
    ],
)
def test_beta_code_is_read_in_queries_and_files(typed, greek):
    assert GREEK.analyzer.query_spellings(typed) == (greek,)
    assert GREEK.analyzer.converter(typed)(typed) == greek


def test_english_is_not_taken_for_beta_code_or_latin():
    english = "In the beginning was the Word (and/or the light), et cetera."
    assert GREEK.analyzer.query_spellings(english)[0] == english
    assert not GREEK.analyzer.recognises(english)
    assert not LATIN.analyzer.recognises(english)
    assert LATIN.analyzer.recognises("In principio erat Verbum, et Verbum erat apud Deum. Hoc erat in principio.")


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
    assert LATIN.tool("fold").run("Jam vēnit,\nCæsar.") == "iam uenit,\ncesar."
