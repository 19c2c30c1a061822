"""The network of `network.py` in PyTorch, and its loss on a batch of words of one length."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from damsym.models.hashing import Hashes, Numbers, keys
from damsym.models.splitter.edits import Edit, Edits
from damsym.models.splitter.features import FIXED_GAP_FEATURES, FIXED_PART_FEATURES, NAMES, NGRAMS, Gaps
from damsym.models.splitter.lattice import Lattice, plausible
from damsym.models.splitter.material import Example, OwnParts, Vocabulary

_WIDTH, _PART_WIDTH = 32, 24
_DROPOUT, _NGRAM_DROPOUT, _FOLDED = 0.15, 0.4, 0.15
_FORGOTTEN = 10
"""In a hundred rare forms of the lexicon, since other texts have more that are new than a treebank has."""


class Batch:
    """Shows the lexicon as it would be if these words had never been met."""

    def __init__(
        self,
        examples: Sequence[Example],
        numbers: Mapping[Edit, int],
        vocabulary: Vocabulary,
        own: OwnParts,
        chance: np.random.Generator | None,
    ) -> None:
        self._vocabulary, self._own, self.chance = vocabulary, own, chance
        folded = chance.random(len(examples)) < _FOLDED if chance else [False] * len(examples)
        spellings = [one.word.loose if fold else one.spelling for one, fold in zip(examples, folded, strict=True)]
        self.gaps = Gaps([example.word for example in examples], spellings)
        self.weights = np.array([example.share for example in examples], np.float32)
        self.gold = np.zeros(len(self.gaps.words), np.intp)
        for first, example in zip(self.gaps.firsts.tolist(), examples, strict=True):
            for gap, edit in example.steps:
                self.gold[first + gap] = numbers[edit]
        self._words = self.gaps.strings.whole()
        self._salt = int(chance.integers(1 << 30)) if chance else 0

    def levels(self, hashes: Hashes, words: Numbers) -> Numbers:
        levels = self._vocabulary.levels(hashes, self._own.counts(hashes, self._words[words]))
        if self.chance:
            levels[(levels < 10) & (keys(hashes, self._salt) % 100 < _FORGOTTEN)] = 0
        return levels

    def thinned(self, features: Numbers, hashed: int) -> Tensor:
        if self.chance:
            features[:hashed] *= self.chance.random(features[:hashed].shape) >= _NGRAM_DROPOUT
        return torch.from_numpy(features.T.copy())


class Weighed(NamedTuple):
    lattice: Lattice
    scores: Tensor
    is_gold: NDArray[np.bool_]
    weights: NDArray[np.float32]
    """Each of these is of the arcs."""


class Module(nn.Module):  # type: ignore[misc]
    def __init__(self, edits: Edits, proposed: int, hidden: int, buckets: int) -> None:
        super().__init__()
        self._edits = edits
        self.gaps = nn.Embedding(FIXED_GAP_FEATURES + buckets, _WIDTH, padding_idx=0)
        self.parts = nn.Embedding(FIXED_PART_FEATURES + buckets // 2, _PART_WIDTH, padding_idx=0)
        self.sides = nn.Embedding(proposed, 2 * _PART_WIDTH)
        self.reader = nn.LSTM(_WIDTH, hidden, bidirectional=True, batch_first=True)
        self.propose, self.describe = nn.Linear(2 * hidden, proposed), nn.Linear(2 * hidden, 2 * _PART_WIDTH)
        self.weigh = nn.Linear(_PART_WIDTH, 1)
        # A feature that is never met then says nothing, and takes no room in the file.
        for table in (self.gaps, self.parts, self.sides):
            nn.init.zeros_(table.weight)
        nn.init.constant_(self.propose.bias[1:], -4)

    def loss(self, batch: Batch, *, with_parts: bool) -> Tensor:
        states, proposed = self.read(batch)
        by_gap = nn.functional.cross_entropy(proposed, torch.from_numpy(batch.gold), reduction="none")
        loss = by_gap @ torch.from_numpy(batch.weights[batch.gaps.words])
        if with_parts:
            lattice, scores, is_gold, weights = self.weighed(batch, states, proposed)
            # This has the gradient of the gold path's negative log probability.
            surplus = (lattice.marginals(scores.detach().numpy()) - is_gold) * weights
            loss = loss + scores @ torch.from_numpy(surplus).float()
        return loss

    def read(self, batch: Batch) -> tuple[Tensor, Tensor]:
        features = batch.thinned(batch.gaps.features(batch, self.gaps.num_embeddings), NGRAMS)
        letters = self._dropped(self.gaps(features).sum(1), batch)
        states = self._dropped(self.reader(letters.view(len(batch.weights), -1, _WIDTH))[0].flatten(0, 1), batch)
        return states, self.propose(states)

    def weighed(self, batch: Batch, states: Tensor, proposed: Tensor) -> Weighed:
        tried = plausible(proposed.detach().numpy(), batch.gaps)
        edited = np.flatnonzero(batch.gold)
        tried[edited, batch.gold[edited]] = True
        lattice = Lattice(batch.gaps, self._edits, tried)
        rows, edits, sources, targets = map(
            torch.from_numpy, (lattice.rows, lattice.edits, lattice.sources, lattice.targets)
        )
        opening, closing = (self.describe(states.index_select(0, rows)) + self.sides(edits)).chunk(2, dim=1)
        parts = self.parts(batch.thinned(lattice.features(batch, self.parts.num_embeddings), NAMES)).sum(1)
        parts = parts + opening.index_select(0, sources) + closing.index_select(0, targets)
        scores = self.weigh(parts.relu())[:, 0]
        nodes = proposed[rows, edits] - proposed[rows, 0]
        scores = scores + nodes[targets] + nodes[sources] * torch.from_numpy(lattice.is_first[lattice.sources])
        is_gold = lattice.edits == batch.gold[lattice.rows]
        passed = np.cumsum(is_gold)
        gold_arcs = is_gold[lattice.sources] & is_gold[lattice.targets]
        gold_arcs &= passed[lattice.targets] == passed[lattice.sources] + 1
        return Weighed(lattice, scores, gold_arcs, batch.weights[lattice.words[lattice.sources]])

    @staticmethod
    def _dropped(rows: Tensor, batch: Batch) -> Tensor:
        """NumPy draws the mask several times as fast as PyTorch does."""
        if not batch.chance:
            return rows
        kept = batch.chance.integers(256, size=rows.shape, dtype=np.uint8) >= int(256 * _DROPOUT)
        return rows * torch.from_numpy(kept * np.float32(1 / (1 - _DROPOUT)))
