"""SEDRA's lemmas are the norm: nouns in the emphatic state, verbs in the perfect."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.formats import Treebanks, glossed, numbered, span, text_fabric, unimorph
from damsym.models.treebanks.recipe import Entry, Recipe, Source
from damsym.models.treebanks.recipes import syriac_etcbc
from damsym.models.treebanks.recipes.syriac_etcbc import Convention, Word, proclitic
from damsym.models.treebanks.recipes.syriac_tags import Segment, morphology, word_class

DEV = {"Gal", "James", "Judges", "BLC"}
TEST = {"Mark", "Col", "Jude", "Joshua"}
_FEATURES = "word lexeme prefix sp ntyp prtyp ptctyp gn nu ps st vs vt sfcontract sfgn sfnu sfps"
_MARKS = re.compile("[\u0300-\u036f\u0711\u0730-\u074a-]")

Verses = list[tuple[str, list[Word]]]
"""Each with its reference, of which the first word is the book."""


def recipe(data: Path) -> Recipe:
    banks = Treebanks(data / "treebanks")
    sedra, segmented = list(_sedra(banks)), list(syriac_etcbc.verses(banks.text("syc-etcbc/words.tsv")))
    convention = Convention(
        (word for ref, words in sedra if _book(ref) not in DEV | TEST for word in words),
        (word for ref, words in segmented if _book(ref) not in DEV | TEST for word in words),
    )
    etcbc = [(ref, list(map(convention.tokens, words))) for ref, words in segmented]
    sources = [
        _split("sedra", sedra, "Galatians, James", "Mark, Colossians, Jude"),
        _split("etcbc", etcbc, "Judges, Laws of the Countries", "Joshua"),
    ]
    sources[0].listed = _paradigms(banks, sedra)
    return Recipe(sources, headwords=glossed(data, "syc"), spell=_spelled)


def _spelled(lemma: str) -> str:
    letters = _MARKS.sub("", lemma)
    return letters if re.fullmatch("[ܐ-ܬ]+", letters) else NONE


def _book(ref: str) -> str:
    return ref.split()[0]


def _written(word: Word) -> str:
    return "".join(token.form for token in word)


def _split(name: str, verses: Verses, dev: str, test: str) -> Source:
    source = Source(name, [], {dev: []}, {test: []}, reconcile=False)
    for ref, words in verses:
        part = source.dev[dev] if _book(ref) in DEV else source.tests[test] if _book(ref) in TEST else source.train
        part.append(
            Sentence(numbered((_written(word), word) for word in words), [f"# sent_id = {ref.replace(' ', '_')}"])
        )
    return source


def _sedra(banks: Treebanks) -> Iterator[tuple[str, list[Word]]]:
    values = {name: text_fabric(banks.text(f"syc-syrnt/{name}.tf")) for name in _FEATURES.split()}
    book, chapter, verse, kind, slots = (
        text_fabric(banks.text(f"syc-syrnt/{name}.tf")) for name in ("book", "chapter", "verse", "otype", "oslots")
    )
    for node in (node for node in kind if kind[node] == "verse"):
        words = ({name: of.get(slot, "") for name, of in values.items()} for slot in span(slots[node]))
        yield f"{book[node]} {chapter[node]}:{verse[node]}", list(map(_tokens, words))


def _tokens(word: Segment) -> Word:
    """SEDRA marks only the plural of a suffix, and has an enclitic pronoun as a contracted one."""
    suffix = {"ps": word["sfps"], "gn": word["sfgn"], "nu": "p" if word["sfnu"] == "p" else "s"}
    found = morphology(word, suffix if word["sfcontract"] == "suffix" else {}, [word["prtyp"], word["ptctyp"]])
    lemma = _spelled(word["lexeme"])
    host = Row(
        "1", word["word"][len(word["prefix"]) :], lemma, word_class(lemma, word["sp"], word["ntyp"]), NONE, found
    )
    return [*map(proclitic, word["prefix"]), host]


def _paradigms(banks: Treebanks, sedra: Verses) -> Counter[Entry]:
    """UniMorph has SEDRA's words too, with their proclitics and with those of the held-out books."""
    attested = {_written(word) for _, words in sedra for word in words}
    entries = ((_spelled(form), lemma, upos) for form, lemma, upos in unimorph(banks.text("syc-unimorph/syc")))
    return Counter(
        (form, lemma, upos)
        for form, lemma, upos in entries
        if form != NONE and form not in attested and (form[0] not in "ܒܕܘܠ" or form[:2] == lemma[:2])
    )
