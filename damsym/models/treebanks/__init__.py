"""Turns the published treebanks into CoNLL-U with one convention for lemmas, and without the held-out texts."""
