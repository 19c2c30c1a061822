"""Any sentence-transformers model as an encoder."""

from collections.abc import Sequence
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from damsym.engine.errors import EngineError

PREFIX = "sentence-transformers:"


class TransformerEncoder:
    def __init__(self, model: str) -> None:
        """`model` is a model's name on Hugging Face, or its folder."""
        self.name = PREFIX + model
        self._source = model
        self._model: Any = None
        self._lock = Lock()  # the tokenizer serves one thread at a time

    @property
    def dimensions(self) -> int:
        return int(self.encode(["a"]).shape[1])

    def encode(self, texts: Sequence[str], *, queries: bool = False) -> NDArray[np.float32]:
        with self._lock:
            if self._model is None:
                self._model = self._load()
            # Some models are trained with one prompt for queries and another for passages.
            encode = self._model.encode_query if queries else self._model.encode_document
            return np.asarray(encode(list(texts), normalize_embeddings=True, show_progress_bar=False), np.float32)

    def _load(self) -> Any:
        try:
            from sentence_transformers import SentenceTransformer
            from transformers.utils.logging import disable_progress_bar, enable_progress_bar
        except ImportError as error:
            raise EngineError(
                f"The encoder {self._source} needs sentence-transformers. "
                'In DaMSym\'s folder, run: .venv/bin/pip install --editable ".[transformers]"'
            ) from error
        try:
            try:
                # Asking the hub first would cost every search a round trip, and follow the model if it moved on.
                disable_progress_bar()
                return SentenceTransformer(self._source, local_files_only=True)
            except OSError:
                enable_progress_bar()
                return SentenceTransformer(self._source)
        except Exception as error:  # hub, file and model errors share no base class
            cause = str(error).partition("\n")[0]
            raise EngineError(f"The encoder {self._source} could not be loaded: {cause}") from error
