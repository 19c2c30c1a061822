"""Arabic spelling, proclitics and Hijri centuries."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym.engine.language import Dates, Work
from damsym.plugins.arabic import ARABIC
from damsym.plugins.arabic.hijri import HIJRI_CENTURY

analyzer = ARABIC.analyzer


def held_by(written):
    (word,) = analyzer.words(written)
    return set(word.terms.split())


def loose(written):
    return analyzer.word(written).loose


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("كَتَبَ", "كتب"),
        ("كتــاب", "كتاب"),
        ("بِهِۦ", "به"),
        ("\ufedb\ufe98\ufe8e\ufe8f", "كتاب"),
        ("\ufefb", "لا"),
        ("\ufdf2", "الله"),
        ("أكل", "اكل"),
        ("ٱسم", "إسم"),
        ("شىء", "شيء"),
        ("شئ", "شيء"),
        ("مسئول", "مسؤول"),
        ("رءوس", "رؤوس"),
        ("قرءان", "قرآن"),
        ("رحمة", "رحمه"),
        ("کتابی", "كتابي"),
        ("ال[ك]تاب", "الكتاب"),
    ],
)
def test_spellings_of_one_word_meet(one, other):
    assert analyzer.written_words(one) == [one]
    assert loose(one) == loose(other)


@pytest.mark.parametrize(("one", "other"), [("ماء", "ما"), ("قال", "قل"), ("كتاب", "كتب"), ("ثلاث", "ثلث")])
def test_different_words_stay_different(one, other):
    assert not held_by(one) & held_by(other)


@pytest.mark.parametrize(
    ("old", "usual"),
    [
        ("السموات", "سماوات"),
        ("ٱلسَّمَـٰوَٰتِ", "سماوات"),
        ("والصلوة", "صلاة"),
        ("ٱلزَّكَوٰةَ", "زكاة"),
        ("ٱلۡكِتَٰبُ", "الكتاب"),
        ("هَدَىٰكُمْ", "هداكم"),
        ("لإبرهيم", "إبراهيم"),
        ("الرحمان", "رحمن"),
        ("بن", "ابن"),
    ],
)
def test_a_quranic_or_defective_spelling_holds_the_usual_one(old, usual):
    assert loose(usual) in held_by(old)


@pytest.mark.parametrize(
    ("written", "word"),
    [
        ("وَبِالصَّبْرِ", "الصبر"),
        ("وبالصبر", "صبر"),
        ("للصبر", "الصبر"),
        ("لله", "الله"),
        ("للذين", "الذين"),
        ("لليل", "الليل"),
        ("بسم", "اسم"),
        ("فسيقولون", "يقولون"),
        ("كالقمر", "قمر"),
        ("وكتابه", "كتابه"),
        ("فعليه", "عليه"),
        ("بذلك", "ذلك"),
        ("عبدالله", "الله"),
    ],
)
def test_a_word_is_found_after_its_proclitics(written, word):
    assert loose(word) in held_by(written)


@pytest.mark.parametrize("word", ["كتاب", "كان", "الله", "الذي", "وجدوا", "واحد", "فيها", "لهم", "ألقاها", "إلهام"])
def test_a_word_that_merely_begins_like_a_proclitic_stays_whole(word):
    assert held_by(word) == {loose(word)}


def test_a_formula_in_one_ligature_is_its_words_and_no_part_of_the_name():
    name, formula = analyzer.words("محمد\ufdfa")
    assert name.loose == "محمد"
    assert tuple(map(loose, ["صلى", "الله", "عليه", "وسلم"])) in formula.readings


def test_arabic_in_hebrew_letters_is_searched_as_typed():
    assert held_by("אלד'י") == held_by("אלד׳י") == {"אלדי"}
    assert analyzer.recognises("קאל אלחבר אן אלפלאספה למעאד'יר")


@pytest.mark.parametrize("text", ["בראשית ברא אלהים את השמים ואת הארץ והארץ היתה תהו ובהו", "ܒܪܫܝܬ ܒܪܐ", "In the name"])
def test_other_languages_are_not_taken_for_arabic(text):
    assert not analyzer.recognises(text)


def test_the_arabic_question_mark_ends_a_sentence():
    text = "من أنت؟ قال: أنا."
    assert [text[start:] for start in analyzer.sentence_starts(text)] == ["قال: أنا."]


@given(st.text("ءأإآاؤئوىيةهلبكفسَّٰـ", min_size=1, max_size=9))
def test_a_word_is_found_after_and_however_it_is_spelled(written):
    for word in analyzer.words(f"ع{written}ن"):
        assert analyzer.word(word.loose).loose == word.loose
        assert word.loose in held_by(f"وال{word.loose}")


@pytest.mark.parametrize(
    ("dates", "traits", "labels"),
    [
        (Dates(1290, 1328), {"death_ah": "728"}, ["8th century AH"]),
        (None, {"death_ah": "300"}, ["3rd century AH"]),
        (Dates(1290, 1328), {}, ["7th century AH", "8th century AH"]),
        (Dates(610, 632), {}, ["Before the Hijra", "1st century AH"]),
        (None, {}, ["Undated"]),
    ],
)
def test_the_hijri_century_goes_by_the_authors_death_or_else_by_the_dates(dates, traits, labels):
    work = Work("", "", "", dates, traits=traits)
    assert [HIJRI_CENTURY.label(value, work) for value in HIJRI_CENTURY.of(work)] == labels
