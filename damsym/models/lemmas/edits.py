"""What turns a form into its lemma: a change at the beginning and one at the end."""

from typing import NamedTuple

Change = tuple[str, str]
"""The letters that are cut, and those put in their place."""
KEEP: Change = ("", "")


class Edit(NamedTuple):
    head: Change
    tail: Change

    @classmethod
    def between(cls, form: str, lemma: str) -> "Edit":
        """Keeps the longest run of letters that the two share, the earliest if there are several."""
        start = at = size = 0
        for first in range(len(form)):
            while first + size < len(form) and (found := lemma.find(form[first : first + size + 1])) >= 0:
                start, at, size = first, found, size + 1
        return cls((form[:start], lemma[:at]), (form[start + size :], lemma[at + size :]))
