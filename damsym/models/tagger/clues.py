"""What the network is told of a token: its letters, and the lemmas that it may have."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from damsym.models.hashing import Hashes, Strings, Table, keys
from damsym.models.lemmas.candidates import MADE_UP, Finder, Form
from damsym.models.lemmas.lemmatizer import Ranked
from damsym.models.storage import Floats

CANDIDATES = 4
ENDINGS = 12
"""The first so many clues of the letters are from the word's end."""


class Clues(NamedTuple):
    """One row a token, of keys or of their rows in a table of vectors."""

    letters: NDArray[Any]
    traits: NDArray[Any]
    """Of each candidate: the lemma, its class, its part of speech, and the change of ending."""
    priors: Floats
    """Each candidate's probability out of context; 0 where the token has fewer."""

    def numbered(self, letters: Table, traits: Table) -> "Clues":
        """Row 0 stands for whatever has no vector."""
        return Clues(letters.rows(self.letters) + 1, traits.rows(self.traits) + 1, self.priors)


def clues(tokens: Sequence[str], forms: Sequence[Form], ranked: Ranked, finder: Finder) -> Clues:
    kept = np.flatnonzero(ranked.ranks < CANDIDATES)
    places = ranked.words[kept], ranked.ranks[kept]
    traits, priors = np.zeros((len(forms), CANDIDATES, 4), np.uint64), np.zeros((len(forms), CANDIDATES), np.float32)
    traits[places], priors[places] = _traits(ranked, finder)[kept], ranked.probabilities[kept]
    return Clues(_letters(tokens, forms), traits, priors)


def _letters(tokens: Sequence[str], forms: Sequence[Form]) -> Hashes:
    loose, host = (Strings([form.hosts[n] for form in forms]) for n in (0, -1))
    plain = Strings([form.plain for form in forms])
    case = np.array([token[0].isupper() + token.isupper() for token in tokens], np.uint64)
    return _keyed(
        *map(loose.endings, range(1, 7)),
        *map(plain.endings, range(1, 5)),
        *map(host.endings, (2, 3)),
        *map(loose.beginnings, range(1, 6)),
        loose.whole(),
        plain.whole(),
        case,
        np.minimum(loose.lengths, 12).astype(np.uint64),
    )


def _traits(ranked: Ranked, finder: Finder) -> Hashes:
    return _keyed(
        Strings(ranked.names).whole() * (ranked.headwords != MADE_UP),
        Strings(list(map(" ".join, finder.lexicon.class_names))).whole()[ranked.classes],
        Strings([upos + gender for upos, gender, _ in finder.lexicon.class_names]).whole()[ranked.classes],
        finder.tail_hashes[ranked.tails],
    )


def _keyed(*columns: Hashes) -> Hashes:
    return np.column_stack([keys(column, kind + 1) for kind, column in enumerate(columns)])
