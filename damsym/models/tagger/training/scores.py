"""How well a language's models do on annotated text. Punctuation is not counted."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from damsym.engine.language import Analysis, Coverage
from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.lemmas.analyzer import COVERAGE, LemmaAnalyzer
from damsym.models.tagger.annotator import Tagger

Scores = dict[str, float]
FEWEST_FOR_COVERAGE = 2000
"""Words, for a test text to be cited in the help."""


class _Shares:
    def __init__(self) -> None:
        self._sums: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()

    def add(self, name: str, value: int, of: int = 1) -> None:
        self._sums[name] += value
        self._counts[name] += of

    def scores(self) -> Scores:
        return {name: self._sums[name] / count for name, count in self._counts.items() if count}


def score(sentences: Sequence[Sentence], analyzer: LemmaAnalyzer) -> Scores:
    return _in_context(sentences, analyzer) | _indexed(sentences, analyzer)


def record_coverage(tests: Mapping[str, Scores], analyzer: LemmaAnalyzer) -> None:
    rows = [
        Coverage(name, round(scores["Indexed"], 4), round(scores["Lemmas a word"], 2))._asdict()
        for name, scores in tests.items()
        if scores["Words"] >= FEWEST_FOR_COVERAGE and "Indexed" in scores
    ]
    (analyzer.weights / COVERAGE).write_text(json.dumps(rows, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


def _in_context(sentences: Sequence[Sentence], analyzer: LemmaAnalyzer) -> Scores:
    """Of the tagger and the parser, on the treebank's own tokens. A layer that it lacks is not scored."""
    tokens, shares = [sentence.tokens for sentence in sentences], _Shares()
    analysed = Tagger(analyzer).annotate([[row.form for row in rows] for rows in tokens], parse=True)
    has_features = any(row.features != NONE for rows in tokens for row in rows)
    for rows, analyses in zip(tokens, analysed, strict=True):
        for row, analysis in zip(rows, analyses, strict=True):
            for name, is_right in _marks(row, analysis, has_features) if row.upos != "PUNCT" else ():
                shares.add(name, is_right)
    return {"Words": sum(row.upos != "PUNCT" for rows in tokens for row in rows), **shares.scores()}


def _indexed(sentences: Sequence[Sentence], analyzer: LemmaAnalyzer) -> Scores:
    """Of the splitter, and of the lemmas that search has for the written words."""
    written = [
        (word, rows)
        for sentence in sentences
        for form, rows in sentence.written_words()
        if (word := analyzer.word(rows[0].notes.get("Written", form) if len(rows) == 1 else form)).readings
    ]
    words, shares, known = [word for word, _ in written], _Shares(), analyzer.lemmatizer.lexicon.by_spelling
    for (_, rows), found in zip(written, analyzer.lemmas_of(words), strict=True):
        names = [name.lower() for name in found.sure + found.possible]
        # As in a search, a lemma that is no headword answers in loose spelling.
        right = [
            lemma in names or (lemma not in known and analyzer.key(lemma) in map(analyzer.key, names))
            for lemma in (_our_name(row).lower() for row in rows if row.lemma != NONE)
        ]
        shares.add("Indexed", sum(right), len(right))
        shares.add("All parts indexed", all(right) and bool(right), bool(right))
        shares.add("Lemmas a word", len(names), len(rows))
    if analyzer.splitter and any(len(rows) > 1 for _, rows in written):
        for (_, rows), divisions in zip(written, analyzer.splitter.divisions(words), strict=True):
            shares.add("Divided", divisions[0].parts == tuple(analyzer.key(row.form) for row in rows))
    return shares.scores()


def _marks(row: Row, analysis: Analysis, has_features: bool) -> Iterator[tuple[str, bool]]:
    if row.lemma != NONE:
        yield "Lemma", analysis.lemma == row.lemma
        yield "Lemma, any case", analysis.lemma.lower() == row.lemma.lower()
        yield "Lemma, our name", analysis.lemma.lower() == _our_name(row).lower()
    if row.upos != NONE:
        yield "UPOS", analysis.upos == row.upos
    if has_features:
        yield "Features", (analysis.features or NONE) == row.features
    if row.head != NONE and analysis.head is not None:
        yield "UAS", (is_attached := str(analysis.head) == row.head)
        yield "LAS", is_attached and analysis.relation.split(":")[0] == row.relation.split(":")[0]


def _our_name(row: Row) -> str:
    return row.notes.get("Lemma", row.lemma)
