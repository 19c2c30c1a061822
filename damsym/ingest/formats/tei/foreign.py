"""Keeps runs that are tagged as another language from being searched as the text's own.

A run in another script needs nothing: it is shown, and never found. So Beta Code is written as Greek.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import regex

from damsym.engine.language import Language
from damsym.engine.language.registry import Registry
from damsym.ingest.formats.tei.omissions import is_in_editors_language
from damsym.ingest.xml import Element, language_of, text_of

OMITTED = "[…]"

# A <w> in another language is a loanword, and belongs to the text.
_INLINE = ("foreign", "quote", "q", "seg", "hi", "term", "mentioned")
_BLOCKS = ("p", "ab", "lg", "l")
_SAMPLE_PIECES = 500
_LETTER = regex.compile(r"\p{L}")
_OTHER_LETTER = regex.compile(r"[\p{L}--\p{Latin}]", regex.VERSION1)

_installed = cache(Registry.installed)


def set_apart(text: Element, tag: str) -> None:
    runs: defaultdict[str, list[Element]] = defaultdict(list)
    for element in text.iter(*_INLINE, *_BLOCKS):
        if language_of(element) not in ("", tag) and _LETTER.search(text_of(element)):
            runs[language_of(element)].append(element)
    if not runs or (own := _installed().find(tag)) is None:
        return
    is_transliterated = own.analyzer.converter(text_of(text, _SAMPLE_PIECES)) is not None
    for other_tag, elements in runs.items():
        if (other := _installed().find(other_tag)) is own:
            continue
        if other and not is_transliterated:
            _write_in_own_script(elements, other)
        for run in elements:
            if _passes_for(own, run, other) or (is_transliterated and _is_in_latin_letters(run)):
                _hide(run)


def _is_in_latin_letters(run: Element) -> bool:
    return not _OTHER_LETTER.search(text_of(run))


def _passes_for(own: Language, run: Element, other: Language | None) -> bool:
    words = text_of(run)
    # Latin words tagged as Greek are a slip of the tag, and a Hebrew word in Greek letters is a word of the Greek text.
    is_slip = other is not None and not other.analyzer.is_own_script(words) and _is_in_latin_letters(run)
    is_borrowed = run.tag in _INLINE and not _is_in_latin_letters(run)
    return own.analyzer.is_own_script(words) and not (is_slip or is_borrowed)


def _write_in_own_script(runs: list[Element], language: Language) -> None:
    """Piece by piece, as an earlier conversion to Unicode may have missed the text after a tag."""
    pieces = [
        (element, side)
        for run in runs
        for element, side in _pieces(run)
        if _LETTER.search(text := getattr(element, side) or "") and not _OTHER_LETTER.search(text)
    ]
    if convert := language.analyzer.converter(" ".join(getattr(*piece) for piece in pieces)):
        for element, side in pieces:
            setattr(element, side, convert(getattr(element, side)))


def _pieces(run: Element) -> Iterator[tuple[Element, str]]:
    yield run, "text"
    for child in run:
        if isinstance(child.tag, str) and child.tag not in ("note", "bibl") and not language_of(child):
            yield from _pieces(child)
        yield child, "tail"


def _hide(run: Element) -> None:
    """A label is shown and not searched, but ends the passage; within a sentence, a sign stands for the words."""
    if run.tag in _INLINE:
        breaks = list(run.iter("milestone", "pb"))
        run.clear(keep_tail=True)  # type: ignore[call-arg]
        run.text = OMITTED
        for element in breaks:
            element.tail = None
            run.append(element)
    elif not is_in_editors_language(run):
        label = run.makeelement("stage")
        label.text, run.text = run.text, None
        label.extend(list(run))
        run.append(label)
