"""Divides a written word into its tokens: enclitics, proclitics, bound groups, compounds and sandhi."""

from damsym.models.splitter.model import Division, Splitter

__all__ = ["Division", "Splitter"]
