"""Church Slavonic spelling, abbreviations and numerals."""

import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym.engine.language import Dates, Work
from damsym.plugins.slavonic import SLAVONIC
from damsym.plugins.slavonic.periods import PERIOD

ANALYZER = SLAVONIC.analyzer


def meet(text, query):
    (ours,), (theirs,) = ANALYZER.words(text), ANALYZER.words(query)
    return bool(set(ours.readings) & set(theirs.readings))


def pairs(listed):
    return pytest.mark.parametrize(("text", "query"), [pair.split() for pair in listed.split(",")])


@pairs("""ꙁемлꙗ земля, оученикъ ꙋченикъ, ᲂу҆чени́къ ученик, ѹмъ ум, ѿ от, ѕѣлѡ̀ зело, рѫка рука, ѩзꙑкъ язык,
    ѥго его, ѱало́мъ псалом, а҆леѯа́ндръ Александр, ѳома̀ Фома, є҆ѵа́нгелїе евангелие, мѡѷсе́й Моисей, мѵ́ро миро,
    бъістъ бысть, ꙇже иже, аште аще, богоꙋго́дно богоугодно, дaти дати""")
def test_letter_variants_and_accents_meet_civil_spelling(text, query):
    assert meet(text, query)


@pairs("""дьнь день, отьць отецъ, къто кто, сътвори сотвори, съмрьти смерти, крьста креста, плънъ полнъ, ѣко ꙗ҆́кѡ,
    людье людие, добрааго добраго, бѣахѫ бѧ́хꙋ, чловѣчьскꙑ человечески, будеть бꙋ́детъ, въ во, отъиде ѿи́де""")
def test_old_manuscripts_meet_later_print(text, query):
    assert meet(text, query)


@pairs("без̾ безъ, ѡ҆б̾ѧ́тъ объятъ, истинⸯнꙑ истинны, в'сѣхъ всех, подꙿ под, б(ог)ъ богъ, сло[во слово")
def test_the_payerok_and_editors_brackets_split_no_word(text, query):
    assert meet(text, query)


@pairs("ⰔⰎⰑⰂⰑ слово, ⰱⱁⰳⱏ богъ, ⰱ҃ⰰ бога, ⱃⱘⰽⰰ рука, ⱗⰸⱏⰹⰽⱏ языкъ, ⱍⰾⱁⰲⱑⰽⱏ человекъ, ⰰⱋⰵ аще, ⱑⰽⱁ яко")
def test_glagolitic_is_the_same_text_as_its_cyrillic(text, query):
    assert meet(text, query)


@pairs("""сн҃ъ сынъ, сн҃омъ сыномъ, гдⷭ҇ь господь, гдⷭ҇нѧ господня, бг҃а бога, бз҃ѣ бозе, ѻ҆ц҃ъ отец, ѻ҆ц҃а̀ отца,
    хрⷭ҇то́съ Христос, влⷣка владыка, прⷭ҇нѡ присно, прест҃ꙋ́ю пресвятую, бг҃омт҃и богомати, блгⷣть благодать,
    б҃ъ богъ, г҃і господи, Гь҃ господь, г҃лѭ глаголю, и҃съ Иисус, ц҃срствие царствие""")
def test_an_abbreviation_answers_the_full_word_in_any_form(text, query):
    assert meet(text, query)


@pairs("бг҃ъ бгъ, гдⷭ҇ь гдсь, цсрь царь, лтрг҃їѧ лтргия")
def test_an_abbreviation_that_is_no_other_word_needs_no_titlo(text, query):
    assert meet(text, query)


@pairs("просⷮи прости, имѣⷯ имѣхъ, мноⷢ҇ мног, слуⷢа слуга, роⷣ родъ, глаго҃лѭ глаголю")
def test_a_raised_letter_is_often_just_a_letter(text, query):
    assert meet(text, query)


@pairs("снъ сынъ, сна сына, ста свята, два дева, кровь кровъ, брать братъ, мьнѣ мене, месть мѣстъ, обыду обиду")
def test_different_words_stay_different(text, query):
    assert not meet(text, query)


@pairs("и҃ и, а҃ а, в҃ въ, г҃ господь, м҃и ми, т҃и ти, сн҃є сыне, ѕ҃ з҃, і҃ и҃")
def test_a_numeral_is_neither_a_word_nor_an_abbreviation(text, query):
    assert not meet(text, query)


@pairs("рк҃є р҃ке, ѻ҃а о҃а, в҃і в҃ї")
def test_a_numeral_is_found_wherever_its_titlo_stands(text, query):
    assert meet(text, query)


def test_the_table_is_in_civil_letters():
    with (SLAVONIC.tables / "abbreviations.csv").open(encoding="utf-8") as table:
        letters = {letter for row in csv.DictReader(table) for letter in row["short"] + row["full"]}
    assert letters <= set("абвгдежзиклмнопрстуфхцчшщъыьюя ^")


@given(st.text("бгдсхтрлнвкцшжмаеиоуыъьѣѧі҃ⷭⷣ", min_size=1, max_size=9))
def test_a_loose_form_finds_itself(text):
    for word in ANALYZER.words(text):
        assert ANALYZER.word(word.loose).loose == word.loose


def test_a_semicolon_asks_a_question():
    text = "Кто̀ є҆сѝ; И҆ речѐ: а҆́зъ є҆́смь. Ты̀ ли"
    assert [text[start:].split()[0] for start in ANALYZER.sentence_starts(text)] == ["И҆", "Ты̀"]


def test_only_slavonic_letters_are_recognised():
    assert ANALYZER.recognises("ⰹⱄⰽⱁⱀⰹ ⰱⱑ ⱄⰾⱁⰲⱁ")
    assert not ANALYZER.recognises("in principio erat verbum")


@pytest.mark.parametrize(
    ("dates", "periods"), [(Dates(863, 885), ["old"]), (Dates(1050, 1150), ["old", "middle"]), (None, ["undated"])]
)
def test_a_work_is_in_every_period_that_its_dates_touch(dates, periods):
    assert list(PERIOD.of(Work("", "Anonymous", "Psalter", dates))) == periods
