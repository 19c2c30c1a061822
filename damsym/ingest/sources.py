"""Finds the files that a user means by a file, a folder or an archive."""

import lzma
import os
import re
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from damsym.engine.errors import InputError

UNPACKED_GIGABYTES_AT_MOST = 8
MEMBERS_AT_MOST = 200_000

ARCHIVE = re.compile(r"\.(zip|tar|tgz|tar\.(gz|bz2|xz))$", re.IGNORECASE)
# What a repository has beside its texts.
_HOUSEKEEPING = re.compile(
    r"\..*|__\w+__(\.xml)?|__MACOSX|(readme|licen[cs]e|copying|changelog)(\.\w+)?"
    r"|citation\.cff|requirements\.txt|(build|expath-pkg|repo)\.xml",
    re.IGNORECASE,
)


class SourceFile(NamedTuple):
    path: Path
    """Where it can be read now."""
    name: str
    """What to call it in a report."""
    origin: str
    """Where it lives: its absolute path, which for a member of an archive runs through the archive."""

    def beside(self, path: Path) -> "SourceFile":
        """Another file of the same source."""
        way = printable(os.path.relpath(path, self.path))
        return SourceFile(path, *(os.path.normpath(f"{known}/{way}") for known in (self.name, self.origin)))


@contextmanager
def files_in(source: Path) -> Iterator[list[SourceFile]]:
    if not source.exists():
        raise InputError("There is no such file or folder.")
    if source.is_dir():
        yield [SourceFile(path.absolute(), printable(path), printable(path.resolve())) for path in _walk(source)]
    elif ARCHIVE.search(source.name):
        with TemporaryDirectory(prefix="damsym-") as scratch:
            _unpack(source, Path(scratch))
            members = [(path, path.relative_to(scratch)) for path in _walk(Path(scratch))]
            yield [
                SourceFile(path, printable(source / member), printable(source.resolve() / member))
                for path, member in members
            ]
    else:
        yield [SourceFile(source.absolute(), printable(source), printable(source.resolve()))]


def printable(name: Path | str) -> str:
    """File names need not be valid UTF-8."""
    return os.fsencode(name).decode(errors="backslashreplace")


def _walk(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not _HOUSEKEEPING.fullmatch(path.name):
            if path.is_dir() and not path.is_symlink():
                yield from _walk(path)
            else:
                yield path


def _unpack(archive: Path, folder: Path) -> None:
    """Only plain files are taken, and none can land outside the folder."""
    try:
        if archive.suffix.lower() == ".zip":
            with zipfile.ZipFile(archive) as zipped:
                _check_size(len(zipped.infolist()), sum(member.file_size for member in zipped.infolist()))
                zipped.extractall(folder)
        else:
            with tarfile.open(archive) as tar:
                size = 0
                for count, member in enumerate(tar, 1):
                    _check_size(count, size := size + member.size)
                    if member.isfile():
                        # tarfile's own filter for this is missing from Debian 12's Python.
                        steps = [step for step in member.name.split("/") if step not in ("", ".", "..")]
                        (path := folder.joinpath(*steps)).parent.mkdir(parents=True, exist_ok=True)
                        with path.open("wb") as copy:
                            shutil.copyfileobj(tar.extractfile(member) or BytesIO(), copy)
    except (
        tarfile.TarError,
        zipfile.BadZipFile,
        lzma.LZMAError,
        zlib.error,
        EOFError,
        RuntimeError,
    ) as error:
        raise InputError(f"The archive cannot be unpacked: {str(error).splitlines()[0]}") from error


def _check_size(members: int, size: int) -> None:
    if members > MEMBERS_AT_MOST or size > UNPACKED_GIGABYTES_AT_MOST << 30:
        raise InputError(
            f"An archive can hold {MEMBERS_AT_MOST:,} files and {UNPACKED_GIGABYTES_AT_MOST} GB at most. "
            "Unpack it, and add the folder."
        )
