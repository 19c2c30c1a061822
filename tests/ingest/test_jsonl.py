import pytest

from damsym import InputError
from damsym.ingest.readers import UnknownFormatError
from tests.ingest.test_table import cited
from tests.support import read


@pytest.mark.parametrize(
    "content",
    [
        '{"_id": "1.10", "text": "Fiat lux"}\n{"_id": "2", "text": "\\u03c6\\u1ff6\\u03c2"}\n',
        '\ufeff{"ref": 1.10, "Text": "Fiat lux"}\r\n\r\n{"text": ["φῶς"], "ref": 2}\r\n{"text": null}',
        '[\n {"id": "1.10",\n  "content": "Fiat lux"},\n {"id": 2, "content": "φῶς"}\n]',
    ],
)
def test_records_read_the_same_however_they_were_saved(write, content):
    assert cited(write("a.jsonl", content)) == [("1.10", "Fiat lux"), ("2", "φῶς")]


def test_nested_metadata_describes_the_work_whatever_the_file_is_called(write):
    (edition,) = read(write("a.json", '{"text": "Arma cano", "lang": "lat", "metadata": {"author": "Vergil"}}'))
    assert (edition.work.author, edition.language) == ("Vergil", "lat")


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ('{"text": "Et facta', "Line 2 is not valid JSON"),
        ('"Et facta est"', "Line 2 is not a record"),
        ('{"txet": "Et facta est"}', "Line 2 has no “text”"),
        ('{"text": {"la": "Et facta est"}}', "Line 2: “text” is neither"),
        pytest.param("[" * 100_000, "Line 2 is nested too deeply", id="nested"),
    ],
)
def test_a_faulty_record_is_named_by_its_line(write, second, cause):
    with pytest.raises(InputError, match=cause):
        cited(write("a.jsonl", '{"text": "Fiat lux"}\n' + second))


def test_records_of_metadata_are_no_text(write):
    with pytest.raises(UnknownFormatError, match="“author”, “died”"):
        cited(write("a.jsonl", '{"author": "Augustine", "died": 430}'))
