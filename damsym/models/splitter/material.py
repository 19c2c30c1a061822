"""What a splitter learns from, counted and numbered."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from damsym.engine.language import Analyzer, Reading, Word
from damsym.models.hashing import Hashes, Numbers, Strings, Table, keys
from damsym.models.splitter import lexicon
from damsym.models.splitter.edits import NOTHING, Edit
from damsym.models.splitter.examples import Steps, aligned
from damsym.models.splitter.model import ENDING, spelled
from damsym.models.storage import Arrays

Counts = Mapping[tuple[Word, Reading], int]
NumberedSteps = tuple[tuple[int, int], ...]

MOST_EDITS = 128
_MOST_FORMS = 400_000
_WORD_SALT = np.uint64(0xA24BAED4963EE407)


class Example(NamedTuple):
    """One division of one word."""

    word: Word
    spelling: str
    parts: Reading
    steps: Steps
    occurrences: int
    share: float
    """Of the occurrences of the word."""

    @property
    def is_changed(self) -> bool:
        return self.parts != (self.word.loose,)

    def numbered(self, numbers: Mapping[Edit, int]) -> NumberedSteps | None:
        if all(edit in numbers for _, edit in self.steps):
            return tuple((gap, numbers[edit]) for gap, edit in self.steps)
        return None


def examples_of(counts: Counts, analyzer: Analyzer) -> list[Example]:
    by_spelling: dict[str, Counter[Reading]] = defaultdict(Counter)
    words: dict[str, Word] = {}
    spellings = spelled([word for word, _ in counts], analyzer)
    for ((word, parts), count), spelling in zip(counts.items(), spellings, strict=True):
        if words.setdefault(spelling, word).loose == word.loose:
            by_spelling[spelling][parts] += count
    return [
        Example(words[spelling], spelling, parts, steps, count, count / divisions.total())
        for spelling, divisions in by_spelling.items()
        for parts, count in divisions.items()
        if (steps := aligned(words[spelling].loose, parts))
    ]


def edits_of(examples: Sequence[Example]) -> tuple[list[Edit], int]:
    """The commonest first, and how many of them are common enough to be tried on new words."""
    uses = Counter(edit for example in examples for _, edit in example.steps if edit != NOTHING)
    least = max(1, min(8, uses.total() // 1000))
    return [NOTHING, *dict(uses.most_common())], min(MOST_EDITS, 1 + sum(count >= least for count in uses.values()))


def open_endings(examples: Sequence[Example]) -> frozenset[str]:
    """The last letters of nearly all divided words, if most words have others: Latin -ue and -ne. Or else none."""
    endings = Counter(example.word.loose[-ENDING:] for example in examples if example.is_changed)
    common = frozenset(ending for ending, count in endings.items() if 50 * count >= endings.total())
    others = [example for example in examples if example.word.loose[-ENDING:] not in common]
    is_telling = 2 * len(others) > len(examples) and 200 * sum(example.is_changed for example in others) < len(others)
    return common if is_telling else frozenset()


class Vocabulary:
    """The tokens of the treebank and the lexicon's forms, in loose spelling."""

    def __init__(self, counts: Counts, known: Mapping[str, int], analyzer: Analyzer) -> None:
        tokens: Counter[str] = Counter()
        listed: Counter[str] = Counter()
        headwords = set()
        for (_, parts), count in counts.items():
            for part in parts:
                tokens[part] += count
        for form, count in known.items():
            loose = analyzer.loose(analyzer.strict(form))
            listed[loose] += count
            if not count:
                headwords.add(loose)
        # A lexicon may have counted the treebank too, so the two are not added.
        forms = {form: max(tokens[form], listed[form]) for form in (*tokens, *listed) if form}
        kept = sorted(forms, key=lambda form: -forms[form])[:_MOST_FORMS]
        self._hashes = Strings(kept).whole()
        self._counts = np.array([forms[form] for form in kept], np.intp)
        self._is_headword = np.array([form in headwords for form in kept], np.intp)
        distinct, self._rows = np.unique(keys(self._hashes), return_index=True)
        self._table = Table(distinct)

    def packed(self) -> Arrays:
        return lexicon.packed(self._hashes, lexicon.level_of(self._counts, self._is_headword))

    def levels(self, hashes: Hashes, less: Numbers) -> Numbers:
        places, rows = self._table.matches(keys(hashes))
        rows = self._rows[rows]
        levels = np.zeros(len(hashes), np.intp)
        levels[places] = lexicon.level_of(self._counts[rows] - less[places], self._is_headword[rows])
        return levels


class OwnParts:
    """How often each string is a part of each word. Without these, a word of the treebank is as good as new."""

    def __init__(self, examples: Iterable[Example]) -> None:
        own = [(example.word.loose, part, example.occurrences) for example in examples for part in example.parts]
        words, parts, counts = zip(*own, strict=True)
        distinct, rows = np.unique(self._keys(Strings(parts).whole(), Strings(words).whole()), return_inverse=True)
        self._table, self._counts = Table(distinct), np.bincount(rows, counts).astype(np.intp)

    def counts(self, parts: Hashes, words: Hashes) -> Numbers:
        return lexicon.looked_up(self._table, self._counts, self._keys(parts, words))

    @staticmethod
    def _keys(parts: Hashes, words: Hashes) -> Hashes:
        return keys(parts + words * _WORD_SALT)
