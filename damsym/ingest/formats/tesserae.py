"""Tesserae: each line is a tag such as <hom. il. 1.1> and then its text. The file's name gives author and title."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from statistics import median
from typing import NamedTuple

import regex

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader, Unit, Work
from damsym.engine.language.edition import LINE, PARAGRAPH, SPACE
from damsym.ingest.decoding import decode
from damsym.ingest.documents import lines_of

_WORDS_IN_A_VERSE = 10

_TAG = re.compile(r"\s*<+\s*(?=[^<>]*[\s.])([A-Za-z0-9][^<>=\"]{0,200})>")
_TAG_WORD = re.compile(r"[^\s.]+")
_PART = re.compile(r"(?P<work>.+?)\.part\.(?P<number>\d+)(?:\..*)?", re.IGNORECASE)
_NUMERAL = re.compile(r"x{0,3}(?:ix|iv|v?i{0,3})")
_PARTICLES = re.compile(r"a|ab|ad|an|and|at|aut|cum|de|et|ex|for|in|of|on|pro|sive|the|to|vel|with")
# Beta Code writes a capital's breathing and accent before the letter, and the Greek files keep that order.
# Before a letter that can bear none, or has its own, the same marks are quotation marks.
_MARKS_BEFORE_CAPITAL = regex.compile(r"(?<![\p{L}\p{M}])([\u0300-\u0345]++)([ΑΕΗΙΟΥΩΡ])(?![\u0313\u0314])")
# Some files have quotation marks that were encoded twice. Their â would become part of the next word.
_GARBLED_PUNCTUATION = re.compile(r"â\x80[\x90-\xa6]")
_SENTENCE_END = regex.compile(r"(?r)[.;?!\u037e][\p{Pe}\p{Pf}\"]*\Z")


class _Line(NamedTuple):
    tag: str
    text: str


def read_tesserae(path: Path) -> Iterator[Edition]:
    files = _files(path)
    # The project publishes a long work both whole and in parts.
    lines = [line for file in (files if _PART.fullmatch(files[0].stem) else files[:1]) for line in _lines(file)]
    shared = _shared_words([line.tag for line in lines])
    work = _work(path, " ".join(word.capitalize() if word.islower() else word for word in _spelt(lines[0].tag, shared)))
    yield Edition(id=work.id, work=work, units=_units(lines, shared))


def _name(path: Path) -> str:
    part = _PART.fullmatch(path.stem)
    return (part["work"] if part else path.stem).lower()


def _files(path: Path) -> list[Path]:
    """The file of the whole work, if there is one, and then its parts in order."""
    name = _name(path)
    namesakes = (path.with_name(file.name) for file in path.parent.iterdir() if file.name.lower().startswith(name))
    files = [file for file in namesakes if file.suffix == path.suffix and _name(file) == name]
    return sorted(files, key=lambda file: (int(part["number"]) if (part := _PART.fullmatch(file.stem)) else -1, file))


def _lines(path: Path) -> list[_Line]:
    lines, tag, untagged = [], "", []
    text = _GARBLED_PUNCTUATION.sub(lambda signs: signs[0].encode("latin-1").decode(), decode(path.read_bytes()))
    for line in lines_of(text):
        if tagged := _TAG.match(line):
            tag, line = tagged[1], line[tagged.end() :].lstrip()
        if line:
            untagged.append(_MARKS_BEFORE_CAPITAL.sub(r"\2\1", line))
        if tag:
            lines += [_Line(tag, words) for words in untagged]
            untagged.clear()
    if not lines:
        raise InputError(f"No line of {path.name} has a tag such as <hom. il. 1.1> and then text.")
    return lines


def _shared_words(tags: Sequence[str]) -> int:
    """How many words of a tag abbreviate the work. Those that vary are part of the citation: <pind. o. 1.1>."""
    columns = zip(*(_TAG_WORD.findall(tag.lower())[:-1] for tag in set(tags)), strict=False)
    shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
    return max((place for place, word in enumerate(shared, 1) if word[0].isalpha()), default=0)


def _spelt(tag: str, shared: int) -> list[str]:
    return " ".join(re.findall(r"[^\s.]+\.?", tag)[:shared]).replace("_", " ").split()


def _work(path: Path, abbreviation: str) -> Work:
    name = _name(path)
    author, _, title = name.partition(".")
    if not title or path.suffix.lower() != ".tess":
        return Work(id="", author="", title=_capitalised(name), abbreviation=abbreviation)
    return Work(
        id=f"tesserae:{name}", author=_capitalised(author), title=_capitalised(title), abbreviation=abbreviation
    )


def _capitalised(name: str) -> str:
    return " ".join(
        word.upper()
        if _NUMERAL.fullmatch(word)
        else word
        if place and _PARTICLES.fullmatch(word)
        else word.capitalize()
        for place, word in enumerate(name.replace("_", " ").split())
    )


def _units(lines: Sequence[_Line], shared: int) -> Iterator[Unit]:
    is_verse = median(line.text.count(" ") + 1 for line in lines) <= _WORDS_IN_A_VERSE
    last = None
    for line in lines:
        start = list(_TAG_WORD.finditer(line.tag))[shared].start()
        citation = " ".join(line.tag[start:].split()).rstrip(".")
        last = Unit(citation, line.text, _opening(last, citation, is_verse) if last else PARAGRAPH)
        yield last


def _opening(last: Unit, citation: str, is_verse: bool) -> str:
    if is_verse:
        return LINE if last.citation.rpartition(".")[0] == citation.rpartition(".")[0] else PARAGRAPH
    if last.text.endswith("-"):
        return LINE
    # The pages of Stephanus and Bekker end in mid-sentence.
    return PARAGRAPH if _SENTENCE_END.match(last.text) else SPACE


def _is_tagged(head: str) -> bool:
    lines = [line for line in head.split("\n") if line.strip()]
    tags = [tag[1] for line in lines if (tag := _TAG.match(line))]
    return 2 * sum(1 for tag in tags if re.search(r"[\s.]\d", tag)) > len(lines)


READER = Reader(name="Tesserae", read=read_tesserae, shown_by=_is_tagged, suffixes=(".tess",), companions=_files)
