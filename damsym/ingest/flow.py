"""Turns marked-up text into cited units: layout white space goes, and words broken by the page are mended.

A reader writes text mixed with the signs below. They are control characters, which XML cannot contain.
"""

import re
from collections.abc import Iterator

import regex

from damsym.engine.language import Kind, Unit
from damsym.engine.language import edition as separators

PARAGRAPH = "\x01"
VERSE = "\x02"
HEADING, LABEL, END = "\x03", "\x04", "\x05"
PRINTED_LINE = "\x06"
"""A line ends in print or in the manuscript. It parts words, unless a hyphen precedes it."""
PRINTED_PAGE = "\x07"
"""Likewise, but with no white space beside it, it stands within a word."""
NO_BREAK = "\x08"
"""The word goes on, whatever white space surrounds this."""
WORD_END = "\x0e"
"""Parts two words, but puts no space before punctuation."""
_CITATION = "\x0f"

_LAYOUT = f"{PRINTED_LINE}{PRINTED_PAGE}{WORD_END} "
_STRUCTURE = f"{PARAGRAPH}{VERSE}{HEADING}{LABEL}{END}{_CITATION}"
# In Beta Code a letter's accents follow it as ASCII signs. Old prints repeat an open quotation mark on every line.
_LETTER = r"(?:[\p{L}\p{M}]|(?<=[a-z][()/\\=+|]{0,2})[()/\\=+|])"
_HYPHENATION = regex.compile(
    rf"[-‐¬\xad](?<={_LETTER}.)(?P<gap>[{_LAYOUT}{PARAGRAPH}{_CITATION}]++)“?"
    rf"(?P<rest>[\p{{Ll}}\p{{Lo}}][^{_LAYOUT}{_STRUCTURE}]*)"
)
_CITED_WITHIN_WORD = regex.compile(rf"{_CITATION}(?<=[\p{{L}}\p{{M}}].)[\p{{L}}\p{{M}}{_CITATION}]*+[.,;:!?]*+")
_UNBROKEN = regex.compile(rf"[-‐¬\xad]?(?P<gap>[{_LAYOUT}{_CITATION}]*+{NO_BREAK}[{_LAYOUT}{_CITATION}{NO_BREAK}]*+)")
_WORD_END = regex.compile(rf"{WORD_END}++(?:(?<=[^\p{{Ps}}\p{{Pi}}\s]{WORD_END}++)(?=[\p{{L}}\p{{Ps}}]))")
_SPACE_BEFORE_STOP = re.compile(r" (?=[,.;:!?\u00b7\u0387\u037e](?:[ \x01-\x0f]|$))")
_SIGNS = re.compile(rf"([{_STRUCTURE}][{_STRUCTURE} ]*)")
_HAS_LETTERS = re.compile(r"\w").search


class Flow:
    def __init__(self, *, follows_print: bool = True) -> None:
        """Only where the markup follows a printed page can a paragraph end in mid-word; elsewhere that is a dash."""
        self._no_break = " " if follows_print else f" {PARAGRAPH}{_CITATION}"
        self._pieces: list[str] = []
        self._citations: list[str] = []
        self.write = self._pieces.append

    def cite(self, citation: str) -> None:
        """What is written from here on has this citation."""
        self._citations.append(citation)
        self.write(_CITATION)

    def units(self) -> Iterator[Unit]:
        citations = iter(self._citations)
        citation, kind = "", Kind.TEXT
        unit: Unit | None = None
        pieces = iter(_SIGNS.split(PARAGRAPH + self._text()))
        previous = next(pieces)
        for signs, text in zip(pieces, pieces, strict=True):
            for sign in signs:
                if sign == _CITATION:
                    citation = next(citations)
                elif sign in (HEADING, LABEL, END):
                    kind = {HEADING: Kind.HEADING, LABEL: Kind.LABEL, END: Kind.TEXT}[sign]
            opens = _separator(signs + previous[-1:])
            previous = text
            if unit and text and not _HAS_LETTERS(text):
                # A full stop after the closing tag of a verse still belongs to the verse.
                unit = unit._replace(text=unit.text + ("" if text[0] in ".,;:!?)" else " ") + text.rstrip())
            elif text:
                if unit:
                    yield unit
                unit = Unit(citation, text.rstrip(), opens, kind)
        if unit:
            yield unit

    def _text(self) -> str:
        text = " ".join("".join(self._pieces).split())
        if NO_BREAK in text:
            text = _UNBROKEN.sub(lambda match: _CITATION * match["gap"].count(_CITATION), text)
        text = _HYPHENATION.sub(self._mend, text)
        text = _WORD_END.sub(" ", text.replace(PRINTED_PAGE, "").replace(PRINTED_LINE, " ")).replace(WORD_END, "")
        text = _CITED_WITHIN_WORD.sub(lambda match: _citations_last(match[0]), text)
        return _SPACE_BEFORE_STOP.sub("", " ".join(text.split()))

    def _mend(self, match: regex.Match[str]) -> str:
        """Join a word that a line or page divides."""
        gap = match["gap"]
        if not gap.strip(self._no_break):
            return match[0]
        return match["rest"] + _CITATION * gap.count(_CITATION)


def _citations_last(rest_of_word: str) -> str:
    """A word has one citation: a section that begins within it now begins after it."""
    return rest_of_word.replace(_CITATION, "") + _CITATION * rest_of_word.count(_CITATION)


def _separator(signs: str) -> str:
    if any(sign in signs for sign in (PARAGRAPH, HEADING, LABEL, END)):
        return separators.PARAGRAPH
    if VERSE in signs:
        return separators.LINE
    return separators.SPACE if " " in signs else ""
