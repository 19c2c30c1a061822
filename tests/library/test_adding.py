import shutil
import subprocess
import tarfile
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from damsym import Edition, InputError, Library, NotFoundError, Reader, Unit, Work
from damsym.engine.language.edition import UNCORRECTED
from tests.support import LATIN, chapters, codes, tei, texts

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
        "missing": "There is no such file, folder or collection.",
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


def test_a_file_that_names_no_language_is_recognised_by_its_text(library, write, tmp_path):
    write("c/latin.txt", "In principio erat Verbum, et Verbum erat apud Deum. Hoc erat in principio.")
    write("c/greek.txt", "e)n a)rxh=| h)=n o( lo/gos")
    write("c/syriac.txt", "ܒܪܫܝܬ ܐܝܬܘܗܝ ܗܘܐ ܡܠܬܐ")
    write("c/english.txt", "In the beginning was the Word, and the Word was with God, and the Word was God.")
    report = library.add(tmp_path / "c")
    assert (sorted(report.languages), causes(report.skipped)) == (
        ["grc", "lat", "syc"],
        {"english.txt": "It is in English."},
    )
    assert texts(library.search("λόγος", "grc")) == ["ἐν ἀρχῇ ἦν ὁ λόγος"]


def test_copies_and_further_editions_are_reported(library, write):
    editions = [write(f"{n}.xml", tei(chapters(*[SECOND] * n), urn=f"urn:cts:x:a.b.v{n}")) for n in (2, 1)]
    report = library.add(write("a.txt", FIRST), write("copy.txt", FIRST), *editions, lang="lat")
    duplicated = causes(report.duplicated)
    assert duplicated.pop("copy.txt").endswith("a.txt.")
    assert duplicated == {"1.xml": "A further edition of Auctor, Opus."}


def test_a_table_added_again_loses_the_works_that_left_it_and_keeps_the_others_ids(library, write):
    library.add(write("t.csv", f"title,text\nA,{FIRST}\nB,{SECOND}\nC,Fiat lux.\n"), lang="lat")
    before = {work.title: work.id for work in library.works()}
    assert library.add(write("t.csv", f"title,text\nC,Fiat lux.\nB,{SECOND}\n"), lang="lat").unchanged == 2
    assert {work.title: work.id for work in library.works()} == {"B": before["B"], "C": before["C"]}
    assert library.concordance("lux", "lat").total == 2


def test_an_edition_in_parts_is_read_once(library, write, tmp_path):
    write("c/homer.iliad.part.1.tess", "<hom. il. 1.1>\tμῆνιν ἄειδε θεὰ\n")
    second = write("c/homer.iliad.part.2.tess", "<hom. il. 2.1>\tἄλλοι μέν ῥα θεοί\n")
    assert (library.add(tmp_path / "c").added, library.add(second).unchanged) == (1, 1)
    assert library.concordance("θεοί", "grc").hits[0].citation == "2.1"


def test_a_named_collection_is_fetched_and_gives_its_licence(library, write, tmp_path):
    write("repository/texts/a.txt", FIRST)
    write("repository/other/b.txt", SECOND)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm texts"):
        subprocess.run(["git", *command.split()], cwd=tmp_path / "repository", check=True)
    url = (tmp_path / "repository").as_uri()
    tables = write("tables/collections.csv", f"name,url,folders,licence\nmine,{url},texts,CC0\n").parent
    ours = Library(library.home, languages=[replace(LATIN, tables=tables)])
    assert (ours.add("mine").added, ours.add("mine").unchanged) == (1, 1)
    assert [(hit.text, hit.licence) for hit in ours.search("lux", "lat").hits] == [(FIRST, "CC0")]
    assert ours.add(url, lang="lat").added == 2


def test_a_plugin_can_bring_a_reader(library, write):
    def read(path):
        yield Edition("", Work("", "Auctor", "Opus"), [Unit("1", path.read_text()[::-1])])

    ours = Library(
        library.home, languages=[replace(LATIN, readers=(Reader(name="mirror", read=read, suffixes=(".m",)),))]
    )
    ours.add(write("a.m", "xul taiF"), lang="lat")
    assert texts(ours.search("lux", "lat")) == ["Fiat lux"]


def test_uncorrected_ocr_can_be_filtered_by_edition(library, write):
    def read(path):
        for name, traits in (("clean", {}), ("raw", UNCORRECTED)):
            yield Edition(f"x:{name}", Work("x:work", "Auctor", "Opus"), [Unit("1", f"Lux {name}")], traits=traits)

    ours = Library(library.home, languages=[replace(LATIN, readers=(Reader(name="two", read=read, suffixes=(".2",)),))])
    ours.add(write("a.2", "."), lang="lat")
    assert texts(ours.search("lux", "lat", quality="uncorrected ocr")) == ["Lux raw"]
    assert texts(ours.search("lux", "lat", exclude_quality="uncorrected ocr")) == ["Lux clean"]


def test_a_small_file_does_not_wipe_out_a_large_one_of_the_same_identifier(library, write):
    library.add(write("whole.xml", tei(chapters(*[FIRST] * 5), urn="urn:cts:x:a.b.c")))
    assert (
        "far more text" in library.add(write("part.xml", tei(chapters(SECOND), urn="urn:cts:x:a.b.c"))).failed[0].cause
    )
    report = library.add(write("new.xml", tei(chapters(*[SECOND] * 4), urn="urn:cts:x:a.b.c")))
    assert "whole.xml" in report.duplicated[0].cause


def test_a_work_that_fails_to_be_read_again_is_not_taken_for_gone(library, write):
    library.add(write("t.csv", f"title,text\nA,{FIRST}\nB,{SECOND}\n"), lang="lat")
    report = library.add(write("t.csv", f"title,text\nA,{FIRST}\nC,Ἐν ἀρχῇ ἦν ὁ λόγος\n"), lang="lat")
    assert (list(causes(report.failed)), report.removed, library.concordance("lux", "lat").total) == (
        ["t.csv (C)"],
        0,
        2,
    )


def test_a_work_keeps_its_id_and_date_when_its_table_grows_or_retitles_it(library, write):
    library.add(write("t.csv", f"title,text\nA,{FIRST}\n"), lang="lat", date=400)
    (before,) = library.works()
    for title, text in (("A", f"{FIRST} Amen."), ("Alpha", f"{FIRST} Amen.")):
        library.add(write("t.csv", f"title,text\n{title},{text}\nB,{SECOND}\n"), lang="lat")
        work, _ = library.works()
        assert (work.title, work.id, work.date) == (title, before.id, "400 CE")


def test_the_same_text_in_two_archives_is_two_editions(library, tmp_path):
    for name in ("one", "two"):
        with zipfile.ZipFile(tmp_path / f"{name}.zip", "w") as zipped:
            zipped.writestr(f"{name}.txt", FIRST)
        assert library.add(tmp_path / f"{name}.zip", lang="lat").added == 1
    assert "holds one work" in library.add(tmp_path / "one.zip", lang="lat", title="Una").failed[0].cause


def test_adding_a_file_in_the_right_language_takes_it_out_of_the_wrong_one(library, write):
    library.add(path := write("a.txt", FIRST), lang="san")
    assert library.add(path, lang="lat").removed == 1
    assert ([work.language for work in library.works()], library.status().problems) == (["lat"], [])
