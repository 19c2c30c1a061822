"""Trains all of a language's models, one after another, into its analyzer's folder."""

from collections import Counter
from collections.abc import Sequence

import torch

from damsym.engine.errors import InputError
from damsym.engine.progress import Progress, silent
from damsym.models.conllu import NONE, Sentence
from damsym.models.lemmas.analyzer import LEMMAS, SPLITTER, TAGGER, LemmaAnalyzer
from damsym.models.lemmas.training import fitting
from damsym.models.lemmas.training.uses import Listed
from damsym.models.splitter import training as splitting
from damsym.models.storage import save
from damsym.models.tagger.training import loop
from damsym.models.tagger.training.examples import Examples
from damsym.models.tagger.training.texts import folds

Files = Sequence[Sequence[Sentence]]
FEWEST_SENTENCES = 12


def train(
    train: Files,
    dev: Files,
    listed: Sequence[Listed],
    analyzer: LemmaAnalyzer,
    *,
    epochs: float | None = None,
    bfloat16: bool = False,
    progress: Progress = silent,
) -> None:
    """Each training file is one convention for tags, and the first that has a layer sets the norm for it."""
    # Weights that decay to nearly nothing would otherwise slow the arithmetic many times over.
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    text = folds(train, analyzer)
    lines = [line for fold in text for line in fold.lines]
    for column in ("lemma", "upos"):
        if sum(any(getattr(word, column) != NONE for word in line.words) for line in lines) < FEWEST_SENTENCES:
            raise InputError(
                f"Training needs at least {FEWEST_SENTENCES} sentences in the right script with a {column.upper()}."
            )
    out = analyzer.weights
    progress("Training the splitter")
    known: Counter[str] = Counter()
    for row in listed:
        known[row.form or row.lemma] += row.frequency
        known[row.lemma] += 0
    if splitter := splitting.fit(train, dev, known, analyzer):
        save(out / SPLITTER, splitter)
    progress("Training the lemmatizer")
    fitted = fitting.fit([fold.uses() for fold in text], [list(fold.forms.values()) for fold in text], listed, analyzer)
    save(out / LEMMAS, fitted.arrays)
    examples = Examples(text, fitted.folds, fitted.finder, analyzer)
    save(out / TAGGER, loop.fit(examples, epochs, progress, bfloat16=bfloat16))
