"""Failures that a user can mend. Every interface shows their message in place of a traceback."""


class DamsymError(Exception):
    """The message says what went wrong and what to do about it."""


class InputError(DamsymError):
    """A query, an option or a file cannot be used as given."""


class NotFoundError(DamsymError):
    """The library has no such work or passage."""


class EngineError(DamsymError):
    """OpenSearch, an index or an encoder cannot answer."""
