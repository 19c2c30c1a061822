"""The train command."""

from collections.abc import Sequence
from pathlib import Path

import click

from damsym.cli.session import collect_rarely, showing_progress
from damsym.engine.language.registry import Registry
from damsym.library import training

_FILES = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("treebanks", metavar="FILE...", nargs=-1, required=True, type=_FILES)
@click.option("--lang", "-l", required=True, metavar="CODE", help="The language, whose plugin must be installed.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="A new folder.")
@click.option("--dev", multiple=True, type=_FILES, help="Text that calibrates the splitter, and is scored.")
@click.option("--test", multiple=True, type=_FILES, help="Text that is only scored. The help cites its coverage.")
@click.option(
    "--lexicon",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Form, lemma, UPOS, count; tabs between.",
)
@click.option("--epochs", type=click.FloatRange(0, 1000, min_open=True), help="By default, fewer for more text.")
@click.option("--bfloat16", is_flag=True, help="Twice as fast on a processor that has it; far slower on others.")
def train(
    treebanks: Sequence[Path],
    lang: str,
    out: Path,
    dev: Sequence[Path],
    test: Sequence[Path],
    lexicon: Path | None,
    epochs: float | None,
    bfloat16: bool,
) -> None:
    """Train a language's splitter, lemmatizer and tagger on CoNLL-U, and a parser if the files have trees.

    Each FILE, or each *.conllu in a folder, may tag in its own way. The first sets the norm.

    \b
    damsym train got-train.conllu --lang got --test got-test.conllu --out weights
    """
    collect_rarely()
    language = Registry.installed().get(lang)
    with showing_progress() as progress:
        texts = training.Texts.read(treebanks, dev, test, lexicon)
        scores = training.train(language, texts, out, epochs=epochs, bfloat16=bfloat16, progress=progress)
    if scores:
        click.echo(training.as_table(scores))
    click.echo(f"The weights are in {out}.", err=True)
