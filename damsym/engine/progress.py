"""How long work tells its caller where it stands."""

from typing import Protocol


class Progress(Protocol):
    def __call__(self, task: str, done: int = 0, total: int | None = None) -> None:
        """Report that `done` of `total` steps of a task are finished; some tasks have no known total."""


def silent(task: str, done: int = 0, total: int | None = None) -> None:
    """Report to nobody."""
