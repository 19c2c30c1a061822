"""Runs the tools that language plugins register."""

from typing import BinaryIO

import click

from damsym.cli.session import echo_json
from damsym.engine.language.registry import Registry
from damsym.ingest.decoding import decode


@click.command()
@click.argument("code")
@click.argument("name", required=False)
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def tool(code: str, name: str | None, file: BinaryIO, form: str) -> None:
    """Run a language's tool on a file or on standard input. Without a NAME, list its tools."""
    language = Registry.installed().get(code)
    if name is None:
        for offered in language.tools:
            click.echo(f"{offered.name}  {offered.summary}")
        return
    text = language.tool(name).run(decode(file.read()))
    if form == "json":
        echo_json({"text": text})
    else:
        click.echo(text, nl=not text.endswith("\n"))
