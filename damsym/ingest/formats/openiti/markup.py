"""Parts the body of a file into paragraphs, and takes out all markup but the page marks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from damsym.engine.language import Kind
from damsym.ingest.documents import lines_of

_WORDS_IN_A_HEADING = 30

_DIRECTION_MARKS = "\u200e\u200f"
# A milestone follows every 300th token, even within a verse number: 2 ms007|107|.
_MILESTONE = re.compile(r" ?(?<![A-Za-z])(?:ms[A-Z]?|Milestone)\d+")
_HEADER_LINE = re.compile(r"#META#|#+OpenITI#")
_NOT_THE_AUTHORS = re.compile(r"#+ *(?:\|(?:EDITOR|PARATEXT|APPENDIX)\||(?:END|FOOT)NOTES#*)")
_SECTION = re.compile(r"###+ *(?:\|+|\$[A-Z_]+\$|\$+|@)? *(?:AUTO|CHECK)?")
# Files that nobody has annotated yet open their headings with a single #.
_HEADING = re.compile(r"# *[|$]+(?![A-Z])")
_MARKUP = re.compile(
    r"""
      ^\#~:\w+: | ^\#+ | ~~+
    | !\[[^\[\]]*\]\([^()]*\)   # a link to the image of a page
    | </?(?:span|br|p|b|i|div|font)\b[^<>]*>
    | @[A-Z][A-Z_]*[0-9]*@?     # @QB@ and @QE@ round the Quran, and tags for names and years
    | \$[A-Z_]+\$ | \$+
    | %~% | (?<![0-9])%         # between and round the halves of a verse
    | \|-[-|]* | ={3,} | "{3,} | \*{2,}
    """,
    re.VERBOSE,
)


class Paragraph(NamedTuple):
    text: str
    kind: Kind
    opens_section: bool


def paragraphs(body: str) -> Iterator[Paragraph]:
    kind = Kind.TEXT
    for block in _blocks(body):
        if opening := _NOT_THE_AUTHORS.match(block):
            kind = Kind.LABEL
        elif opening := _SECTION.match(block):
            kind = Kind.TEXT
        else:
            opening = _HEADING.match(block)
        text = " ".join(_MARKUP.sub(" ", block[opening.end() if opening else 0 :]).split())
        # The whole of a biography may follow its tag.
        is_heading = opening and kind == Kind.TEXT and text.count(" ") < _WORDS_IN_A_HEADING
        yield Paragraph(text, Kind.HEADING if is_heading else kind, bool(opening))


def _blocks(body: str) -> Iterator[str]:
    """A # opens a paragraph, as does a row of a table. Any other line goes on with it."""
    block: list[str] = []
    for line in lines_of(_MILESTONE.sub("", body)):
        line = line.lstrip(f"{_DIRECTION_MARKS} ")
        if block and line.startswith(("#", "|")):
            yield " ".join(block)
            block = []
        if line and not _HEADER_LINE.match(line):
            block.append(line)
    if block:
        yield " ".join(block)
