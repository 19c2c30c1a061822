"""How well a splitter divides the written words of a treebank, in loose spelling."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from damsym.models.conllu import Sentence
from damsym.models.splitter.examples import counted
from damsym.models.splitter.model import Splitter


class Score(NamedTuple):
    words: int
    """Running words in the language's script whose division the treebank gives."""
    exact: float
    """The share of them whose likeliest division is right."""
    token_f1: float
    covered: float
    """The share whose right division is among those offered."""
    divisions: float
    """Offered for a word, on average."""


def score(splitter: Splitter, sentences: Sequence[Sentence]) -> Score:
    counts = counted(sentences, splitter.analyzer)
    exact = covered = offered = shared = tokens = 0
    for ((_, gold), count), found in zip(counts.items(), splitter.divisions([word for word, _ in counts]), strict=True):
        best = found[0].parts
        exact += count * (best == gold)
        covered += count * any(division.parts == gold for division in found)
        offered += count * len(found)
        shared += count * (Counter(best) & Counter(gold)).total()
        tokens += count * (len(best) + len(gold))
    words = max(counts.total(), 1)
    return Score(counts.total(), exact / words, 2 * shared / max(tokens, 1), covered / words, offered / words)
