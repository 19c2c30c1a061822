"""Writes what the taggers learn from and are scored on: python scripts/prepare_treebanks.py DATA OUT [CODE...]"""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from damsym.cli.session import collect_rarely
from damsym.engine.language.registry import Registry
from damsym.models.encoder.training.parallel import queries
from damsym.models.treebanks.preparation import prepare
from damsym.models.treebanks.recipes import MODULES, recipe_for


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
@click.argument("codes", nargs=-1, type=click.Choice(list(MODULES)))
def main(data: Path, out: Path, codes: tuple[str, ...]) -> None:
    """DATA holds the folders treebanks, parallel, retrieval and corpora. OUT/CODE is replaced."""
    collect_rarely()
    out.mkdir(parents=True, exist_ok=True)
    for code in codes or MODULES:
        asked = [query["text"] for query in queries(data, f"{code}-*")]
        with TemporaryDirectory(dir=out, prefix=".") as scratch:
            new = Path(scratch, "new")
            new.mkdir()
            report = prepare(recipe_for(code, data), Registry.installed().get(code).analyzer, asked, new)
            if (out / code).exists():
                (out / code).rename(Path(scratch, "old"))
            new.rename(out / code)
        click.echo("\n".join(f"{code} {line}" for line in report))


if __name__ == "__main__":
    main()
