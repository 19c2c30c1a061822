"""Results for people to read in a terminal."""

import re

import click

from damsym.engine.results import ConcordanceResult, Excerpt, SearchResult
from damsym.library.display import headline, marked

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


def plain(text: str) -> str:
    """On one line, and without anything that a terminal would obey."""
    return _CONTROLS.sub(" ", text)


def show_search(result: SearchResult) -> None:
    for number, hit in enumerate(result.hits, result.offset + 1):
        click.echo(f"{number:>3}. {hit.similarity:3.0f}%  {_source(hit)}")
        text = "".join(
            _strong(piece) if is_marked else plain(piece) for piece, is_marked in marked(hit.text, hit.marks)
        )
        click.echo(f"           {text}\n")


def show_concordance(result: ConcordanceResult) -> None:
    for hit in result.hits:
        click.echo(f"{_source(hit)}\n    {plain(hit.before)}{_strong(hit.text)}{plain(hit.after)}")
    if result.hits:
        click.echo()


def show_footing(result: SearchResult | ConcordanceResult, *, to_stderr: bool) -> None:
    shown = f" Shown: {result.offset + 1:,}–{result.offset + len(result.hits):,}." if result.hits else ""
    click.echo(f"{headline(result)}.{shown} {result.searched.summary}", err=to_stderr)
    for name, values in result.searched.filters.items():
        click.echo(plain(f"Filter {name}: {'; '.join(value.label for value in values)}"), err=to_stderr)
    for notice in (*filter(None, [result.empty]), *result.notices):
        click.echo(plain(notice.message), err=to_stderr)


def _source(hit: Excerpt) -> str:
    edition = "" if hit.preferred_edition else f", in {hit.edition_id}"
    title = f"{hit.work}," if hit.work[-1:].isdigit() else hit.work
    return click.style(plain(f"{hit.author}, {title} {hit.citation} ({hit.date or 'undated'}){edition}"), fg="cyan")


def _strong(text: str) -> str:
    return click.style(plain(text), bold=True, underline=True)
