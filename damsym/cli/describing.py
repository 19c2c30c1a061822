"""The command by which a curator corrects authors, titles, dates and genres."""

from pathlib import Path

import click

from damsym.cli.session import language, open_library
from damsym.cli.tables import plain
from damsym.engine.messages import counted, quoted
from damsym.engine.tables import WORK_COLUMNS
from damsym.library.export import as_csv


@click.command()
@click.argument("table", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@language
@click.option("--forget", is_flag=True, help="Drop all the tables that were given for this language.")
def describe(table: Path | None, lang: str, forget: bool) -> None:
    """Correct dates, genres, names and places from a CSV table of works or of authors.

    Without a TABLE, print the library's works as one, to edit and give back.
    """
    with open_library() as library:
        if forget:
            library.forget_descriptions(lang)
            click.echo("The files and the plugin's tables apply again.")
        if table:
            described = library.describe(table, lang)
            click.echo(f"{counted(described.rows, 'row')} taken in.")
            if described.unmatched:
                click.echo(plain(f"Nothing in the library fits {quoted(described.unmatched)} yet."), err=True)
        elif not forget:
            click.echo(as_csv(WORK_COLUMNS, library.works_table(lang)), nl=False)
