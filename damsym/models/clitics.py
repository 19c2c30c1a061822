"""Peels proclitics off a written word, by a small grammar and a list of words that only seem to have one."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from damsym.engine.language import Reading


class Proclitics:
    """Proclitics that stand in the same place and govern the same things."""

    def __init__(self, forms: str, *, before: str, then: str = "", restores: str = "") -> None:
        """They stand `before` what matches this pattern, and `then` come those of the places so named.

        `restores` is what the following word loses in writing when it joins them.
        """
        self._forms, self._before, self._restores = tuple(forms.split()), before, restores
        self.then = then.split()

    @cached_property
    def _fits(self) -> re.Pattern[str]:
        return re.compile(self._before)

    def cut(self, word: str) -> list[tuple[str, str]]:
        if not word.startswith(self._forms):
            return []
        forms = [form for form in self._forms if word.startswith(form) and self._fits.match(word, len(form))]
        return [(form, self._restores + word[len(form) :]) for form in forms]


class WholeWords:
    """A file of words in loose spelling. "stem-" stands for a stem with any ending, and "!" marks an exception."""

    def __init__(self, path: Path, endings: str) -> None:
        self._path, self._endings = path, endings

    @cached_property
    def _entries(self) -> dict[str, bool]:
        entries = re.sub("#.*", "", self._path.read_text(encoding="utf-8")).split()
        return {entry.removeprefix("!"): not entry.startswith("!") for entry in entries}

    @cached_property
    def _is_ending(self) -> re.Pattern[str]:
        return re.compile(self._endings)

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self._entries))

    def __contains__(self, word: str) -> bool:
        """The entry that covers most of the word decides."""
        if word in self._entries:
            return self._entries[word]
        for end in range(min(len(word), self._longest), 0, -1):
            if (stem := f"{word[:end]}-") in self._entries and self._is_ending.fullmatch(word, end):
                return self._entries[stem]
        return False


class Grammar:
    def __init__(self, places: Mapping[str, Sequence[Proclitics]], whole: WholeWords) -> None:
        """A word may begin in any place but those in brackets. No place may lead back to itself."""
        self._places, self._whole = places, whole
        self._first = [place for place in places if not place.startswith("(")]

    def readings(self, word: str) -> list[Reading]:
        """Every stage of every peeling, the shallower first, so that an unlisted word is still found at its own."""
        return sorted(dict.fromkeys(self._peel(word, self._first)), key=lambda parts: -len(parts[-1]))

    def _peel(self, word: str, places: Sequence[str]) -> Iterator[Reading]:
        cuts = [(cut, kind.then) for place in places for kind in self._places[place] for cut in kind.cut(word)]
        if cuts and word not in self._whole:
            for (proclitic, rest), following in cuts:
                yield proclitic, rest
                yield from ((proclitic, *parts) for parts in self._peel(rest, following))


def with_spellings(readings: Iterable[Reading], respell: Callable[[str], str]) -> tuple[Reading, ...]:
    """Each reading, and after it the same with its last part in the usual spelling."""
    return tuple(parts for reading in readings for parts in (reading, (*reading[:-1], respell(reading[-1]))))
