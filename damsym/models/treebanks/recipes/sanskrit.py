"""The lemmas are those of the Digital Corpus of Sanskrit, and the tags those of the Vedic treebank in UD."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from damsym.engine.language.registry import Registry
from damsym.models.conllu import NONE, Sentence
from damsym.models.encoder.training.parallel import rows
from damsym.models.treebanks.formats import Treebanks, table
from damsym.models.treebanks.overlaps import RUN
from damsym.models.treebanks.recipe import Entry, Recipe, Source
from damsym.models.treebanks.recipes.sanskrit_tokens import CLASSES, in_ud, mended_letters, unsandhied

SHORTEST_REPEAT = 4
"""A sentence of fewer words recurs by chance."""
_LEMMA = re.compile("[a-zāīūṛṝḷḹṅñṭḍṇśṣṃḥ]+")
# The DCS cites a noun by its strong stem (bhagavant) and the same word as an adjective by its weak one (bhagavat).
_STRONG_STEM = re.compile("(?<=...)ant$")
# Dictionaries cite many verbs in the third person, and the DCS cites the root.
_INFLECTED = re.compile("(?:[aāo]t[ie]|ute|ḥ|m)$")
# The loose form is IAST, but it does not tell one nasal from another before a consonant.
_BLURRED = re.compile("m[^aāiīuūṛeo]|n[tdn]")


def recipe(data: Path) -> Recipe:
    banks = Treebanks(data / "treebanks")
    vedic, dcs = banks.conllu("san-ud-vedic/*train*"), banks.conllu("san-dcs/train.conllu")
    dev, test = banks.conllu("san-ud-vedic/*dev*"), banks.conllu("san-ud-vedic/*test*")
    dcs_dev, dcs_test = (_converted(banks.conllu(f"san-dcs/{split}.conllu")) for split in ("dev", "test"))
    listed = _beyond(banks.text("san-dcs/lexicon.tsv"), vedic + dcs)
    sources = [
        Source("vedic", _converted(vedic), {"UD Vedic": dev}, {"UD Vedic": test}, reconcile=False),
        Source(
            "dcs", _converted(_unlike(dcs, dev + test)), {"DCS": dcs_dev}, {"DCS": dcs_test}, listed, reconcile=False
        ),
    ]
    return Recipe(sources, headwords=_headwords(data, listed), spell=spell)


def spell(lemma: str) -> str:
    word = _STRONG_STEM.sub("at", mended_letters(lemma).strip('"'))
    return word if _LEMMA.fullmatch(word) else NONE


def _converted(sentences: list[Sentence]) -> list[Sentence]:
    return list(map(in_ud, sentences))


def _beyond(lexicon: str, training: list[Sentence]) -> Counter[Entry]:
    """The lexicon counts the training text too, and cross-validation must not see that twice."""
    counts = Counter({(form, lemma, upos): int(count) for form, lemma, upos, count in table(lexicon)})
    counts -= Counter((unsandhied(t), t.lemma, t.upos) for sentence in training for t in sentence.tokens)
    listed: Counter[Entry] = Counter()
    for (form, lemma, upos), count in counts.items():
        if form != NONE and not form.endswith("ant"):
            listed[mended_letters(form), lemma, CLASSES.get(upos, upos)] += count
    return listed


def _unlike(sentences: list[Sentence], held: list[Sentence]) -> list[Sentence]:
    """The Vedic treebank has no sandhi, so it is the lemmas that show a passage that it shares with the DCS."""
    seen = {run for sentence in held for run in _runs(sentence)}
    return [sentence for sentence in sentences if seen.isdisjoint(_runs(sentence))]


def _runs(sentence: Sentence) -> Iterator[tuple[str, ...]]:
    lemmas = [token.lemma for token in sentence.tokens]
    length = max(SHORTEST_REPEAT, min(RUN, len(lemmas)))
    return zip(*(lemmas[start:] for start in range(length)), strict=False)


def _headwords(data: Path, listed: Counter[Entry]) -> list[tuple[str, str]]:
    """Frish is left out: he cites roots in the full grade (kalp for kḷp), which would give them a second name."""
    analyzer, forms = Registry.installed().get("san").analyzer, {form for form, _, _ in listed}
    entries = (list(analyzer.words(row.text)) for row in rows(data, "glosses-san-wiktionary*"))
    in_iast = (words[0].loose for words in entries if len(words) == 1 and not _BLURRED.search(words[0].loose))
    return [(word, NONE) for word in in_iast if word not in forms and not _INFLECTED.search(word)]
