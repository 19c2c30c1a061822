"""Scores every arc of a sentence, and takes the best tree (Dozat and Manning, 2017)."""

import numpy as np
from ufal.chu_liu_edmonds import chu_liu_edmonds

from damsym.models.hashing import Numbers
from damsym.models.layers import Linear, relu
from damsym.models.storage import Arrays, Floats, unpack_lines, within

REACH = 12
"""Distances are told apart up to so many words."""
ROOT = "root"
_COST_OF_A_ROOT = 1e4


class Parser:
    def __init__(self, arrays: Arrays) -> None:
        self._names = unpack_lines(arrays["relation_names"])
        arrays = within("parser.", arrays)
        self._dependent, self._head, self._affinity, self._nearness, self._below, self._above, self._relation = (
            Linear(arrays, name) for name in ("dependent", "head", "affinity", "nearness", "below", "above", "relation")
        )
        self._root, self._spans = arrays["root"], arrays["spans.weight"]

    def parse(self, states: Floats, lengths: Numbers) -> tuple[list[int], list[str]]:
        """The head and the relation of each word, in sentences that are laid end to end."""
        dependents, heads = relu(self._dependent(states)), relu(self._head(np.vstack([states, self._root])))
        seeking, nearness, starts = self._affinity(dependents), self._nearness(dependents), np.cumsum(lengths) - lengths
        trees = []
        for words in map(np.arange, starts, starts + lengths):
            spans = distances(np.arange(1, len(words) + 1)[:, None], np.arange(len(words) + 1))
            scores = seeking[words] @ heads[np.r_[-1, words]].T + np.take_along_axis(nearness[words], spans, 1)
            trees.append(best_tree(scores))
        chosen, first = np.concatenate(trees), np.repeat(starts, lengths)
        above = self._above(np.vstack([states, self._root]))[np.where(chosen, first + chosen - 1, -1)]
        spans = self._spans[distances(np.arange(len(states)) - first + 1, chosen)]
        scores = self._relation(relu(self._below(states) + above + spans))
        scores[:, [name == ROOT for name in self._names]] = -np.inf
        names = [self._names[n] if head else ROOT for n, head in zip(scores.argmax(1), chosen, strict=True)]
        return chosen.tolist(), names


def distances(words: Numbers, heads: Numbers) -> Numbers:
    """As numbers from 0. The root has the one that would mean no distance."""
    return np.where(heads, np.clip(heads - words, -REACH, REACH), 0) + REACH


def best_tree(scores: Floats) -> Numbers:
    """From a row for each word, and a column for the root and for each word. One word alone hangs from the root."""
    square = np.vstack([np.full(scores.shape[1], np.nan), scores])
    square[:, 0] -= _COST_OF_A_ROOT
    np.fill_diagonal(square, np.nan)
    return np.array(chu_liu_edmonds(square)[0][1:])
