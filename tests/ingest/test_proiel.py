import pytest

from damsym import InputError
from tests.support import read


def token(form, citation="", after=" ", before=""):
    return (
        f'<token form="{form}" citation-part="{citation}" presentation-after="{after}" presentation-before="{before}"/>'
    )


def source(*sentences, name="mar", language="chu"):
    body = "".join(f"<sentence>{sentence}</sentence>" for sentence in sentences)
    return (
        f'<source id="{name}" language="{language}"><title>Codex Marianus</title><license>CC BY 4.0</license>'
        f"<printed-text-editor>Jagić</printed-text-editor><printed-text-date>1883</printed-text-date>"
        f"<div><title>Prologue</title>{body}</div></source>"
    )


@pytest.fixture
def editions(write):
    return lambda *sources: list(read(write("a.xml", f"<proiel>{''.join(sources)}</proiel>")))


def cited(edition):
    return [(unit.citation, unit.text) for unit in edition.units]


def test_a_sentence_is_divided_where_its_citation_changes(editions):
    words = token("бѣ", "JOHN 1.1") + token("слово", "JOHN 1.1", "· ") + token("се", "JOHN 1.2", "»", "«")
    assert cited(*editions(source(words))) == [("JOHN 1.1", "бѣ слово·"), ("JOHN 1.2", "«се»")]


def test_an_enclitic_stays_on_its_word_and_empty_tokens_leave_no_trace(editions):
    words = token("arma", "1") + '<token empty-token-sort="V" citation-part="9"/>' + token("virum", "1", "")
    assert cited(*editions(source(words + token("que", "1")))) == [("1", "arma virumque")]


def test_sentences_without_a_space_between_them_do_not_run_together(editions):
    first, second = next(iter(editions(source(token("свое", "1", ""), token("а", "1"))))).units
    assert (first.text, second.opens, second.text) == ("свое", "\n", "а")


def test_uncited_sentences_are_counted_within_their_division(editions):
    assert cited(*editions(source(token("слава"), token("аминъ")))) == [
        ("Prologue, sentence 1", "слава"),
        ("Prologue, sentence 2", "аминъ"),
    ]


def test_each_source_is_a_work_and_the_year_of_printing_is_not_its_date(editions):
    old, east = editions(source(token("бѣ")), source(token("бѣ"), name="pvl", language="orv"))
    assert (old.work.id, old.work.title, old.work.dates, old.work.traits) == ("proiel:mar", "Codex Marianus", None, {})
    assert (old.licence, old.description) == ("CC BY 4.0", "Jagić, 1883")
    assert (east.language, east.work.traits) == ("orv", {"variety": "Old East Slavic"})


def test_a_file_without_a_source_is_refused(editions):
    with pytest.raises(InputError, match="no <source>"):
        editions()
