"""The forms that answered a lemma search: how often each did, whether it is ambiguous, and whether it is dropped."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from damsym.engine.concordance.dictionary import Dictionary
from damsym.engine.concordance.fingerprints import fingerprint
from damsym.engine.concordance.occurrences import Occurrences
from damsym.engine.concordance.segment import GAP, Numbers, Segment
from damsym.engine.concordance.word_list import Entry
from damsym.engine.results import Form, SoughtLemmas


@dataclass(frozen=True, slots=True)
class Dropping:
    """Forms as they are listed."""

    forms: Sequence[str] = ()
    ambiguous: bool = False
    kept: Sequence[str] = ()
    """Ambiguous forms that stay all the same."""


class Forms:
    """The form of a phrase's occurrence is all its words. Each occurrence has one, so the counts add up."""

    def __init__(
        self, found: Occurrences, sought: Mapping[int, SoughtLemmas], terms: int, dictionary: Dictionary
    ) -> None:
        self._found, self._sought, self._terms, self._analyzer = found, sought, terms, dictionary.analyzer
        self.numbers = np.zeros(len(found), np.int64)
        """The number of each occurrence's form."""
        self._checksums = np.zeros(len(found), np.int64)
        self.listed: list[Form] = []
        self._by_spelling: dict[str, int] = {}
        longest = int((found.last - found.first).max(initial=0)) + 1
        for number, (segment, word_list) in enumerate(dictionary.word_lists.items()):
            rows = np.flatnonzero(found.segment == number)
            types = _types(segment, found.first[rows], found.last[rows], longest)
            distinct, which = _distinct_columns(types)
            numbers = [self._number([word_list.entry(t) for t in run if t != GAP]) for run in distinct.T.tolist()]
            self.numbers[rows] = np.array(numbers, np.int64)[which]
            self._checksums[rows] = fingerprint(segment.type_checksums[types])

    def told_apart(self) -> Occurrences:
        """The occurrences, such that another edition's different form in the same place is no repetition."""
        found, form = self._found, self._checksums
        return replace(found, left=found.left ^ form, right=found.right ^ form, around=found.around ^ form)

    def count(self, is_counted: NDArray[np.bool_]) -> None:
        counts = np.bincount(self.numbers[is_counted], minlength=len(self.listed))
        for form, count in zip(self.listed, counts.tolist(), strict=True):
            form.count = count

    def drop(self, dropping: Dropping) -> list[str]:
        """Returns the forms that were to be dropped or kept, but are not there."""
        dropped, kept = set(map(self._as_listed, dropping.forms)), set(map(self._as_listed, dropping.kept))
        for form in self.listed:
            form.dropped = form.form in dropped or (dropping.ambiguous and form.ambiguous and form.form not in kept)
        return sorted((dropped | kept).difference(self._by_spelling))

    def are_dropped(self) -> NDArray[np.bool_]:
        return np.array([form.dropped for form in self.listed], np.bool_)[self.numbers]

    def are_ambiguous(self) -> NDArray[np.bool_]:
        return np.array([form.ambiguous for form in self.listed], np.bool_)[self.numbers]

    def commonest_first(self) -> list[Form]:
        return sorted(self.listed, key=lambda form: (-form.count, form.form))

    def _as_listed(self, typed: str) -> str:
        if typed in self._by_spelling:
            return typed
        return " ".join(word.strict for word in self._analyzer.words(typed)) or typed

    def _number(self, words: list[Entry]) -> int:
        spelling = " ".join(word.spelling for word in words)
        number = self._by_spelling.setdefault(spelling, len(self.listed))
        if number == len(self.listed):
            self.listed.append(self._form(spelling, words))
        return number

    def _form(self, spelling: str, words: list[Entry]) -> Form:
        lemmas: list[str] = []
        others: list[str] = []
        is_ambiguous = is_alike = False
        for term, sought in self._sought.items():
            # Where the edition divides the words otherwise than the query, any of them may be the one.
            answering = [words[term]] if len(words) == self._terms else words
            sure, possible = (
                [w for word in answering for w in word.sure],
                [w for word in answering for w in word.possible],
            )
            ours = list(_among([*sure, *possible], sought.lemmas))
            lemmas += ours
            if not any(_among(sure, ours)):
                is_ambiguous, is_alike = True, is_alike or not ours
                others += [lemma for lemma in (possible if ours else [*sure, *possible]) if lemma not in ours]
        return Form(
            form=spelling,
            ambiguous=is_ambiguous,
            only_spelled_alike=is_alike,
            lemmas=list(dict.fromkeys(lemmas)),
            other_lemmas=list(dict.fromkeys(others)),
        )


def _among(lemmas: Sequence[str], wanted: Collection[str]) -> Iterator[str]:
    return (lemma for lemma in lemmas if lemma in wanted)


def _types(segment: Segment, first: Numbers, last: Numbers, longest: int) -> Numbers:
    """A column of types for each occurrence, filled up with gaps."""
    positions = first + np.arange(longest)[:, np.newaxis]
    return np.where(positions <= last, segment.types.take(positions, mode="clip"), GAP)


def _distinct_columns(types: Numbers) -> tuple[Numbers, Numbers]:
    """As `np.unique` along an axis, which is many times slower."""
    examples = which = np.zeros(types.shape[1], np.int64)
    for row in types:
        _, examples, which = np.unique(which << 32 | row, return_index=True, return_inverse=True)
    return types[:, examples], which
