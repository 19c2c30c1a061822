"""The command that lists the corpora which `add` knows by name."""

import click

from damsym.cli.session import any_language, as_table_or_json, echo_json
from damsym.cli.tables import plain
from damsym.engine.language.registry import Registry
from damsym.engine.messages import counted
from damsym.ingest.collections import collections_of


@click.command()
@any_language
@as_table_or_json
def collections(lang: str | None, form: str) -> None:
    """List open corpora, with size and licence. `damsym add NAME` fetches one."""
    registry = Registry.installed()
    listed = collections_of([registry.get(lang)] if lang else registry)
    if form == "json":
        return echo_json({"total": len(listed), "collections": listed})
    width = max((len(collection.name) for collection in listed), default=0)
    for collection in listed:
        details = [collection.size or "size unknown", collection.licence or "licence unknown"]
        click.echo(plain(f"{collection.name:{width}}  {collection.language}  {collection.title}"))
        click.echo(plain(f"{'':{width + len(collection.language) + 4}}{'; '.join(details)}"))
    return click.echo(f"{counted(len(listed), 'collection')}. Add one with `damsym add NAME`.", err=True)
