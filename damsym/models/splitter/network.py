"""Proposes edits from the letters, and then weighs the parts that they would make."""

from collections.abc import Sequence

import numpy as np

from damsym.engine.language import Analyzer, Word
from damsym.models.hashing import Numbers
from damsym.models.layers import BiLSTM, Linear, relu
from damsym.models.splitter.edits import Edits, Paths
from damsym.models.splitter.features import Gaps
from damsym.models.splitter.lattice import Lattice, plausible
from damsym.models.splitter.lexicon import Lexicon
from damsym.models.splitter.marks import Marks, has_mark
from damsym.models.storage import Arrays, Floats


class Network:
    def __init__(self, arrays: Arrays, edits: Edits, analyzer: Analyzer) -> None:
        self._edits, self._analyzer, self._lexicon = edits, analyzer, Lexicon(arrays)
        self._gaps, self._parts, self._sides = (arrays[f"{name}.weight"] for name in ("gaps", "parts", "sides"))
        self._reader = BiLSTM(arrays, "reader")
        self._propose, self._describe, self._weigh = (Linear(arrays, name) for name in ("propose", "describe", "weigh"))
        self._sharpness = float(arrays["sharpness"][0])

    def paths(self, words: Sequence[Word], spellings: Sequence[str]) -> Paths:
        gaps = Gaps(words, spellings)
        states = self._reader(_summed(self._gaps, gaps.features(self._lexicon, len(self._gaps))), gaps.sizes)
        proposed = self._propose(states)
        tried = plausible(proposed, gaps)
        marks = Marks(words, gaps, self._edits, self._analyzer) if any(map(has_mark, words)) else None
        if marks:
            marks.add_to(tried, proposed)
        lattice = Lattice(gaps, self._edits, tried)
        scores = self._scores(lattice, states, proposed)
        if marks:
            scores -= marks.penalties(lattice)
        return lattice.best(scores)

    def _scores(self, lattice: Lattice, states: Floats, proposed: Floats) -> Floats:
        opening, closing = np.hsplit(self._describe(states[lattice.rows]) + self._sides[lattice.edits], 2)
        parts = _summed(self._parts, lattice.features(self._lexicon, len(self._parts)))
        parts += opening[lattice.sources]
        parts += closing[lattice.targets]
        nodes = proposed[lattice.rows, lattice.edits] - proposed[lattice.rows, 0]
        return lattice.arc_scores(self._weigh(relu(parts))[:, 0], nodes) * self._sharpness


def _summed(table: Floats, features: Numbers) -> Floats:
    total: Floats = table.take(features[0], axis=0)
    for column in features[1:]:
        total += table.take(column, axis=0)
    return total
