"""Proposes edits from the letters, and then weighs the parts that they would make."""

import re
from collections.abc import Sequence

import numpy as np

from damsym.engine.language import Analyzer, Word
from damsym.models.hashing import Numbers
from damsym.models.layers import BiLSTM, Linear, relu
from damsym.models.splitter.edits import Edits, Paths
from damsym.models.splitter.features import Gaps
from damsym.models.splitter.lattice import Lattice, plausible
from damsym.models.splitter.lexicon import Lexicon
from damsym.models.storage import Arrays, Floats

_MARKED_SEAM = re.compile("(?<=.)[-']")
_MARKED_BONUS = 8.0


class Network:
    def __init__(self, arrays: Arrays, edits: Edits, analyzer: Analyzer) -> None:
        self._edits, self._analyzer, self._lexicon = edits, analyzer, Lexicon(arrays)
        self._gaps, self._parts, self._sides = (arrays[f"{name}.weight"] for name in ("gaps", "parts", "sides"))
        self._reader = BiLSTM(arrays, "reader")
        self._propose, self._describe, self._weigh = (Linear(arrays, name) for name in ("propose", "describe", "weigh"))
        self._sharpness = arrays["sharpness"]

    def paths(self, words: Sequence[Word], spellings: Sequence[str]) -> Paths:
        gaps = Gaps(words, spellings)
        states = self._reader(_summed(self._gaps, gaps.features(self._lexicon, len(self._gaps))), gaps.sizes)
        proposed = self._propose(states)
        self._heed_editor(words, gaps, proposed)
        lattice = Lattice(gaps, self._edits, plausible(proposed, gaps))
        opening, closing = np.hsplit(self._describe(states[lattice.rows]) + self._sides[lattice.edits], 2)
        parts = _summed(self._parts, lattice.features(self._lexicon, len(self._parts)))
        parts += opening[lattice.sources]
        parts += closing[lattice.targets]
        nodes = proposed[lattice.rows, lattice.edits] - proposed[lattice.rows, 0]
        return lattice.best(lattice.arc_scores(self._weigh(relu(parts))[:, 0], nodes) * self._sharpness)

    def _heed_editor(self, words: Sequence[Word], gaps: Gaps, proposed: Floats) -> None:
        """A hyphen or apostrophe that the strict spelling keeps is a seam, which treebanks do not show."""
        count = proposed.shape[1]
        for number in [number for number, word in enumerate(words) if "-" in word.strict or "'" in word.strict]:
            strict = words[number].strict
            for mark in _MARKED_SEAM.finditer(strict):
                place = min(len(self._analyzer.loose(strict[: mark.start()])), gaps.sizes[number] - 2)
                for back in range(min(place, 3)):
                    reaches = (self._edits.written_sizes[1:count] == back) | (self._edits.left_sizes[1:count] == back)
                    proposed[gaps.firsts[number] + place - back, 1:] += _MARKED_BONUS * reaches


def _summed(table: Floats, features: Numbers) -> Floats:
    total: Floats = table.take(features[0], axis=0)
    for column in features[1:]:
        total += table.take(column, axis=0)
    return total
