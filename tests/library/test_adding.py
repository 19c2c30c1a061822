import shutil
import tarfile
import zipfile
from pathlib import Path

import pytest

from damsym import InputError, NotFoundError
from tests.support import chapters, codes, tei, texts

FIRST, SECOND = "In principio erat lux uera.", "Et lux in tenebris lucet."


def causes(problems):
    return {Path(problem.file).name: problem.cause for problem in problems}


def test_bad_files_are_reported_and_the_rest_go_in(library, write, tmp_path):
    write("c/a-broken.xml", "<TEI><text>")
    write("c/b-good.xml", tei(chapters(FIRST)))
    write("c/english.xml", tei(chapters("Light"), lang="eng"))
    write("c/greek.txt", "Ἐν ἀρχῇ ἦν ὁ λόγος.")
    write("c/notes-only.xml", tei("<note>Nihil</note>"))
    write("c/picture.png", b"\x89PNG")
    write("c/README.txt", "About this corpus")
    (tmp_path / "c/link.txt").symlink_to("nowhere")
    report = library.add(tmp_path / "c", tmp_path / "missing", lang="lat")
    assert (report.added, sorted(causes(report.skipped))) == (1, ["english.xml", "picture.png"])
    failed = causes(report.failed)
    assert "not well-formed" in failed.pop("a-broken.xml")
    assert "not in the script of Latin" in failed.pop("greek.txt")
    assert failed == {
        "link.txt": "No such file or directory.",
        "notes-only.xml": "It has no text.",
        "missing": "There is no such file or folder.",
    }
    assert texts(library.search("lux", "lat")) == [FIRST]


def test_tei_states_its_language_and_plain_text_must_be_told(library, write):
    report = library.add(write("a.xml", tei(chapters("Φῶς ἐκ φωτός."), lang="grc")), write("b.txt", FIRST))
    assert (report.languages, list(causes(report.failed))) == (["grc"], ["b.txt"])
    assert "--lang" in report.failed[0].cause


def test_adding_again_replaces_and_keeps_the_ids_of_unchanged_passages(library, write):
    library.add(write("a.xml", tei(chapters(FIRST, SECOND), urn="urn:cts:x:a.b.c")))
    before = {hit.text: hit.id for hit in library.search("lux", "lat").hits}
    report = library.add(write("elsewhere/b.xml", tei(chapters(FIRST, "Fiat lux noua."), urn="urn:cts:x:a.b.c")))
    after = {hit.text: hit.id for hit in library.search("lux", "lat").hits}
    assert (report.added, report.replaced, set(after)) == (0, 1, {FIRST, "Fiat lux noua."})
    assert after[FIRST] == before[FIRST]
    assert library.concordance("lux", "lat", all_editions=True).total == 2
    with pytest.raises(NotFoundError):
        library.passage(before[SECOND])


def test_a_plain_file_is_the_same_edition_by_any_path_and_after_a_move(library, write, tmp_path):
    library.add(write("texts/a.txt", FIRST), lang="lat", author="Iohannes", date="90-110", genre="gospel")
    assert library.add(tmp_path / "texts/../texts", lang="lat").unchanged == 1
    shutil.move(tmp_path / "texts", tmp_path / "moved")
    assert library.add(tmp_path / "moved", lang="lat").unchanged == 1
    assert library.add(write("moved/a.txt", SECOND), lang="lat").replaced == 1
    (hit,) = library.search("lux", "lat").hits
    assert (hit.text, hit.author, hit.date, hit.facets["genre"]) == (SECOND, "Iohannes", "90–110 CE", ["Gospel"])
    assert str(tmp_path) not in repr(hit)


def test_files_of_one_name_in_two_folders_are_two_works(library, write):
    library.add(write("one/book1.txt", FIRST), lang="lat")
    library.add(write("two/book1.txt", SECOND), lang="lat")
    assert library.concordance("lux", "lat").total == 2


def test_a_second_file_with_the_same_urn_does_not_overwrite_the_first(library, write):
    files = [write(f"{n}.xml", tei(chapters(text), urn="urn:cts:x:a.b.c")) for n, text in enumerate([FIRST, SECOND])]
    assert "as does" in library.add(*files).failed[0].cause
    assert texts(library.search("lux", "lat")) == [FIRST]


def test_a_bad_new_version_leaves_the_old_one(library, write):
    library.add(write("a.xml", tei(chapters(FIRST))))
    assert library.add(write("a.xml", tei(chapters(SECOND))[:-20])).failed
    assert texts(library.search("lux", "lat")) == [FIRST]


def test_new_details_alone_take_effect(library, write):
    library.add(path := write("a.txt", FIRST), lang="lat")
    assert library.search("lux", "lat").hits[0].author == "Anonymous"
    library.add(path, lang="lat", author="Iohannes")
    assert library.search("lux", "lat").hits[0].author == "Iohannes"


def test_archives_are_read_and_cannot_write_outside_themselves(library, write, tmp_path):
    with tarfile.open(tmp_path / "a.tar.xz", "w:xz") as tar:
        tar.add(write("one.txt", FIRST), f"../../..{tmp_path}/escaped.txt")
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as zipped:
        zipped.writestr("texts/two.txt", SECOND)
    archives = [tmp_path / "a.tar.xz", tmp_path / "b.zip", write("c.zip", "not a zip")]
    report = library.add(*archives, lang="lat")
    assert (report.added, list(causes(report.failed))) == (2, ["c.zip"])
    assert not (tmp_path / "escaped.txt").exists()
    assert library.add(*archives, lang="lat").unchanged == 2


def test_the_sample_is_flagged_and_gives_way_to_real_texts(library, write):
    library.add_sample()
    assert "sample" in codes(library.search("lux", "lat"))
    library.add(write("a.txt", FIRST), lang="lat")
    library.add_sample()
    result = library.search("lux", "lat")
    assert (texts(result), result.searched.sample) == ([FIRST], False)
    assert library.concordance("φῶς", "grc").searched.sample


def test_works_and_single_editions_are_listed_and_removed(library, write):
    for name in ("a.b.one", "a.b.two", "a.c.one"):
        library.add(write(f"{name}.xml", tei(chapters(FIRST), urn=f"urn:cts:x:{name}")))
    assert [(work.id, len(work.editions)) for work in library.works()] == [("urn:cts:x:a.b", 2), ("urn:cts:x:a.c", 1)]
    with pytest.raises(InputError, match="Several works"):
        library.remove("Opus")
    with pytest.raises(NotFoundError):
        library.remove("urn:cts:x:a.c", "urn:cts:x:a")
    assert library.remove("urn:cts:x:a.b.one", "urn:cts:x:a.c") == ["urn:cts:x:a.b.one", "urn:cts:x:a.c.one"]
    assert [hit.edition_id for hit in library.search("lux", "lat").hits] == ["urn:cts:x:a.b.two"]
    library.remove("opus")
    assert (library.works(), library.search("lux", "lat").empty.code) == ([], "nothing_indexed")
