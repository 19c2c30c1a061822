"""Teaches the ranker on each fold of the text with a lexicon made of the others, so that it meets unseen words."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from damsym.models.hashing import Numbers, runs
from damsym.models.lemmas.analyzer import LemmaAnalyzer
from damsym.models.lemmas.candidates import MADE_UP, MEASURES, Candidates, Finder, Form
from damsym.models.lemmas.lemmatizer import Ranked, Ranker, trait_offsets
from damsym.models.lemmas.training.entries import Builder
from damsym.models.lemmas.training.uses import Listed, Use
from damsym.models.storage import Arrays, Floats

WIDTH = 48
BATCH, EPOCHS, FEWEST_STEPS = 512, 5, 1200
LEARNING_RATE = 0.006


class Fitted(NamedTuple):
    arrays: Arrays
    finder: Finder
    folds: list[Ranked]
    """The lemmas of each fold's forms, as if it had not been learnt."""


class _Network(nn.Module):  # type: ignore[misc]
    def __init__(self, traits: int) -> None:
        super().__init__()
        self.measures, self.traits = nn.Linear(MEASURES, WIDTH), nn.EmbeddingBag(traits, WIDTH, mode="sum")
        self.hidden, self.score = nn.Linear(WIDTH, WIDTH // 2), nn.Linear(WIDTH // 2, 1)
        nn.init.zeros_(self.traits.weight)

    def forward(self, measures: torch.Tensor, traits: torch.Tensor) -> torch.Tensor:
        kept = (torch.rand(traits.shape) > 0.2).float() / 0.8
        hidden = self.measures(measures) + self.traits(traits, per_sample_weights=kept * 0.3)
        return self.score(self.hidden(hidden.relu()).relu()).ravel()


def fit(
    uses: Sequence[Counter[Use]], forms: Sequence[list[Form]], listed: Sequence[Listed], analyzer: LemmaAnalyzer
) -> Fitted:
    """Of each fold, the words that have a lemma, and all its distinct forms."""
    builder = Builder(uses, listed, analyzer)
    found = [Finder(builder.arrays(fold), analyzer.mended).find(its_forms) for fold, its_forms in enumerate(forms)]
    right = [_right(*fold, analyzer) for fold in zip(found, forms, uses, strict=True)]
    arrays = builder.arrays()
    finder = Finder(arrays, analyzer.mended)
    arrays = {**arrays, **_trained(found, np.concatenate(right), trait_offsets(finder))}
    return Fitted(arrays, finder, list(map(Ranker(arrays).rank, found)))


def place_of(lemma: str, names: Sequence[str], headwords: Sequence[int], analyzer: LemmaAnalyzer) -> int | None:
    """Among a word's candidates. One that is made up need only be right in loose spelling."""
    if lemma in names:
        return names.index(lemma)
    made_up = (n for n, headword in enumerate(headwords) if headword == MADE_UP)
    return next((n for n in made_up if analyzer.key(names[n]) == analyzer.key(lemma)), None)


def _right(found: Candidates, forms: list[Form], uses: Counter[Use], analyzer: LemmaAnalyzer) -> Floats:
    """How often each candidate is the lemma."""
    lemmas: dict[Form, Counter[str]] = defaultdict(Counter)
    for use, count in uses.items():
        lemmas[use.form][use.lemma] += count
    counts = np.zeros(len(found.names), np.float32)
    bounds, headwords = np.searchsorted(found.words, np.arange(len(forms) + 1)).tolist(), found.headwords.tolist()
    for form, start, end in zip(forms, bounds, bounds[1:], strict=False):
        for lemma, count in lemmas[form].items():
            if (place := place_of(lemma, found.names[start:end], headwords[start:end], analyzer)) is not None:
                counts[start + place] += count
    return counts


def _trained(found: list[Candidates], right: Floats, offsets: Numbers) -> Arrays:
    measures = torch.from_numpy(np.concatenate([fold.measures for fold in found]))
    traits = torch.from_numpy(np.concatenate([fold.traits for fold in found]) + offsets[:-1])
    sizes = np.concatenate([np.bincount(fold.words) for fold in found])
    starts = np.cumsum(sizes) - sizes
    totals = np.add.reduceat(right, starts)
    # A frequent form counts for more than a rare one, but not in proportion.
    targets = torch.from_numpy(right / np.repeat(np.maximum(totals, 1), sizes) ** 0.7)
    words = np.flatnonzero((totals > 0) & (sizes > 1))
    network, random = _Network(offsets[-1]), np.random.default_rng(0)
    steps = min(max(FEWEST_STEPS, EPOCHS * len(words) // BATCH), 100 + len(words))
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, total_steps=steps, pct_start=0.15)
    for _ in range(steps if len(words) else 0):
        batch = random.choice(words, BATCH)
        owners, rows = map(torch.from_numpy, runs(starts[batch], sizes[batch]))
        scores = network(measures[rows], traits[rows]).clamp(-40, 40)
        sums = torch.zeros(BATCH).index_add(0, owners, scores.exp())
        loss = (targets[rows] * (sums.log()[owners] - scores)).sum() / BATCH
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    network.traits.weight.data *= 0.3
    return {name: weight.numpy() for name, weight in network.state_dict().items()} | {"trait_offsets": offsets[:-1]}
