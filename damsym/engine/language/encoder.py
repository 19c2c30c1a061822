"""What semantic search needs of a model."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray


class Encoder(Protocol):
    """Turns passages and queries into vectors. Creating one must be cheap: load the model on first use."""

    @property
    def name(self) -> str:
        """Identifies the model and its version. An index is only ever queried with the name that built it."""

    @property
    def dimensions(self) -> int: ...

    def encode(self, texts: Sequence[str], *, queries: bool = False) -> NDArray[np.float32]:
        """One row per text, of length 1; or of zeros, for a text that the model cannot place."""
