"""The forms that answered a lemma search: how often each did, whether it is ambiguous, and whether it is dropped."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from damsym.engine.concordance.dictionary import Dictionary
from damsym.engine.concordance.fingerprints import fingerprint
from damsym.engine.concordance.occurrences import Occurrences
from damsym.engine.concordance.segment import GAP, Numbers, Segment
from damsym.engine.concordance.word_list import Entry, without_case_twins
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
        # Where the edition divides the words otherwise than the query, any of them may be the one.
        answers = [
            _answer([words[term]] if len(words) == self._terms else words, sought.lemmas)
            for term, sought in self._sought.items()
        ]
        doubtful = [answer for answer in answers if not answer.is_sure]
        return Form(
            form=spelling,
            ambiguous=bool(doubtful),
            only_spelled_alike=not all(answer.lemmas for answer in answers),
            lemmas=list(dict.fromkeys(lemma for answer in answers for lemma in answer.lemmas)),
            other_lemmas=list(dict.fromkeys(lemma for answer in doubtful for lemma in answer.others)),
        )


class _Answer(NamedTuple):
    lemmas: list[str]
    others: list[str]
    is_sure: bool


def _answer(words: Sequence[Entry], sought: Collection[str]) -> _Answer:
    sure = [lemma for word in words for lemma in word.sure]
    possible = [lemma for word in words for lemma in word.possible]
    every = [*sure, *possible]
    # Forms are lemmatized in lower case, so every form of amor may be one of Amor. That is no doubt about a count.
    differ_in_case_alone = len(possible) > 1 and len(without_case_twins(possible)) == 1
    return _Answer(
        [lemma for lemma in every if lemma in sought],
        # Beside a lemma that is sought, the sure ones are those of its clitics.
        [lemma for lemma in (possible if any(lemma in sought for lemma in every) else every) if lemma not in sought],
        any(lemma in sought for lemma in (every if differ_in_case_alone else sure)),
    )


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
