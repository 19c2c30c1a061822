import pytest

from damsym.ingest.readers import UnknownFormatError
from tests.support import read

MASS = "[Introitus]\n!Ps 24:1\nv. Ad te levávi ánimam meam.\n&Gloria\n\n[Oratio]\nExcita, Dómine.\n$Qui vivis\n"


@pytest.mark.parametrize(
    ("name", "content", "form"),
    [
        ("a.txt", MASS, "Divinum Officium"),
        ("a.txt", MASS.replace("\n", "\r\n").encode("utf-16"), "Divinum Officium"),
        ("a.tt", '<meta author="Besa">\n<norm norm="ⲁⲩⲱ">\nⲁⲩⲱ\n</norm>\n</meta>\n', "TreeTagger"),
        ("a.json", '{"basil": {"sections": [{"id": "creed", "role": "all", "content": ["ⲁⲙⲏⲛ"]}]}}', "liturgy JSON"),
    ],
)
def test_a_format_that_is_not_read_is_refused_by_its_name(write, name, content, form):
    with pytest.raises(UnknownFormatError, match=form):
        list(read(write(name, content)))


def test_versicles_and_responses_typed_as_plain_text_are_read(write):
    path = write("a.txt", "[Preces]\nV. Dominus vobiscum.\nR. Et cum spiritu tuo\n& cetera.\nV. Oremus!\n")
    assert len(list(next(read(path)).units)) == 5
