"""The first catalog."""

from secrets import token_hex

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def upgrade() -> None:
    settings = op.create_table("settings", *_texts("name", "value"), sa.PrimaryKeyConstraint("name"))
    op.bulk_insert(settings, [{"name": "library", "value": token_hex(6)}])
    op.create_table(
        "changes",
        sa.Column("number", sa.Integer, primary_key=True),
        *_texts("language", "action", "edition"),
        sa.Column("made", sa.DateTime, nullable=False, server_default=sa.func.now()),
        sa.Index("changes_by_language", "language", "number"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "works",
        *_texts("language", "id"),
        sa.Column("stated", sa.JSON, nullable=False),
        sa.Column("overrides", sa.JSON, nullable=False),
        sa.Column("is_sample", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("language", "id"),
    )
    op.create_table(
        "editions",
        sa.Column("revision", sa.Integer, sa.ForeignKey("changes.number"), primary_key=True, autoincrement=False),
        *_texts("language", "id", "work", "description", "licence", "source", "digest"),
        sa.Column("is_transcription", sa.Boolean, nullable=False),
        sa.Column("traits", sa.JSON, nullable=False),
        sa.Column("passages", sa.Integer, nullable=False),
        sa.Index("editions_by_id", "language", "id"),
        sa.Index("editions_by_source", "source"),
        sa.Index("editions_by_digest", "digest"),
    )
    op.create_table(
        "passages",
        sa.Column("place", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True, autoincrement=False),
        sa.Column("id", sa.BigInteger, nullable=False),
        *_texts("text", "citation", "later_citations", "opens", "kind"),
        sa.Index("passages_by_id", "id"),
    )
    op.create_table(
        "indexes",
        *_texts("name", "language"),
        sa.Column("serving", sa.Boolean, nullable=False),
        sa.Column("recipe", sa.JSON, nullable=False),
        sa.Column("cursor", sa.Integer, nullable=False),
        sa.Column("segments", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
