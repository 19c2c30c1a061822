"""The tagger's network in PyTorch, with its loss."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from damsym.models.parser.training import Parser
from damsym.models.storage import Arrays
from damsym.models.tagger.clues import ENDINGS
from damsym.models.tagger.network import IMPOSSIBLE
from damsym.models.tagger.training.examples import UNKNOWN, Answers, Examples

QUESTION = 32
CLUE_DROPOUT, BLURRED, BLURRED_DROPOUT = 0.07, 0.1, 0.5


class Size(NamedTuple):
    width: int
    state: int
    layers: int
    dropout: float


class BySource(nn.Module):  # type: ignore[misc]
    """Treebanks draw the lines between tags differently, so each has a correction of its own to shared weights."""

    def __init__(self, inputs: int, outputs: int, sources: int) -> None:
        super().__init__()
        self.weight, self.bias = (
            nn.Parameter(torch.zeros(sources + 1, outputs, inputs)),
            nn.Parameter(torch.zeros(sources + 1, outputs)),
        )

    def of(self, source: int | slice) -> tuple[Tensor, Tensor]:
        return self.weight[-1] + self.weight[source], self.bias[-1] + self.bias[source]

    def forward(self, rows: Tensor, sources: Tensor) -> Tensor:
        weight, bias = self.of(slice(-1))
        every = functional.linear(rows, weight.flatten(0, 1), bias.flatten()).view(len(rows), *bias.shape)
        return every[torch.arange(len(rows)), sources].float()


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, examples: Examples, size: Size) -> None:
        super().__init__()
        self._examples, self._dropout = examples, size.dropout
        self._clues, self._bundles = (
            [torch.from_numpy(column) for column in examples.clues],
            torch.from_numpy(examples.bundles),
        )
        letters, traits = (len(examples.arrays[name]) + 1 for name in ("letter_keys", "trait_keys"))
        self.letters, self.traits, self.answers = (
            _table(letters, size.width),
            _table(traits, size.width),
            _table(traits, QUESTION),
        )
        inputs, states, sources = 3 * size.width, 2 * size.state, int(examples.answers.sources.max()) + 1
        self.layers = nn.ModuleList(
            nn.LSTM(states if n else inputs, size.state, bidirectional=True) for n in range(size.layers)
        )
        self.hidden, self.question = nn.Linear(states + inputs, inputs), nn.Linear(inputs, QUESTION)
        self.upos = BySource(inputs, len(examples.upos), sources)
        self.features = BySource(inputs, examples.bundles.shape[1], sources)
        self.features.bias.data[-1] = -3
        self.trust = nn.Parameter(torch.ones(1))
        self.parser = Parser(states + inputs, len(examples.relations), size.dropout) if examples.has_trees else None

    def forward(self, answers: Answers, is_word: Tensor) -> Tensor:
        """The summed loss of a batch. Its arrays have a row for each place and a column for each sentence."""
        letters, traits, priors = (column[answers.tokens.ravel()] for column in self._clues)
        inputs = self._inputs(letters, traits, priors).view(*is_word.shape, -1) * is_word[..., None]
        inputs = self._dropped(inputs)
        states = self.layers[0](inputs)[0]
        for layer in self.layers[1:]:
            states = states + layer(self._dropped(states))[0]
        states = torch.cat([self._dropped(states), inputs.to(states.dtype)], -1)
        hidden = self._dropped(self.hidden(states).relu()).flatten(0, 1)
        candidates = self.answers(traits.flatten(0, 1)).view(*priors.shape, -1)
        lemmas = (candidates * self.question(hidden)[:, None]).sum(-1) + self.trust * (priors + IMPOSSIBLE).log()
        loss = self._tagging_loss(hidden, lemmas, Answers._make(column.ravel() for column in answers))
        return loss + self.parser(states, answers.heads, answers.relations, is_word) if self.parser else loss

    def export(self) -> Arrays:
        arrays = {name: weight.detach().numpy() for name, weight in self.state_dict().items()}
        for name, source in zip(("upos", "features"), self._examples.norms, strict=True):
            weight, bias = getattr(self, name).of(source)
            arrays |= {f"{name}.weight": weight.detach().numpy(), f"{name}.bias": bias.detach().numpy()}
        return {**self._examples.arrays, **{name: np.array(array) for name, array in arrays.items()}}

    def _inputs(self, letters: Tensor, traits: Tensor, priors: Tensor) -> Tensor:
        """Now and then a clue is withheld, and of some words half of them, as those of a rare word will be."""
        dropout = torch.where(torch.rand(len(letters), 1) < BLURRED, BLURRED_DROPOUT, CLUE_DROPOUT)
        letters = letters * (torch.rand(letters.shape) > dropout)
        weights = priors[..., None] * (torch.rand(len(traits), traits.shape[2]) > dropout)[:, None]
        is_used = (weights > 0).flatten(1)
        sizes = is_used.sum(1)
        lemmas = self.traits(traits.flatten(1)[is_used], sizes.cumsum(0) - sizes, weights.flatten(1)[is_used])
        return torch.cat([self.letters(letters[:, :ENDINGS]), self.letters(letters[:, ENDINGS:]), lemmas], 1)

    def _dropped(self, states: Tensor) -> Tensor:
        """The same units throughout a sentence, which is quicker to draw."""
        return states * ((torch.rand(states.shape[1:]) > self._dropout) / (1 - self._dropout)).to(states.dtype)

    def _tagging_loss(self, hidden: Tensor, lemmas: Tensor, answers: Answers) -> Tensor:
        upos, features = self.upos(hidden, answers.sources), self.features(hidden, answers.sources)
        has_features = answers.features != UNKNOWN
        wanted = self._bundles[answers.features[has_features]]
        return (
            functional.cross_entropy(lemmas, answers.lemmas, reduction="sum")
            + functional.cross_entropy(upos, answers.upos, reduction="sum")
            + functional.binary_cross_entropy_with_logits(features[has_features], wanted, reduction="sum") / 3
        )


def _table(rows: int, width: int) -> nn.EmbeddingBag:
    table = nn.EmbeddingBag(rows, width, mode="sum")
    nn.init.normal_(table.weight, std=0.02)
    return table
