"""The one door to a library, for the pages, the command line and Python."""

from damsym.library.library import Library

__all__ = ["Library"]
