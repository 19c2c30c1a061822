"""Gathers the headwords that words may belong to, by every route, and describes each for ranking."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Prefix
from rapidfuzz.process import cpdist

from damsym.models.hashing import Numbers, Strings, end_to_end, keys
from damsym.models.lemmas.guesser import Guesser, Guesses
from damsym.models.lemmas.lexicon import Found, Lead, Lexicon, Spelling
from damsym.models.storage import Arrays, Floats

SKELETON_GUESSES, SPELLED_GUESSES = 8, 3
CHANCE_AS_COUNT = 1000
HEADWORD_AS_COUNT = 2
"""An unseen word that is spelled as a headword may be that headword, whatever else seems likelier."""
EDGES = 1024
"""The first and the last letters of a word are each hashed to so many numbers."""
MADE_UP = -1


class Form(NamedTuple):
    plain: str
    hosts: tuple[str, ...]
    """Its loose form, and then whatever else may be looked up in its place."""


class Route(IntEnum):
    """The even ones start from the word's own loose form, and those after them from another host."""

    SAME = 0
    SAME_HOST = 1
    GUESS = 2
    GUESS_HOST = 3
    SKELETON = 4
    SKELETON_HOST = 5
    SAME_PLAIN = 6
    SPELLED = 7


CHANNELS = len(Route) * len(Lead)
MEASURES = CHANNELS + 8


class Evidence(NamedTuple):
    words: Numbers
    headwords: Numbers
    channels: Numbers
    weights: Floats
    tails: Numbers


class Candidates(NamedTuple):
    """In order of words, each of which has at least one."""

    words: Numbers
    headwords: Numbers
    """Or MADE_UP."""
    names: list[str]
    counts: Floats
    """How often the training text has the word with this lemma: in this very spelling, if it has that at all."""
    measures: Floats
    traits: Numbers
    """The lemma's class, the change of ending that leads to it, and the word's first and last letters."""


class Finder:
    def __init__(self, arrays: Arrays, mended: Callable[[str], str]) -> None:
        self.lexicon, self._mended = Lexicon(arrays), mended
        self._guesser = Guesser(arrays, "loose", arrays["vowels"].tobytes().decode())
        self._speller = Guesser(arrays, "plain")
        self.tail_hashes = np.r_[self._guesser.change_hashes, self._speller.change_hashes]
        self.trait_sizes = len(self.lexicon.class_names), len(self.tail_hashes)

    def find(self, forms: Sequence[Form]) -> Candidates:
        plain = [form.plain for form in forms]
        evidence, is_unseen = self._by_hosts(forms)
        marked = self.lexicon.find(Strings(plain).whole(), Spelling.PLAIN)
        evidence.append(_evidence(marked, marked.places, Route.SAME_PLAIN))
        spelled, made_up = self._by_spelling(plain, np.flatnonzero(is_unseen))
        merged = Evidence._make(end_to_end([*evidence, spelled]))
        return self._described(merged, plain, made_up)

    def _by_hosts(self, forms: Sequence[Form]) -> tuple[list[Evidence], Numbers]:
        texts = [host for form in forms for host in form.hosts]
        owners = np.repeat(np.arange(len(forms)), [len(form.hosts) for form in forms])
        hosts, is_other = Strings(texts), np.diff(owners, prepend=-1) == 0
        same = self.lexicon.find(hosts.whole(), Spelling.LOOSE)
        is_unseen = np.bincount(owners[same.places[same.leads == Lead.FORM]], minlength=len(forms)) == 0

        def arriving(guesses: Guesses, found: Found, route: Route) -> Evidence:
            at = guesses.forms[found.places]
            return _evidence(found, owners[at], route + is_other[at], guesses)

        every = self._guesser.guess(hosts)
        few = every.taken(np.flatnonzero(is_unseen[owners[every.forms]])).best(SKELETON_GUESSES)
        skeletons = self._guesser.skeletons(texts, hosts, few)
        return [
            _evidence(same, owners[same.places], Route.SAME + is_other[same.places]),
            arriving(every, self.lexicon.find(self._guesser.hashes(hosts, every), Spelling.LOOSE), Route.GUESS),
            arriving(few, self.lexicon.find(skeletons, Spelling.SKELETON), Route.SKELETON),
        ], is_unseen

    def _by_spelling(self, plain: list[str], unseen: Numbers) -> tuple[Evidence, list[str]]:
        """Lemmas written out in full. Those that are no headwords are numbered on from the last one."""
        texts = [plain[word] for word in unseen.tolist()]
        guesses = self._speller.guess(Strings(texts)).best(SPELLED_GUESSES)
        known, first = self.lexicon.by_spelling, len(self.lexicon.headwords)
        made_up: dict[str, int] = {}
        # Any word may be its own lemma, as most foreign names are.
        names = [*map(self._mended, self._speller.spelled(texts, guesses)), *texts]
        numbers = [known[name] if name in known else made_up.setdefault(name, first + len(made_up)) for name in names]
        headwords = np.array(numbers, np.intp)
        return Evidence(
            np.r_[unseen[guesses.forms], unseen],
            headwords,
            Route.SPELLED * len(Lead) + np.where(headwords < first, Lead.ITSELF, Lead.STAND_IN),
            np.r_[guesses.chances * CHANCE_AS_COUNT, np.zeros(len(unseen), np.float32)],
            np.r_[guesses.tails + len(self._guesser.added), np.zeros(len(unseen), np.intp)],
        ), list(made_up)

    def _described(self, evidence: Evidence, plain: list[str], made_up: list[str]) -> Candidates:
        lexicon, known = self.lexicon, len(self.lexicon.headwords)
        pairs, places = np.unique((evidence.words << 32) + evidence.headwords, return_inverse=True)
        words, numbers = pairs >> 32, pairs & (2**32 - 1)
        names = [lexicon.headwords[n] if n < known else made_up[n - known] for n in numbers.tolist()]
        is_known, forms = numbers < known, [plain[word] for word in words.tolist()]
        headwords = np.where(is_known, numbers, MADE_UP)
        sums = np.bincount(places * CHANNELS + evidence.channels, evidence.weights, len(pairs) * CHANNELS)
        channels = sums.reshape(-1, CHANNELS)
        letters, lowered = Strings(plain), list(map(str.lower, names))
        seen = [channels[:, route * len(Lead) + Lead.FORM] for route in (Route.SAME, Route.SAME_PLAIN)]
        totals = [np.bincount(words, counts)[words] for counts in seen]
        is_headword = channels[:, [route * len(Lead) + Lead.ITSELF for route in (Route.SAME, Route.SAME_HOST)]].any(1)
        sizes = [
            *totals,
            *(column[headwords] * is_known for column in (lexicon.frequencies, lexicon.forms, lexicon.is_listed)),
            letters.lengths[words],
            cpdist(forms, lowered, scorer=Prefix.similarity),
            cpdist(forms, lowered, scorer=Indel.distance),
        ]
        tails, strongest_last = (
            np.zeros(len(pairs), np.intp),
            np.argsort(evidence.weights * (evidence.tails > 0), kind="stable"),
        )
        tails[places[strongest_last]] = evidence.tails[strongest_last]
        edges = (keys(edge)[words].astype(np.intp) % EDGES for edge in (letters.beginnings(2), letters.endings(2)))
        measures = np.column_stack([channels, *sizes]).astype(np.float32)
        np.log1p(measures, out=measures)
        measures /= 3
        return Candidates(
            words,
            headwords,
            names,
            np.where(totals[1], seen[1], np.where(totals[0], seen[0], HEADWORD_AS_COUNT * is_headword)),
            measures,
            np.column_stack([lexicon.classes[headwords] * is_known, tails, *edges]),
        )


def _evidence(found: Found, words: Numbers, routes: Numbers | Route, guesses: Guesses | None = None) -> Evidence:
    channels = routes * len(Lead) + found.leads.astype(np.intp)
    if guesses is None:
        return Evidence(words, found.headwords, channels, found.counts.astype(np.float32), np.zeros_like(words))
    weights = guesses.chances[found.places] * CHANCE_AS_COUNT
    return Evidence(words, found.headwords, channels, weights, guesses.tails[found.places])
