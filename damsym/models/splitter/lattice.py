"""Every way through the edits that a word may have. Each step from one edit to a later one is a part."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from damsym.models.hashing import Numbers, runs
from damsym.models.splitter.edits import Edits, Paths
from damsym.models.splitter.features import Gaps, part_features
from damsym.models.splitter.lexicon import Frequencies
from damsym.models.storage import Floats

AT_MOST = 4
LEAST = 0.02
MARGIN = 6.0
"""An edit is not tried if its score lies so far below the best of its gap."""
_IMPOSSIBLE = -1e9

Scores = NDArray[np.float64]


def plausible(scores: Floats, gaps: Gaps) -> NDArray[np.bool_]:
    """Of a score for each gap and edit. A word may always stay as it is."""
    tried: NDArray[np.bool_] = scores > scores.max(axis=1, keepdims=True) - MARGIN
    tried[:, 0] = False
    tried[gaps.firsts, 0] = tried[gaps.firsts + gaps.sizes - 1, 0] = True
    return tried


class Lattice:
    """A node is an edit in a gap, and an arc the part between two nodes. Arcs are in the order of their sources."""

    def __init__(self, gaps: Gaps, edits: Edits, tried: NDArray[np.bool_]) -> None:
        self._gaps, self._all_edits = gaps, edits
        rows, kinds = np.divmod(np.flatnonzero(tried), tried.shape[1])
        fitting = edits.fit(gaps.strings, gaps.words[rows], gaps.places[rows], kinds)
        self.rows, self.edits = rows[fitting], kinds[fitting]
        self.words, self._places = gaps.words[self.rows], gaps.places[self.rows]
        self.is_first, self._is_last = self._places == 0, self._places == gaps.strings.lengths[self.words]
        self._starts, self._ends = edits.span(self._places, self.edits)
        later = np.searchsorted(self.rows, self.rows, "right")
        self._depths = np.cumsum(np.bincount(self.words))[self.words] - later
        sources, targets = runs(later, self._depths)
        kept = self._starts[targets] - self._ends[sources]
        restored = edits.right_sizes[self.edits[sources]] + edits.left_sizes[self.edits[targets]]
        possible = np.flatnonzero((kept >= 0) & (kept + restored > 0))
        self.sources, self.targets = sources[possible], targets[possible]
        self._stages = self._staged()

    def features(self, lexicon: Frequencies, size: int) -> Numbers:
        """Of the arcs."""
        words, starts, ends = self.words[self.sources], self._ends[self.sources], self._starts[self.targets]
        kept = self._gaps.strings.stretch(words, starts, ends)
        hashes, lengths = self._all_edits.completed(
            kept, ends - starts, self.edits[self.sources], self.edits[self.targets]
        )
        outer = self.is_first[self.sources] + 2 * self._is_last[self.targets]
        return part_features(hashes, lengths, self._gaps.levels(lexicon, hashes, words), outer, size)

    def arc_scores(self, parts: Floats, nodes: Floats) -> Floats:
        """With the score of each node counted once on any path."""
        scores: Floats = parts + nodes[self.targets] + nodes[self.sources] * self.is_first[self.sources]
        return scores

    def totals(self, scores: Floats, combine: np.ufunc = np.logaddexp) -> tuple[Scores, Scores]:
        """Of all the paths onward from each node, and of all those through each word."""
        onward = np.where(self._is_last, 0.0, _IMPOSSIBLE)
        for arcs, firsts, nodes in self._stages:
            onward[nodes] = combine.reduceat(scores[arcs] + onward[self.targets[arcs]], firsts)
        starts = np.flatnonzero(self.is_first)
        return onward, combine.reduceat(onward[starts], np.flatnonzero(np.diff(self.words[starts], prepend=-1)))

    def marginals(self, scores: Floats) -> Scores:
        """The probability of each arc."""
        onward, whole = self.totals(scores)
        reached = np.exp(np.where(self.is_first, onward - whole[self.words], _IMPOSSIBLE))
        shares: Scores = np.exp((scores + onward[self.targets] - onward[self.sources]).clip(max=0))
        for arcs, _, _ in reversed(self._stages):
            shares[arcs] *= reached[self.sources[arcs]]
            np.add.at(reached, self.targets[arcs], shares[arcs])
        return shares

    def best(self, scores: Floats) -> Paths:
        """The likeliest paths of each word, in order. The best way onward is known, so no false trail is followed."""
        (onward, highest), (_, whole) = self.totals(scores, np.maximum), self.totals(scores)
        floors = np.minimum(whole + np.log(LEAST), highest - 1e-6)
        counts = np.bincount(self.sources, minlength=len(self.rows))
        firsts = np.cumsum(counts) - counts
        trails = np.flatnonzero(self.is_first)[:, None]
        sums, finished = np.zeros(len(trails)), []
        while len(trails):
            parents, arcs = runs(firsts[trails[:, -1]], counts[trails[:, -1]])
            sums, nodes = sums[parents] + scores[arcs], self.targets[arcs]
            hopes, words = sums + onward[nodes], self.words[nodes]
            kept = np.flatnonzero(hopes >= floors[words])
            kept = kept[_leading(words[kept], hopes[kept])]
            trails, sums = np.column_stack([trails[parents[kept]], nodes[kept]]), sums[kept]
            done = self._is_last[nodes[kept]]
            finished.append((trails[done], sums[done]))
            trails, sums = trails[~done], sums[~done]
        return self._paths(finished, whole)

    def _paths(self, finished: list[tuple[Numbers, Scores]], whole: Scores) -> Paths:
        nodes = np.concatenate([trails.ravel() for trails, _ in finished])
        sizes = np.concatenate([np.full(*trails.shape) for trails, _ in finished])
        words = self.words[nodes[np.cumsum(sizes) - 1]]
        sums = np.concatenate([sums for _, sums in finished])
        paths = Paths(words, np.exp(sums - whole[words]), sizes, self._places[nodes], self.edits[nodes])
        return paths.chosen(_leading(words, sums))

    def _staged(self) -> list[tuple[Numbers, Numbers, Numbers]]:
        """Groups of arcs, each leading only to the sources of earlier ones; where each source's begin; the sources."""
        depths = self._depths[self.sources]
        arcs = np.argsort(depths.astype(np.uint16), kind="stable")
        firsts = np.flatnonzero(np.diff(self.sources[arcs], prepend=-1))
        nodes = self.sources[arcs[firsts]]
        bounds = [*np.flatnonzero(np.diff(self._depths[nodes], prepend=-1)).tolist(), len(nodes)]
        offsets = [*firsts[bounds[:-1]].tolist(), len(arcs)]
        return [
            (arcs[start:end], firsts[low:high] - start, nodes[low:high])
            for (low, high), (start, end) in zip(pairwise(bounds), pairwise(offsets), strict=True)
        ]


def _leading(words: Numbers, scores: Scores) -> Numbers:
    """The few best of each word, by word and then by score."""
    order = np.lexsort((-scores, words))
    in_order = words[order]
    return order[np.arange(len(order)) - np.searchsorted(in_order, in_order) < AT_MOST]
