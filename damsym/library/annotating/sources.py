"""Reads what is to be annotated, be it text, a document or CoNLL-U, into sentences of tokens."""

import mimetypes
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from damsym.engine.errors import InputError
from damsym.engine.language import Annotator, Language, Reader, Unit
from damsym.engine.language.registry import Registry
from damsym.ingest import languages, readers
from damsym.ingest.cutting import blocks
from damsym.ingest.decoding import decode
from damsym.ingest.formats import conllu as treebanks
from damsym.ingest.formats import plain
from damsym.ingest.sources import printable
from damsym.library.annotating import tokenizing
from damsym.library.annotating.limits import LOCAL, Limits
from damsym.models import conllu
from damsym.models.conllu import Sentence

# What is meant for CoNLL-U must be read as that, or refused, even with spaces for tabs or with columns left empty.
_CONLLU_LIKE = re.compile(
    r"\s*(?:(?:#.*\n)*?# ?(?:sent_id|text|global\.columns) ?=.*\n(?:#.*\n)*+\d+(?:-\d+)?[\t ]"
    r"|(?:#.*\n)*+1(?:-\d+)?(?:\t[^\t\n]*){9}|(?:#.*\n)*+1(?:-\d+)? ++\S++(?: ++\S++)??(?: ++_){2})"
)
_SUFFIX = re.compile(r"\.[A-Za-z0-9]{1,12}$")
_HEAD = 16_384


def annotator_of(language: Language, *, parse: bool = False) -> Annotator:
    if language.annotator is None:
        raise InputError(f"{language.name} cannot be annotated: its plugin has no annotator.")
    if parse and not language.annotator.parses:
        raise InputError(f"{language.name} has no parser. It can be given lemmas and morphology without parsing.")
    return language.annotator


class Source:
    """Each method gives CoNLL-U's sentences, or says what is wrong with the input."""

    def __init__(self, language: Language, limits: Limits = LOCAL) -> None:
        self._language, self._limits = language, limits
        self._annotator = annotator_of(language)

    def text(self, text: str) -> list[Sentence]:
        with _naming("The text"):
            self._limits.check_bytes(len(text))
            return self._text(text)

    def path(self, path: Path) -> list[Sentence]:
        with _naming(printable(path)):
            return self._path(path)

    def stream(self, stream: IO[bytes], name: str) -> list[Sentence]:
        """An upload or a pipe. The readers want a file, which is gone when this returns."""
        suffix = _SUFFIX.search(name)
        with _naming(printable(name)), TemporaryDirectory(prefix="damsym-") as scratch:
            path = Path(scratch, f"text{suffix[0] if suffix else ''}")
            path.write_bytes(stream.read((self._limits.megabytes << 20) + 1))
            return self._path(path)

    def resumed(self, written: str) -> list[Sentence]:
        """CoNLL-U that one of the other methods gave. It has passed their checks, and has grown since."""
        with _naming("The text"):
            return _read_conllu(written.replace("\r\n", "\n"), LOCAL)

    def _path(self, path: Path) -> list[Sentence]:
        self._limits.check_bytes(path.stat().st_size)
        reader = _reader_for(path, self._language)
        if reader in (plain.READER, treebanks.READER):
            return self._text(decode(path.read_bytes()), is_conllu=reader is treebanks.READER)
        editions = [(edition.language, list(edition.units)) for edition in reader.read(path)]
        declared = {tag for tag, _ in editions}
        return self._units(
            [unit for _, units in editions for unit in units], min(declared) if len(declared) == 1 else ""
        )

    def _text(self, text: str, *, is_conllu: bool = False) -> list[Sentence]:
        text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        if is_conllu or treebanks.begins_conllu(text[:_HEAD]) or _CONLLU_LIKE.match(text[:_HEAD]):
            return self._conllu(text)
        self._limits.check_tokens(len(text.split(maxsplit=self._limits.tokens)))
        return self._units(list(plain.lines(text)))

    def _conllu(self, text: str) -> list[Sentence]:
        sentences = _read_conllu(text, self._limits)
        units = [Unit("", " ".join(row.form for row in sentence.rows)) for sentence in sentences]
        if self._in_own_script(units, "") is not units:
            raise InputError(
                f"Its tokens are kept as they are, so they must be in the script of {self._language.name}."
            )
        return sentences

    def _units(self, units: list[Unit], declared: str = "") -> list[Sentence]:
        self._limits.check_tokens(sum(unit.text.count(" ") + 1 for unit in units))
        paragraphs, count = [], 0
        for block in blocks(self._in_own_script(units, declared), self._language.analyzer):
            text = "".join(unit.opens + unit.text for unit in block) + " "
            paragraphs.append(tokenizing.sentences_in(text, self._language.analyzer, self._limits))
            self._limits.check_tokens(count := count + sum(map(len, paragraphs[-1])))
        return tokenizing.as_conllu(paragraphs, self._annotator)

    def _in_own_script(self, units: list[Unit], declared: str) -> Iterable[Unit]:
        sample = languages.sample_of(units)
        if declared and Registry([self._language]).find(declared) is None:
            raise InputError(f"It says its language is “{declared}”, which is not {self._language.name}.")
        languages.language_of("", sample, self._language, Registry())
        return languages.in_own_script(units, sample, self._language)


def _reader_for(path: Path, language: Language) -> Reader:
    """Text goes by many names, and in a pipe by none; but a web page or a picture is not to be taken for it."""
    try:
        return readers.reader_for(path, language.readers)
    except readers.UnknownFormatError as error:
        if mimetypes.MimeTypes().guess_type(path.name) in ((None, None), ("text/plain", None)):
            return plain.READER
        raise InputError("Its format is not read. Save it as plain text or DOCX.") from error


def _read_conllu(text: str, limits: Limits) -> list[Sentence]:
    limits.check_tokens(text.count("\n") - text.count("\n#") - text.count("\n\n") - 1)
    sentences = conllu.read(text.encode(errors="replace").decode())  # JSON can carry half a surrogate pair
    for number, sentence in enumerate(sentences, 1):
        _check_numbering(sentence, number)
    return sentences


def _check_numbering(sentence: Sentence, number: int) -> None:
    """Heads and corrections name tokens by number."""
    following, count = 1, len(sentence.tokens)
    for row in sentence.rows:
        if "." not in row.id:
            first, _, last = row.id.partition("-")
            if first != str(following) or (last and not following < int(last) <= count):
                raise InputError(
                    f"In sentence {number}, “{row.form}” has the number {row.id} where token {following} is due. "
                    "Tokens count from 1, and a blank line ends each sentence."
                )
            following += not last


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{name} cannot be annotated. {error}") from error
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}.") from error
