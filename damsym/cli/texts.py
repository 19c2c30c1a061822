"""Commands that add, list and remove texts."""

from typing import Any

import click

from damsym.cli.session import any_language, as_table_or_json, echo_json, open_library
from damsym.cli.tables import plain
from damsym.engine.messages import counted, quoted
from damsym.library.adding import AddReport, Problem

CAUSES_TO_NAME = 6


@click.command()
@click.argument("sources", nargs=-1, required=True)
@click.option("--lang", "-l", metavar="CODE", help="The language. Needed for files that do not show it.")
@click.option("--author", help="The author, in place of what the files say.")
@click.option("--title", help="The title of a single file's work.")
@click.option("--date", help='When it was written: 397, 397-401 or "29-19 BCE".')
@click.option("--genre", multiple=True, help="The genre. May be repeated.")
@as_table_or_json
def add(sources: tuple[str, ...], form: str, **options: Any) -> None:
    """Add files, folders, archives, git URLs or named collections.

    Formats: TEI, OpenITI mARkdown, Tesserae, verse-numbered text, CoNLL-U, PROIEL, CES and Ponomar XML, DIACU,
    plain text, DOCX, DOC, PDF, CSV, TSV and JSON Lines.

    Adding a file again replaces it. A bad file is reported and the rest go in; the exit status is then 1.
    """
    with open_library() as library:
        report = library.add(*sources, **options)
    if form == "json":
        echo_json(report)
    else:
        _show(report)
    if report.failed or not report.languages:
        raise SystemExit(1)


def _show(report: AddReport) -> None:
    _list("Skipped", report.skipped)
    _list("Duplicate", report.duplicated)
    if report.undated:
        click.echo(plain(f"Undated: {quoted(report.undated)}. `damsym describe` can date them."), err=True)
    for problem in report.failed:
        click.echo(plain(f"Failed {problem.file}: {problem.cause}"), err=True)
    counts = {
        "replaced": report.replaced,
        "unchanged": report.unchanged,
        "removed": report.removed,
        "skipped": len(report.skipped),
        "failed": len(report.failed),
    }
    languages = f" in {', '.join(report.languages)}" if report.languages else ""
    others = "".join(f", {count:,} {outcome}" for outcome, count in counts.items() if count)
    click.echo(
        f"{counted(report.added, 'edition')} added{others}; {counted(report.passages, 'passage')} written{languages}."
    )


def _list(kind: str, problems: list[Problem]) -> None:
    """One line for each cause, the commonest first."""
    files: dict[str, list[str]] = {}
    for problem in problems:
        files.setdefault(problem.cause, []).append(problem.file)
    causes = sorted(files, key=lambda cause: -len(files[cause]))
    for cause in causes[:CAUSES_TO_NAME]:
        others = f" and {counted(len(files[cause]) - 1, 'other')}" if files[cause][1:] else ""
        click.echo(plain(f"{kind} {files[cause][0]}{others}: {cause}"), err=True)
    if rest := sum(len(files[cause]) for cause in causes[CAUSES_TO_NAME:]):
        click.echo(f"{kind}: {rest:,} more, which --format json lists.", err=True)


@click.command()
@any_language
@as_table_or_json
def works(lang: str | None, form: str) -> None:
    """List the library's works, with their ids."""
    with open_library() as library:
        listed = library.works(lang)
    if form == "json":
        return echo_json({"total": len(listed), "works": listed})
    for work in listed:
        details = [work.language, work.date or "undated", *(["sample"] if work.sample else [])]
        click.echo(plain(f"{work.author}, {work.title} ({', '.join(details)})  {work.id}"))
        for edition in work.editions:
            size = "not yet indexed" if edition.words is None else counted(edition.words, "word")
            click.echo(plain(f"    {edition.id}  {size}  {edition.licence}".rstrip()))
    return click.echo(f"{counted(len(listed), 'work')}.", err=True)


@click.command()
@click.argument("names", nargs=-1, required=True)
@any_language
def remove(names: tuple[str, ...], lang: str | None) -> None:
    """Remove works, by id or title, or single editions, by id. Your files are not touched."""
    with open_library() as library:
        removed = library.remove(*names, lang=lang)
    for edition in removed:
        click.echo(plain(f"Removed {edition}"))
