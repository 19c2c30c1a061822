"""Between the loose spelling, in which words are divided, and the one in which they were written."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol, runtime_checkable

import regex

from damsym.engine.language import Analyzer, Word

_MARKS = regex.compile(r"\p{M}+")
# A bracket that opens goes with the letter after it, and any other sign with the letter before.
_LETTER = regex.compile(r"[\p{Ps}<]?[\p{Ll}\p{Lu}\p{Lt}\p{Lo}]")


@runtime_checkable
class Sandhi(Protocol):
    """An analyzer whose words fuse so that their parts cannot be cut out of what is written."""

    def restored(self, strict: str, parts: Sequence[str]) -> tuple[str, ...]:
        """The loose parts of a word, properly spelled."""


def telling(words: Sequence[Word]) -> list[str]:
    """Letter for letter the loose forms, but with what folding hides: Arabic ة is never the pronoun ه."""
    bare = _MARKS.sub("", "\n".join([word.strict for word in words])).split("\n")
    return [own if len(own) == len(word.loose) else word.loose for word, own in zip(words, bare, strict=False)]


def cut(written: str, gaps: Sequence[int], analyzer: Analyzer) -> tuple[str, ...]:
    """The written word, cut at these gaps of its loose form."""
    places = [letter.start() for letter in _LETTER.finditer(written)][1:]
    loose = analyzer.word(written).loose

    def folded(text: str) -> str:
        return analyzer.loose(analyzer.strict(text))

    def place_of(gap: int) -> int:
        if len(written) == len(loose) == len(places) + 1:
            return gap
        # Folding heeds what follows (bonae, but boneue), so the length of the beginning is only a first guess.
        guess = max(bisect_right(places, gap, key=lambda place: len(folded(written[:place]))) - 1, 0)
        near = places[guess : guess + 2] + places[:guess][-1:]
        return next((place for place in near if folded(written[place:]) == loose[gap:]), places[guess])

    bounds = sorted({0, *map(place_of, gaps if places else ()), len(written)})
    return tuple(written[start:end] for start, end in pairwise(bounds))
