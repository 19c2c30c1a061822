"""The splitter. It remembers the words that its network would get wrong, and asks the network about the others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from damsym.engine.language import Analyzer, Word
from damsym.models.hashing import Strings, Table, keys
from damsym.models.layers import batches
from damsym.models.splitter.edits import Edit, Edits, Paths
from damsym.models.splitter.marks import has_mark
from damsym.models.splitter.network import Network
from damsym.models.splitter.spelling import Sandhi, cut, telling
from damsym.models.storage import Arrays, unpack_lines

LONGEST = 250
"""A word of more letters is left whole."""
ENDING = 2
SHARES = 255
_LETTERS_AT_ONCE = 6000


class Division(NamedTuple):
    probability: float
    parts: tuple[str, ...]
    """Each part's own form, in loose spelling."""


class Splitter:
    def __init__(self, arrays: Arrays, analyzer: Analyzer) -> None:
        self.analyzer = analyzer
        self._sandhi = analyzer if isinstance(analyzer, Sandhi) else None
        self._edits = Edits([Edit(*line.split("\t")) for line in unpack_lines(arrays["edits"])])
        self._network = Network(arrays, self._edits, analyzer)
        self._endings = frozenset(unpack_lines(arrays["endings"]))
        self._network_endings = frozenset(unpack_lines(arrays["network_endings"]))
        self._remembered = Table.unpacked(arrays["memory.keys"])
        sizes, gaps, edits = (arrays[f"memory.{name}"].astype(np.intp) for name in ("sizes", "gaps", "edits"))
        self._memory = Paths(np.arange(len(sizes)), arrays["memory.shares"] / SHARES, sizes, gaps, edits)

    def divisions(self, words: Sequence[Word]) -> list[list[Division]]:
        """A few for each word, the likeliest first. A word that stays whole is a division of one part."""
        texts = [word.loose for word in words]
        found: list[list[Division]] = [[] for _ in words]
        # The constructor of a named tuple would take a third of the time for Latin.
        new = tuple.__new__
        for paths in self.paths(words):
            pairs = zip(paths.probabilities.round(4).tolist(), self._edits.parts(texts, paths), strict=True)
            for number, pair in zip(paths.words.tolist(), pairs, strict=True):
                found[number].append(new(Division, pair))
        return [
            (_merged(few) if len(few) > 1 else few) or [new(Division, (1.0, (text,)))]
            for few, text in zip(found, texts, strict=True)
        ]

    def split(self, written: Sequence[str]) -> list[tuple[str, ...]]:
        """Each word in its likeliest division, spelled as it was written where that can be done."""
        distinct = list(dict.fromkeys(written))
        words = list(map(self.analyzer.word, distinct))
        texts = [word.loose for word in words]
        shown: dict[str, tuple[str, ...]] = {}
        for paths in self.paths(words):
            best = paths.chosen(np.flatnonzero(np.diff(paths.words, prepend=-1)))
            cuts = best._replace(gaps=self._edits.cuts(best.gaps, best.edits)).steps()
            for number, steps, parts in zip(best.words.tolist(), cuts, self._edits.parts(texts, best), strict=True):
                if parts != (texts[number],):
                    shown[distinct[number]] = self._shown(distinct[number], [gap for gap, _ in steps[1:-1]], parts)
        return [shown.get(word) or (word,) for word in written]

    def paths(self, words: Sequence[Word]) -> Iterator[Paths]:
        """Those of one word come together and in order. A word that can have no seam has none."""
        numbers = np.array(self._candidates(words), np.intp)
        candidates = [words[number] for number in numbers.tolist()]
        spellings = spelled(candidates, self.analyzer)
        strings = Strings(spellings)
        unmarked = np.flatnonzero([not has_mark(word) for word in candidates])
        found, rows = self._remembered.matches(keys(strings.whole())[unmarked])
        places = unmarked[found]
        yield self._memory.chosen(rows)._replace(words=numbers[places])
        is_new = np.array([ends_in(word, self._network_endings) for word in candidates], np.bool_)
        is_new[places] = False
        for batch in batches(np.flatnonzero(is_new), strings.lengths, _LETTERS_AT_ONCE):
            chosen = batch.tolist()
            paths = self._network.paths([candidates[place] for place in chosen], [spellings[place] for place in chosen])
            yield paths._replace(words=numbers[batch[paths.words]])

    def _candidates(self, words: Sequence[Word]) -> list[int]:
        endings = self._endings
        return [
            number
            for number, word in enumerate(words)
            if (not endings or word.loose[-ENDING:] in endings) and word.readings and 0 < len(word.loose) <= LONGEST
        ]

    def _shown(self, written: str, gaps: list[int], parts: tuple[str, ...]) -> tuple[str, ...]:
        if self._sandhi:
            return self._sandhi.restored(self.analyzer.word(written).strict, parts)
        return cut(written, gaps, self.analyzer)


def spelled(words: Sequence[Word], analyzer: Analyzer) -> list[str]:
    """As the model reads them. With sandhi that is the loose form, so that every script is divided alike."""
    return [word.loose for word in words] if isinstance(analyzer, Sandhi) else telling(words)


def ends_in(word: Word, endings: frozenset[str]) -> bool:
    """No endings at all means that any will do."""
    return not endings or word.loose[-ENDING:] in endings


def _merged(divisions: list[Division]) -> list[Division]:
    """Other edits may lead to the same parts."""
    shares: dict[tuple[str, ...], float] = {}
    for probability, parts in divisions:
        shares[parts] = shares.get(parts, 0) + probability
    if len(shares) == len(divisions):
        return divisions
    return sorted((Division(min(share, 1.0), parts) for parts, share in shares.items()), reverse=True)
