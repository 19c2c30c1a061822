"""Finds every occurrence of a run of words, working outwards from its rarest one."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from damsym.engine.concordance.segment import Edges, Numbers, Segment

PARTS_AT_MOST = 6
"""The most query words that one written word may answer."""


class _Step(NamedTuple):
    """One written word that answers the query's words from `start` up to `stop`."""

    start: int
    stop: int
    types: Numbers


def find_phrase(segment: Segment, forms: Sequence[str]) -> tuple[Numbers, Numbers]:
    """The first and the last position of each occurrence, in order. Several readings of one count once."""
    firsts: list[Numbers] = [np.empty(0, np.int64)]
    lasts = firsts.copy()
    steps = _steps(segment, forms)
    frequencies = np.zeros(len(forms), np.int64)
    for step in steps:
        frequencies[step.start : step.stop] += segment.frequency(step.types)
    rarest = int(frequencies.argmin())
    # Walking left is walking right through the query reversed.
    mirrored = [_Step(len(forms) - step.stop, len(forms) - step.start, step.types) for step in steps]
    for step in steps:
        if step.start <= rarest < step.stop:
            anchors = segment.positions_of(step.types)
            anchors, last = _walk(segment, steps, step.stop, len(forms), anchors, anchors, +1)
            last, first = _walk(segment, mirrored, len(forms) - step.start, len(forms), last, anchors, -1)
            firsts.append(first)
            lasts.append(last)
    first, kept = np.unique(np.concatenate(firsts), return_index=True)
    return first, np.concatenate(lasts)[kept]


def _steps(segment: Segment, forms: Sequence[str]) -> list[_Step]:
    steps = []
    for start in range(len(forms)):
        for stop in range(start + 1, min(start + PARTS_AT_MOST, len(forms)) + 1):
            form = " ".join(forms[start:stop])
            if not len(segment.types_of(form)):
                break
            # No part of the word may stand between this step and its neighbours in the phrase.
            edges = Edges(Edges.START * (start > 0) | Edges.END * (stop < len(forms)))
            steps.append(_Step(start, stop, segment.types_of(form, edges)))
        if not steps or steps[-1].start < start:
            return []  # a word that the segment lacks
    return steps


def _walk(
    segment: Segment,
    steps: Sequence[_Step],
    begin: int,
    end: int,
    fixed: Numbers,
    moving: Numbers,
    direction: int,
) -> tuple[Numbers, Numbers]:
    """Extend matches from one word of the query to its end; each keeps its `fixed` side and advances the other."""
    reached: defaultdict[int, list[Numbers]] = defaultdict(list, {begin: [np.stack([fixed, moving])]})
    for step in sorted(steps, key=lambda step: step.start):
        if not reached[step.start]:
            continue
        for pairs in reached[step.start]:
            onward = pairs[:, np.isin(segment.types[pairs[1] + direction], step.types)]
            if onward.size:
                onward[1] += direction
                reached[step.stop].append(onward)
        if len(reached[step.stop]) > 1:
            reached[step.stop] = [np.unique(np.hstack(reached[step.stop]), axis=1)]
    arrived = reached[end][0] if reached[end] else np.empty((2, 0), np.int64)
    return arrived[0], arrived[1]
