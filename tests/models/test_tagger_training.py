"""A plugin's author trains all the models on a treebank of a made-up language."""

import random
from dataclasses import replace

import pytest
from click.testing import CliRunner

from damsym import EngineError, InputError, Language, LemmaAnalyzer, Tagger
from damsym.cli import main
from damsym.engine.language.registry import Registry
from damsym.library import training
from tests.support import HEBREW


class ToyAnalyzer(LemmaAnalyzer):
    script = r"\p{Latin}"
    vowels = "aeiou"


TOY = Language(code="toy", name="Toy", analyzer=ToyAnalyzer())


def treebank(seed, sentences, verb="VERB"):
    """Subject in -os, object in -on, verb in -iþ, in any order, and sometimes -uh "and" on the first word."""
    chance, blocks = random.Random(seed), []
    for _ in range(sentences):
        stems = ["".join(chance.choice(letters) for letters in ("bdgklm", "ae", "rnst", "dkp")) for _ in range(3)]
        words = [
            [stems[0] + "os", stems[0] + "os", "NOUN", "Case=Nom", "nsubj"],
            [stems[1] + "on", stems[1] + "os", "NOUN", "Case=Acc", "obj"],
            [stems[2] + "iþ", stems[2] + "an", verb, "Person=3", "root"],
        ]
        chance.shuffle(words)
        lines = []
        if chance.random() < 0.5:
            words.insert(1, ["uh", "uh", "CCONJ", "_", "cc"])
            lines.append(f"1-2\t{words[0][0]}uh" + "\t_" * 8)
        root = [word[-1] for word in words].index("root") + 1
        for n, (form, lemma, upos, features, relation) in enumerate(words, 1):
            lines.append(f"{n}\t{form}\t{lemma}\t{upos}\t_\t{features}\t{0 if n == root else root}\t{relation}\t_\t_")
        blocks.append("\n".join(lines) + "\n\n")
    return "".join(blocks)


def train(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Registry, "installed", lambda: Registry([TOY, HEBREW]))
        return CliRunner().invoke(main, ["train", *map(str, arguments)])


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    (folder / "first.conllu").write_text(treebank(1, 150), encoding="utf-16")
    (folder / "second.conllu").write_text(treebank(2, 100, verb="AUX"))
    (folder / "Unseen text.conllu").write_text(treebank(3, 700))
    (folder / "lexicon.tsv").write_text("warþ\twairþan\tVERB\n\n\twulfos\tNOUN\n")
    files = [folder / "first.conllu", folder / "second.conllu", "--test", folder / "Unseen text.conllu"]
    result = train(*files, "--lang", "toy", "--lexicon", folder / "lexicon.tsv", "--out", folder / "weights")
    assert result.exit_code == 0, result.output
    return TOY.analyzer.with_weights(folder / "weights"), result.stdout


def test_the_command_scores_the_test_text(trained):
    header, _, row = (line.strip("| ").split(" | ") for line in trained[1].splitlines())
    scores = dict(zip(header, row, strict=True))
    assert scores["Set"] == "Unseen text"
    assert all(float(scores[name]) > 95 for name in ("Lemma", "UPOS", "Features", "LAS", "Indexed", "Divided"))


def test_new_words_are_split_tagged_in_the_first_files_way_and_parsed(trained):
    tagger = Tagger(trained[0])
    assert tagger.split(["wulfonuh", "sandos"]) == [("wulfon", "uh"), ("sandos",)]
    (words,) = tagger.annotate([["wulfon", "sandos", "wardiþ"]], parse=True)
    assert [(word.lemma, word.upos, word.features, word.head, word.is_guess) for word in words] == [
        ("wulfos", "NOUN", "Case=Acc", 3, False),
        ("sandos", "NOUN", "Case=Nom", 3, True),
        ("wardan", "VERB", "Person=3", 0, True),
    ]


def test_search_gets_the_lemmas_and_their_coverage(trained):
    analyzer = trained[0]
    assert [analyzer.lemmas(word)[0] for word in analyzer.words("Wulfonuh warþ")] == ["wulfos", "wairþan"]
    assert [(coverage.text, coverage.share > 0.95) for coverage in analyzer.lemma_coverage] == [("Unseen text", True)]


def test_a_treebank_with_only_lemmas_and_parts_of_speech_will_do(write, tmp_path):
    rows = (line.split("\t") for line in treebank(1, 30).splitlines() if "-" not in line)
    lines = ("\t".join([*row[:4], "_", "_", "0"]) if row[0] else "" for row in rows)
    texts = training.Texts.read([write("a.conllu", "\n".join(lines).replace("uh\tC", "uh þan\tC"))], [], [], None)
    training.train(TOY, texts, tmp_path / "weights")
    tagger = Tagger(TOY.analyzer.with_weights(tmp_path / "weights"))
    assert (tagger.parses, tagger.split(["sandosuh"])) == (False, [("sandosuh",)])
    assert tagger.annotate([["sandon"]])[0][0][:3] == ("sandos", "NOUN", "")
    assert tagger.annotate([["uh"]])[0][0].lemma == "uh_þan"


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        (treebank(1, 3), "toy", "at least 12 sentences"),
        ("Wulfos wardiþ.", "toy", "a.conllu: Line 1 is not CoNLL-U"),
        (treebank(1, 20), "hbo", "must be a damsym.LemmaAnalyzer"),
    ],
    ids=["too little", "not CoNLL-U", "plain analyzer"],
)
def test_what_cannot_be_learnt_from_is_refused(write, tmp_path, text, code, message):
    result = train(write("a.conllu", text), "--lang", code, "--out", tmp_path / "weights")
    assert (result.exit_code, message in result.output) == (1, True)
    assert not (tmp_path / "weights").exists()


def test_weights_are_never_overwritten(write, tmp_path):
    texts = training.Texts.read([write("a.conllu", treebank(1, 20))], [], [], None)
    with pytest.raises(InputError, match="not empty"):
        training.train(TOY, texts, tmp_path)


def test_missing_weights_are_named(tmp_path):
    analyzer = TOY.analyzer.with_weights(tmp_path)
    with pytest.raises(EngineError, match="damsym train"):
        replace(TOY, annotator=Tagger(analyzer)).annotator.annotate([["wulfos"]])
