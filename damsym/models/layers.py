"""Runs in NumPy the layers that were trained in PyTorch, whose names for the weights they keep."""

import numpy as np

from damsym.models.hashing import Numbers
from damsym.models.storage import Arrays, Floats

_WAYS = np.arange(2)[:, None]


class Linear:
    def __init__(self, arrays: Arrays, name: str) -> None:
        self._weight: Floats = np.ascontiguousarray(arrays[f"{name}.weight"].T)
        self._bias: Floats = arrays[f"{name}.bias"]

    def __call__(self, rows: Floats) -> Floats:
        result = rows @ self._weight
        result += self._bias
        return result


class BiLSTM:
    """One layer of `torch.nn.LSTM(bidirectional=True)`, over sequences that are laid end to end."""

    def __init__(self, arrays: Arrays, name: str) -> None:
        self._size = size = arrays[f"{name}.weight_hh_l0"].shape[1]
        # A sigmoid is a tanh of half its argument, so one call serves all four gates. The cell's input goes last.
        order = np.r_[: 2 * size, 3 * size : 4 * size, 2 * size : 3 * size]
        halves = np.repeat(np.array([0.5, 1], np.float32), [3 * size, size])

        def both(weight: str) -> Floats:
            ways = (arrays[f"{name}.{weight}_l0{way}"].reshape(4 * size, -1) for way in ("", "_reverse"))
            return np.stack([matrix[order].T * halves for matrix in ways]).copy()

        self._inward, self._onward = both("weight_ih"), both("weight_hh")
        self._bias = both("bias_ih") + both("bias_hh")

    def __call__(self, rows: Floats, lengths: Numbers, chosen: Numbers | None = None) -> Floats:
        """Fastest on a few thousand rows at a time, in sequences of like length.

        Where rows recur, give each once, and in `chosen` the number of the row at each place.
        """
        size = self._size
        places, widths = _steps(lengths)
        projected = rows @ self._inward
        projected += self._bias
        inputs = places if chosen is None else chosen[places]
        states = np.empty((2, places.shape[1], size), np.float32)
        state = cell = np.zeros((2, len(lengths), size), np.float32)
        for start, width in zip((np.cumsum(widths) - widths).tolist(), widths.tolist(), strict=True):
            gates = projected[_WAYS, inputs[:, start : start + width]]
            if start:
                gates += state[:, :width] @ self._onward
            np.tanh(gates, out=gates)
            sigmoids = gates[..., : 3 * size] * 0.5
            sigmoids += 0.5
            cell = sigmoids[..., size : 2 * size] * cell[:, :width]
            cell += sigmoids[..., :size] * gates[..., 3 * size :]
            state = np.multiply(np.tanh(cell), sigmoids[..., 2 * size :], out=states[:, start : start + width])
        result = np.empty((places.shape[1], 2 * size), np.float32)
        result[places[0], :size], result[places[1], size:] = states
        return result


def batches(numbers: Numbers, lengths: Numbers, size: int) -> list[Numbers]:
    """These sequences, in groups of like length with about so many rows, which stay in the processor's cache."""
    in_order = numbers[np.argsort(lengths[numbers], kind="stable")]
    bounds = np.flatnonzero(np.diff(np.cumsum(lengths[in_order]) // size)) + 1
    return np.split(in_order, bounds) if len(numbers) else []


def relu(rows: Floats) -> Floats:
    return np.maximum(rows, 0, out=rows)


def softmax(scores: Floats) -> Floats:
    """Of each row."""
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    result: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return result


def shares(scores: Floats, owners: Numbers) -> Floats:
    """The softmax within each run of equal owners."""
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    sizes = np.diff(starts, append=len(owners))
    weights = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    result: Floats = weights / np.repeat(np.add.reduceat(weights, starts), sizes)
    return result


def _steps(lengths: Numbers) -> tuple[Numbers, Numbers]:
    """The rows in the order in which they are read, forwards and backwards, and how many at each step."""
    order = np.argsort(-lengths, kind="stable")
    steps, sequences = np.nonzero(np.arange(lengths.max(initial=0))[:, None] < lengths[order])
    ends = np.cumsum(lengths)[order][sequences]
    return np.stack([ends - lengths[order][sequences] + steps, ends - 1 - steps]), np.bincount(steps)
