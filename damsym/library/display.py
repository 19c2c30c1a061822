"""How a result is put to people, on a page and in a terminal alike."""

from collections.abc import Iterator, Sequence

from damsym.engine.messages import counted
from damsym.engine.results import ConcordanceResult, SearchResult


def headline(result: SearchResult | ConcordanceResult) -> str:
    if isinstance(result, ConcordanceResult):
        return counted(result.total, "occurrence")
    if result.total == result.pool:
        return f"The best {counted(result.pool, 'passage')}, by {result.mode} search"
    return f"{counted(result.total, 'passage')} among the best {result.pool:,}, by {result.mode} search"


def marked(text: str, marks: Sequence[tuple[int, int]]) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it is marked."""
    done = 0
    for start, end in marks:
        yield text[done:start], False
        yield text[start:end], True
        done = end
    yield text[done:], False
