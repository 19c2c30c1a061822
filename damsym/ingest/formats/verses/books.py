"""A readable title from a name such as Jn, I_Macc, 1Cor or Maccabees_1_A."""

import csv
import re
from functools import cache
from pathlib import Path

from damsym.engine.language import Work

_NAME = re.compile(
    r"(?:(?P<before>[1-4](?![0-9])|(?:IV|I{1,3})(?= ))[. ]*)?"
    r"(?P<book>.*?)(?: (?P<after>[1-4]))?(?: (?P<recension>[AB]))?"
)
_ROMAN = {"I": "1", "II": "2", "III": "3", "IV": "4"}


def book_named(name: str, suffix: str = "") -> tuple[Work, str]:
    """The work, and the letter of its recension if it has one. A name that is no known book is left as it is."""
    spaced = " ".join(name.replace("_", " ").split())
    parts = _NAME.fullmatch(spaced)
    book = parts["book"].lower() if parts else ""
    title = _titles().get(book + suffix) or _titles().get(book)
    if not (parts and title):
        return Work(id="", author="", title=spaced), ""
    # The number stays as the file has it: its 1 Kings may be the Hebrew Bible's 1 Samuel.
    number = _ROMAN.get(parts["before"], parts["before"]) or parts["after"]
    recension = parts["recension"] or ""
    abbreviation = spaced.removesuffix(f" {recension}")
    return Work(id="", author="", title=f"{number} {title}" if number else title, abbreviation=abbreviation), recension


@cache
def _titles() -> dict[str, str]:
    with Path(__file__).with_name("books.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return {name.lower(): row["title"] for row in rows for name in (row["title"], *row["names"].split("|")) if name}
