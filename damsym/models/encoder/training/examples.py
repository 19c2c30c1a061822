"""The training text as arrays: every text a set of words, and the pairs of texts that should lie close."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from damsym.engine.language import Analyzer, Word
from damsym.models.encoder.english import ENGLISH
from damsym.models.encoder.features import Shape
from damsym.models.encoder.training.held_out import HeldOut
from damsym.models.encoder.training.parallel import rows

Ids = NDArray[np.int32]
Work = tuple[str, Sequence[str]]
"""A language, and the passages of a work in their order."""

WORDS_IN_A_NEIGHBOUR = 5


@dataclass(frozen=True, slots=True)
class Task:
    """Pairs of texts in reading order, so that a run of them makes hard negatives."""

    kind: str
    languages: tuple[str, str]
    pairs: Ids


class Examples:
    def __init__(self) -> None:
        self.words: dict[tuple[str, Shape], int] = {}
        self.tasks: list[Task] = []
        self.text_words = array("i")
        self.text_starts = array("q", [0])
        self._written: dict[str, dict[str, int]] = defaultdict(dict)

    def read(self, data: Path, works: Iterable[Work], analyzers: Mapping[str, Analyzer]) -> None:
        held_out = HeldOut(data, analyzers)
        self._read_bibles(data, held_out, analyzers)
        for kind in ("pairs", "glosses"):
            for code, group in groupby(rows(data, f"{kind}-*"), lambda row: row.language):
                pairs = [
                    (self.text(row.text, code, analyzers[code]), self.text(row.english, ENGLISH, analyzers[ENGLISH]))
                    for row in group
                    if not held_out.bars(row)
                ]
                self.add_task(kind, (code, ENGLISH), pairs)
        neighbours: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for code, passages in works:
            allowed = (text for text in passages if not held_out.is_repeated_by(text, code))
            texts = (self.text(text, code, analyzers[code]) for text in allowed)
            neighbours[code] += pairwise(text for text in texts if self._length(text) >= WORDS_IN_A_NEIGHBOUR)
        for code, pairs in neighbours.items():
            self.add_task("neighbours", (code, code), pairs)
        self._written.clear()

    def add_inflections(self, analyzers: Mapping[str, Analyzer]) -> None:
        """A dictionary's gloss holds for every form of the word that the texts repeat."""
        words, counts = list(self.words), np.bincount(self.text_words)
        for task in [task for task in self.tasks if task.kind == "glosses"]:
            code, glosses = task.languages[0], defaultdict(list)
            for headword, gloss in task.pairs.tolist():
                if self._length(headword) == 1:
                    glosses[words[self.text_words[self.text_starts[headword]]][1].form].append(gloss)
            pairs = []
            repeated = {
                number: Word(form, form, ((form,), parts))
                for number, (language, (form, parts, _)) in enumerate(words)
                if language == code and counts[number] > 1
            }
            for number, lemmas in zip(repeated, analyzers[code].lemmas_of(list(repeated.values())), strict=True):
                if len(lemmas.likely) == 1 and (senses := glosses.get(lemmas.likely[0])):
                    pairs.append((self.text_of([number]), senses[number % len(senses)]))
            self.add_task("forms", task.languages, pairs)

    def text(self, text: str, code: str, analyzer: Analyzer) -> int:
        known, written = self._written[code], analyzer.written_words(text)
        for new in sorted(set(written).difference(known)):
            word = analyzer.word(new)
            known[new] = (
                self.words.setdefault((code, Shape.of(word, analyzer)), len(self.words)) if word.readings else -1
            )
        return self.text_of(sorted(set(map(known.__getitem__, written)) - {-1}))

    def text_of(self, words: Iterable[int]) -> int:
        self.text_words.extend(words)
        self.text_starts.append(len(self.text_words))
        return len(self.text_starts) - 2

    def add_task(self, kind: str, languages: tuple[str, str], pairs: Iterable[tuple[int, int]]) -> None:
        if usable := [pair for pair in pairs if all(map(self._length, pair))]:
            self.tasks.append(Task(kind, languages, np.array(usable, np.int32)))

    def _length(self, text: int) -> int:
        return self.text_starts[text + 1] - self.text_starts[text]

    def _read_bibles(self, data: Path, held_out: HeldOut, analyzers: Mapping[str, Analyzer]) -> None:
        verses: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for row in rows(data, "bible-*"):
            if not held_out.bars(row):
                verses[row.language][row.ref].append(self.text(row.text, row.language, analyzers[row.language]))
        for code, ours in verses.items():
            for other, theirs in verses.items():
                if code < other or (code == other and code in ("cop", ENGLISH)):
                    self.add_task("bible", (code, other), _joined(ours, theirs))


def _joined(ours: Mapping[str, list[int]], theirs: Mapping[str, list[int]]) -> Iterator[tuple[int, int]]:
    """Edition by edition, so that a run of pairs does not hold one verse twice."""
    shared = [
        [(one, other) for one in texts for other in theirs.get(ref, ()) if ours is not theirs or one < other]
        for ref, texts in ours.items()
    ]
    for number in range(max(map(len, shared), default=0)):
        yield from (pairs[number] for pairs in shared if number < len(pairs))
