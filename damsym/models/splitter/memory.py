"""Keeps the divisions of those words of the treebank about which the network is wrong."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from damsym.engine.language import Word
from damsym.models.hashing import Strings, Table, keys
from damsym.models.splitter.edits import Edit
from damsym.models.splitter.lattice import AT_MOST, LEAST
from damsym.models.splitter.material import Example, NumberedSteps
from damsym.models.splitter.model import ENDING, SHARES, Splitter
from damsym.models.storage import Arrays, pack_lines

Shares = dict[NumberedSteps, float]

_TRUST = 1.0
"""The network's opinion counts as much as this many occurrences."""
_NOTABLE = 0.3
"""A word is kept if the network would misplace this many of its occurrences."""


def corrections(splitter: Splitter, examples: Sequence[Example], numbers: Mapping[Edit, int]) -> dict[str, Shares]:
    words = {example.spelling: example.word for example in examples}
    seen: dict[str, Shares] = defaultdict(dict)
    for example in examples:
        seen[example.spelling][example.numbered(numbers) or ()] = example.occurrences
    kept = {}
    for spelling, guessed in zip(words, _guessed(splitter, list(words.values())), strict=True):
        counts = seen[spelling]
        total = sum(counts.values())
        shares = {
            steps: (counts.get(steps, 0) + _TRUST * guessed.get(steps, 0)) / (total + _TRUST)
            for steps in counts | guessed
        }
        error = max(abs(share - guessed.get(steps, 0)) for steps, share in shares.items())
        if error > LEAST and error * total > _NOTABLE:
            likely = sorted(shares, key=lambda steps: -shares[steps])[:AT_MOST]
            kept[spelling] = {steps: shares[steps] for steps in likely if shares[steps] >= LEAST or steps == likely[0]}
    return kept


def packed(kept: Mapping[str, Shares], endings: frozenset[str], words: Sequence[Word] = ()) -> Arrays:
    """`endings` are those with which the network is asked, to which those of the kept `words` are added."""
    rows = [(spelling, steps, share) for spelling, shares in kept.items() for steps, share in shares.items()]
    found = keys(Strings([spelling for spelling, _, _ in rows]).whole())
    order = np.argsort(found, kind="stable")
    rows = [rows[number] for number in order]
    gaps, edits = np.array([step for _, steps, _ in rows for step in steps], np.intp).reshape(-1, 2).T
    return {
        "endings": pack_lines(sorted(endings and endings | {word.loose[-ENDING:] for word in words})),
        "network_endings": pack_lines(sorted(endings)),
        "memory.keys": Table(found[order]).packed(),
        "memory.shares": np.array([int(share * SHARES) for _, _, share in rows], np.uint8),
        "memory.sizes": np.array([len(steps) for _, steps, _ in rows], np.intp),
        "memory.gaps": gaps,
        "memory.edits": edits,
    }


def _guessed(splitter: Splitter, words: Sequence[Word]) -> list[Shares]:
    guessed: list[Shares] = [{} for _ in words]
    for paths in splitter.paths(words):
        for number, steps, share in zip(paths.words, paths.steps(), paths.probabilities.tolist(), strict=True):
            guessed[number][steps] = share
    return [shares or {((0, 0), (len(word.loose), 0)): 1.0} for shares, word in zip(guessed, words, strict=True)]
