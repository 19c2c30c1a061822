from collections import Counter

import pytest

from damsym.engine.language import Analyzer
from damsym.models import conllu
from damsym.models.conllu import Row, Sentence
from damsym.models.treebanks.formats import numbered, proiel, text_fabric
from damsym.models.treebanks.preparation import prepare
from damsym.models.treebanks.recipe import Recipe, Source
from damsym.models.treebanks.recipes import latin_names
from damsym.models.treebanks.recipes.greek_formats import agdt
from damsym.models.treebanks.recipes.greek_spelling import Spelling
from damsym.models.treebanks.recipes.latin_enclitics import Enclitics

GALLIA = "Gallia est omnis diuisa in partes tres quarum unam incolunt Belgae"


def sentence(text):
    """Each word is form/lemma/tag, or only its form."""
    words = [word.split("/") if "/" in word else [word, word] for word in text.split()]
    return Sentence(numbered((word[0], [Row("1", *word)]) for word in words))


def tokens(path):
    return [token for read in conllu.read(path.read_text(encoding="utf-8")) for token in read.tokens]


@pytest.mark.parametrize("held_as", ["dev", "tests", "barred", "query"])
def test_a_sentence_that_shares_eight_words_with_a_held_out_text_is_not_learnt_from(tmp_path, held_as):
    held = {held_as: {"held": [sentence(GALLIA.upper())]}}
    train = [sentence("arma cano"), sentence("Gallia est omnis , diuisa"), sentence("in partes tres quarum")]
    source = Source("one", train, held.get("dev", {}), held.get("tests", {}))
    recipe = Recipe([source], barred=held.get("barred", {}).get("held", []))
    prepare(recipe, Analyzer(), [GALLIA] if held_as == "query" else [], tmp_path)
    assert [token.form for token in tokens(tmp_path / "train/01-one.conllu")] == ["arma", "cano"]


def test_a_later_source_takes_the_names_of_the_first_and_its_test_keeps_its_own(tmp_path):
    first = Source("first", [sentence("γίνεται/γίγνομαι ἐγένετο/γίγνομαι")])
    later = Source("later", [sentence("γίνεται/γίνομαι#1 ἐγένετο/γίνομαι x/FIXME")])
    later.tests = {"later": [sentence("γενοῦ/γίνομαι#1")]}
    prepare(Recipe([first, later]), Analyzer(), [], tmp_path)
    assert [token.lemma for token in tokens(tmp_path / "train/02-later.conllu")] == ["γίγνομαι", "γίγνομαι", "_"]
    assert [(t.lemma, t.misc) for t in tokens(tmp_path / "test/later.conllu")] == [("γίνομαι", "Lemma=γίγνομαι")]


def test_the_lexicon_lists_every_headword_once_and_under_our_name(tmp_path):
    source = Source("one", [sentence("attulit/affero")], listed=Counter({("adfert", "adfero", "VERB"): 2}))
    source.train *= 3
    headwords = [("adfĕro", "VERB"), ("vīvo", "VERB"), ("uiuo", "_"), ("res publica", "NOUN")]
    recipe = Recipe([source], headwords=headwords, spell=latin_names.spell, key=latin_names.assimilated)
    prepare(recipe, Analyzer(), [], tmp_path)
    assert (tmp_path / "lexicon.tsv").read_text() == "adfert\taffero\tVERB\t2\n\taffero\tVERB\t0\n\tuiuo\tVERB\t0\n"


def test_proiel_tags_become_those_of_ud():
    (read,) = proiel(conllu.read("1\tдалъ\tдати\tV\tV-\tNUMBs|TENSs|MOODp|VOICa\t0\tpred\t_\t_\n"))
    assert read.rows[0][3:7] == ("VERB", "V-", "Number=Sing|Tense=Past|VerbForm=PartRes|Voice=Act", "0")


def test_text_fabric_jumps_to_the_nodes_that_a_line_names():
    assert text_fabric("@node\n\na\n4-5\tb\nc\n") == {1: "a", 4: "b", 5: "b", 6: "c"}


def test_a_latin_enclitic_goes_back_on_its_host_and_neque_stays_whole():
    enclitics = Enclitics([sentence("neque/neque/CCONJ")], [])
    (divided,) = enclitics.divided([sentence("ne que uirum/uir que me/ego cum/cum/ADP")])
    words = [(written, [token.lemma for token in parts]) for written, parts in divided.written_words()]
    assert words == [("neque", ["neque"]), ("uirumque", ["uir", "que"]), ("mecum", ["ego", "cum"])]


def test_greek_words_that_the_treebank_splits_are_rejoined():
    words = [("οὐ", "οὐ", "d"), ("-δὲ", "δέ", "d"), ("κ-", "καί", "c"), ("ἀγὼ", "ἐγώ1", "p"), ("εἰ", "εἰ", "c")]
    xml = "".join(f'<word form="{f}" lemma="{m}" postag="{t}"/>' for f, m, t in [*words, ("δὲ", "δέ", "d")])
    (read,) = agdt(f"<treebank><sentence>{xml}</sentence></treebank>")
    assert [row[1:3] for row in read.rows] == [("οὐδὲ", "οὐδέ"), ("κἀγὼ", "ἐγώ"), ("εἰ", "εἰ"), ("δὲ", "δέ")]


def test_a_slip_in_a_greek_lemma_is_mended_and_a_minimal_pair_is_not():
    spelling = Spelling(["λόγος", "εἰς", "εἷς", "καταντάω"], Counter({"εἰς": 100}))
    assert list(map(spelling, ["λὀγος", "λογος2", "εἷς", "κατά-ἀντάω"])) == ["λόγος", "λόγος", "εἷς", "καταντάω"]
