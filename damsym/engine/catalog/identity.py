"""Which stored edition a file stands for, where the file has no identifier."""

from collections.abc import Collection
from hashlib import blake2b
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, select

from damsym.engine.catalog import tables

WITHIN_FILE = " # "
"""In a source, what parts the path from the name of one of the file's several editions."""

KNOWN_BY_FILE = tables.editions.c.id.startswith("file:")


def file_of(source: str) -> str:
    return source.partition(WITHIN_FILE)[0]


def is_from(path: str) -> ColumnElement[bool]:
    source = tables.editions.c.source
    return (source == path) | source.between(path + WITHIN_FILE, f"{path}{WITHIN_FILE}\U0010ffff")


def file_id(
    connection: Connection, language: str, source: str, siblings: Collection[str], title: str, digest: str
) -> str:
    """The edition at this source; else one that the file had under another name; else the same text, moved here."""
    editions, works, path = tables.editions.c, tables.works.c, file_of(source)
    stored = connection.execute(
        select(editions.id, editions.source, editions.digest, works.stated)
        .join(tables.works, (works.language == editions.language) & (works.id == editions.work))
        .where(editions.language == language, KNOWN_BY_FILE, is_from(path) | (editions.digest == digest))
    ).all()
    unclaimed = [row for row in stored if file_of(row.source) == path and row.source not in siblings]
    matches = [
        *(row for row in stored if row.source == source),
        *(row for row in unclaimed if row.digest == digest),
        *(row for row in unclaimed if row.stated["title"] == title),
        *(row for row in stored if row.digest == digest and not _exists(file_of(row.source))),
    ]
    # Ids are shown to everybody, so the path stays out of them.
    return matches[0].id if matches else f"file:{blake2b((source + digest).encode(), digest_size=6).hexdigest()}"


def _exists(path: str) -> bool:
    """A member of an archive is there as long as the archive is."""
    return any(step.is_file() for step in (Path(path), *Path(path).parents))
