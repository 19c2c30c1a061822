"""The catalog's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    func,
)

metadata = MetaData()

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

changes = Table(
    "changes",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("language", Text, nullable=False),
    Column("action", Text, nullable=False),  # "add", "describe" or "remove"
    Column("edition", Text, nullable=False),
    Column("made", DateTime, nullable=False, server_default=func.now()),
    Index("changes_by_language", "language", "number"),
    sqlite_autoincrement=True,
)

works = Table(
    "works",
    metadata,
    Column("language", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("stated", JSON, nullable=False),  # what its files say of it
    Column("overrides", JSON, nullable=False),  # what the user said, which outlives adding the files again
    Column("is_sample", Boolean, nullable=False),
)

# Adding an edition again writes a new revision beside the old one, which is served until the new is indexed.
editions = Table(
    "editions",
    metadata,
    Column("revision", Integer, ForeignKey("changes.number"), primary_key=True, autoincrement=False),
    Column("language", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("work", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("licence", Text, nullable=False),
    Column("is_transcription", Boolean, nullable=False),
    Column("traits", JSON, nullable=False),
    Column("source", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("passages", Integer, nullable=False),
    Index("editions_by_id", "language", "id"),
    Index("editions_by_source", "source"),
    Index("editions_by_digest", "digest"),
)

passages = Table(
    "passages",
    metadata,
    Column("place", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False),
    Column("id", BigInteger, nullable=False),
    Column("text", Text, nullable=False),
    Column("citation", Text, nullable=False),
    Column("later_citations", Text, nullable=False),  # JSON pairs of offset and citation, or empty
    Column("opens", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Index("passages_by_id", "id"),
)

indexes = Table(
    "indexes",
    metadata,
    Column("name", Text, primary_key=True),
    Column("language", Text, nullable=False),
    Column("serving", Boolean, nullable=False),
    Column("recipe", JSON, nullable=False),
    Column("cursor", Integer, nullable=False),
    Column("segments", JSON, nullable=False),
)
