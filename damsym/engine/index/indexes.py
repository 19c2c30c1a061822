"""A library's indexes in the cluster: creating, checking, swapping and deleting them."""

from collections.abc import Collection
from secrets import token_hex
from typing import Any

from damsym.engine.index.cluster import Cluster, MissingIndexError

TERMS_AT_MOST = 65_536


def any_of(field: str, values: Collection[int]) -> dict[str, Any]:
    """A filter for any number of values, though one `terms` clause takes only so many."""
    listed = list(values)
    clauses = [
        {"terms": {field: listed[start : start + TERMS_AT_MOST]}} for start in range(0, len(listed) or 1, TERMS_AT_MOST)
    ]
    return clauses[0] if len(clauses) == 1 else {"bool": {"should": clauses}}


class Indexes:
    """Names carry the library's id, so that libraries can share a cluster."""

    def __init__(self, cluster: Cluster, library_id: str) -> None:
        self.cluster = cluster
        self._library_id = library_id

    def alias(self, language: str) -> str:
        return f"damsym-{self._library_id}-{language}"

    def new_name(self, language: str) -> str:
        return f"{self.alias(language)}-{token_hex(4)}"

    def create(self, name: str, definition: dict[str, Any]) -> None:
        self.cluster.request("PUT", f"/{name}", definition)

    def count(self, name: str, revisions: Collection[int]) -> int | None:
        """How many passages of these revisions the index holds; None if there is no such index."""
        search = {"size": 0, "track_total_hits": True, "query": any_of("edition", revisions)}
        try:
            return int(self.cluster.search(name, [search])[0]["hits"]["total"]["value"])
        except MissingIndexError:
            return None

    def refresh(self, name: str) -> None:
        self.cluster.request("POST", f"/{name}/_refresh")

    def serve(self, language: str, name: str) -> None:
        """Point the language's alias at this index alone."""
        alias = self.alias(language)
        others = [other for other in self._names(language) if other != name]
        actions = [{"remove": {"index": other, "alias": alias, "must_exist": False}} for other in others]
        self.cluster.request("POST", "/_aliases", {"actions": [*actions, {"add": {"index": name, "alias": alias}}]})

    def keep_only(self, name: str, revisions: Collection[int]) -> None:
        """Delete every other revision's passages, and flush: a node recovers slowly from an unflushed load."""
        self.refresh(name)
        others = {"query": {"bool": {"must_not": any_of("edition", revisions)}}}
        self.cluster.request("POST", f"/{name}/_delete_by_query", others, refresh="true", scroll_size=5000)
        self.cluster.request("POST", f"/{name}/_flush")

    def delete_others(self, language: str, kept: Collection[str]) -> None:
        for name in self._names(language):
            if name not in kept:
                self.cluster.request("DELETE", f"/{name}")

    def _names(self, language: str) -> list[str]:
        return list(self.cluster.request("GET", f"/{self.alias(language)}-*/_alias"))
