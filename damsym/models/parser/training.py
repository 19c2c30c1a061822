"""The parser in PyTorch, with its loss."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from damsym.models.parser.model import REACH, distances

ARC, RELATION = 256, 192


class Parser(nn.Module):  # type: ignore[misc]
    def __init__(self, states: int, relations: int, dropout: float) -> None:
        super().__init__()
        self._dropout = dropout
        self.root = nn.Parameter(torch.randn(states) / 4)
        self.dependent, self.head = nn.Linear(states, ARC), nn.Linear(states, ARC)
        self.affinity, self.nearness = nn.Linear(ARC, ARC), nn.Linear(ARC, 2 * REACH + 1)
        self.below, self.above = nn.Linear(states, RELATION), nn.Linear(states, RELATION)
        self.spans, self.relation = nn.Embedding(2 * REACH + 1, RELATION), nn.Linear(RELATION, relations)
        nn.init.zeros_(self.affinity.weight)
        nn.init.zeros_(self.spans.weight)

    def forward(self, states: Tensor, heads: Tensor, relations: Tensor, is_word: Tensor) -> Tensor:
        """Each has a row for each place and a column for each sentence. An unknown head is negative."""
        parsed = (heads >= 0).any(0)
        if not parsed.any():
            return torch.zeros(())
        states, heads, relations, is_word = (
            part.transpose(0, 1)[parsed] for part in (states, heads, relations, is_word)
        )
        count, length = heads.shape
        rooted = torch.cat([self.root.to(states.dtype).expand(count, 1, -1), states], 1)
        spans = torch.from_numpy(distances(np.arange(1, length + 1)[:, None], np.arange(length + 1))).expand(
            count, -1, -1
        )
        dependents, governors = self._active(self.dependent(states)), self._active(self.head(rooted))
        arcs = (self.affinity(dependents) @ governors.mT).float() + self.nearness(dependents).gather(2, spans)
        is_barred = ~functional.pad(is_word, (1, 0), value=True)[:, None] | torch.eye(length + 1, dtype=torch.bool)[1:]
        chosen = heads.clamp(min=0)[..., None]
        above = self.above(rooted).gather(1, chosen.expand(-1, -1, RELATION))
        labels = self.relation(self._active(self.below(states) + above + self.spans(spans.gather(2, chosen)[..., 0])))
        return sum(
            functional.cross_entropy(scores.flatten(0, 1), wanted.ravel(), reduction="sum")
            for scores, wanted in [(arcs.masked_fill(is_barred, -1e4), heads), (labels.float(), relations)]
        )

    def _active(self, rows: Tensor) -> Tensor:
        kept = (torch.rand(len(rows), 1, rows.shape[2]) > self._dropout) / (1 - self._dropout)
        return rows.relu() * kept.to(rows.dtype)
