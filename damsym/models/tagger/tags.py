"""Turns the scores of single features into a whole tag that the treebank has."""

import numpy as np

from damsym.models.hashing import Numbers
from damsym.models.storage import Arrays, Floats, unpack_lines


class Tags:
    def __init__(self, arrays: Arrays) -> None:
        self.upos = [*unpack_lines(arrays["upos_names"]), ""]
        """The last is for a lemma of which nothing is known."""
        columns = {name: n for n, name in enumerate(unpack_lines(arrays["feature_names"]))}
        tags = [line.split(" ", 1) for line in [*unpack_lines(arrays["tags"]), " "]]
        self.features = [features for _, features in tags]
        self._rows = [np.flatnonzero([tag[0] == upos for tag in tags]) for upos in self.upos]
        has = np.zeros((len(tags), len(columns)), np.float32)
        for row, features in enumerate(self.features):
            has[row, [columns[feature] for feature in features.split("|") if feature]] = 1
        self._has = [has[rows].T.copy() for rows in self._rows]

    def best(self, upos: Numbers, scores: Floats) -> Numbers:
        """For each token, the number of the likeliest features that go with its part of speech."""
        chosen = np.zeros(len(upos), np.intp)
        for part in np.unique(upos):
            tokens = np.flatnonzero(upos == part)
            chosen[tokens] = self._rows[part][(scores[tokens] @ self._has[part]).argmax(axis=1)]
        return chosen
