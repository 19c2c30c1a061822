"""Settles whose a work is and when it was written. Done when the catalog is read, so a correction needs no reindexing.

Later voices override earlier ones: the file, the plugin's tables, the options given to `add`, the curator's tables.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import regex

from damsym.engine.catalog.catalog import Catalog
from damsym.engine.catalog.records import StoredEdition
from damsym.engine.language import Dates, Language, Work
from damsym.engine.tables import ANONYMOUS, WORK_COLUMNS, Row, Table, dates_in, keys_of, listed, shipped

_WITH_COMMENTARY = regex.compile(r"(?i)\bwith\b.*(?:comm|bh[aā][sṣ]ya|[tṭ][iī]k[aā]|v[rṛ]tti)")
_DOUBTFUL = regex.compile(r"(?i)\b(?:pseudo|ps\b|anonym)")


def curators_setting(language: Language) -> str:
    return f"tables.{language.code}"


def attributed_revisions(catalog: Catalog, language: Language) -> list[StoredEdition]:
    """Every stored revision, with its work as the tables and the user have it."""
    curated = json.loads(catalog.setting(curators_setting(language)) or "{}")
    tables = shipped(language.tables), Table("the curator's table", **curated)
    stored = catalog.revisions(language.code)
    works = {edition: _attributed(edition.work, edition.overrides, *tables) for edition in stored}
    leaders = _leaders(stored, tables)
    works = {edition: replace(works[leaders[edition]], traits=works[edition].traits) for edition in stored}
    abbreviations = _unique_abbreviations(list(works.values()))
    return [
        replace(edition, work=replace(work, abbreviation=abbreviations[work.id])) for edition, work in works.items()
    ]


def _attributed(stated: Work, overrides: Mapping[str, Any], plugins: Table, curators: Table) -> Work:
    work = stated = replace(stated, **overrides)
    for table, given in ((plugins, overrides), (curators, {})):
        # A curator may call a work by what its file says or by what the pages show.
        row, _ = table.work([*keys_of(stated), *keys_of(work)])
        credited = given.get("author") or row.get("author")
        names = _author_names(work, credited)
        author = table.author([*names, *plugins.names_of(names[0])])
        # A commentary is often filed under the author on whom it comments, and may be centuries later.
        if row or credited or not _WITH_COMMENTARY.search(work.title):
            work = _with_author(work, author, table, insist=table is curators)
        work = replace(_with_row(work, row, table), **given)
        work = replace(work, author=author.get("name") or work.author)
    if not work.abbreviation:
        work = replace(work, abbreviation=_abbreviation(work, curators.author([work.author]), plugins))
    return replace(work, author=work.author or ANONYMOUS)


def _author_names(work: Work, corrected: str | None) -> list[str]:
    """A CTS text group tells the author where the name is spelt in some new way, unless the name doubts him."""
    if corrected:
        return [corrected]
    if work.id.startswith("urn:cts:") and not _DOUBTFUL.search(work.author):
        return [work.author, work.id.rpartition(":")[2].partition(".")[0]]
    return [work.author]


def _with_row(work: Work, row: Row, table: Table) -> Work:
    said: dict[str, Any] = {name: row[name] for name in ("author", "title", "abbreviation", "place") if row.get(name)}
    if row.get("genre"):
        said["genres"] = tuple(listed(row["genre"]))
    if dates := dates_in(row):
        said |= {"dates": dates, "date_source": table.source}
    traits = {name: value for name, value in row.items() if value and name not in WORK_COLUMNS}
    return replace(work, **said, traits={**work.traits, **traits}) if row else work


def _with_author(work: Work, author: Row, table: Table, *, insist: bool) -> Work:
    """An author's row fills in what is unknown of his work. A curator's replaces what is known, too."""
    said: dict[str, Any] = {}
    if author.get("genre") and (insist or not work.genres):
        said["genres"] = tuple(listed(author["genre"]))
    if author.get("place") and (insist or not work.place):
        said["place"] = author["place"]
    dates = dates_in(author)
    if dates and not (work.dates and _refines(work.dates, dates, wholly=insist)):
        said |= {"dates": dates, "date_source": f"the author's years in {table.source}"}
    return replace(work, **said) if said else work


def _refines(ours: Dates, authors: Dates, *, wholly: bool) -> bool:
    """Headers hold placeholders such as 30–800, and mistakes. A date stands if it narrows the author's years."""
    if wholly:
        return authors.earliest <= ours.earliest and ours.latest <= authors.latest
    overlaps = ours.earliest <= authors.latest and authors.earliest <= ours.latest
    return overlaps and ours.latest - ours.earliest <= authors.latest - authors.earliest


def _leaders(stored: Sequence[StoredEdition], tables: Sequence[Table]) -> dict[StoredEdition, StoredEdition]:
    """The ids in one row are one work, which takes its id and details from the first that the library has."""
    leaders = {edition: edition for edition in stored}
    for table in tables:
        members: dict[str, list[tuple[int, StoredEdition]]] = {}
        for edition in dict.fromkeys(leaders.values()):
            row, rank = table.work(keys_of(edition.work))
            # What a user has credited or titled himself is a work of its own.
            if rank is not None and not edition.overrides.keys() & {"author", "title"}:
                members.setdefault(row["ids"], []).append((rank, edition))
        first = {e: min(group, key=lambda member: member[0])[1] for group in members.values() for _, e in group}
        leaders = {edition: first.get(leader, leader) for edition, leader in leaders.items()}
    return leaders


def _abbreviation(work: Work, curated: Row, plugins: Table) -> str:
    """A work that has no standard one goes by its title: an invented one would mean nothing to a reader."""
    author = curated.get("abbreviation") or plugins.author([work.author]).get("abbreviation")
    if not author and work.author not in ("", ANONYMOUS):
        author = f"{work.author.partition(',')[0]},"
    return f"{author or ''} {work.title}".strip()


def _unique_abbreviations(works: Sequence[Work]) -> dict[str, str]:
    """Works that would share an abbreviation go by author and title."""
    distinct = {work.id: work for work in works}
    uses = Counter(work.abbreviation for work in distinct.values())
    return {
        work.id: work.abbreviation if uses[work.abbreviation] == 1 else f"{work.author}, {work.title}"
        for work in distinct.values()
    }
