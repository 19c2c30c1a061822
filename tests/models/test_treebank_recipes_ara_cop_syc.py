import pytest

from damsym.models.conllu import Row
from damsym.models.treebanks.recipes import syriac_etcbc
from damsym.models.treebanks.recipes.arabic_lemmas import Names
from damsym.models.treebanks.recipes.arabic_spellings import respelled
from damsym.models.treebanks.recipes.coptic_scriptorium import Tags, sentences


@pytest.mark.parametrize(
    ("published", "root", "stem", "name"),
    [
        ("ya$oEuru", "$Er", "I", "شعر"),
        ("{sotaEiynu", "Ewn", "X", "استعان"),
        ("yarojuwA@", "rjw", "I", "رجا"),
        ("r~aDiYa", "rDw", "I", "رضي"),
        (">aHobabo", "Hbb", "IV", "أحب"),
        ("{zodaAdu", "zyd", "VIII", "ازداد"),
        ("yu&aAxi*u", "Ax*", "III", "آخذ"),
    ],
)
def test_an_arabic_verb_is_named_by_its_perfect(published, root, stem, name):
    assert Names([]).of_verb(published, root, stem) == name


@pytest.mark.parametrize(
    ("published", "root", "name"),
    [("ka`firuwn", "kfr", "كافر"), ("kalima`t", "klm", "كلمة"), ("mut~aqiyn", "wqy", "متقي"),
     ("misokiyn", "skn", "مسكين"), ("Salaw`p", "Slw", "صلاة")],
)  # fmt: skip
def test_an_arabic_noun_is_named_by_its_singular_in_todays_spelling(published, root, name):
    assert Names([]).of_other(published, root, may_be_plural=True, is_adjective=False) == name


def test_the_tokens_of_a_verse_take_todays_spelling_and_its_division_into_words():
    uthmani = [[("يَٰٓ", "يا"), ("أَيُّهَا", "أيها")], [("وَ", "و"), ("ٱلَّ", "ال"), ("يْلِ", "ليل")]]
    words = [[Row("1", form, lemma) for form, lemma in word] for word in uthmani]
    modern = respelled(words, "يا أيها والليل")
    assert [[token.form for token in word] for word in modern] == [["يا"], ["أيها"], ["و", "ال", "ليل"]]
    assert respelled(words, "الحمد لله رب العالمين") == []


def test_a_syriac_suffix_stays_on_its_host_and_a_proclitic_does_not():
    lines = ["form space_after lex sp ls gn nu ps st vo vs vt", "ܘ 0 W conj _ _ _ _ _ _ _ _"]
    lines += ["ܠ 0 L prep _ _ _ _ _ _ _ _", "ܗ 1 H pron sffx m sg third _ _ _ _"]
    header, *segments = (line.replace(" ", "\t") for line in lines)
    [(_, [word])] = syriac_etcbc.verses("\n".join([header, "# Genesis 1:1", *segments]))
    tokens = syriac_etcbc.Convention([], [word]).tokens(word)
    assert [(token.form, token.lemma, token.features) for token in tokens] == [
        ("ܘ", "ܘ", "_"),
        ("ܠܗ", "ܠ", "Gender[psor]=Masc|Number[psor]=Sing|Person[psor]=3"),
    ]


def test_a_coptic_bound_group_is_read_from_either_style_of_treetagger_file():
    text = """<translation translation="He came"><norm_group norm_group="ⲁϥⲉⲓ">
    <norm pos="APST" lemma="ⲁ" norm="ⲁ"><norm norm="ϥ"><lemma lemma="ⲛⲧⲟϥ"><pos pos="PPERS">
    <norm norm="ⲉⲓ"><lemma lemma="ⲉⲓ"><pos pos="V">"""
    [sentence] = sentences(text, Tags([]))
    [(written, tokens)] = sentence.written_words()
    assert (written, [token.lemma for token in tokens]) == ("ⲁϥⲉⲓ", ["ⲁ", "ⲛⲧⲟϥ", "ⲉⲓ"])
