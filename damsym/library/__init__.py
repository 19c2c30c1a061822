"""The one door to a library, for the pages, the command line and Python."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from damsym.library.library import Library
else:

    def __getattr__(name):
        """Annotating needs no catalog and no OpenSearch, and should not wait for their packages to load."""
        if name != "Library":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from damsym.library.library import Library

        return Library


__all__ = ["Library"]
