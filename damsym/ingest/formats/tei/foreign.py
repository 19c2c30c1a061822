"""Keeps runs that are tagged as another language from being searched as the text's own.

A run in another script needs nothing: it is shown, and never found. So Beta Code is written as Greek.
"""

from collections import defaultdict
from collections.abc import Callable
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
    for other_tag, elements in runs.items():
        if (other := _installed().find(other_tag)) is not own:
            _set_apart(elements, own, other)


def _set_apart(runs: list[Element], own: Language, other: Language | None) -> None:
    in_ascii = [run for run in runs if not _OTHER_LETTER.search(text_of(run))]
    convert = other.analyzer.converter(" ".join(map(text_of, in_ascii))) if other and in_ascii else None
    if convert:
        for run in in_ascii:
            _convert(run, convert)
    for run in runs:
        words = text_of(run)
        # Latin words tagged as Greek are a slip of the tag.
        if own.analyzer.is_own_script(words) and (other is None or other.analyzer.is_own_script(words)):
            _hide(run)


def _convert(run: Element, convert: Callable[[str], str]) -> None:
    run.text = run.text and convert(run.text)
    for child in run:
        if isinstance(child.tag, str) and child.tag not in ("note", "bibl") and not language_of(child):
            _convert(child, convert)
        child.tail = child.tail and convert(child.tail)


def _hide(run: Element) -> None:
    """A label is shown and not searched, but ends the passage; within a sentence, a sign stands for the words."""
    if run.tag in _INLINE:
        breaks = list(run.iter("milestone", "pb"))
        run.clear(keep_tail=True)
        run.text = OMITTED
        for element in breaks:
            element.tail = None
            run.append(element)
    elif not is_in_editors_language(run):
        label = run.makeelement("stage")
        label.text, run.text = run.text, None
        label.extend(list(run))
        run.append(label)
