"""Trains a language's tagger from files, and scores it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from damsym.engine.errors import InputError
from damsym.engine.language import Language
from damsym.engine.progress import Progress, silent
from damsym.ingest.decoding import decode
from damsym.models import conllu
from damsym.models.conllu import Sentence
from damsym.models.lemmas.analyzer import LemmaAnalyzer
from damsym.models.lemmas.training.uses import Listed, one_word
from damsym.models.tagger.training.scores import Scores, record_coverage, score

Named = dict[str, list[Sentence]]


class Texts(NamedTuple):
    train: list[list[Sentence]]
    dev: Named
    tests: Named
    listed: list[Listed]

    @classmethod
    def read(cls, train: Sequence[Path], dev: Sequence[Path], tests: Sequence[Path], lexicon: Path | None) -> "Texts":
        listed = _listed(lexicon) if lexicon else []
        return cls(list(map(_sentences, _files(train))), named(dev), named(tests), listed)


def train(
    language: Language,
    texts: Texts,
    out: Path,
    *,
    epochs: float | None = None,
    bfloat16: bool = False,
    progress: Progress = silent,
) -> dict[str, Scores]:
    if not isinstance(language.analyzer, LemmaAnalyzer):
        raise InputError(f"The analyzer of {language.name} must be a damsym.LemmaAnalyzer to be trained.")
    if out.exists() and any(out.iterdir()):
        raise InputError(f"{out} is not empty. Name a new folder, so that no weights are overwritten.")
    if not find_spec("torch"):
        raise InputError(
            'Training needs PyTorch. In DaMSym\'s folder, run: .venv/bin/pip install --editable ".[train]"'
        )
    from damsym.models.tagger.training import pipeline

    dev = list(texts.dev.values())
    out.resolve().parent.mkdir(parents=True, exist_ok=True)
    # A folder with only some of the models would look like a finished one.
    with TemporaryDirectory(dir=out.resolve().parent, prefix=".training-") as scratch:
        analyzer = language.analyzer.with_weights(Path(scratch))
        pipeline.train(texts.train, dev, texts.listed, analyzer, epochs=epochs, bfloat16=bfloat16, progress=progress)
        out.mkdir(exist_ok=True)
        for file in Path(scratch).iterdir():
            file.rename(out / file.name)
    analyzer = language.analyzer.with_weights(out)
    progress("Scoring")
    tests = {name: score(text, analyzer) for name, text in texts.tests.items()}
    record_coverage(tests, analyzer)
    return {f"{name} (dev)": score(text, analyzer) for name, text in texts.dev.items()} | tests


def named(paths: Sequence[Path]) -> Named:
    """The sentences of each file, by its name."""
    files = _files(paths)
    texts = {path.stem: _sentences(path) for path in files}
    if len(texts) < len(files):
        raise InputError("Two of the files that are scored have one name. Rename one.")
    return texts


def as_table(scores: Mapping[str, Scores]) -> str:
    """In Markdown, with shares in percent."""
    columns = list(dict.fromkeys(name for row in scores.values() for name in row))
    formats = {"Words": "{:,.0f}".format, "Lemmas a word": "{:.2f}".format}
    lines = [["Set", *columns], ["---", *["--:"] * len(columns)]]
    for text, row in scores.items():
        cells = {name: formats[name](n) if name in formats else f"{100 * n:.1f}" for name, n in row.items()}
        lines.append([text, *(cells.get(name, "") for name in columns)])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _files(paths: Sequence[Path]) -> list[Path]:
    files = []
    for path in paths:
        if not (found := sorted(path.glob("*.conllu")) if path.is_dir() else [path]):
            raise InputError(f"{path} has no *.conllu files.")
        files += found
    return files


def _sentences(path: Path) -> list[Sentence]:
    with _naming(path):
        if not (sentences := conllu.read(decode(path.read_bytes()))):
            raise InputError("It has no sentences.")
        return sentences


def _listed(path: Path) -> list[Listed]:
    rows = []
    with _naming(path):
        for number, line in enumerate(decode(path.read_bytes()).splitlines(), 1):
            form, lemma, upos, count, *_ = (*map(str.strip, line.split("\t")), "", "", "")
            if line.strip() and not (lemma and (count.isdecimal() or not count)):
                raise InputError(f"Line {number} should have a form, a lemma, a UPOS and a count, between tabs.")
            if lemma:
                rows.append(Listed(form, one_word(lemma), one_word(upos), int(count or bool(form))))
    return rows


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
