"""creed.doc has a heading, a tracked deletion, a hyperlink, a footnote, an optional hyphen and a table."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym import InputError
from damsym.engine.language import Kind
from tests.ingest.test_table import cited
from tests.support import read

CREED = (Path(__file__).parent / "files" / "creed.doc").read_bytes()
START = CREED.index(b"\xec\xa5")


def changed(offset, data):
    return CREED[:offset] + data + CREED[offset + len(data) :]


@pytest.mark.parametrize("name", ["creed.doc", "creed.docx"])
def test_only_the_main_text_is_read(write, name):
    assert [(unit.citation, unit.text, unit.kind) for unit in next(read(write(name, CREED))).units] == [
        ("1", "Symbolum", Kind.HEADING),
        ("2", "Credo in unum Deum,", Kind.TEXT),
        ("2", "factorem cæli et terræ.", Kind.TEXT),
        ("3", "φῶς ἐκ φωτός", Kind.TEXT),
        ("4", "نور من نور", Kind.TEXT),
        ("5", "Amen.", Kind.TEXT),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (changed(START + 2, b"\x68\x00"), "Word 95"),
        (changed(START + 11, b"\x13"), "password"),
        (CREED[:3000], "damaged"),
        (changed(0x1E, b"\x28"), "damaged"),
        (rb"{\rtf1\ansi Fiat lux}", "It is RTF"),
        (b"<html><body>Fiat lux</body></html>", "not a Word 97"),
    ],
    ids=["old", "encrypted", "cut", "sectors", "rtf", "html"],
)
def test_what_cannot_be_read_is_refused_with_the_cause(write, content, cause):
    with pytest.raises(InputError, match=cause):
        cited(write("a.doc", content))


@given(st.integers(0, len(CREED)), st.binary(min_size=1, max_size=4))
def test_damage_gives_text_or_a_message(tmp_path_factory, offset, data):
    (path := tmp_path_factory.getbasetemp() / "damaged.doc").write_bytes(changed(offset, data))
    with suppress(InputError):
        assert all(text for _, text in cited(path))
