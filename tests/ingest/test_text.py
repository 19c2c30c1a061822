import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym import InputError
from damsym.engine.language import Dates
from damsym.ingest.decoding import decode
from tests.support import read

LATIN = "Credo in unum Deum, Patrem omnipoténtem,\nfactórem cæli et terræ.\n\nEt in unum Dóminum.\n"
GREEK = "Πιστεύομεν εἰς ἕνα Θεόν,\nποιητὴν οὐρανοῦ καὶ γῆς.\n\nΚαὶ εἰς ἕνα Κύριον.\n"
CYRILLIC = "Верую во единаго Бога Отца Вседержителя, Творца небу и земли, видимым же всем и невидимым.\n"
ARABIC = "نؤمن بإله واحد، الله الآب ضابط الكل، خالق السماء والأرض، ما يرى وما لا يرى.\n"


def units(path):
    return list(next(read(path)).units)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [(text, encoding) for text in (LATIN, GREEK) for encoding in ("utf-8-sig", "utf-16", "utf-32")]
    + [(LATIN, "cp1252"), ("Πιστεύω εις ένα Θεόν, Πατέρα παντοκράτορα, ποιητήν ουρανού και γης.\n", "cp1253")],
)
def test_a_file_reads_the_same_however_it_was_saved(write, text, encoding, line_end):
    saved = write("saved.txt", text.replace("\n", line_end).encode(encoding))
    assert units(saved) == units(write("clean.txt", text))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(CYRILLIC, encoding) for encoding in ("cp1251", "koi8_r", "cp866", "utf-16-le", "utf-16-be")]
    + [(ARABIC, encoding) for encoding in ("cp1256", "iso8859_6", "utf-16-le")]
    + [(f"“{LATIN}” — Amen.", encoding) for encoding in ("cp1252", "mac_roman")]
    + [("Πιστεύω εις ένα Θεόν, Πατέρα παντοκράτορα.", "iso8859_7")],
)
def test_older_encodings_are_recognised(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.sampled_from("бг҃ъгдⷭ҇аܒܪܺܫܺܝܬ݂ⲡⲛ̅ⲁ̅धर्मἐ\u0313\u0301æ№§¬ \n")))
def test_valid_utf_8_is_read_as_such_however_thick_with_marks(text):
    assert decode(text.encode()) == text


def test_terminal_colours_and_form_feeds_stay_out_of_words(write):
    found = units(write("a.txt", "\x1b[1;31mAr\x1b[m\x1b[Kma\x1b(B\fca-\n\fno\x1a"))
    assert [(unit.text, unit.opens) for unit in found] == [("Arma ca-", "\n\n"), ("no", "\n")]


def test_lines_are_cited_without_counting_blank_ones(write):
    found = units(write("a.txt", "\n\nArma  cano\n \nTroiae\tqui\nprimus"))
    assert [(unit.citation, unit.text) for unit in found] == [("1", "Arma cano"), ("2", "Troiae qui"), ("3", "primus")]


def test_a_binary_file_is_refused(write):
    with pytest.raises(InputError, match="not text"):
        units(write("image.txt", bytes(range(256)) * 20))


@pytest.mark.parametrize(
    ("written", "years", "shown"),
    [
        ("397", (397, 397), "397 CE"),
        ("c. 397 – 401", (397, 401), "397–401 CE"),
        ("29-19 BCE", (-29, -19), "29–19 BCE"),
        ("4th-5th century", (301, 500), "301–500 CE"),
        ("1st c. BC", (-100, -1), "100–1 BCE"),
        ("-29..-19", (-29, -19), "29–19 BCE"),
        ("30 bc to 14 AD", (-30, 14), "30 BCE–14 CE"),
    ],
)
def test_dates_are_read_as_people_write_them(written, years, shown):
    assert Dates.parse(written) == years
    assert str(Dates.parse(written)) == shown
    assert Dates.parse(shown) == years


@pytest.mark.parametrize("written", ["29-19", "late", "397-01-02"])
def test_a_doubtful_date_is_refused(written):
    with pytest.raises(InputError, match="not a year"):
        Dates.parse(written)


def test_utf_8_with_a_stray_byte_is_refused_and_not_garbled():
    with pytest.raises(InputError, match="a few bytes in another encoding"):
        decode(GREEK.encode() + b"\x92")
