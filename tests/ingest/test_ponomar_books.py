import pytest

from damsym import InputError
from damsym.engine.language import Kind
from damsym.ingest.readers import UnknownFormatError, reader_for
from tests.support import read

MANIFEST = """<bookdata><head><meta name="title" content="Часослов"/><meta name="year" content="1991"/></head>
<manifest><chapter file="utren.xml" name="Утреня"/><chapter file="absent.xml"/><chapter file="../../outside.xml"/>
<chapter file="chas.xml"/></manifest></bookdata>"""


@pytest.fixture
def chapter(write):
    def chapter(content, name="chas"):
        xml = f'<document lang="cu" xmlns="http://www.ponomar.net/culiturgical">{content}<footer/></document>'
        return write(f"Chasoslov/chapters/{name}.xml", xml)

    return chapter


def cited(path):
    return [(unit.citation, unit.text) for unit in next(read(path)).units]


def test_a_books_chapters_are_one_edition_in_the_order_of_its_manifest(write, chapter):
    write("Chasoslov/manifest.xml", MANIFEST)
    write("outside.xml", "<document><p>внѣ</p></document>")
    hour, matins = chapter("<p>Прїиди́те</p>"), chapter("<p>Сла́ва</p><p>А҆ми́нь</p>", "utren")
    assert reader_for(hour).companions(hour) == [matins, hour]
    book = next(read(matins))
    assert (book.id, book.work.title, book.work.dates, book.language) == (
        "cu-books:Chasoslov",
        "Часослов",
        None,
        "cu",
    )
    assert cited(matins) == [
        ("utren", "Утреня"),
        ("utren, para. 1", "Сла́ва"),
        ("utren, para. 2", "А҆ми́нь"),
        ("chas, para. 1", "Прїиди́те"),
    ]


def test_a_chapter_that_no_manifest_lists_stands_alone(write, chapter):
    write("Chasoslov/manifest.xml", MANIFEST)
    alone = chapter("<p>Сла́ва</p>", "extra")
    assert reader_for(alone).companions(alone) == [alone]
    assert (next(read(alone)).id, next(read(alone)).work.title) == ("", "extra")


def test_a_manifest_is_no_text(write):
    with pytest.raises(UnknownFormatError, match="manifest"):
        next(read(write("manifest.xml", MANIFEST)))


def test_a_broken_chapter_is_named(write, chapter):
    write("Chasoslov/manifest.xml", MANIFEST)
    chapter("<p>Прїиди́те")
    with pytest.raises(InputError, match=r"chas\.xml: It is not well-formed"):
        cited(chapter("<p>Сла́ва</p>", "utren"))


def test_pages_cite_and_footnotes_are_left_out(chapter):
    path = chapter(
        '<anchor type="page" number="110"/><p>Ще́дръ<footnote>Ѱ. р҃в</footnote> '
        '<anchor type="folio" number="82v"/> и҆ млⷭ҇тивъ</p>'
    )
    assert cited(path) == [("chas, p. 110", "Ще́дръ"), ("chas, f. 82v", "и҆ млⷭ҇тивъ")]


@pytest.mark.parametrize(
    ("paragraph", "rubrics", "text"),
    [
        ("<red>Б</red>л҃гословѝ дꙋшѐ", [], "Бл҃гословѝ дꙋшѐ"),
        ("<red>Чⷭ҇</red>тнѣ́йшꙋю", [], "Чⷭ҇тнѣ́йшꙋю"),
        ("<red>Ли́къ: Г</red>дⷭ҇и поми́лꙋй, <red>три́жды.</red>", ["Ли́къ:", "три́жды."], "Гдⷭ҇и поми́лꙋй,"),
        ("<red>[м҃а] И҆</red> да прїи́детъ", ["[м҃а]"], "И҆ да прїи́детъ"),
        ("<red>Гла́съ А҃</red> сла́ва", ["Гла́съ А҃"], "сла́ва"),
        ("хрⷭ҇тꙋ̀<red>꙳</red> ра́бъ", [], "хрⷭ҇тꙋ̀꙳ ра́бъ"),
    ],
)
def test_red_ink_is_a_rubric_unless_it_begins_the_prayer(chapter, paragraph, rubrics, text):
    units = list(next(read(chapter(f"<p>{paragraph}</p>"))).units)
    assert [unit.text for unit in units if unit.kind == Kind.LABEL] == rubrics
    assert [unit.text for unit in units if unit.kind == Kind.TEXT] == [text]
