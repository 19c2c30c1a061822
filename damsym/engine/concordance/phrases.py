"""Finds every occurrence of a run of words, working outwards from its rarest one."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from damsym.engine.concordance.lattice import Lattice, Point, Step
from damsym.engine.concordance.segment import Numbers, Segment


def find_phrase(segment: Segment, lattice: Lattice) -> tuple[Numbers, Numbers]:
    """The first and the last position of each occurrence, in order. Several readings of one count once."""
    firsts: list[Numbers] = [np.empty(0, np.int64)]
    lasts = firsts.copy()
    steps = lattice.steps(segment)
    frequencies = np.zeros(len(lattice.word_starts), np.int64)
    for step in steps:
        crossed = slice(bisect_left(lattice.word_starts, step.start), bisect_left(lattice.word_starts, step.stop))
        frequencies[crossed] += segment.frequency(step.types)
    rarest = lattice.word_starts[frequencies.argmin()]
    # Walking left is walking right through the steps reversed.
    backwards = [Step(step.stop, step.start, step.types) for step in sorted(steps, key=lambda s: s.stop, reverse=True)]
    for step in steps:
        if step.start <= rarest < step.stop:
            anchors = segment.positions_of(step.types)
            anchors, last = _walk(segment, steps, step.stop, lattice.end, anchors, anchors, +1)
            last, first = _walk(segment, backwards, step.start, (0, 0), last, anchors, -1)
            firsts.append(first)
            lasts.append(last)
    first, kept = np.unique(np.concatenate(firsts), return_index=True)
    return first, np.concatenate(lasts)[kept]


def _walk(
    segment: Segment, steps: Sequence[Step], begin: Point, end: Point, fixed: Numbers, moving: Numbers, direction: int
) -> tuple[Numbers, Numbers]:
    """Extend matches from a point of the query to one end; each keeps its `fixed` side and advances the other."""
    reached: defaultdict[Point, Numbers] = defaultdict(lambda: np.empty((2, 0), np.int64))
    reached[begin] = np.stack([fixed, moving])
    for step in steps:
        if step.start in reached:
            pairs = reached[step.start]
            onward = pairs[:, np.isin(segment.types[pairs[1] + direction], step.types)]
            onward[1] += direction
            if onward.size and step.stop in reached:
                reached[step.stop] = np.unique(np.hstack([reached[step.stop], onward]), axis=1)
            elif onward.size:
                reached[step.stop] = onward
    return reached[end][0], reached[end][1]
