import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym.engine.language import Kind
from damsym.ingest.formats.verses import READER
from tests.support import read

JOHN = [("1:1", "In principio erat Verbum"), ("1:2", "Hoc erat"), ("1:3", "Omnia"), ("2:1", "Et die tertia")]
PONOMAR = "\ufeff#1\n1| In principio erat Verbum\n2| Hoc erat\n3| Omnia\n#2\n1| Et die tertia\n"


def cited(path, kind=Kind.TEXT):
    return [(unit.citation, unit.text) for unit in next(read(path)).units if unit.kind == kind]


@pytest.mark.parametrize(
    "text",
    [
        PONOMAR,
        "Chapter 1\n\n1 In principio\nerat Verbum\n2 Hoc erat\n3 Omnia\n\nChapter 2\n\n1 Et die tertia",
        "Initium\n\n1:1 In principio\nerat Verbum\n\n1:2 Hoc erat\n1:3 Omnia\n\nNuptiae\n2:1 Et die tertia",
        "001:001 In principio erat Verbum\n001:002 Hoc erat\n001:003 Omnia\n002:001 Et die tertia",
        "Jn 1:1\tIn principio erat Verbum\nJn 1:2\tHoc erat\nJn 1:3\tOmnia\nJn 2:1\tEt die tertia",
        "John.1.1 In principio erat Verbum\nJohn.1.2 Hoc erat\nJohn.1.3 Omnia\nJohn.2.1 Et die tertia",
    ],
)
def test_every_layout_is_cited_by_chapter_and_verse(write, text):
    assert cited(write("Jn.txt", text)) == JOHN


def test_rubrics_alternatives_and_notes_leave_the_searched_text(write):
    path = write("Jn.text", "#1\n1| **(Зачало 1)** слово бѣ къ бгꙋ {у бга}, и\n2| Сей **(Зачало 2)** бѣ. *(sic)*\\")
    assert cited(path) == [("1:1", "слово бѣ къ бгꙋ, и"), ("1:2", "Сей бѣ.")]
    assert cited(path, Kind.LABEL) == [("1:1", "(Зачало 1)")]


def test_braces_are_the_editors_own_outside_ponomar(write):
    assert cited(write("a.txt", "1:1 In {ipso}\n1:2 vita"))[0] == ("1:1", "In {ipso}")


def test_a_chapter_without_verse_numbers_is_cited_as_a_whole(write):
    found = cited(write("a.txt", "Chapter 1\n1 unus\n2 duo\nChapter 2\ntres\nChapter 3\n1 quattuor\n2 quinque"))
    assert found[1:4] == [("1:2", "duo"), ("2", "tres"), ("3:1", "quattuor")]


def test_lines_that_name_their_books_make_a_work_of_each(write):
    editions = read(write("bible.txt", "Gen 1:1 In principio\nGen 1:2 Terra\n1 Cor 1:1 Paulus\n1 Cor 1:2 ecclesiae"))
    assert [(e.work.title, e.work.abbreviation, len(list(e.units))) for e in editions] == [
        ("Genesis", "Gen", 2),
        ("1 Corinthians", "1 Cor", 2),
    ]


@pytest.mark.parametrize(
    ("name", "title", "abbreviation", "description"),
    [
        ("Jn.text", "John", "Jn", ""),
        ("III_Macc.text", "3 Maccabees", "III Macc", ""),
        ("Isa.text", "Isaiah", "Isa", ""),
        ("Maccabees_1_B.txt", "1 Maccabees", "Maccabees 1", "Recension B"),
        ("Epistle.text", "Letter of Jeremiah", "Epistle", ""),
        ("Epistle.txt", "Epistle", "", ""),
        ("Regula_A.txt", "Regula A", "", ""),
    ],
)
def test_a_book_has_a_readable_title(write, name, title, abbreviation, description):
    edition = next(read(write(name, PONOMAR)))
    work = edition.work
    assert (work.title, work.abbreviation, edition.description) == (title, abbreviation, description)
    assert edition.id == work.id == ""
    assert work.author == ("Bible" if work.abbreviation else "")


@pytest.mark.parametrize(
    "head",
    [
        "Chapter 1\n" + "".join(f"{n} arma\n" if n % 5 == 0 else "arma\n" for n in range(1, 40)),
        "1 Arma virumque\n2 Italiam fato\n3 litora multum",
        "1.1 Prooemium\n" + "Gallia est omnis\n" * 9 + "1.2 De Helvetiis\n" + "Apud Helvetios\n" * 9,
        "Ut legitur in\nGen 1:1 et alibi\nsicut in\nGen 3:15 quoque",
        "ref\ttext\n1:1\tIn principio\n1:2\tHoc erat",
        "1:1\tIn principio\tJohn\n1:2\tHoc erat\tJohn",
        "",
    ],
)
def test_prose_poems_and_tables_are_not_claimed(head):
    assert not READER.shown_by(head)


@given(st.lists(st.sampled_from(["", "verbum", "Chapter 2", "7 verbum", "1 verbum"]), max_size=8))
def test_no_word_is_lost_between_the_numbers(tmp_path_factory, more):
    text = "\n".join(["Chapter 1", *(f"{n} verbum" for n in range(1, 12)), *more])
    path = tmp_path_factory.getbasetemp() / "verses.txt"
    path.write_text(text)
    assert sum(unit.text.count("verbum") for unit in next(read(path)).units) == text.count("verbum")
