"""Follows a recipe, and writes the training, dev and test files and the lexicon of one language."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from damsym.engine.language import Analyzer
from damsym.models import conllu
from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.conventions import Convention, Pairs, unmarked
from damsym.models.treebanks.overlaps import Bar
from damsym.models.treebanks.recipe import Entry, Recipe, Source

Name = Callable[[Row], str]


def prepare(recipe: Recipe, analyzer: Analyzer, queries: Iterable[str], folder: Path) -> list[str]:
    """Returns a report, line by line."""
    held = [s for source in recipe.sources for part in (*source.dev.values(), *source.tests.values()) for s in part]
    preparation = _Preparation(recipe, Bar(analyzer, recipe.barred + held, queries), folder)
    names = list(dict.fromkeys(source.name for source in recipe.sources))
    report = [line for source in recipe.sources for line in preparation.add(names.index(source.name) + 1, source)]
    return [*report, preparation.write_lexicon()]


class _Preparation:
    def __init__(self, recipe: Recipe, bar: Bar, folder: Path) -> None:
        self._recipe, self._bar, self._folder = recipe, bar, folder
        self._convention = Convention(recipe, bar.fold)
        self._lexicon: Counter[Entry] = Counter()
        self._renamed: dict[str, str] = {}

    def add(self, number: int, source: Source) -> Iterator[str]:
        train = self._bar.passed(source.train)
        name = self._naming(source, train)
        if train:
            self._write(f"train/{number:02}-{source.name}", self._ours(map(source.rewritten, train), name))
            kept = self._count(train)
            yield f"train {source.name}: {kept:,} words kept, {self._count(source.train) - kept:,} dropped"
        for title, dev in source.dev.items():
            self._write(f"dev/{title}", self._ours(map(source.rewritten, dev), name))
            yield f"dev {title}: {self._differences(dev, name)}"
        for title, test in source.tests.items():
            self._write(f"test/{title}", (_as_published(sentence, name) for sentence in test))
            yield f"test {title}: {self._differences(test, name)}"
        for (form, lemma, upos), count in source.listed.items():
            if (ours := name(Row("1", form, lemma, upos))) != NONE:
                self._lexicon[form, ours, upos] += count

    def write_lexicon(self) -> str:
        headwords = self._convention.headwords(self._recipe.headwords, self._renamed)
        entries = {**self._lexicon, **{("", lemma, upos): 0 for lemma, upos in headwords.items()}}
        lines = ("\t".join((*entry, f"{count}\n")) for entry, count in entries.items())
        (self._folder / "lexicon.tsv").write_text("".join(lines), encoding="utf-8")
        return f"lexicon: {len(self._lexicon):,} forms, {len(headwords):,} headwords"

    def _naming(self, source: Source, train: list[Sentence]) -> Name:
        """It is learnt from all but the tests."""
        spelled, usual = self._convention.spelled, self._convention.usual
        tokens = (token for part in (train, *source.dev.values()) for sentence in part for token in sentence.tokens)
        pairs: Pairs = Counter((token.form, spelled(source.lemma(token))) for token in tokens)
        for entry, count in source.listed.items():
            pairs[entry[0], spelled(source.lemma(Row("1", *entry)))] += count
        names = self._convention.admit(pairs, source.reconcile)
        self._renamed |= names
        final = {lemma: names.get(lemma, lemma) for _, lemma in pairs}
        return lambda token: final.get(lemma := spelled(source.lemma(token))) or usual(lemma)

    def _ours(self, sentences: Iterable[Sentence], name: Name) -> Iterator[Sentence]:
        def ours(row: Row) -> Row:
            tree = (row.head, row.relation) if self._recipe.trees else (NONE, NONE)
            lemma = name(row) if row.id.isdigit() else NONE
            return Row(row.id, row.form, lemma, row.upos, row.xpos, row.features, *tree, NONE, row.misc)

        return (Sentence([ours(row) for row in s.rows if "." not in row.id], s.comments) for s in sentences)

    def _write(self, name: str, sentences: Iterable[Sentence]) -> None:
        path = self._folder / f"{name}.conllu"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write(conllu.write(sentences))

    def _count(self, sentences: list[Sentence]) -> int:
        return sum(len(self._bar.words(sentence)) for sentence in sentences)

    def _differences(self, sentences: list[Sentence], name: Name) -> str:
        tokens = [token for sentence in sentences for token in sentence.tokens if self._bar.fold(token.form)]
        others = sum(name(token) not in (NONE, unmarked(token.lemma)) for token in tokens)
        return f"{len(tokens):,} tokens, {others / max(len(tokens), 1):.2%} with another name for their lemma"


def _as_published(sentence: Sentence, name: Name) -> Sentence:
    def published(row: Row) -> Row:
        lemma, misc = unmarked(row.lemma), row.misc
        if row.id.isdigit() and (ours := name(row)) not in (NONE, lemma):
            misc = f"Lemma={ours}" if misc == NONE else f"{misc}|Lemma={ours}"
        return row._replace(lemma=lemma, misc=misc)

    return Sentence(list(map(published, sentence.rows)), sentence.comments)
