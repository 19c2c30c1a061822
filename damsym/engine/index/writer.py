"""Writes passages to an index in bulk, while the caller prepares the next ones."""

import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from types import TracebackType
from typing import Any, Self

import msgspec

from damsym.engine.index.cluster import Cluster, OverloadedError, refusal

THREADS = 2
PAUSES = (1, 2, 4, 8, 16, 32)


class BulkWriter:
    """Leaving the `with` block waits for every write, and raises the first failure."""

    def __init__(self, cluster: Cluster, index: str) -> None:
        self._cluster = cluster
        self._index = index
        self._threads = ThreadPoolExecutor(THREADS)
        self._sent: deque[Future[None]] = deque()

    def write(self, documents: Sequence[dict[str, Any]]) -> None:
        # The place is the document's id, so that writing it twice does no harm.
        lines = [line for document in documents for line in ({"index": {"_id": str(document["place"])}}, document)]
        while len(self._sent) > THREADS:
            self._sent.popleft().result()
        if lines:
            self._sent.append(self._threads.submit(self._send_patiently, msgspec.json.Encoder().encode_lines(lines)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        self._threads.shutdown(cancel_futures=error is not None)
        if error is None:
            for sent in self._sent:
                sent.result()

    def _send_patiently(self, body: bytes) -> None:
        for seconds in PAUSES:
            try:
                return self._send(body)
            except OverloadedError:
                time.sleep(seconds)
        return self._send(body)

    def _send(self, body: bytes) -> None:
        answer = self._cluster.request("POST", f"/{self._index}/_bulk", body, filter_path="errors,items.*.error")
        if answer["errors"]:
            error = answer["items"][0]["index"]["error"]
            passing = error["type"] in ("rejected_execution_exception", "circuit_breaking_exception")
            raise refusal(429 if passing else 500, error)
