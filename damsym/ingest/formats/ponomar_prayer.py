"""Ponomar's prayers: XML with the text in attributes. A passage is cited by its paragraph."""

import re
from collections.abc import Iterator
from pathlib import Path

from damsym.engine.language import Edition, Reader, Unit, Work
from damsym.ingest.flow import END, HEADING, PARAGRAPH, VERSE, Flow
from damsym.ingest.xml import Element, parse, root_name

_WORD_START = re.compile(r"_|(?<=[a-z])(?=[A-Z\d])")
# Ponomar shows the values as HTML. Other angle brackets are an editor's.
_HTML_BREAK = re.compile(r"</?(?:br|p)\b[^<>]*>", re.IGNORECASE)
_HTML_STYLE = re.compile(r"</?(?:b|i|u|em|strong|font|span|sup|center)(?:\s[^<>]*)?>", re.IGNORECASE)


def read_prayer(path: Path) -> Iterator[Edition]:
    work = Work(id="", author="", title=" ".join(_WORD_START.sub(" ", path.stem).split()))
    yield Edition(id="", work=work, units=_units(parse(path)))


def _units(prayer: Element) -> Iterator[Unit]:
    flow, number = Flow(), 1
    for part in prayer.iter("HEADER", "TEXT"):
        text = _HTML_STYLE.sub("", _HTML_BREAK.sub(VERSE, part.get("Value") or "".join(map(str, part.itertext()))))
        flow.cite(str(number))
        flow.write(f"{HEADING}{text}{END}" if part.tag == "HEADER" else f"{PARAGRAPH}{text}")
        number += part.tag == "TEXT"
    return flow.units()


READER = Reader(name="Ponomar prayer XML", read=read_prayer, shown_by=lambda head: root_name(head) == "COMMONPRAYER")
