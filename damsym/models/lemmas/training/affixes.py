"""Counts which changes lead from form to lemma, under each beginning and ending."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import log

import numpy as np

from damsym.models.hashing import Strings, Table, keys
from damsym.models.lemmas.edits import KEEP, Change, Edit
from damsym.models.lemmas.guesser import HEAD, LONGEST_AFFIX, TAIL, TAIL_AFTER_CHANGE, UNLIKELY
from damsym.models.storage import Arrays, pack_lines

FEWEST_FOR_AFFIX = 8
FEWEST_LEMMAS = 3
"""A change that fewer lemmas have is an irregularity of theirs."""
SMOOTHING = 8.0
NOTHING_NEW = 0.06
"""In nats: an affix is left out if the shorter one that will answer for it says nearly the same."""

Chances = dict[Change, float]


def fit_guesser(pairs: Iterable[tuple[str, str]], name: str, heads: int, tails: int) -> Arrays:
    """From forms and their lemmas. Each affix keeps so many changes of the head, or of the tail."""
    edits = [(form, lemma, Edit.between(form, lemma)) for form, lemma in sorted(set(pairs))]
    edits = [(form, lemma, edit) for form, lemma, edit in edits if _keeps_a_stem(form, edit)]
    endings = [(form[::-1], lemma, edit) for form, lemma, edit in edits]
    options = {
        HEAD: _options([(form, lemma, edit.head) for form, lemma, edit in edits], heads),
        TAIL: _options([(form, lemma, edit.tail) for form, lemma, edit in endings if edit.head == KEEP], tails),
        TAIL_AFTER_CHANGE: _options([(f, lemma, edit.tail) for f, lemma, edit in endings if edit.head != KEEP], tails),
    }
    return {f"{name}.{part}": array for part, array in _packed(options).items()}


def _keeps_a_stem(form: str, edit: Edit) -> bool:
    return len(form) - len(edit.head[0]) - len(edit.tail[0]) >= min(2, len(form) - 2)


def _options(seen: list[tuple[str, str, Change]], at_most: int) -> dict[str, Chances]:
    """A change counts only under affixes that hold all it cuts. Each affix is smoothed with the next shorter one."""
    lemmas = Counter(change for _, change in {(lemma, change) for _, lemma, change in seen})
    longest = Counter((letters[:LONGEST_AFFIX], change) for letters, _, change in seen)
    counts: dict[str, dict[Change, int]] = defaultdict(lambda: defaultdict(int))
    for (letters, change), count in longest.items():
        if lemmas[change] >= FEWEST_LEMMAS:
            for size in range(len(change[0]), len(letters) + 1):
                counts[letters[:size]][change] += count
    kept: dict[str, Chances] = {"": {KEEP: 1.0}}
    for affix in sorted(counts, key=len):
        if affix and (total := sum(counts[affix].values())) >= FEWEST_FOR_AFFIX:
            shorter = next(kept[affix[:size]] for size in reversed(range(len(affix))) if affix[:size] in kept)
            mixed = Counter({change: SMOOTHING * chance for change, chance in shorter.items()})
            mixed.update(counts[affix])
            chances = {change: weight / (total + SMOOTHING) for change, weight in mixed.most_common(at_most)}
            if sum(p * log(p / shorter.get(change, UNLIKELY / 2)) for change, p in chances.items()) > NOTHING_NEW:
                kept[affix] = {change: chance for change, chance in chances.items() if chance >= UNLIKELY}
    return kept


def _packed(options: Mapping[int, Mapping[str, Chances]]) -> Arrays:
    """Probabilities are rounded to a quarter of a bit. No change at all has the number 0."""
    hashed = [
        keys(Strings([affix if kind == HEAD else affix[::-1] for affix in affixes]).whole(), kind)
        for kind, affixes in options.items()
    ]
    every = [chances for affixes in options.values() for chances in affixes.values()]
    sorted_keys, order = np.unique(np.concatenate(hashed), return_index=True)
    rows = [every[n] for n in order]
    numbers = {change: n for n, change in enumerate(sorted({change for chances in rows for change in chances}))}
    return {
        "affixes": Table(sorted_keys).packed(),
        "sizes": np.array([len(chances) for chances in rows], np.uint8),
        "changes": np.array([numbers[change] for chances in rows for change in chances]),
        "costs": np.round(-4 * np.log2([p for chances in rows for p in chances.values()])).astype(np.uint8),
        "cuts": np.array([len(cut) for cut, _ in numbers]),
        "added": pack_lines([added for _, added in numbers]),
    }
