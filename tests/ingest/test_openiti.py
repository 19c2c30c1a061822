import pytest

from damsym.engine.language import Kind
from damsym.engine.language.edition import PARAGRAPH, SPACE, UNCORRECTED
from damsym.ingest.formats.openiti import READER
from damsym.ingest.readers import UnknownFormatError
from tests.support import read

AUTHOR = "0505Ghazali"
BOOK = f"{AUTHOR}.MunqidhCala"
VERSION = f"{BOOK}.JK000001-ara1"
BASMALA = "بسم الله الرحمن الرحيم"


@pytest.fixture
def version(write):
    def version(*lines, header="", name=VERSION):
        text = "\n".join(["\ufeff######OpenITI#", header, "#META#Header#End#", *lines])
        return next(read(write(f"{AUTHOR}/{BOOK}/{name}", text)))

    return version


def cited(edition):
    return [(unit.citation, unit.text) for unit in edition.units]


def test_a_page_mark_ends_its_page(version):
    edition = version("# PageV00P000", "# قال PageV01P009 الشيخ", "~~الإمام", "# PageV02P010")
    assert cited(edition) == [("1:9", "قال"), ("2:10", "الشيخ الإمام")]


def test_a_page_may_be_marked_at_its_beginning(version):
    assert cited(version("PageBegV00P007", "# قال PageBegV00P008 الشيخ")) == [("p. 7", "قال"), ("p. 8", "الشيخ")]


def test_a_sentence_runs_on_over_a_page(version):
    edition = version("# قال", "# PageV01P001", "# الشيخ.", "# PageV01P002", "# وبعد PageV01P003")
    assert [unit.opens for unit in edition.units] == [PARAGRAPH, SPACE, PARAGRAPH]


def test_text_on_no_known_page_is_cited_by_section_and_paragraph(version):
    edition = version("### | باب", "# قال الشيخ الإمام PageV01P004", "# وبعد PageV00P000")
    assert cited(edition) == [("1:4", "باب"), ("1:4", "قال الشيخ الإمام"), ("§ 1.2", "وبعد")]


def test_a_few_pages_among_placeholders_are_not_used(version):
    edition = version("### | باب", "# قال الشيخ.", "\u200fPageV00P000", "### | فصل", "# وبعد PageV01P031")
    assert [citation for citation, _ in cited(edition)] == ["§ 1", "§ 1.1", "§ 2", "§ 2.1"]


def test_a_book_without_pages_is_cited_by_its_own_numbers(version):
    edition = version("### | مقالة", "# <7> قال", "# وبعد", "### || [2.1-5]", "# يعني")
    assert [citation for citation, _ in cited(edition)] == ["§ 1", "§ 1.7", "§ 1.7", "2.1-5", "2.1-5"]


@pytest.mark.parametrize(
    "line",
    [
        "# قال ms001 الشيخ",
        "# @QB@ قال\n~~الشيخ @QE@",
        "# قال %~% الشيخ",
        "# % قال % الشيخ %",
        "# قال\n\n![image file](./scan_0012.png)\n\n~~الشيخ",
        "# $RWY$ قال @MATN@ الشيخ</span>",
        "### $ قال الشيخ",
        "### | AUTO قال الشيخ",
        "# | قال الشيخ",
    ],
)
def test_markup_leaves_the_text(version, line):
    assert [unit.text for unit in version(line).units] == ["قال الشيخ"]


@pytest.mark.parametrize("tag", ["EDITOR", "PARATEXT"])
def test_what_the_author_did_not_write_is_not_searched(version, tag):
    edition = version(f"### |{tag}|", "# مقدمة المحقق", "### | باب", "# قال")
    assert [unit.kind for unit in edition.units] == [Kind.LABEL, Kind.HEADING, Kind.TEXT]


@pytest.mark.parametrize(
    "lines",
    [
        ["### | 1", f"# 1|1| {BASMALA}", "PageV00P001", "### | 2", f"# 2|1| {BASMALA} الم", "# 2 ms001|2| ذلك"],
        ["### | 1", f"# {BASMALA} (1)", "PageV00P001", "### | 2", f"# {BASMALA} الم (1)", "# ذلك (2) ms001"],
    ],
)
def test_the_quran_is_cited_by_sura_and_verse(version, lines):
    assert cited(version(*lines)) == [("1:1", BASMALA), ("2:0", BASMALA), ("2:1", "الم"), ("2:2", "ذلك")]


def test_the_name_gives_the_work_and_its_dates(version):
    edition = version("# قال", name=f"{VERSION}.completed", header="#META# 020.BookTITLE\t:: NODATA")
    work = edition.work
    assert (edition.id, work.id, edition.language) == (f"openiti:{VERSION}", f"openiti:{BOOK}", "ara")
    assert (work.author, work.title, work.traits) == ("Ghazali", "Munqidh ʿAla", {"death_ah": "505"})
    assert work.dates == (1063, 1112)
    assert (edition.licence, edition.traits) == ("", {})


def test_the_year_one_is_no_date(version):
    work = version("# قفا نبك", name="0001ImruQays.Diwan.JK1-ara1").work
    assert (work.dates, work.traits) == (None, {})


def test_records_and_header_say_more(version, write):
    write(f"{AUTHOR}/{AUTHOR}.yml", "10#AUTH#SHUHRA#AR: al-Ġazālī\n30#AUTH#BORN###AH: 0450-XXX-XX (X+ for unknown)")
    write(f"{AUTHOR}/{BOOK}/{BOOK}.yml", "10#BOOK#TITLEA#AR: al-Munqiḏ\n    min al-ḍalāl")
    write(f"{AUTHOR}/{BOOK}/{VERSION}.yml", "90#VERS#ISSUES###: PAGINATION,\n    UNCORRECTED_OCR")
    edition = version("# قال", header="#META# 021.BookSUBJ\t:: التصوف\n#META# License: CC BY 3.0")
    work = edition.work
    assert (work.author, work.title, work.dates) == ("al-Ġazālī", "al-Munqiḏ min al-ḍalāl", (1077, 1112))
    assert (work.traits["subject"], edition.licence, edition.traits) == ("Sufism", "CC BY 3.0", UNCORRECTED)


def test_an_unfilled_template_says_nothing(version, write):
    bare = version("# قال").work
    write(f"{AUTHOR}/{AUTHOR}.yml", "10#AUTH#SHUHRA#AR: Ibn Fulān al-Fulānī\n30#AUTH#BORN###AH: YEAR-MON-DA")
    write(f"{AUTHOR}/{BOOK}/{BOOK}.yml", "10#BOOK#GENRES###: src@keyword\n10#BOOK#TITLEA#AR: Kitāb al-Muʾallif")
    assert version("# قال").work == bare


def test_a_renamed_file_is_known_by_its_header(version):
    header = "#META# 010.AuthorNAME :: الغزالي\n#META# 011.AuthorDIED :: 505\n#META# 020.BookTITLE :: المنقذ"
    work = version("# قال", header=header, name="munqidh.txt").work
    assert (work.id, work.author, work.title, work.dates.latest) == ("", "الغزالي", "المنقذ", 1112)


def test_the_latest_stage_of_a_version_is_the_one_read(write):
    raw, annotated = write(VERSION, "######OpenITI#"), write(f"{VERSION}.mARkdown", "######OpenITI#")
    assert READER.companions(raw) == [annotated, raw]


def test_a_record_is_no_text(write):
    with pytest.raises(UnknownFormatError, match="metadata record"):
        next(read(write(f"{BOOK}.yml", f"00#BOOK#URI######: {BOOK}")))
