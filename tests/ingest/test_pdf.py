import pytest

from damsym import InputError
from damsym.engine.language import Analyzer
from damsym.ingest.cutting import cut
from tests.ingest.test_table import cited
from tests.support import read

IMAGE = "BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"


def pdf(*pages, trailer=""):
    """A page is an image, or lines of glyphs from left to right. A glyph of several letters is a ligature."""
    glyphs = sorted({glyph for page in pages if page != IMAGE for line in page for glyph in line} - {" "})
    codes = {" ": 32} | {glyph: code for code, glyph in enumerate(glyphs, 48)}
    letters = " ".join(f"<{code:02x}> <{glyph.encode('utf-16-be').hex()}>" for glyph, code in codes.items())
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(f'{5 + 2 * n} 0 R' for n in range(len(pages)))}]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/ToUnicode 4 0 R>>",
        stream(f"begincmap {len(codes)} beginbfchar {letters} endbfchar endcmap"),
    ]
    for page in pages:
        resources = "/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects) + 2} 0 R>>")
        objects.append(stream(page if page == IMAGE else f"BT /F 10 Tf {drawn(page, codes)} ET"))
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def stream(content):
    return f"<</Length {len(content)}>>\nstream\n{content}\nendstream"


def drawn(lines, codes):
    """A mark is drawn over the glyph before it, on a baseline of its own."""
    steps = []
    for row, line in enumerate(lines):
        x = 50
        for glyph in line:
            is_mark = glyph in "\u064e\u064f\u0483"
            x += 0 if is_mark else 6
            steps.append(f"1 0 0 1 {x} {700 - 14 * row + 3 * is_mark} Tm <{codes[glyph]:02x}> Tj")
    return " ".join(steps)


def test_words_and_sentences_run_over_lines_and_pages_past_running_heads(write):
    content = pdf(
        ["GENESIS 11", "In principio crea-", "vit Deus cae-"],
        ["12 GENESIS", "lum et terram. Dixitque Deus:"],
        ["GENESIS 13", "ﬁat lux, et facta est.", "3"],
    )
    analyzer = Analyzer()
    passages = cut(next(read(write("a.pdf", content))).units, analyzer)
    assert [(p.citation, " ".join(word.loose for word in analyzer.words(p.text))) for p in passages] == [
        ("1", "in principio creavit deus caelum et terram"),
        ("2", "dixitque deus fiat lux et facta est"),
    ]


def test_a_refrain_is_no_running_head(write):
    pages = [
        [first, "quoniam in aeternum", "Confitemini " + first, "quoniam in aeternum"]
        for first in ("Deo", "Domino", "Regi")
    ]
    assert len(cited(write("a.pdf", pdf(*pages)))) == 12


@pytest.mark.parametrize(
    ("drawn_from_left", "text"),
    [
        ("رون نم رون", "نور من نور"),
        ("ﺭﻮﻧ ﻦﻣ ﻡﻼﺳ", "سلام من نور"),
        (["م", "لا", "س", " ", "في"], "في سلام"),
        ("رون 12 et id نم", "من et id 12 نور"),
        ("رونُ نمَ", "مَن نُور"),
        ("ܐܪܗܘܢ ܢܡ", "ܡܢ ܢܘܗܪܐ"),
        ("id est رون نم lux", "id est من نور lux"),
        ("бг҃ъ бѣ слово", "бг҃ъ бѣ слово"),
    ],
)
def test_letters_and_marks_come_in_the_order_of_reading(write, drawn_from_left, text):
    assert cited(write("a.pdf", pdf([drawn_from_left]))) == [("1", text)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf(IMAGE), "no text layer"),
        (pdf(["Title page"], IMAGE, IMAGE), "2 of its 3 pages are scans"),
        (pdf(["\ue001\ue002\ue003 \ue004\ue005"]), "not readable"),
        (pdf(["!#$% &'(a *+,-"]), "not readable"),
        (pdf(["lux"], trailer=f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>"), "password"),
        (b"%PDF-1.4 and no more", "damaged"),
    ],
    ids=["scan", "mostly scan", "private use", "signs", "password", "cut"],
)
def test_a_pdf_without_readable_text_is_refused_with_the_cause(write, content, cause):
    with pytest.raises(InputError, match=cause):
        cited(write("a.pdf", content))
