import pytest

from damsym import InputError
from damsym.ingest.readers import UnknownFormatError
from tests.support import read


@pytest.fixture
def bible(write):
    def bible(verses, language="cop"):
        body = "".join(f"<seg id='{place}' type='verse'>\n\t{text}\n</seg>" for place, text in verses.items())
        header = f'<cesHeader><langUsage><language id="co" iso639="{language}"/></langUsage></cesHeader>'
        return list(read(write("Bible.xml", f'<cesDoc>{header}<text><body lang="co">{body}</body></text></cesDoc>')))

    return bible


def test_each_book_is_a_work_cited_by_chapter_and_verse(bible):
    john, letter = bible({"b.JOH.1.1": "ⲚⲈ ⲠⲤⲀϪⲒ", "b.JOH.1.2": "ⲪⲀⲒ", "b.JOH.10.1": "ⲀⲘⲎⲚ", "b.1JO.1.1": "ⲪⲎ"})
    assert (john.id, john.work.id, john.work.title, john.language) == ("ces:Bible.JOH", "ces:cop.JOH", "John", "cop")
    assert [unit[:3] for unit in john.units] == [
        ("1.1", "ⲚⲈ ⲠⲤⲀϪⲒ", "\n\n"),
        ("1.2", "ⲪⲀⲒ", "\n"),
        ("10.1", "ⲀⲘⲎⲚ", "\n\n"),
    ]
    assert letter.work.title == "1 John"


def test_books_of_empty_verses_are_left_out_and_unknown_books_keep_their_code(bible):
    books = bible({"b.GEN.1.1": "in principio", "b.EXO.1.1": "", "b.XYZ.1.1": "Tobias ex tribu"}, "lat")
    assert [book.work.title for book in books] == ["Genesis", "XYZ"]


def test_a_verse_without_a_place_is_reported_with_its_line(bible):
    with pytest.raises(InputError, match="Line 1: the verse needs an id"):
        bible({"s1": "ⲀⲘⲎⲚ"})


def test_ces_that_is_no_bible_is_skipped(bible):
    with pytest.raises(UnknownFormatError, match="Only Bibles"):
        bible({})
