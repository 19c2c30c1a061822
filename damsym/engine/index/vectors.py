"""Vectors as the index holds them: one byte a dimension."""

import numpy as np
from numpy.typing import NDArray


def as_bytes(vectors: NDArray[np.float32]) -> list[list[int] | None]:
    """Each row scaled to fill a byte, which leaves its cosines alone. A zero row has no cosine, so it is None."""
    largest = np.abs(vectors).max(axis=1, keepdims=True)
    usable = np.isfinite(largest) & (largest > 0)
    scaled = np.rint(127 * np.divide(vectors, largest, out=np.zeros_like(vectors), where=usable))
    return [row if ok else None for row, ok in zip(scaled.astype(np.int8).tolist(), usable[:, 0], strict=True)]
