"""What the commands share: a library that shows its progress, and common options."""

import gc
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from damsym.library.export import as_json

if TYPE_CHECKING:
    from rich.progress import Progress

    from damsym.library import Library

SECONDS_BETWEEN_LINES = 5

language = click.option("--lang", "-l", required=True, metavar="CODE", help="The language of the texts: lat, grc, …")
languages = click.option(
    "--lang", "-l", multiple=True, required=True, metavar="CODE", help="The language of the texts: lat, grc, …"
)
any_language = click.option("--lang", "-l", metavar="CODE", help="Only this language.")
as_table_or_json = click.option("--format", "form", type=click.Choice(["table", "json"]), default="table")


class _Display:
    """A bar on a terminal; elsewhere, a line now and then."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._task = ""
        self._printed = 0.0

    def __call__(self, task: str, done: int = 0, total: int | None = None) -> None:
        is_new, self._task = task != self._task, task
        if sys.stderr.isatty():
            self._draw(task, done, total, is_new)
        elif is_new or time.monotonic() - self._printed > SECONDS_BETWEEN_LINES:
            self._printed = time.monotonic()
            click.echo(f"{task}: {done:,} of {total:,}" if total else f"{task}…", err=True)

    def _draw(self, task: str, done: int, total: int | None, is_new: bool) -> None:
        from rich import progress
        from rich.console import Console

        if self._bar is None or is_new:
            self.close()
            columns = progress.TextColumn("{task.description}", markup=False), progress.BarColumn()
            self._bar = progress.Progress(
                *columns,
                progress.TaskProgressColumn(),
                progress.TimeRemainingColumn(),
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
            )
            self._bar.add_task(task, total=total)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done, total=total)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()


@contextmanager
def showing_progress() -> Iterator[_Display]:
    with closing(_Display()) as display:
        yield display


@contextmanager
def open_library() -> Iterator["Library"]:
    from damsym.library import Library

    with showing_progress() as display, Library(progress=display) as library:
        yield library


def collect_rarely() -> None:
    """The rows of a long text make no cycles, and looking for some would take much of the time."""
    gc.set_threshold(1_000_000)


def echo_json(result: object) -> None:
    click.echo(as_json(result))
