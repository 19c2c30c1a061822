"""Storing, indexing and searching texts. Knows no particular language, no file format and no HTTP."""
