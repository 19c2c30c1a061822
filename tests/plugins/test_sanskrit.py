"""Sanskrit scripts, spelling and compounds."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym.plugins.sanskrit import SANSKRIT

ANALYZER = SANSKRIT.analyzer

IAST = "dharmakṣetre kurukṣetre samavetā yuyutsavaḥ | māmakāḥ pāṇḍavāś caiva kim akurvata saṃjaya || BhG_1.1"
HARVARD_KYOTO = "dharmakSetre kurukSetre samavetA yuyutsavaH | mAmakAH pANDavAz caiva kim akurvata saMjaya || BhG_1.1"
SLP1 = "Darmakzetre kurukzetre samavetA yuyutsavaH | mAmakAH pARqavAS cEva kim akurvata saMjaya || BhG_1.1"


def meet(text, query):
    (ours,), (theirs,) = ANALYZER.words(text), ANALYZER.words(query)
    return bool(set(ours.readings) & set(theirs.readings))


def letters(text):
    return "".join(word.loose for word in ANALYZER.words(text))


def pairs(listed):
    return pytest.mark.parametrize(("text", "query"), [pair.split() for pair in listed.split(",")])


@pairs("""धर्मक्षेत्रे dharmakṣetre, कृष्णः kṛṣṇaḥ, ऐश्वर्यम् aiśvaryam, ॐ oṃ, कॢप्त kḷpta, पितॄन् pitr̥̄n, dēvō devo,
    hr̥dayaṁ हृदयम्, Çiva śiva, nâham nāham, atrâiva atraiva""")
def test_scripts_and_romanisations_are_one_text(text, query):
    assert meet(text, query)


@pairs("agním agnim, dhī́rāḥ dhīrāḥ, śáṃ śam, ṛ́tam ṛtam, अ॒ग्निमी॑ळे agnimīḍe, पु॒रोहि॑तं purohitam, kvā3sya kvāsya")
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_vedic_accents_are_ignored(text, query, form):
    assert meet(unicodedata.normalize(form, text), query)


@pairs("""दंपती दम्पती, saṁbhūya sambhūya, śaṃkara śaṅkara, पञ्च paṃca, saṃtāna santāna, saṃnyāsa sannyāsa,
    idaṃ idam, sarvām̐ सर्वाँ, karmman karman, varddhate vardhate, īḷe īḍe, dṛḷha dṛḍha, satva sattva, सोऽहम् so'ham,
    so’ham soham""")
def test_scribes_habits_are_evened_out(text, query):
    assert meet(text, query)


@pairs("vṛtta vṛta, bala bāla, śava sava, ṣaṭ śat, tān tām, devaḥ deva, phala pala, aṇu anu, kḷpta klpta, anna ana")
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_distinctions_of_sound_are_kept(text, query, form):
    assert not meet(unicodedata.normalize(form, text), query)


@pytest.mark.parametrize(
    ("joined", "divided"),
    [("तदेव", "tad eva"), ("किञ्च", "kiṃ ca"), ("तस्मिन्देशे", "tasmin deśe"), ("सोऽहमस्मि", "so 'ham asmi")],
)
def test_words_have_the_same_letters_joined_or_divided(joined, divided):
    assert letters(joined) == letters(divided)


def test_a_final_vowel_is_not_joined_to_the_next_word():
    assert ANALYZER.may_divide("tad")
    assert not ANALYZER.may_divide("te")


@pytest.mark.parametrize(
    ("written", "whole"),
    [
        ("dharma-kṣetre", "dharmakṣetre"),
        ("nara+indra", "narendra"),
        ("ca-eva-aparaḥ", "caivāparaḥ"),
        ("mahā-ṛṣi", "maharṣi"),
        ("iti-ādi", "ityādi"),
        ("tato+api", "tato'pi"),
    ],
)
def test_a_compound_is_found_whole_and_by_its_members(written, whole):
    assert meet(written, whole)
    assert tuple(written.replace("+", "-").split("-")) in ANALYZER.word(written).readings


def test_a_hyphen_at_the_end_of_a_line_is_no_seam():
    assert [word.readings for word in ANALYZER.words("dhar-\nmaḥ")] == [(("dharmaḥ",),)]


def test_an_avagraha_stands_for_a_but_a_quotation_mark_does_not():
    assert ("aham",) in ANALYZER.words("so 'ham")[1].readings
    assert ANALYZER.written_words("iti 'dharmaḥ'iti") == ["iti", "dharmaḥ", "iti"]


def test_sigla_and_stars_are_no_part_of_a_word():
    assert ANALYZER.written_words("Candraḥ Chandas") == ["Candraḥ", "Chandas"]
    assert ANALYZER.written_words("X(Cāsīd* Xsphuran ca*eva Cdṛṣṭā") == ["āsīd", "sphuran", "ca", "eva", "dṛṣṭā"]


@pytest.mark.parametrize("text", ["अ । आ ॥ १२ ॥ इ", "a / ā // BhG_1.12 // i", "a | ā ||1.12| i"])
def test_dandas_end_sentences_and_a_verse_keeps_its_number(text):
    assert [ANALYZER.word(text[start]).loose for start in ANALYZER.sentence_starts(text)] == ["ā", "i"]


@pytest.mark.parametrize(
    ("query", "meant"),
    [("kRSNa", "kṛṣṇa"), ("kfzRa", "kṛṣṇa"), ("Arjuna", "Arjuna"), ("Rāma", "Rāma"), ("BagavadgItA", "bhagavadgītā")],
)
def test_the_likeliest_spelling_of_a_query_comes_first(query, meant):
    assert ANALYZER.query_spellings(query)[0] == meant


@pytest.mark.parametrize(
    ("query", "meant"), [("ziva", "śiva"), ("Atman", "ātman"), ("Darma", "dharma"), ("Arjuna uvAca", "arjuna uvāca")]
)
def test_a_doubtful_query_has_other_spellings(query, meant):
    assert meant in ANALYZER.query_spellings(query)


def test_a_capital_in_mid_word_is_never_ignored():
    assert "rama" not in map(str.lower, ANALYZER.query_spellings("rAma"))


@pytest.mark.parametrize("text", [HARVARD_KYOTO, SLP1])
def test_an_ascii_file_is_converted_apart_from_its_references(text):
    assert ANALYZER.converter(text)(text) == IAST


@pytest.mark.parametrize("text", [IAST, HARVARD_KYOTO, SLP1, "तमसो मा ज्योतिर्गमय"])
def test_sanskrit_is_recognised_in_any_dress(text):
    assert ANALYZER.recognises(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Arma virumque canō, Trōiae quī prīmus ab ōrīs",
        "In this verse Kṛṣṇa tells Arjuna the nature of the self.",
        "McDonald and MacLeod wrote to DeWitt",
        "qāla al-ṣāḥib fī kitāb al-ḥayawān",
        "*)EN A)RXH=| H)=N O( LO/GOS",
    ],
)
def test_other_languages_are_neither_recognised_nor_converted(text):
    assert not ANALYZER.recognises(text)
    assert ANALYZER.converter(text) is None


@given(st.text("aāiueoṛḷrṃṅñṇnmktdcṭh-+'3कर्ंऽा", min_size=1, max_size=9))
def test_a_loose_form_finds_itself(text):
    for word in ANALYZER.words(text):
        assert ANALYZER.word(word.loose).loose == word.loose
