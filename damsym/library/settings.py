"""Where a library keeps its things, and how it reaches OpenSearch: all that the environment can set."""

import os
import re
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from damsym.engine.errors import InputError
from damsym.engine.index.cluster import Address
from damsym.engine.index.node import Node
from damsym.engine.index.programs import Programs

# As root, the node runs as another user, to whom root's home is closed.
ROOT_CACHE, ROOT_NODES = Path("/var/cache/damsym"), Path("/var/lib/damsym")


@dataclass(frozen=True, slots=True)
class Settings:
    home: Path
    cache: Path
    heap: str
    address: Address | None

    @classmethod
    def from_environment(cls, home: Path | str | None = None) -> "Settings":
        get = os.environ.get
        heap = get("DAMSYM_HEAP") or "512m"
        if not re.fullmatch(r"\d+[mg]", heap, re.IGNORECASE):
            raise InputError("DAMSYM_HEAP must look like 512m or 2g.")
        address = None
        if url := get("DAMSYM_OPENSEARCH_URL"):
            ca_file = get("DAMSYM_OPENSEARCH_CA_FILE")
            user, password = get("DAMSYM_OPENSEARCH_USER", ""), get("DAMSYM_OPENSEARCH_PASSWORD", "")
            address = Address.parse(url, user, password, _path(ca_file) if ca_file else None)
        return cls(
            home=_path(home or get("DAMSYM_HOME") or user_data_path("damsym")),
            cache=_path(get("DAMSYM_CACHE") or (ROOT_CACHE if os.geteuid() == 0 else user_cache_path("damsym"))),
            heap=heap,
            address=address,
        )

    def node(self, library_id: str) -> Node:
        folder = self.home / "node"
        if os.geteuid() == 0:
            # A copy of a library has the same id, and must not share the original's node.
            folder = ROOT_NODES / f"{library_id}-{blake2b(bytes(self.home), digest_size=4).hexdigest()}"
        return Node(folder, Programs(self.cache), self.heap)


def _path(path: Path | str) -> Path:
    return Path(path).expanduser().resolve()
