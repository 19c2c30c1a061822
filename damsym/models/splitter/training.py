"""Trains a splitter on the range lines of CoNLL-U files."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice

import numpy as np
import torch

from damsym.engine.language import Analyzer
from damsym.models.conllu import Sentence
from damsym.models.splitter import memory
from damsym.models.splitter.edits import Edits
from damsym.models.splitter.examples import counted, run_together, shows_divisions
from damsym.models.splitter.material import Example, OwnParts, Vocabulary, edits_of, examples_of, open_endings
from damsym.models.splitter.model import Splitter, ends_in
from damsym.models.splitter.module import Batch, Module
from damsym.models.splitter.scores import Score, score
from damsym.models.storage import Arrays, pack_lines

__all__ = ["Score", "fit", "score"]

Files = Sequence[Sequence[Sentence]]
Batcher = Callable[[Sequence[Example]], Batch]

_EPOCHS, _LEAST_STEPS, _MOST_STEPS = 12, 300, 12_000
_BATCH = 128
_RATE, _DECAY = 0.01, 0.02
_LETTERS_ALONE = 0.15
"""The share of the steps before parts are weighed. Until then too many edits seem plausible."""
_LARGE = 100_000
"""The number of distinct words from which a larger network is worth its time."""
_SHARPNESSES = np.arange(0.5, 1.31, 0.05, dtype=np.float32)


def fit(train: Files, dev: Files, known: Counter[str], analyzer: Analyzer, *, seed: int = 0) -> Arrays | None:
    """None if no word is ever divided. `dev` only calibrates the probabilities, and may be empty.

    `known` has further forms with their counts, and headwords with the count 0.
    """
    sentences = _telling_sentences(train)
    counts = counted(sentences, analyzer)
    examples = examples_of(counts + run_together(sentences, analyzer, seed), analyzer)
    if not any(len(example.parts) > 1 for example in examples):
        return None
    vocabulary, endings = Vocabulary(counts, known, analyzer), open_endings(examples)
    edits, proposed = edits_of(examples)
    numbers = {edit: number for number, edit in enumerate(edits)}
    common = dict(islice(numbers.items(), proposed))

    def teachable(some: Sequence[Example]) -> list[Example]:
        return [one for one in some if one.share >= 0.05 and ends_in(one.word, endings) and one.numbered(common)]

    lessons, chance = teachable(examples), np.random.default_rng(seed)
    torch.manual_seed(seed)
    module = Module(Edits(edits), proposed, *((48, 8192) if len(lessons) >= _LARGE else (32, 4096)))
    batcher = partial(Batch, numbers=common, vocabulary=vocabulary, own=OwnParts(examples))
    _train(module, lessons, partial(batcher, chance=chance), chance)
    held_out = teachable(examples_of(counted(_telling_sentences(dev), analyzer), analyzer))
    seen = {example.spelling for example in examples}
    arrays = {
        **{name: weights.numpy() for name, weights in module.state_dict().items()},
        **vocabulary.packed(),
        "edits": pack_lines(["\t".join(edit) for edit in edits]),
        "sharpness": _sharpness(
            module, [one for one in held_out if one.spelling not in seen], partial(batcher, chance=None)
        ),
    }
    kept = memory.corrections(Splitter({**arrays, **memory.packed({}, endings)}, analyzer), examples, numbers)
    return {**arrays, **memory.packed(kept, endings, [one.word for one in examples if one.spelling in kept])}


def _telling_sentences(files: Files) -> list[Sentence]:
    return [sentence for file in files if shows_divisions(file) for sentence in file]


def _train(module: Module, examples: Sequence[Example], batcher: Batcher, chance: np.random.Generator) -> None:
    steps = min(max(_EPOCHS * len(examples) // _BATCH, _LEAST_STEPS), _MOST_STEPS)
    optimizer = torch.optim.AdamW(module.parameters(), _RATE, betas=(0.9, 0.99), weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 30, 1 - step / steps))
    batches = (batch for _ in count() for batch in _batches(examples, chance))
    for step, batch in enumerate(islice(batches, steps)):
        optimizer.zero_grad()
        loss = module.loss(batcher(batch), with_parts=step >= _LETTERS_ALONE * steps)
        (loss / _BATCH).backward()
        optimizer.step()
        schedule.step()


def _batches(examples: Sequence[Example], chance: np.random.Generator) -> Iterator[list[Example]]:
    """Each of words of one length, so that none needs padding."""
    by_length = defaultdict(list)
    for number in chance.permutation(len(examples)).tolist():
        by_length[len(examples[number].spelling)].append(examples[number])
    batches = [few[start : start + _BATCH] for few in by_length.values() for start in range(0, len(few), _BATCH)]
    return (batches[number] for number in chance.permutation(len(batches)))


def _sharpness(module: Module, examples: Sequence[Example], batcher: Batcher) -> np.ndarray:
    """The factor on all scores under which new words' divisions are likeliest."""
    # With few words to go by, the scores stay nearly as they are.
    likelihoods = -20 * (_SHARPNESSES - 1) ** 2
    with torch.no_grad():
        for batch in map(batcher, _batches(examples, np.random.default_rng(0))):
            lattice, scores, is_gold, weights = module.weighed(batch, *module.read(batch))
            for number, scaled in enumerate(np.outer(_SHARPNESSES, scores.numpy())):
                likelihoods[number] += scaled @ (is_gold * weights) - lattice.totals(scaled)[1] @ batch.weights
    return _SHARPNESSES[[likelihoods.argmax()]]
