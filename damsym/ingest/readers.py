"""Picks the reader for a file."""

from collections.abc import Callable, Iterator
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition
from damsym.ingest.tei import read_tei
from damsym.ingest.text import read_text

MEGABYTES_AT_MOST = 256

READERS: dict[str, Callable[[Path], Iterator[Edition]]] = {
    ".xml": read_tei,
    ".tei": read_tei,
    ".txt": read_text,
    ".text": read_text,
}


def is_readable(path: Path) -> bool:
    return path.suffix.lower() in READERS


def read(path: Path) -> Iterator[Edition]:
    if not is_readable(path):
        raise InputError(f"Its format is not known. Files must end in {', '.join(READERS)}.")
    size = path.stat().st_size
    if size == 0:
        raise InputError("It is empty.")
    if size > MEGABYTES_AT_MOST << 20:
        raise InputError(f"It is larger than {MEGABYTES_AT_MOST} MB. Split it.")
    return READERS[path.suffix.lower()](path)
