"""Ponomar's liturgical books: a `manifest.xml`, and beside it a folder of chapters, which together are one edition."""

from collections.abc import Iterator
from pathlib import Path

import regex

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Kind, Reader, Unit, Work
from damsym.ingest.flow import END, LABEL, PARAGRAPH, Flow
from damsym.ingest.readers import UnknownFormatError
from damsym.ingest.xml import Element, entity_text, language_of, parse, root_name

_NAMESPACE = "ponomar.net/culiturgical"
_LEAVES = {"page": "p.", "folio": "f."}
_TURN = "\x10"
"""Stands for a change of citation while a chapter's rubrics are sorted out."""

_RED = regex.compile(rf"{LABEL}([^{END}]*){END}")
_LETTER = regex.compile(r"[\p{L}\p{M}]")
_LAST_LETTERS = regex.compile(r"(?r)[\p{L}\p{M}]*")
_CAPITAL = regex.compile(r"\p{Lu}[^\P{M}\u0483]*")
"""A word of one letter, such as И҆ or Ѿ. Under a titlo, it would be a number."""
_BLACK_WORD = regex.compile(rf"[\s{_TURN}]+\p{{L}}")


def read_book(path: Path) -> Iterator[Edition]:
    root = parse(path)
    if root.tag == "bookdata":
        raise UnknownFormatError("It is a book's manifest, not a text. Add the folder that it is in.")
    facts, chapters = _book(path)
    identifier = f"cu-books:{path.resolve().parents[1].name}" if facts else ""
    yield Edition(
        id=identifier,
        work=Work(id=identifier, author="", title=facts.get("title") or path.stem),
        units=(unit for chapter, name in chapters.items() for unit in _chapter(chapter, name)),
        language=language_of(root) or facts.get("lang", ""),
        # The year is that of the printing.
        description=", ".join(facts[fact].rstrip(".") for fact in ("publisher", "year") if facts.get(fact)),
    )


def _book(path: Path) -> tuple[dict[str, str], dict[Path, str]]:
    """What the manifest says of a chapter's book, and the chapters at hand, with their names."""
    file = path.resolve().parent.parent / "manifest.xml"
    if file.is_file():
        manifest = _parse_part(file)
        names = {chapter.get("file", ""): chapter.get("name", "") for chapter in manifest.iter("chapter")}
        if path.name in names:
            at_hand = {beside.name: beside for beside in path.parent.iterdir() if beside.is_file()}
            facts = {meta.get("name", ""): " ".join(meta.get("content", "").split()) for meta in manifest.iter("meta")}
            return facts, {at_hand[chapter]: name for chapter, name in names.items() if chapter in at_hand}
    return {}, {path: ""}


def _parse_part(path: Path) -> Element:
    try:
        return parse(path)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def _chapter(path: Path, name: str) -> Iterator[Unit]:
    """Cited by the printed page or, where none is marked, by paragraph."""
    root, flow = _parse_part(path), Flow()
    places: list[str] = []
    text = "".join(_pieces(root, places, by_paragraph=not any(map(_leaf, root.iter("anchor")))))
    text = _RED.sub(_rubric, text.replace(END + LABEL, ""))
    for place, stretch in zip(["", *places], text.split(_TURN), strict=True):
        flow.cite(f"{path.stem}, {place}" if place else path.stem)
        flow.write(stretch)
    if name.strip():
        yield Unit(path.stem, " ".join(name.split()), kind=Kind.LABEL)
    yield from flow.units()


def _leaf(element: Element) -> str:
    kind, number = element.get("type", ""), element.get("number") or element.get("label")
    return f"{_LEAVES[kind]} {number}" if element.tag == "anchor" and kind in _LEAVES and number else ""


def _pieces(parent: Element, places: list[str], *, by_paragraph: bool, in_red: bool = False) -> Iterator[str]:
    yield parent.text or ""
    for child in parent:
        if not isinstance(child.tag, str):
            yield entity_text(child)
        elif child.tag not in ("footnote", "footer"):
            if place := f"para. {len(places) + 1}" if by_paragraph and child.tag == "p" else _leaf(child):
                places.append(place)
                yield _TURN
            reddens = child.tag == "red" and not in_red
            yield LABEL if reddens else PARAGRAPH * (child.tag == "p")
            yield from _pieces(child, places, by_paragraph=by_paragraph, in_red=in_red or reddens)
            yield END if reddens else PARAGRAPH * (child.tag == "p")
        yield child.tail or ""


def _rubric(red: regex.Match[str]) -> str:
    """Red ink marks rubrics, but also the first letter of a prayer, which may follow a rubric in the same ink."""
    text, whole = red[1], red.string
    last = _LAST_LETTERS.match(text)
    initial = last[0] if last else ""
    opens_word = _LETTER.match(whole, red.end())
    is_word = _CAPITAL.fullmatch(initial) and _BLACK_WORD.match(whole, red.end())
    rubric = text.removesuffix(initial) if opens_word or is_word else text
    within_word = red.start() and _LETTER.match(whole, red.start() - 1) and _LETTER.match(text)
    if within_word or not any(map(str.isalnum, rubric)):
        return text
    return f"{LABEL}{rubric}{END}{text[len(rubric) :]}"


def _is_shown_by(head: str) -> bool:
    root = root_name(head)
    return (root == "document" and _NAMESPACE in head) or (root == "bookdata" and "<manifest" in head)


READER = Reader(
    name="Ponomar liturgical XML", read=read_book, shown_by=_is_shown_by, companions=lambda path: [*_book(path)[1]]
)
