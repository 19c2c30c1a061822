"""Adds and removes editions. Each change is one transaction, and one entry in the log that indexes follow."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, delete, exists, insert, select, update

from damsym.engine.catalog import tables
from damsym.engine.catalog.catalog import ROWS_AT_ONCE, Catalog
from damsym.engine.catalog.records import POSITION_BITS, Passage, StoredEdition, first_place
from damsym.engine.errors import InputError
from damsym.engine.language import Edition

WITHIN_FILE = " # "
"""In a source, what parts the path from the name of one of the file's several editions."""


class Outcome(NamedTuple):
    change: Literal["added", "replaced", "unchanged"]
    edition_id: str
    same_text_as: str | None
    """The source of another edition that has the very same text."""


@dataclass(frozen=True, slots=True)
class Submission:
    """An edition on its way into the catalog."""

    language: str
    edition: Edition
    passages: Sequence[Passage]
    source: str
    """The file's absolute path."""
    overrides: Mapping[str, Any]
    is_sample: bool


def store(catalog: Catalog, submission: Submission) -> Outcome:
    edition, passages, column = submission.edition, submission.passages, tables.editions.c
    if len(passages) >> POSITION_BITS:
        raise InputError(f"An edition can have {1 << POSITION_BITS:,} passages at most. Split the file.")
    digest = blake2b(msgspec.json.encode(passages), digest_size=16).hexdigest()
    with catalog.database.writing() as connection:
        if not submission.is_sample:
            _remove_sample(connection, submission.language)
        edition_id = edition.id or _file_id(connection, submission, digest)
        work_id = edition.work.id or edition_id
        work_changed = _store_work(connection, submission, work_id)
        values = {
            "work": work_id,
            "description": edition.description,
            "licence": edition.licence,
            "is_transcription": edition.is_transcription,
            "traits": dict(edition.traits),
            "digest": digest,
            "passages": len(passages),
        }
        same_edition = (column.language == submission.language) & (column.id == edition_id)
        newest = select(tables.editions).where(same_edition).order_by(column.revision.desc())
        earlier = connection.execute(newest).mappings().first()
        copies = select(column.source).where(column.digest == digest, column.id != edition_id)
        outcome = partial(Outcome, edition_id=edition_id, same_text_as=connection.scalars(copies).first())
        if earlier and all(earlier[name] == value for name, value in values.items()):
            connection.execute(update(tables.editions).where(same_edition).values(source=submission.source))
            if work_changed:
                _log(connection, submission.language, "describe", edition_id)
            return outcome("replaced" if work_changed else "unchanged")
        revision = _log(connection, submission.language, "add", edition_id)
        connection.execute(
            insert(tables.editions).values(
                revision=revision,
                language=submission.language,
                id=edition_id,
                source=submission.source,
                **values,
            )
        )
        rows = _passage_rows(edition_id, revision, passages)
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            connection.execute(insert(tables.passages), batch)
    return outcome("replaced" if earlier else "added")


def remove(catalog: Catalog, editions: Iterable[StoredEdition]) -> None:
    """Remove these editions, in all their revisions."""
    with catalog.database.writing() as connection:
        for edition in editions:
            _remove(connection, edition.language, edition.id)


def remove_others_from(catalog: Catalog, source: str, kept: Collection[str]) -> None:
    """Remove the editions that were known only as parts of this file, and that it no longer has."""
    column = tables.editions.c
    from_file = (column.source == source) | column.source.between(
        source + WITHIN_FILE, f"{source}{WITHIN_FILE}\U0010ffff"
    )
    with catalog.database.writing() as connection:
        for edition in connection.execute(
            select(tables.editions).where(from_file, column.id.startswith("file:"))
        ).all():
            if edition.source not in kept:
                _remove(connection, edition.language, edition.id)


def note_description(catalog: Catalog, language: str) -> None:
    """Log that a language's works are now described differently, so that every process reads them anew."""
    with catalog.database.writing() as connection:
        _log(connection, language, "describe", "")


def discard(catalog: Catalog, revisions: Sequence[int]) -> None:
    """Delete revisions that newer ones have replaced."""
    if revisions:
        with catalog.database.writing() as connection:
            _delete(connection, revisions)


def _remove(connection: Connection, language: str, edition_id: str) -> None:
    column = tables.editions.c
    _log(connection, language, "remove", edition_id)
    revisions = select(column.revision).where(column.language == language, column.id == edition_id)
    _delete(connection, connection.scalars(revisions).all())


def _remove_sample(connection: Connection, language: str) -> None:
    """The sample gives way to the first real text in its language."""
    editions, works = tables.editions.c, tables.works.c
    sample = select(works.id).where(works.language == language, works.is_sample)
    in_sample = select(editions.id).where(editions.language == language, editions.work.in_(sample))
    for edition_id in connection.scalars(in_sample).all():
        _remove(connection, language, edition_id)


def _log(connection: Connection, language: str, action: str, edition_id: str) -> int:
    entry = insert(tables.changes).values(language=language, action=action, edition=edition_id)
    number: int = connection.execute(entry.returning(tables.changes.c.number)).scalar_one()
    return number


def _file_id(connection: Connection, submission: Submission, digest: str) -> str:
    """An edition without an identifier is known by its file, and by its text once that file has moved."""
    column = tables.editions.c
    candidates = connection.execute(
        select(column.id, column.source)
        .where(column.language == submission.language, column.id.startswith("file:"))
        .where((column.source == submission.source) | (column.digest == digest))
        .order_by((column.source == submission.source).desc())
    )
    for edition_id, source in candidates.all():
        if source == submission.source or not Path(source.partition(WITHIN_FILE)[0]).exists():
            return str(edition_id)
    # Ids are shown to everybody, so the path stays out of them.
    return f"file:{blake2b((submission.source + digest).encode(), digest_size=6).hexdigest()}"


def _store_work(connection: Connection, submission: Submission, work_id: str) -> bool:
    """Say whether anything changed. Where an edition is silent about its work, what others said stands."""
    work, column = submission.edition.work, tables.works.c
    said = {field.name: getattr(work, field.name) for field in fields(work) if field.name != "id"}
    key = (column.language == submission.language) & (column.id == work_id)
    known = connection.execute(select(column.stated, column.overrides).where(key)).first()
    stated, overrides = known or ({"author": "", "title": "Untitled"}, {})
    values = {
        "stated": stated | _as_json({name: value for name, value in said.items() if value}),
        "overrides": overrides | _as_json(submission.overrides),
    }
    if known is None:
        connection.execute(
            insert(tables.works).values(
                language=submission.language, id=work_id, is_sample=submission.is_sample, **values
            )
        )
    elif tuple(values.values()) == tuple(known):
        return False
    else:
        connection.execute(update(tables.works).where(key).values(values))
    return True


def _as_json(values: Mapping[str, Any]) -> Any:
    return msgspec.json.decode(msgspec.json.encode(values))


def _passage_rows(edition_id: str, revision: int, passages: Sequence[Passage]) -> Iterator[dict[str, Any]]:
    repeats: Counter[tuple[str, str]] = Counter()
    for place, passage in enumerate(passages, first_place(revision)):
        # The id follows from edition, citation and text, so adding a file again keeps it where those agree.
        key = passage.citation, passage.text
        identity = f"{edition_id}\0{passage.citation}\0{passage.text}\0{repeats[key]}"
        repeats[key] += 1
        yield {
            "place": place,
            "id": int.from_bytes(blake2b(identity.encode(), digest_size=8).digest()) >> 1,
            "text": passage.text,
            "citation": passage.citation,
            "later_citations": msgspec.json.encode(passage.later_citations).decode() if passage.later_citations else "",
            "opens": passage.opens,
            "kind": passage.kind.value,
        }


def _delete(connection: Connection, revisions: Sequence[int]) -> None:
    place, editions, works = tables.passages.c.place, tables.editions.c, tables.works.c
    for revision in revisions:
        connection.execute(
            delete(tables.passages).where(place >= first_place(revision), place < first_place(revision + 1))
        )
        connection.execute(delete(tables.editions).where(editions.revision == revision))
    has_edition = exists().where(editions.language == works.language, editions.work == works.id)
    connection.execute(delete(tables.works).where(~has_edition))
