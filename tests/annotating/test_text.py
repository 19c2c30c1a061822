"""Text and documents in, CoNLL-U out."""

import csv
import io
import json
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym import InputError
from damsym.library.annotating.annotation import annotate
from damsym.library.annotating.limits import Limits
from damsym.library.annotating.passages import words_of
from damsym.library.annotating.sources import Source
from tests.annotating.support import LISTED_HEBREW, LISTED_LATIN, PLAIN_GREEK, conllu, docx, listed, rows
from tests.support import GREEK, INSTALLED, chapters, tei


def sentences(text, language=LISTED_LATIN):
    return [sentence.text for sentence in annotate(text, language).sentences]


def test_a_text_becomes_conllu_with_range_lines_spacing_and_remarks():
    assert conllu("Arma uirumque,\ncanis 1.5 Troiae...").replace("\t", " ").splitlines() == [
        "# newpar",
        "# sent_id = 1",
        "# text = Arma uirumque, canis 1.5 Troiae...",
        "1 Arma arma NOUN _ Case=Acc|Gender=Neut|Number=Plur _ _ _ _",
        "2-3 uirumque _ _ _ _ _ _ _ SpaceAfter=No",
        "2 uirum uir NOUN _ Case=Acc|Gender=Masc|Number=Sing _ _ _ _",
        "3 que que CCONJ _ _ _ _ _ _",
        r"4 , , PUNCT _ _ _ _ _ SpacesAfter=\n",
        "5 canis canis NOUN _ Case=Nom|Gender=Masc|Number=Sing _ _ _ LemmaProbability=0.70|LemmaAlternatives=cano:0.30",
        "6 1.5 1.5 NUM _ _ _ _ _ _",
        "7 Troiae troiae X _ _ _ _ _ SpaceAfter=No|LemmaGuessed=Yes",
        "8 ... ... PUNCT _ _ _ _ _ _",
        "",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Arma cano,\nItaliam uenit. Musa,\nmemora!", ["Arma cano, Italiam uenit.", "Musa, memora!"]),
        ("Liber I\n\nM. Tullius uenit.", ["Liber I", "M. Tullius uenit."]),
        ("Gallia est omnis di-\nuisa in\n\npartes tres.", ["Gallia est omnis diuisa in partes tres."]),
        ("fiat lux\nfacta est lu-\nx\nuidit deus", ["fiat lux", "facta est lux", "uidit deus"]),
        ("“Veni.” (Vidi.) \u200eVici.", ["“Veni.”", "(Vidi.)", "Vici."]),
        ("1\tArma cano.\n2\tMusa memora.", ["1 Arma cano.", "2 Musa memora."]),
    ],
)
def test_sentences_end_at_marks_and_paragraphs_and_at_lines_only_without_punctuation(text, expected):
    assert sentences(text) == expected


def test_a_long_period_stays_whole_but_an_endless_one_is_cut_at_its_clauses():
    assert len(sentences("arma et uirum cano, " * 20)) == 1
    cut = sentences("arma et uirum cano, " * 200)
    assert len(cut) > 10
    assert all(sentence.endswith(",") for sentence in cut)


PIECES = "uirumque λόγος δ’ ε\u0301 бг҃ъ وقال ܡܠܬܐ ⲡϣⲁϫⲉ so'ham राम । 12 . , ; ( ] # _ | = - ' \u0301 \U0001e000"


@pytest.mark.parametrize("language", list(INSTALLED), ids=lambda language: language.code)
@given(pieces=st.lists(st.sampled_from([*PIECES.split(), " ", " ", "\t", "\n", "\xa0"]), max_size=25))
def test_any_text_can_be_rebuilt_from_its_tokens(language, pieces):
    text = " ".join([*language.examples * 5, "".join(pieces)])
    annotation = annotate(text, listed(language))
    for sentence in annotation.sentences:
        assert "".join(word.text + (word.after and " ") for word in sentence.words).strip() == sentence.text
    rebuilt = "".join(sentence.text for sentence in annotation.sentences)
    assert normalize("NFD", "".join(rebuilt.split()).replace("-", "")) == normalize(
        "NFD", "".join(text.split()).replace("-", "")
    )
    written = annotation.export().decode()
    assert all(len(row) == 10 and all(row) for row in rows(written))
    assert conllu(written, listed(language)) == written


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Arma cano.\r\n\r\nLucem cano.".encode("utf-16")),
        ("no suffix", b"\xef\xbb\xbfArma cano.\r\rLucem cano."),
        ("a.docx", docx("Arma cano.", "Lucem cano.")),
        ("a.xml", tei(chapters("Arma cano.", "Lucem cano."))),
    ],
)
def test_a_file_gives_what_its_text_does(write, name, content):
    assert conllu(write(name, content)) == conllu("Arma cano.\n\nLucem cano.")


def test_a_web_page_is_not_taken_for_text(write):
    with pytest.raises(InputError, match="Its format is not read"):
        conllu(write("a.html", "<p>Arma cano.</p>"))


def test_an_old_word_document_is_read():
    assert "\tCredo\t" in conllu(Path(__file__).parents[1] / "ingest/files/creed.doc")


def test_beta_code_is_written_in_greek():
    assert sentences(r"e)n a)rxh=| h)=n o( lo/gos", listed(GREEK)) == ["ἐν ἀρχῇ ἦν ὁ λόγος"]


@pytest.mark.parametrize(
    ("text", "language", "message"),
    [
        ("ἐν ἀρχῇ ἦν ὁ λόγος", LISTED_LATIN, "not in the script of Latin"),
        ("1\tλόγος" + "\t_" * 8, LISTED_LATIN, "not in the script of Latin"),
        ("The word was with God, and the word was God, and that was all.", LISTED_LATIN, "It is in English"),
        (" \n", LISTED_LATIN, "no text"),
        ("λόγος", PLAIN_GREEK, "Greek cannot be annotated"),
        (Path("missing.txt"), LISTED_LATIN, "missing.txt cannot be read"),
    ],
)
def test_what_cannot_be_annotated_is_refused_with_its_cause(text, language, message):
    with pytest.raises(InputError, match=message):
        annotate(text, language)


def test_parsing_needs_a_parser():
    assert [row[6:8] for row in rows(conllu("Arma cano", parse=True))] == [["2", "dep"], ["0", "root"]]
    with pytest.raises(InputError, match="Hebrew has no parser"):
        annotate("אור", LISTED_HEBREW, parse=True)


@pytest.mark.parametrize("text", ["lux " * 11, "lux" + "," * 10, "lux.\n\n" * 6, ("1\tlux" + "\t_" * 8 + "\n\n") * 12])
def test_too_many_tokens_are_refused(text):
    source = Source(LISTED_LATIN, Limits(1, 10, "Split it."))
    assert len(source.text("lux " * 10)[0].rows) == 10
    with pytest.raises(InputError, match="more than 10 words"):
        source.text(text)


def test_the_other_formats_say_the_same():
    annotation = annotate("=Arma uirumque canis", LISTED_LATIN)
    assert annotation.export("text").decode().splitlines() == [
        "=Arma uirumque canis",
        "\tArma\tarma\tnoun acc. pl. neut.",
        "\tuirum\tuir\tnoun acc. sg. masc.",
        "\tque\tque\tconj.",
        "\tcanis\tcanis\tnoun nom. sg. masc.\t[ambiguous: or cano]",
    ]
    table = list(csv.DictReader(io.StringIO(annotation.export("csv").decode("utf-8-sig"))))
    assert [row["word"] for row in table] == ["'=", "Arma", "uirumque", "uirumque", "canis"]
    assert (table[-1]["status"], table[-1]["alternatives"]) == ("ambiguous", "cano")
    last = json.loads(annotation.export("json"))["sentences"][0]["words"][-1]["tokens"][0]
    assert last["alternatives"][0]["morphology"] == "verb pres. ind. act. 2 sg."


def test_a_passages_words_are_placed_in_its_untouched_text():
    text = "Ae\u0301neas (λόγος) ui-\nrumque."
    placed = words_of(text, LISTED_LATIN)
    assert [(text[start:end], word.text) for start, end, word in placed] == [
        ("Ae\u0301neas", "Aéneas"),
        ("ui-\nrumque", "uirumque"),
    ]
