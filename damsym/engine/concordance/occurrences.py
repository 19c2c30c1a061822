"""A phrase's occurrences across all segments, located in their editions and passages."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from damsym.engine.catalog.records import StoredEdition
from damsym.engine.concordance.fingerprints import fingerprint
from damsym.engine.concordance.lattice import Lattice
from damsym.engine.concordance.phrases import find_phrase
from damsym.engine.concordance.segment import Numbers, Segment


@dataclass(frozen=True, slots=True)
class Occurrences:
    """Columns of equal length. A word is given by its passage's place and its number in that passage."""

    edition: Numbers
    """The edition's number in the list that was searched."""
    first_place: Numbers
    first_word: Numbers
    last_place: Numbers
    last_word: Numbers
    passage_length: Numbers
    left: Numbers
    """Fingerprints of the two words before, the two after, and the one on either side."""
    right: Numbers
    around: Numbers
    first: Numbers
    """The positions of the first and the last word, in the segment of that number."""
    last: Numbers
    segment: Numbers

    def __len__(self) -> int:
        return len(self.edition)

    def __getitem__(self, rows: NDArray[Any] | slice) -> Self:
        return type(self)(*(getattr(self, column.name)[rows] for column in fields(self)))


def find_occurrences(segments: Sequence[Segment], editions: Sequence[StoredEdition], phrase: Lattice) -> Occurrences:
    """Every occurrence in these editions, in their order and then in the order of the text."""
    numbers = {edition.revision: number for number, edition in enumerate(editions)}
    tables: list[Numbers] = [np.empty((len(fields(Occurrences)), 0), np.int64)]
    for number, segment in enumerate(segments):
        wanted = np.array([numbers.get(revision, -1) for revision in segment.revisions.tolist()], np.int64)
        if wanted.max() >= 0:
            tables.append(_locate(segment, number, wanted, *find_phrase(segment, phrase)))
    found = Occurrences(*np.hstack(tables))
    return found[np.argsort(found.edition, kind="stable")]


def repeats(found: Occurrences, editions: Sequence[StoredEdition], preferred: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which occurrences outside the preferred editions stand among the same words in an earlier edition.

    Citations cannot decide this, as editions of one work often number it differently.
    """
    works: dict[str, int] = {}
    work_of = np.array([works.setdefault(edition.work.id, len(works)) for edition in editions], np.int64)
    repeated = np.zeros(len(found), np.bool_)
    rows = np.flatnonzero(np.isin(work_of, work_of[~preferred])[found.edition])
    edition = found.edition[rows]
    for neighbours in (found.left, found.right, found.around):
        _, first, spot = np.unique(work_of[edition] << 32 | neighbours[rows], return_index=True, return_inverse=True)
        repeated[rows] |= edition != edition[first][spot]
    return repeated & ~preferred[found.edition]


def _locate(segment: Segment, number: int, edition_numbers: Numbers, first: Numbers, last: Numbers) -> Numbers:
    edition = edition_numbers[segment.editions_at(first)]
    edition, first, last = edition[edition >= 0], first[edition >= 0], last[edition >= 0]
    starts = segment.passage_starts
    opening, closing = segment.passages_at(first), segment.passages_at(last)
    following = np.where(
        opening + 1 < len(starts), starts[np.minimum(opening + 1, len(starts) - 1)], len(segment.types)
    )

    def word(positions: Numbers) -> Numbers:
        return segment.type_checksums[segment.types.take(positions, mode="clip")]

    before, after = word(first - 1), word(last + 1)
    return np.stack(
        [
            edition,
            segment.places[opening],
            first - starts[opening],
            segment.places[closing],
            last - starts[closing],
            following - starts[opening],
            fingerprint([word(first - 2), before]),
            fingerprint([after, word(last + 2)]),
            fingerprint([before, after]),
            first,
            last,
            np.full_like(first, number),
        ]
    )
