"""CoNLL-U in, CoNLL-U out."""

import pytest

from damsym import InputError
from damsym.library.annotating.annotation import annotate
from tests.annotating.support import LISTED_LATIN, conllu, rows

TREEBANK = """# sent_id = Aen. 1.1
# a remark
1-2 uirumque _ _ _ _ _ _ _ Ref=1
1 uirum old ADJ a-s Old=Yes 3 obj 3:obj Ref=1|LemmaGuessed=Yes
2 que old X c Old=Yes 1 cc 1:cc _
2.1 est sum AUX _ _ _ _ 3:cop _
3 armaque old X _ _ 0 root 0:root SpaceAfter=No

"""
HEAD, BODY = TREEBANK.split("remark\n")
TREEBANK = f"{HEAD}remark\n{BODY.replace(' ', chr(9))}"


def test_all_is_kept_but_the_old_lemmas_and_tags():
    assert conllu(TREEBANK).replace("\t", " ").splitlines() == [
        "# sent_id = Aen. 1.1",
        "# a remark",
        "1-2 uirumque _ _ _ _ _ _ _ Ref=1",
        "1 uirum uir NOUN _ Case=Acc|Gender=Masc|Number=Sing 3 obj 3:obj Ref=1",
        "2 que que CCONJ _ _ 1 cc 1:cc _",
        "2.1 est sum AUX _ _ _ _ 3:cop _",
        "3 armaque armaque X _ _ 0 root 0:root SpaceAfter=No|LemmaGuessed=Yes",
        "",
    ]


def test_parsing_replaces_the_tree():
    assert [row[6:8] for row in rows(conllu(TREEBANK, parse=True))[1:3]] == [["3", "dep"], ["3", "dep"]]


def test_a_sentence_has_its_id_and_its_written_words():
    [sentence] = annotate(TREEBANK, LISTED_LATIN).sentences
    assert (sentence.id, sentence.text) == ("Aen. 1.1", "uirumque armaque")
    assert [[token.form for token in word.tokens] for word in sentence.words] == [["uirum", "que"], ["armaque"]]


def test_it_is_recognised_however_it_was_saved(write):
    saved = write("treebank.txt", ("\n" + TREEBANK.strip()).replace("\n", "\r\n").encode("utf-16"))
    assert conllu(saved) == conllu(TREEBANK)


def test_tokens_alone_are_enough(write):
    assert rows(conllu(write("bare.conllu", "1\tarma\t\t\n2\tcano\n")))[0] == rows(conllu("arma cano"))[0]


def test_a_correction_survives_another_annotation():
    corrected = "1\tcanis\tcanus\tADJ\t_\tCase=Abl\t_\t_\t_\tLemmaCorrected=Yes\n\n"
    assert conllu(corrected) == corrected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TREEBANK.strip() + "\n" + TREEBANK, "“uirumque” has the number 1-2 where token 4 is due"),
        (TREEBANK.replace("1-2", "1-9"), "In sentence 1"),
        (TREEBANK + "arma cano\n", "Line 9 is not CoNLL-U"),
    ],
)
def test_a_fault_is_refused_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        conllu(text)
