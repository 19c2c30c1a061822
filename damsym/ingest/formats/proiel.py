"""PROIEL XML, the format of the PROIEL and TOROT treebanks. Each `source` in a file is a work."""

from collections.abc import Iterator
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader, Unit, Work
from damsym.ingest.flow import PARAGRAPH, VERSE, Flow
from damsym.ingest.xml import Element, parse, root_name, text_of

TRAITS_BY_TAG = {"orv": {"variety": "Old East Slavic"}}
"""Treebanks give some varieties a language tag of their own."""


def read_proiel(path: Path) -> Iterator[Edition]:
    sources = parse(path).findall("source")
    if not sources:
        raise InputError("It is PROIEL XML, but has no <source> with a text.")
    for source in sources:
        name, language = source.get("id", ""), source.get("language", "")
        identifier = f"proiel:{name}" if name else ""
        work = Work(
            id=identifier,
            author=text_of(source.find("author")),
            title=text_of(source.find("title")) or name or path.stem,
            traits=TRAITS_BY_TAG.get(language, {}),
        )
        yield Edition(
            id=identifier,
            work=work,
            units=_units(source),
            language=language,
            description=_description(source),
            licence=text_of(source.find("license")),
        )


def _description(source: Element) -> str:
    facts = (text_of(source.find(f"printed-text-{fact}")) for fact in ("editor", "title", "place", "date"))
    return ", ".join(filter(None, facts))


def _units(source: Element) -> Iterator[Unit]:
    flow = Flow()
    for number, division in enumerate(source.iterfind("div"), 1):
        flow.write(PARAGRAPH)
        current = None
        for citation, text in _words(division, text_of(division.find("title")) or str(number)):
            if citation != current:
                flow.cite(current := citation)
            flow.write(text)
        flow.write(division.get("presentation-after", ""))
    return flow.units()


def _words(division: Element, name: str) -> Iterator[tuple[str, str]]:
    """Each word with its citation and the punctuation round it. Where no word is cited, sentences are counted."""
    before, cited = division.get("presentation-before", ""), ""
    for number, sentence in enumerate(division.iter("sentence"), 1):
        before = VERSE + before + sentence.get("presentation-before", "")
        # Tokens without a form are verbs and conjunctions that the annotators understood.
        tokens = [token for token in sentence.iter("token") if token.get("form")]
        for token in tokens:
            cited = token.get("citation-part", "").strip(". ") or cited
            text = "".join(token.get(part, "") for part in ("presentation-before", "form", "presentation-after"))
            after = sentence.get("presentation-after", "") if token is tokens[-1] else ""
            yield cited or f"{name}, sentence {number}", before + text + after
            before = ""


READER = Reader(name="PROIEL XML", read=read_proiel, shown_by=lambda head: root_name(head) == "proiel")
