"""Picks the reader for a file."""

import codecs
import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Reader
from damsym.ingest import formats
from damsym.ingest.sources import ARCHIVE

MEGABYTES_AT_MOST = 256

_HEAD_BYTES = 16_384


class UnknownFormatError(InputError):
    """Not a fault in a corpus, where other files lie beside the texts."""


@cache
def built_in() -> list[Reader]:
    return [
        import_module(f"{formats.__name__}.{found.name}").READER for found in pkgutil.iter_modules(formats.__path__)
    ]


def reader_for(path: Path, more: Sequence[Reader] = ()) -> Reader:
    size = path.stat().st_size
    if not path.is_file():
        raise UnknownFormatError("It is a link to a folder, or no ordinary file. Add a folder by its own name.")
    if ARCHIVE.search(path.name):
        raise UnknownFormatError("It is an archive within a folder or an archive. Add it by its own name.")
    with path.open("rb") as file:
        start = file.read(_HEAD_BYTES)
    head = start.decode("utf-16" if start[:2] in (codecs.BOM_LE, codecs.BOM_BE) else "utf-8-sig", "replace")
    head = head.replace("\r\n", "\n").replace("\r", "\n")
    readers = [*more, *built_in()]
    shown = [reader for reader in readers if reader.shown_by and reader.shown_by(head)]
    fitting = shown or [reader for reader in readers if path.suffix.lower() in reader.suffixes]
    if not fitting:
        raise UnknownFormatError("Its format is not known. `damsym add --help` lists those that are.")
    if size == 0:
        raise InputError("It is empty.")
    if size > MEGABYTES_AT_MOST << 20:
        raise InputError(f"It is larger than {MEGABYTES_AT_MOST} MB. Split it.")
    return fitting[0]
