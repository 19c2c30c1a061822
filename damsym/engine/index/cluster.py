"""The connection to OpenSearch, and its failures in words that a user can act on."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

import msgspec

from damsym.engine.errors import EngineError, InputError
from damsym.engine.index.node import Node
from damsym.engine.progress import Progress

if TYPE_CHECKING:
    from opensearchpy import OpenSearch

CONNECTIONS = 16
SEARCH_SECONDS = 30
WRITE_SECONDS = 600
RECOVERY_SECONDS = 180
DYING_SECONDS = 1
"""How long a killed node may keep its port open while it drops its connections."""


class MissingIndexError(EngineError):
    def __init__(self) -> None:
        super().__init__("The search index is missing. The texts are safe: `damsym sync` builds it again.")


class OverloadedError(EngineError):
    """OpenSearch turned a request away for now."""


class UnreachableError(EngineError):
    """Nothing answered at the address."""


@dataclass(frozen=True)
class Address:
    url: str
    """Without credentials, so that it can be shown."""
    user: str = ""
    password: str = field(default="", repr=False)
    ca_file: Path | None = None

    @classmethod
    def parse(cls, url: str, user: str = "", password: str = "", ca_file: Path | None = None) -> "Address":
        try:
            parts = urlsplit(url.strip())
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise InputError("DAMSYM_OPENSEARCH_URL must look like https://host:9200.")
        if ca_file and not ca_file.is_file():
            raise InputError(f"The CA file {ca_file} does not exist.")
        # Without a port, the client would assume 9200 for http.
        host = parts.netloc.rpartition("@")[2] + ("" if parts.port or parts.scheme == "https" else ":80")
        return cls(
            f"{parts.scheme}://{host}{parts.path.rstrip('/')}",
            user or unquote(parts.username or ""),
            password or unquote(parts.password or ""),
            ca_file,
        )


class Cluster:
    """A cluster at a known address, or the private node, which is started when a request finds it stopped."""

    def __init__(self, target: Address | Node, progress: Progress) -> None:
        self.target = target
        self._progress = progress
        self._client: OpenSearch | None = None
        self._url = ""
        self._connecting = Lock()

    def request(self, method: str, path: str, body: Any = None, *, seconds: int = WRITE_SECONDS, **params: Any) -> Any:
        client = self._connect()
        try:
            return self._send(client, method, path, body, seconds, params)
        except UnreachableError:
            if isinstance(self.target, Address):
                raise
            time.sleep(DYING_SECONDS)
            return self._send(self._connect(failed=client), method, path, body, seconds, params)

    def search(self, index: str, searches: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
        """Run several searches in one request. Each is answered by every shard, or none is returned."""
        if not searches:
            return []
        header = {"index": index, "allow_partial_search_results": False, "preference": "damsym"}
        body = msgspec.json.Encoder().encode_lines([line for search in searches for line in (header, search)])
        wanted = "responses.status,responses.error,responses.hits.total,responses.hits.hits.fields"
        answer = self.request(
            "POST",
            "/_msearch",
            body,
            seconds=SEARCH_SECONDS,
            filter_path=f"{wanted},responses.hits.hits._score",
        )
        responses: list[dict[str, Any]] = answer["responses"]
        for response in responses:
            if "error" in response:
                raise refusal(response["status"], response["error"])
        return responses

    def has_knn(self) -> bool:
        nodes = self.request("GET", "/_nodes/plugins", filter_path="nodes.*.plugins.name").get("nodes", {})
        return bool(nodes) and all({"name": "opensearch-knn"} in node["plugins"] for node in nodes.values())

    def close(self) -> None:
        if self._client:
            self._client.close()
        self._client = None

    def _connect(self, failed: "OpenSearch | None" = None) -> "OpenSearch":
        from opensearchpy import OpenSearch

        with self._connecting:
            if self._client is None or self._client is failed:
                target = self.target
                address = Address(target.start(self._progress)) if isinstance(target, Node) else target
                self._url = address.url
                client = OpenSearch(
                    address.url,
                    http_auth=(address.user, address.password) if address.user else None,
                    ca_certs=str(address.ca_file) if address.ca_file else None,
                    pool_maxsize=CONNECTIONS,
                    max_retries=1,
                )
                if isinstance(target, Node):
                    # The port opens before the shards are back.
                    wait = {"wait_for_status": "yellow", "timeout": f"{RECOVERY_SECONDS}s", "ignore": 408}
                    self._send(client, "GET", "/_cluster/health", None, RECOVERY_SECONDS + 10, wait)
                self._client = client
            return self._client

    def _send(
        self, client: "OpenSearch", method: str, path: str, body: Any, seconds: int, params: dict[str, Any]
    ) -> Any:
        from opensearchpy import exceptions

        kind = "application/x-ndjson" if isinstance(body, bytes) else "application/json"
        try:
            return client.transport.perform_request(
                method,
                path,
                params={**params, "request_timeout": seconds},
                body=body,
                headers={"content-type": kind},
            )
        except exceptions.SSLError as error:
            raise EngineError(
                f"The certificate of {self._url} was not accepted: {error.error}\n"
                "Set DAMSYM_OPENSEARCH_CA_FILE to the certificate of the authority that signed it."
            ) from error
        except exceptions.ConnectionTimeout as error:
            raise EngineError(f"OpenSearch at {self._url} did not answer in {seconds} seconds.") from error
        except exceptions.ConnectionError as error:
            raise UnreachableError(
                f"OpenSearch is not answering at {self._url}. Check that it is running; see `damsym status`."
            ) from error
        except exceptions.TransportError as error:
            details = error.info.get("error") if isinstance(error.info, dict) else None
            raise refusal(error.status_code, details or error.error) from error
        except exceptions.SerializationError as error:
            raise EngineError(f"What answers at {self._url} is not OpenSearch.") from error


def refusal(status: int | str, error: Any) -> EngineError:
    """The exception for an error that OpenSearch reported, for a whole request or for one of its items."""
    if status in (401, 403) and "block" not in str(error):
        return EngineError(
            "OpenSearch refused the credentials. Check DAMSYM_OPENSEARCH_USER and DAMSYM_OPENSEARCH_PASSWORD."
        )
    if isinstance(error, dict):
        if error.get("type") == "index_not_found_exception":
            return MissingIndexError()
        cause = error.get("caused_by") or next(iter(error.get("root_cause", ())), error)
        error = cause.get("reason") or cause.get("type")
    return (OverloadedError if status == 429 else EngineError)(f"OpenSearch reports: {error!s:.500}")
