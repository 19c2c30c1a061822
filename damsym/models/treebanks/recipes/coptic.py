"""Coptic Scriptorium's lemmas. A Bohairic one takes the name of its Sahidic counterpart, where that is evident."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.encoder.training.parallel import queries, rows
from damsym.models.treebanks.formats import Treebanks, glossed, numbered, table
from damsym.models.treebanks.recipe import Recipe, Source
from damsym.models.treebanks.recipes.coptic_dialects import (
    BY_CLASS,
    CONTENT_WORDS,
    FUNCTION_WORDS,
    Tagged,
    counterparts,
)
from damsym.models.treebanks.recipes.coptic_scriptorium import Tags, metadata, sentences

RUN = 36
"""In letters, as editions divide bound groups differently. It is about six of them."""
_WORD = re.compile("[ⲁ-ⲱϣ-ϯⳉ]+")
_LEMMA = re.compile(r"[ⲁ-ⲱϣ-ϯⳉ_]+|\W+")
_DOCUMENT = re.compile(r"^# newdoc id = .*:(.*)", re.MULTILINE)

Lexicon = list[list[str]]
"""Forms, each with a tag and a lemma."""


def recipe(data: Path) -> Recipe:
    banks = Treebanks(data / "treebanks")
    queried = [query["text"] for query in queries(data, "cop-*")]
    sahidic, bohairic = _treebank(banks, "Sahidic", "scriptorium"), _treebank(banks, "Bohairic", "bohairic")
    tags, first, second = Tags(sahidic.train), _lexicon(banks, "sahidic"), _lexicon(banks, "bohairic")
    bohairic.lemma = _in_sahidic(data, _tagged(second, bohairic), _tagged(first, sahidic), sahidic.train)
    held = [s for source in (sahidic, bohairic) for part in (source.dev | source.tests).values() for s in part]
    texts = [" ".join(written for written, _ in sentence.written_words()) for sentence in held]
    for source, lexicon in ((sahidic, first), (bohairic, second)):
        source.train = _without(source.train, _runs(queried))
        source.listed = Counter((form, lemma, tags.of(tag, lemma)) for form, tag, lemma in lexicon)
    further = _further(data, banks, tags, _runs([*queried, *texts]))
    tables = _tables(banks, {group for text in (*queried, *texts) for group in _WORD.findall(text)})
    return Recipe([sahidic, bohairic, *further, tables], headwords=glossed(data, "cop"), spell=_spelled)


def _spelled(lemma: str) -> str:
    """A word with a gap in it is no lemma."""
    return lemma if _LEMMA.fullmatch(lemma) else NONE


def _treebank(banks: Treebanks, dialect: str, name: str) -> Source:
    train, dev, test = (banks.conllu(f"cop-ud-{name}/*{split}.conllu") for split in ("train", "dev", "test"))
    # The dialects share homographs, which must not be taken for a difference in naming.
    return Source(dialect.lower(), train, {dialect: dev}, {dialect: test}, reconcile=False)


def _lexicon(banks: Treebanks, dialect: str) -> Lexicon:
    return [row for row in table(banks.text(f"cop-lexicon/{dialect}/copt_lemma_lex.tab")) if _WORD.fullmatch(row[0])]


def _tagged(lexicon: Lexicon, treebank: Source) -> Tagged:
    """The first letter of a tag is its word class."""
    used = {(token.xpos[0], token.lemma) for sentence in treebank.train for token in sentence.tokens}
    return used | {(tag[0], lemma) for _, tag, lemma in lexicon}


def _in_sahidic(data: Path, bohairic: Tagged, sahidic: Tagged, used: list[Sentence]) -> Callable[[Row], str]:
    uses = Counter(token.lemma for sentence in used for token in sentence.tokens)
    glosses = [(row.text, row.english) for row in rows(data, "glosses-cop-*")]
    names = counterparts(bohairic, sahidic, uses, glosses) | CONTENT_WORDS | FUNCTION_WORDS

    def name(token: Row) -> str:
        return BY_CLASS.get((token.lemma, token.upos)) or "_".join(names.get(p, p) for p in token.lemma.split("_"))

    return name


def _further(data: Path, banks: Treebanks, tags: Tags, barred: set[str]) -> list[Source]:
    """The documents that the treebank does not have."""
    taken = {_document(name) for text in banks.texts("cop-ud-scriptorium/*.conllu") for name in _DOCUMENT.findall(text)}
    checked, automatic = (
        Source("scriptorium-checked", reconcile=False),
        Source("scriptorium-automatic", reconcile=False),
    )
    for path, text in Treebanks(data / "corpora").files("cop-scriptorium-tt/*.tt").items():
        about, whole = metadata(text), sentences(text, tags)
        kept = _without(whole, barred)
        # One shared sentence is a quotation. With more, it is another witness, and gaps may hide the rest.
        is_copy = about.get("redundant") == "yes" or len(kept) < len(whole) - 1
        if _document(Path(path).stem) not in taken and not is_copy:
            (checked if about.get("tagging") in ("gold", "checked") else automatic).train.extend(kept)
    return [checked, automatic]


def _document(name: str) -> str:
    """The two releases agree on the number of a saying and the title of a martyrdom, but not on what follows."""
    return ".".join(name.lower().split(".")[:2])


def _tables(banks: Treebanks, barred: set[str]) -> Source:
    """The tables of divided groups seem to draw on the treebank, held-out documents included."""
    groups = dict(row for text in banks.texts("cop-lexicon/*/segmentation_table.tab") for row in table(text))
    words = [
        (group, [Row("1", form) for form in divided.split("|") if form])
        for group, divided in groups.items()
        if group not in barred and _WORD.fullmatch(group) and divided.replace("|", "") == group
    ]
    return Source("tables", [Sentence(numbered([word])) for word in words], reconcile=False)


def _without(text: list[Sentence], barred: set[str]) -> list[Sentence]:
    return [s for s in text if barred.isdisjoint(_runs(["".join(token.form for token in s.tokens)]))]


def _runs(texts: Iterable[str]) -> set[str]:
    letters = ("".join(_WORD.findall(text)) for text in texts)
    return {text[start : start + RUN] for text in letters for start in range(len(text) - RUN + 1)}
