"""Carries the division of a verse into tokens from the Uthmani text over to the same verse in today's spelling."""

import re
from itertools import groupby
from operator import itemgetter

from rapidfuzz.distance import Levenshtein

from damsym.models.conllu import Row

Words = list[list[Row]]
"""The tokens of each written word."""

_LETTER = re.compile("[ء-غف-ي][\u064b-\u0652\u0670]*")
_NO_LETTER = re.compile("[^ء-غف-ي]")
_FOLDED = str.maketrans("ٱآأإ\u0670ىئؤ\u0654ة", "ااااايءءءت")
# The Uthmani text has a small alif over the letter that it replaces.
_SEAT = re.compile("(?<=ى)\u0670\u0653?$|[ىو](?=\u0670.*[ء-ي])")
_UNLIKE = 0.3


def unvowelled(text: str) -> str:
    return _NO_LETTER.sub("", text)


def respelled(words: Words, modern: str) -> Words:
    """Empty if the two texts differ by more than spelling."""
    tokens = [token for word in words for token in word]
    old = [(letter, number) for number, letter in _skeleton(words)]
    new = [letter for word in modern.split() if unvowelled(word) for letter in (" ", *_LETTER.findall(word))]
    texts = "".join(letter for letter, _ in old), "".join(letter[0] for letter in new).translate(_FOLDED)
    if Levenshtein.normalized_distance(*texts) > _UNLIKE:
        return []
    owners = _owners(*texts, [number for _, number in old], tokens)
    written = (list(run) for is_space, run in groupby(zip(owners, new, strict=True), _is_space) if not is_space)
    parts = [[(n, "".join(letter for _, letter in run)) for n, run in groupby(word, itemgetter(0))] for word in written]
    if [number for word in parts for number, _ in word] != list(range(len(tokens))):
        return []
    return [[tokens[number]._replace(form=form) for number, form in word] for word in parts]


def _is_space(owned: tuple[int, str]) -> bool:
    return owned[1] == " "


def _skeleton(words: Words) -> list[tuple[int, str]]:
    """Each letter with the number of its token. A space belongs to the token after it."""
    forms = [(" " if token is word[0] else "") + _letters(token) for word in words for token in word]
    return [(number, letter) for number, form in enumerate(forms) for letter in form]


def _letters(token: Row) -> str:
    """The Uthmani text writes one lam for the two of الليل, and may have the pronoun "my" as a small letter."""
    letters = unvowelled(_SEAT.sub("", token.form).translate(_FOLDED)) or "ي"
    return f"ل{letters}" if token.lemma.startswith("ل") and letters.startswith(token.lemma[1:2] or "-") else letters


def _owners(old: str, new: str, old_owners: list[int], tokens: list[Row]) -> list[int]:
    """A letter that only today's spelling has goes with the one before it, but for the alif of فاسأل."""
    owners: list[int] = []
    for block in Levenshtein.opcodes(old, new):
        if block.tag in ("equal", "replace"):
            owners += old_owners[block.src_start : block.src_end]
        elif block.tag == "insert":
            before = old_owners[max(block.src_start - 1, 0)]
            owners += [before + (tokens[before].lemma in ("و", "ف", "ل"))] * (block.dest_end - block.dest_start)
    return owners
