"""The tagger's network, in NumPy. `training/network.py` is the same in PyTorch."""

from itertools import count, takewhile
from typing import NamedTuple

import numpy as np

from damsym.models.hashing import Numbers, Table
from damsym.models.layers import BiLSTM, Linear, relu, softmax
from damsym.models.storage import Arrays, Floats
from damsym.models.tagger.clues import CANDIDATES, ENDINGS, Clues

IMPOSSIBLE = 1e-30


class Vectors(NamedTuple):
    """Of tokens out of context."""

    inputs: Floats
    candidates: Floats
    priors: Floats
    """As logarithms."""
    traits: Numbers


class Scores(NamedTuple):
    """Of tokens in context."""

    states: Floats
    upos: Floats
    features: Floats
    lemmas: Floats
    """The probability of each candidate."""


class Network:
    def __init__(self, arrays: Arrays) -> None:
        self._tables = Table.unpacked(arrays["letter_keys"]), Table.unpacked(arrays["trait_keys"])
        self._letters, self._traits, self._answers = (arrays[f"{n}.weight"] for n in ("letters", "traits", "answers"))
        names = takewhile(lambda name: f"{name}.bias_ih_l0" in arrays, (f"layers.{n}" for n in count()))
        self._layers = [BiLSTM(arrays, name) for name in names]
        self._hidden, self._upos, self._features, self._question = (
            Linear(arrays, name) for name in ("hidden", "upos", "features", "question")
        )
        self._trust = arrays["trust"]

    def vectors(self, clues: Clues) -> Vectors:
        letters, traits, priors = clues.numbered(*self._tables)
        lemmas = (priors[:, None] @ _sum(self._traits, traits))[:, 0]
        inputs = np.hstack(
            [_sum(self._letters, letters[:, :ENDINGS]), _sum(self._letters, letters[:, ENDINGS:]), lemmas]
        )
        return Vectors(inputs, _sum(self._answers, traits), self._trust * np.log(priors + IMPOSSIBLE), traits)

    def scores(self, vectors: Vectors, tokens: Numbers, lengths: Numbers) -> Scores:
        """Of sentences of these lengths, whose tokens are these rows of the vectors."""
        distinct, chosen = np.unique(tokens, return_inverse=True)
        states = self._layers[0](vectors.inputs[distinct], lengths, chosen)
        for layer in self._layers[1:]:
            states += layer(states, lengths)
        states = np.hstack([states, vectors.inputs[tokens]])
        hidden = relu(self._hidden(states))
        lemmas = (vectors.candidates[tokens] @ self._question(hidden)[..., None])[..., 0] + vectors.priors[tokens]
        return Scores(states, self._upos(hidden), self._features(hidden), softmax(lemmas))

    def features_if(self, vectors: Vectors, tokens: Numbers, candidates: Numbers) -> Floats:
        """The scores of features that each token would have by itself, if that candidate were its only one."""
        pairs, places = np.unique(tokens * CANDIDATES + candidates, return_inverse=True)
        alone = Vectors._make(column[pairs // CANDIDATES] for column in vectors)
        rows = np.arange(len(pairs))
        alone.inputs[:, -self._traits.shape[1] :] = _sum(self._traits, alone.traits[rows, pairs % CANDIDATES])
        return self.scores(alone, rows, np.ones_like(rows)).features[places]


def _sum(table: Floats, rows: Numbers) -> Floats:
    total = table[rows[..., 0]]
    for column in range(1, rows.shape[-1]):
        total += table[rows[..., column]]
    return total
