import pytest

from damsym.models import conllu
from damsym.models.conllu import Row, Sentence
from damsym.models.treebanks.recipes.sanskrit import spell
from damsym.models.treebanks.recipes.sanskrit_tokens import in_ud
from damsym.models.treebanks.recipes.slavonic_names import Dictionary
from damsym.models.treebanks.recipes.slavonic_tags import harmonised
from damsym.models.treebanks.recipes.slavonic_texts import unlike

HEADWORDS = {
    "NOUN": "съмрьть градъ плъкъ кънѧѕь свѣтъ съвѣтъ рѫка",
    "VERB": "молити рещи",
    "ADJ": "свѧтъ великъ",
}


@pytest.mark.parametrize(
    ("lemma", "upos", "name"),
    [
        ("съмьрть", "NOUN", "съмрьть"),
        ("смерть", "NOUN", "съмрьть"),
        ("полкъ", "NOUN", "плъкъ"),
        ("Князь", "NOUN", "кънѧѕь"),
        ("совѣтъ", "NOUN", "съвѣтъ"),
        ("свѣтъ#1", "NOUN", "свѣтъ"),
        ("рука", "NOUN", "рѫка"),
        ("городъ", "NOUN", "городъ"),
        ("кърмление", "NOUN", "кръмлениѥ"),
        ("молитися", "VERB", "молити"),
        ("речи", "VERB", "рещи"),
        ("святой", "ADJ", "свѧтъ"),
        ("великий", "ADJ", "великъ"),
        ("FIXME", "NOUN", ""),
    ],
)
def test_a_later_lemma_takes_its_old_church_slavonic_name(lemma, upos, name):
    dictionary = Dictionary()
    for kind, words in HEADWORDS.items():
        for word in words.split():
            dictionary.enter(word, kind)
    assert dictionary.name(lemma, upos) == name


def test_the_reflexive_is_a_pronoun_in_every_conversion():
    row = harmonised(Row("1", "сѧ", "себе", "AUX", "Pk", "Case=Acc|PronType=Prs"))
    assert (row.upos, row.features) == ("PRON", "Case=Acc|PronType=Prs|Reflex=Yes")


def test_a_sentence_is_known_again_in_another_release():
    old, new, other = (
        Sentence([Row(str(number), form) for number, form in enumerate(text.split(), 1)])
        for text in ("а вы плотници суще", "а вꙑ п]л[о]тници сѹще", "а приставимъ вꙑ")
    )
    assert unlike([new, other], [old]) == [other]


def test_a_sanskrit_token_is_unsandhied_and_remembers_how_it_was_written():
    [sentence] = conllu.read(
        "1\tnamo\tnamas\tNOUN\t_\tCase=Nom\t_\t_\t_\tUnsandhied=namaḥ\n"
        "2-3\tjagatpate\n"
        "2\tjagant\tjagant\tNOUN\t_\tCase=Cpd|Gender=Neut\n"
        "3\tpate\tpati\tNOUN\t_\tCase=Voc\n"
    )
    assert [(token.form, token.features, token.misc) for token in in_ud(sentence).tokens] == [
        ("namaḥ", "Case=Nom", "Written=namo"),
        ("jagat", "Compound=Yes", "_"),
        ("pate", "Case=Voc", "_"),
    ]


def test_sanskrit_lemmas_are_spelled_as_in_a_dictionary():
    assert [spell(lemma) for lemma in ("bhagavant", "k\uffb1p", "anta")] == ["bhagavat", "kḷp", "anta"]
