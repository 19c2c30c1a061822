"""What reading a file format takes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from damsym.engine.language.edition import Edition


@dataclass(frozen=True, slots=True, kw_only=True)
class Reader:
    name: str
    read: Callable[[Path], Iterator[Edition]]
    """Yields a file's editions, or raises InputError with the cause."""
    shown_by: Callable[[str], bool] | None = None
    """Whether the beginning of a file, as text, shows it to be in this format. That counts whatever its name."""
    suffixes: tuple[str, ...] = ()
    """In lower case, with the dot. They decide only if the file shows no format."""
    companions: Callable[[Path], Sequence[Path]] | None = None
    """Where an edition is spread over files, all of them in order. `read` is given the first, and reads them all."""
