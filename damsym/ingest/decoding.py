"""Bytes to text."""

from damsym.engine.errors import InputError

ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman"),
    *("cp1253", "iso8859-7"),
    *("cp1251", "koi8-r", "cp866"),
    *("cp1256", "iso8859-6"),
]


def decode(data: bytes) -> str:
    import chardet

    _refuse_mixture(data)
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS, no_match_encoding=None)
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError as error:
        raise InputError("It is not text in a known encoding. Save it as UTF-8.") from error


def _refuse_mixture(data: bytes) -> None:
    """UTF-8 with a few bytes of something else has no right reading, and would go in as nonsense."""
    read = data.decode(errors="surrogateescape")
    strays = len(data) - len(read.encode(errors="ignore"))
    if strays and b"\0" not in data and len(read) - len(read.encode("ascii", "ignore")) > 3 * strays:
        raise InputError("It is UTF-8 with a few bytes in another encoding. Open it in an editor and save it as UTF-8.")
