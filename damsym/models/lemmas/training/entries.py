"""Builds the lexicon, whole or without one fold of the training text."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from damsym.models.conllu import NONE
from damsym.models.hashing import Hashes, Numbers, Strings, Table, end_to_end, keys
from damsym.models.lemmas.analyzer import LemmaAnalyzer
from damsym.models.lemmas.candidates import Form
from damsym.models.lemmas.guesser import Guesser, ranks
from damsym.models.lemmas.lexicon import Lead, Spelling
from damsym.models.lemmas.training.affixes import fit_guesser
from damsym.models.lemmas.training.classes import classify
from damsym.models.lemmas.training.uses import Listed, Use
from damsym.models.storage import Arrays, pack_lines

REGULAR = 0.1
"""A form needs no stand-in if the guesser gives its lemma so much."""
HEADWORDS_A_KEY = 5


class _Entries(NamedTuple):
    keys: Hashes
    targets: Numbers
    leads: Numbers
    sources: Numbers
    """What each rests on: a pair of form and lemma or, numbered on from the last of those, a headword."""


class Builder:
    def __init__(self, folds: Sequence[Counter[Use]], listed: Sequence[Listed], analyzer: LemmaAnalyzer) -> None:
        tabled: Counter[Use] = Counter()
        for row in listed:
            if analyzer.is_word(row.form):
                tabled[Use(analyzer.form(analyzer.word(row.form)), row.lemma, row.upos, NONE)] += row.frequency
        tallies, in_dictionary = [*folds, +tabled], {row.lemma for row in listed if not row.form}
        headwords = sorted({use.lemma for tally in tallies for use in tally} | in_dictionary)
        numbers = {headword: n for n, headword in enumerate(headwords)}
        self._vowels = analyzer.vowels
        self._spellings = [analyzer.spellings(analyzer.word(headword)) for headword in headwords]
        self._names = [spellings[0] for spellings in self._spellings]
        self._pairs, self._counts = _counted(tallies)
        self._loose = [form.hosts[0] for form, _ in self._pairs]
        self._targets = np.array([numbers[lemma] for _, lemma in self._pairs])
        self._classes = classify(dict(zip(headwords, self._names, strict=True)), tallies, listed)
        self._shared = {
            **fit_guesser(zip(self._loose, (self._names[n] for n in self._targets), strict=True), "loose", 5, 24),
            **fit_guesser(((form.plain, lemma.lower()) for form, lemma in self._pairs), "plain", 2, 5),
            "vowels": np.frombuffer(self._vowels.encode(), np.uint8),
            "headwords": pack_lines(headwords),
            "class_names": pack_lines(self._classes.names),
            "is_listed": np.array([headword in in_dictionary for headword in headwords]),
        }
        every = [*self._forms(), *self._headwords(), *self._stand_ins()]
        self._entries = _Entries._make(end_to_end(every))

    def arrays(self, without_fold: int | None = None) -> Arrays:
        counts = self._counts.sum(axis=1) - (0 if without_fold is None else self._counts[:, without_fold])
        frequencies, forms = (np.bincount(self._targets, n).astype(int) for n in (counts, counts > 0))
        frequencies, forms = (np.pad(column, (0, len(self._names) - len(column))) for column in (frequencies, forms))
        weights = np.r_[counts, self._shared["is_listed"] | (frequencies > 0)][self._entries.sources]
        return {
            **self._shared,
            **_table(self._entries, weights, frequencies),
            "classes": np.where(frequencies > 0, self._classes.used, self._classes.listed),
            "frequencies": frequencies,
            "forms": forms,
        }

    def _of_pairs(self, hashes: Hashes, pairs: Numbers, spelling: Spelling, lead: Lead) -> _Entries:
        return _Entries(keys(hashes, spelling), self._targets[pairs], np.full(len(pairs), lead), pairs)

    def _forms(self) -> Iterator[_Entries]:
        """A plain spelling is kept only where its loose form has several, and several lemmas."""
        yield self._of_pairs(Strings(self._loose).whole(), np.arange(len(self._loose)), Spelling.LOOSE, Lead.FORM)
        seen = defaultdict(list)
        for form, lemma in self._pairs:
            seen[form.hosts[0]].append((form.plain, lemma))
        telling = {loose for loose, uses in seen.items() if all(len(set(side)) > 1 for side in zip(*uses, strict=True))}
        pairs = np.flatnonzero([loose in telling for loose in self._loose])
        yield self._of_pairs(
            Strings([self._pairs[n][0].plain for n in pairs]).whole(), pairs, Spelling.PLAIN, Lead.FORM
        )

    def _headwords(self) -> Iterator[_Entries]:
        vowels = dict.fromkeys(map(ord, self._vowels))
        for spelling, named in {
            Spelling.LOOSE: [(n, name) for n, names in enumerate(self._spellings) for name in names],
            Spelling.SKELETON: [(n, name.translate(vowels)) for n, name in enumerate(self._names)],
        }.items():
            targets, hashes = np.array([n for n, _ in named]), Strings([name for _, name in named]).whole()
            yield _Entries(
                keys(hashes, spelling), targets, np.full(len(named), Lead.ITSELF), len(self._pairs) + targets
            )

    def _stand_ins(self) -> Iterator[_Entries]:
        """The best guess for each irregular form, and the best of those that end as its lemma does."""
        guesser, forms, names = Guesser(self._shared, "loose", self._vowels), Strings(self._loose), Strings(self._names)
        added, guesses = Strings(guesser.added), guesser.guess(forms)
        is_right = guesser.hashes(forms, guesses) == names.whole()[self._targets[guesses.forms]]
        is_irregular = np.bincount(guesses.forms, guesses.chances * is_right, len(self._loose)) < REGULAR
        guesses = guesses.taken(np.flatnonzero(is_irregular[guesses.forms] & ~is_right))
        lemmas = self._targets[guesses.forms]
        sizes = names.lengths[lemmas]
        endings = names.stretch(lemmas, np.maximum(sizes - added.lengths[guesses.tails], 0), sizes)
        alike = guesses.taken(np.flatnonzero(endings == added.whole()[guesses.tails]))
        for few in (guesses.best(1), alike.best(2)):
            yield self._of_pairs(guesser.hashes(forms, few), few.forms, Spelling.LOOSE, Lead.STAND_IN)
        few = alike.best(1)
        yield self._of_pairs(guesser.skeletons(self._loose, forms, few), few.forms, Spelling.SKELETON, Lead.STAND_IN)


def _counted(tallies: Sequence[Mapping[Use, int]]) -> tuple[list[tuple[Form, str]], Numbers]:
    """Each pair of form and lemma, and its count in each tally."""
    rows = {pair: n for n, pair in enumerate(sorted({use[:2] for tally in tallies for use in tally}))}
    counts = [np.bincount([rows[use[:2]] for use in tally], list(tally.values()), len(rows)) for tally in tallies]
    return list(rows), np.column_stack(counts).astype(int)


def _table(entries: _Entries, weights: Numbers, frequencies: Numbers) -> Arrays:
    """Entries that say the same become one. Only forms keep a count, and other strings their commonest headwords."""
    used = np.flatnonzero(weights)
    hashed, targets, leads = (column[used] for column in entries[:3])
    order = np.lexsort([targets, -frequencies[targets], leads, hashed])
    hashed, targets, leads = hashed[order], targets[order], leads[order]
    is_other_string = np.r_[True, (hashed[1:] != hashed[:-1]) | (leads[1:] != leads[:-1])]
    starts = np.flatnonzero(is_other_string | np.r_[True, targets[1:] != targets[:-1]])
    is_form = leads[starts] == Lead.FORM
    is_kept = is_form | (ranks(np.cumsum(is_other_string)[starts]) < HEADWORDS_A_KEY)
    kept = starts[is_kept]
    return {
        "keys": Table(hashed[kept]).packed(),
        "targets": targets[kept],
        "leads": leads[kept].astype(np.uint8),
        "counts": np.where(is_form, np.add.reduceat(weights[used][order], starts), 1)[is_kept],
    }
