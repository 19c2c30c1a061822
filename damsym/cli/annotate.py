"""Annotates a file. It opens no library."""

from typing import BinaryIO

import click

from damsym.cli.session import collect_rarely
from damsym.engine.language.registry import Registry
from damsym.library.annotating.annotation import FORMATS, Annotation
from damsym.library.annotating.sources import Source, annotator_of


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--lang", "-l", required=True, metavar="CODE", help="The language of the text: lat, grc, …")
@click.option("--parse", is_flag=True, help="Give each sentence its dependency tree, where the language has a parser.")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), default="conllu", show_default=True)
def annotate(file: BinaryIO, lang: str, parse: bool, form: str) -> None:
    """Give each word of a text its lemma and morphology.

    FILE is plain text, DOC, DOCX or another format that `damsym add` reads; - is standard input. It may also be
    CoNLL-U, which keeps its tokens and, without --parse, its trees.
    """
    collect_rarely()
    language = Registry.installed().get(lang)
    annotator_of(language, parse=parse)
    sentences = Source(language).stream(file, str(getattr(file, "name", "<stdin>")))
    click.echo(Annotation.of(sentences, language, parse=parse).export(form), nl=form == "json")
