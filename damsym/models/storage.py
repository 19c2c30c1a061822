"""A model's file: named arrays and lists of strings, with matrices in 8 bits. It holds no pickle."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = Mapping[str, NDArray[Any]]
Floats = NDArray[np.float32]

_SCALES, _BYTES = ":scales", ":bytes"


def save(path: Path, arrays: Arrays) -> None:
    """The file appears whole or not at all."""
    stored: dict[str, Any] = {}
    for name, array in arrays.items():
        if array.dtype.kind == "f" and array.ndim == 2:
            scales = (np.abs(array).max(axis=1, keepdims=True, initial=1e-6) / 127).astype(np.float32)
            stored |= {name: np.round(array / scales).astype(np.int8), name + _SCALES: scales}
        elif array.dtype.kind in "iu" and array.ndim == 1 and array.itemsize > 1:
            # The high bytes are nearly all zero, and compress well when they stand together.
            stored[name + _BYTES] = array.astype("<i8").view(np.uint8).reshape(-1, 8).T[: _width(array)].copy()
        else:
            stored[name] = array
    unfinished = path.with_suffix(".part.npz")
    np.savez_compressed(unfinished, allow_pickle=False, **stored)
    unfinished.replace(path)


def load(path: Path) -> dict[str, NDArray[Any]]:
    """Matrices come back as float32, and rows of whole numbers wider than a byte as int64."""
    with np.load(path) as file:
        arrays = dict(file)
    for name in list(arrays):
        if name.endswith(_SCALES):
            arrays[name.removesuffix(_SCALES)] = arrays[name.removesuffix(_SCALES)] * arrays.pop(name)
        elif name.endswith(_BYTES):
            planes = arrays.pop(name)
            numbers = np.zeros((planes.shape[1], 8), np.uint8)
            for place, plane in enumerate(planes):
                numbers[:, place] = plane
            arrays[name.removesuffix(_BYTES)] = numbers.view("<i8").ravel()
    return arrays


def pack_lines(lines: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("".join(f"{line}\n" for line in lines).encode(), np.uint8)


def unpack_lines(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")[:-1]


def within(prefix: str, arrays: Arrays) -> dict[str, NDArray[Any]]:
    """The arrays of one part of a model, by the rest of their names."""
    return {name.removeprefix(prefix): array for name, array in arrays.items() if name.startswith(prefix)}


def _width(numbers: NDArray[Any]) -> int:
    return 8 if numbers.min(initial=0) < 0 else (int(numbers.max(initial=0)).bit_length() + 7) // 8
