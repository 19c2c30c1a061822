"""Scores the shipped taggers on the test sets, and times the Latin one beside UDPipe 1.

    python benchmarks/tagging.py scores PREPARED [CODE...]
    python benchmarks/tagging.py speed DATA MODEL

PREPARED is what scripts/prepare_treebanks.py wrote. For speed, install ufal.udpipe; MODEL is its file, and is trained
on EvaLatin 2020 with the default settings if it does not exist.
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from io import BytesIO
from itertools import accumulate, groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from tables import show

from damsym import Library
from damsym.engine.language.registry import Registry
from damsym.library import training
from damsym.models import conllu
from damsym.models.tagger.training.scores import score
from damsym.models.treebanks.formats import Treebanks
from damsym.web import create_app

RUNS = 5
UDPIPE = """import sys
from ufal.udpipe import Model, Pipeline
model = Model.load(sys.argv[1])
text = open(sys.argv[2], encoding="utf-8").read()
print(Pipeline(model, "conllu", Pipeline.DEFAULT, Pipeline.NONE, "conllu").process(text))"""


@click.group(help=__doc__)
def main() -> None: ...


@main.command()
@click.argument("prepared", type=Path)
@click.argument("codes", nargs=-1)
def scores(prepared: Path, codes: tuple[str, ...]) -> None:
    for language in Registry.installed():
        if language.code in codes or not codes:
            rows = {}
            for name, text in training.named([prepared / language.code / "test"]).items():
                rows[name] = score(text, language.analyzer)
                if len(works := _works(text)) > 1 and name.startswith("EvaLatin"):
                    each = [score(work, language.analyzer) for work in works]
                    rows["mean of its texts"] = {key: statistics.mean(row[key] for row in each) for key in each[0]}
            print(f"### {language.name}\n\n{training.as_table(rows)}\n", flush=True)


@main.command()
@click.argument("data", type=Path)
@click.argument("model", type=Path)
def speed(data: Path, model: Path) -> None:
    from ufal import udpipe

    banks = Treebanks(data / "treebanks")
    if not model.exists():
        reader, sentences = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
        reader.setText("".join(banks.texts("lat-evalatin2020/train/*")))
        while reader.nextSentence(sentence := udpipe.Sentence()):
            sentences.push_back(sentence)
        model.write_bytes(udpipe.Trainer.train("morphodita_parsito", sentences, [], "none", "", "none"))
    tests = banks.conllu("lat-evalatin2020/test-*/*")
    sets = [tests[:50], tests, banks.conllu("lat-lasla/texts/*")[:30_000]]
    show("Words a second", "Words", dict(_rates(text, model) for text in sets))


def _rates(text: list[conllu.Sentence], path: Path) -> tuple[str, dict[str, int]]:
    """Loading the models is timed in the commands alone. No run finds a word in a cache."""
    from ufal import udpipe

    tokens = [[row.form for row in sentence.tokens] for sentence in text]
    bare = conllu.write(conllu.Sentence([conllu.Row(str(n), form) for n, form in enumerate(s, 1)]) for s in tokens)
    model, latin, words = udpipe.Model.load(str(path)), Registry.installed().get("lat"), sum(map(len, tokens))
    theirs = udpipe.Pipeline(model, "conllu", udpipe.Pipeline.DEFAULT, udpipe.Pipeline.NONE, "conllu")
    with TemporaryDirectory() as folder:
        (file := Path(folder, "text.conllu")).write_text(bare, encoding="utf-8")
        library = Library(Path(folder, "library"))
        client = create_app(library).test_client()

        def post(url: str) -> None:
            answer = client.post(url, data={"lang": "lat", "file": (BytesIO(bare.encode()), file.name)})
            assert answer.status_code == 200, answer.text

        runs: dict[str, Callable[[], object]] = {
            "UDPipe: Python": lambda: theirs.process(bare),
            "Tagger": lambda: latin.annotator.annotate(tokens),
            "Python": lambda: library.annotate(bare, "lat").export(),
            **({"API": lambda: post("/api/v1/annotate"), "Page": lambda: post("/annotate/lat")} if words < 2e5 else {}),
            "UDPipe: command": lambda: _command("-c", UDPIPE, path, file),
            "Command": lambda: _command("-m", "damsym", "annotate", "--lang", "lat", file),
        }
        latin.annotator.annotate([["lux"]])
        seconds: dict[str, list[float]] = {name: [] for name in runs}
        for name, run in list(runs.items()) * (RUNS if words < 2e5 else 1):
            latin.analyzer.word.cache_clear()
            start = time.perf_counter()
            run()
            seconds[name].append(time.perf_counter() - start)
    return f"{words:,}", {name: round(words / statistics.median(times)) for name, times in seconds.items()}


def _command(*arguments: object) -> None:
    subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def _works(text: list[conllu.Sentence]) -> list[list[conllu.Sentence]]:
    numbers = accumulate("# newdoc" in sentence.comments for sentence in text)
    return [[s for _, s in group] for _, group in groupby(zip(numbers, text, strict=True), lambda pair: pair[0])]


if __name__ == "__main__":
    main()
