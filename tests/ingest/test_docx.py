import zipfile
from io import BytesIO

import pytest

from damsym import InputError
from damsym.engine.language import Kind
from damsym.ingest.formats import docx as module
from tests.ingest.test_table import cited
from tests.support import read

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STYLES = {"Titolo": "Title", "Titolo1": "heading 1", "Sommario1": "toc 1"}


def run(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"


def paragraph(text, style=""):
    return f'<p><pPr><pStyle w:val="{style}"/></pPr>{run(text)}</p>'


def docx(body):
    styles = "".join(f'<style w:styleId="{key}"><name w:val="{name}"/></style>' for key, name in STYLES.items())
    parts = {"document": f"<body>{body}</body>", "styles": styles, "footnotes": paragraph("adnotatio")}
    with zipfile.ZipFile(saved := BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        for name, part in parts.items():
            package.writestr(f"word/{name}.xml", f'<{name} xmlns="{NAMESPACE}" xmlns:w="{NAMESPACE}">{part}</{name}>')
    return saved.getvalue()


def test_paragraphs_and_cells_are_cited_without_counting_blank_ones(write):
    body = f"{paragraph('Fiat lux')}<p/><tbl><tr><tc>{paragraph('φῶς')}</tc><tc>{paragraph('نور')}</tc></tr></tbl>"
    assert cited(write("a.docx", docx(body))) == [("1", "Fiat lux"), ("2", "φῶς"), ("3", "نور")]


def test_the_text_is_what_shows_with_changes_accepted(write):
    body = f"""<p><pPr><rPr><del/></rPr></pPr>{run("Cre")}<ins>{run("do ")}</ins>
    <del><r><delText>non</delText></r></del></p>
    <p><moveFrom>{run("Deum")}</moveFrom><hyperlink>{run("in")}</hyperlink><r><tab/><instrText>PAGE</instrText></r>
    <sdt><sdtContent>{run("unum")}</sdtContent></sdt>{run("latet", "<vanish/>")}<r><br/></r>{run("Deum")}</p>"""
    assert cited(write("a.docx", docx(body))) == [("1", "Credo in unum"), ("1", "Deum")]


def test_a_drop_capital_stays_with_its_word(write):
    body = f'<p><pPr><framePr w:dropCap="drop"/></pPr>{run("F")}</p>{paragraph("iat lux")}'
    assert cited(write("a.docx", docx(body))) == [("1", "Fiat lux")]


def test_a_text_box_is_read_once_and_splits_no_word(write):
    box = f"<txbxContent>{paragraph('Amen')}</txbxContent>"
    body = f"<p>{run('Fi')}<r><Choice>{box}</Choice><Fallback>{box}</Fallback></r>{run('at')}</p>"
    assert cited(write("a.docx", docx(body))) == [("1", "Fiat"), ("2", "Amen")]


def test_styles_give_the_title_and_headings_and_drop_the_contents(write):
    body = paragraph("Genesis", "Titolo") + paragraph("Lux 1", "Sommario1") + paragraph("Lux", "Titolo1")
    (edition,) = read(write("a.docx", docx(body + paragraph("Fiat lux"))))
    assert (edition.work.author, edition.work.title) == ("", "Genesis")
    assert [unit.kind for unit in edition.units] == [Kind.HEADING, Kind.HEADING, Kind.TEXT]


def test_a_docx_is_known_under_another_name(write):
    assert cited(write("a.doc", docx(paragraph("Fiat lux")))) == [("1", "Fiat lux")]


def test_a_document_that_unpacks_too_far_is_refused(write, monkeypatch):
    monkeypatch.setattr(module, "MEGABYTES_AT_MOST", 1)
    with pytest.raises(InputError, match="larger than 1 MB"):
        cited(write("a.docx", docx("<p/>" * 300_000)))


@pytest.mark.parametrize(
    ("content", "cause"), [(docx("")[:200], "damaged"), (docx("<altChunk/>"), "embedded")], ids=["cut", "embedded"]
)
def test_a_document_that_cannot_be_read_whole_is_refused(write, content, cause):
    with pytest.raises(InputError, match=cause):
        cited(write("a.docx", content))
