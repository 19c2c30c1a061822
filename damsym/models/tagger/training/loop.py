"""Fits the network to the examples."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
import torch

from damsym.engine.progress import Progress
from damsym.models.hashing import Numbers
from damsym.models.storage import Arrays
from damsym.models.tagger.training.examples import UNKNOWN, Answers, Examples
from damsym.models.tagger.training.network import Network, Size

WORDS_A_STEP = 1000
FEWEST_STEPS = 60
LEARNING_RATE, OF_VECTORS = 0.003, 0.008
LONGEST = 200
"""A longer sentence is rather a failure to divide the text, and is not learnt from."""


def fit(examples: Examples, epochs: float | None, progress: Progress, *, bfloat16: bool = False) -> Arrays:
    torch.manual_seed(0)
    network = Network(examples, size_for(examples))
    vectors = [table.weight for table in (network.letters, network.traits, network.answers)]
    others = [weight for weight in network.parameters() if all(weight is not table for table in vectors)]
    groups = [{"params": vectors}, {"params": others}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-7, weight_decay=0.05, fused=True)
    steps = max(FEWEST_STEPS, round((epochs or epochs_for(examples)) * examples.lengths.sum() / WORDS_A_STEP))
    starts = np.cumsum(examples.lengths) - examples.lengths
    for step, batch in enumerate(islice(_batches(examples, starts), steps)):
        for group, rate in zip(optimizer.param_groups, (OF_VECTORS, LEARNING_RATE), strict=True):
            group["lr"] = rate * min((step + 1) / min(200, steps / 10), (steps - step) / (0.8 * steps), 1)
        with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
            loss = network(*_padded(examples.answers, starts[batch], examples.lengths[batch])) / WORDS_A_STEP
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(others, 1.0, foreach=True)
        optimizer.step()
        progress("Training the tagger", step + 1, steps)
    return network.export()


def size_for(examples: Examples) -> Size:
    """Parsing needs a wider view than tagging. Little text needs more dropout."""
    if examples.has_trees:
        return Size(96, 240, 3, 0.33)
    return Size(64, 112, 2, 0.2 if examples.lengths.sum() > 500_000 else 0.4)


def epochs_for(examples: Examples) -> float:
    return 38 if examples.has_trees else min(30, 10_000 / float(examples.lengths.sum()) ** 0.5)


def _batches(examples: Examples, starts: Numbers) -> Iterator[Numbers]:
    """Endlessly, sentences of like length. Those of the first source come twice as often."""
    random, lengths = np.random.default_rng(0), examples.lengths
    repeats = (1 + (examples.answers.sources[starts] == examples.norms[0])) * (lengths <= max(LONGEST, lengths.min()))
    sentences = np.repeat(np.arange(len(lengths)), repeats)
    while True:
        order = sentences[np.argsort(lengths[sentences] + random.random(len(sentences)))]
        batches = []
        while len(order):
            # A batch's size goes by its longest sentence, so that shapes recur and PyTorch can reuse its kernels.
            size = max(1, WORDS_A_STEP // lengths[order[-1]])
            batches.append(order[-size:])
            order = order[:-size]
        yield from (batches[n] for n in random.permutation(len(batches)))


def _padded(answers: Answers, starts: Numbers, lengths: Numbers) -> tuple[Answers, torch.Tensor]:
    places = np.arange(lengths.max())[:, None]
    is_word, words = places < lengths, starts + np.minimum(places, lengths - 1)
    tokens, sources, *wanted = (column[words] for column in answers)
    columns = [tokens, sources, *(np.where(is_word, column, UNKNOWN) for column in wanted)]
    return Answers._make(map(torch.from_numpy, columns)), torch.from_numpy(is_word)
