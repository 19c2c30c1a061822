import json

import pytest

from damsym import InputError
from tests.support import read

GOSPEL = {
    "Title": "Evangelie",
    "Epoch": "Old Church Slavonic",
    "Century": "11th century",
    "Area": "not given",
    "Content": "искони  бѣ\0 <b>с</b>лово\n\nи слово бѣ оу б҃а",
}


def editions(write, *documents):
    return list(read(write("DIACU_1.0.json", json.dumps({"Documents": documents}, indent=2))))


def test_each_document_with_a_text_is_a_work_cited_by_line(write):
    letter = {"Title": "", "Original_title": "Грамота", "Content": "поклонъ"}
    gospel, letter = editions(write, GOSPEL, {"Title": "Lost", "Content": " "}, letter)
    assert [unit[:2] for unit in gospel.units] == [("1", "искони бѣ слово"), ("2", "и слово бѣ оу б҃а")]
    assert (gospel.work.traits, gospel.work.place) == ({"variety": "Old Church Slavonic"}, "")
    assert letter.work.title == "Грамота"


def test_a_century_describes_the_edition_and_does_not_date_the_work(write):
    (gospel,) = editions(write, GOSPEL)
    assert (gospel.work.dates, gospel.description) == (None, "11th century")


def test_a_document_without_content_is_reported(write):
    with pytest.raises(InputError, match="Document 2 has no text"):
        editions(write, GOSPEL, {"Title": "Psaltir", "Text": "блаженъ мѫжь"})


def test_a_file_that_was_cut_short_is_reported(write):
    with pytest.raises(InputError, match="not valid JSON"):
        list(read(write("a.json", json.dumps({"Documents": [GOSPEL]})[:-5])))
