"""The headwords, and the hashes of the strings that lead to each."""

from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from damsym.models.hashing import Hashes, Numbers, Table, keys
from damsym.models.storage import Arrays, unpack_lines


class Spelling(IntEnum):
    LOOSE = 0
    PLAIN = 1
    """With the marks that tell words apart: εἰς, εἷς."""
    SKELETON = 2


class Lead(IntEnum):
    """What a string is to a headword."""

    FORM = 0
    ITSELF = 1
    STAND_IN = 2
    """What an irregular stem would have for a lemma if it were regular: tulo, from tulit, leads on to fero."""


class Found(NamedTuple):
    places: Numbers
    """Of the hashes that were looked up."""
    headwords: Numbers
    leads: Numbers
    counts: Numbers


class Lexicon:
    def __init__(self, arrays: Arrays) -> None:
        self._table = Table.unpacked(arrays["keys"])
        self._columns = arrays["targets"], arrays["leads"], arrays["counts"]
        self.headwords = unpack_lines(arrays["headwords"])
        self.class_names = [name.split(" ") for name in unpack_lines(arrays["class_names"])]
        """Part of speech, gender and last letters. Class 0 is that of a lemma which is made up."""
        self.classes: Numbers = arrays["classes"]
        self.frequencies: Numbers = arrays["frequencies"]
        self.forms: Numbers = arrays["forms"]
        self.is_listed = arrays["is_listed"]

    def find(self, hashes: Hashes, spelling: Spelling) -> Found:
        places, rows = self._table.matches(keys(hashes, spelling))
        return Found(places, *(column[rows] for column in self._columns))

    @cached_property
    def by_spelling(self) -> dict[str, int]:
        """In small letters. Of Victoria and uictoria, the more frequent."""
        known = np.flatnonzero(self.is_listed | (self.frequencies > 0))
        order = known[np.argsort(self.frequencies[known], kind="stable")].tolist()
        return {self.headwords[headword].lower(): headword for headword in order}
