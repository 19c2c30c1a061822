"""Authors, dates and genres: from the files, the plugin's tables and the curator's."""

import csv

import pytest

from damsym import InputError
from damsym.engine.tables import AUTHOR_COLUMNS, WORK_COLUMNS, dates_in, listed, name_key
from tests.support import INSTALLED, chapters, tei


def created(first, last):
    return f'<profileDesc><creation><date notBefore="{first:04}" notAfter="{last:04}"/></creation></profileDesc>'


@pytest.fixture
def add(library, write):
    def add(title, author, **more):
        report = library.add(
            write(f"{title}.xml", tei(chapters(f"Lux in {title}."), author=author, title=title, **more))
        )
        return next(work for work in library.works("lat") if work.title == title), report

    return add


def test_an_authors_spellings_are_one_author_and_his_imitator_is_another(add, library):
    for title, author in [("A", "Augustinus"), ("B", "Augustine, Saint"), ("C", "Cyprianus"), ("D", "Pseudo-Cyprian")]:
        add(title, author)
    authors = {hit.work: hit.author for hit in library.concordance("lux", "lat").hits}
    assert authors["A"] == authors["B"] == "Augustine"
    assert authors["C"] != authors["D"]
    assert library.concordance("lux", "lat", author="Augustinus").total == 2


def test_a_files_date_stands_only_if_it_narrows_the_authors_years(add):
    precise, _ = add("A", "Augustine", header=created(397, 401))
    assert precise.date == "397–401 CE"
    assert "table" not in precise.date_source
    for title, years in [("B", (30, 800)), ("C", (1893, 1893))]:
        vague, _ = add(title, "Augustine", header=created(*years))
        assert vague.date.endswith("–430 CE")
        assert "model-labelled" in vague.date_source


def test_an_unknown_author_stays_undated_and_is_reported(add):
    work, report = add("De rebus obscuris", "Ignotus")
    assert (work.date, work.date_source, report.undated) == (None, None, ["Ignotus, De rebus obscuris"])
    assert work.abbreviation == "Ignotus, De rebus obscuris"


def test_a_known_work_has_its_standard_abbreviation(library, write):
    library.add(write("a.xml", tei(chapters("Arma cano."), urn="urn:cts:latinLit:phi0690.phi003.perseus-lat2")))
    (hit,) = library.concordance("arma", "lat", work="verg. aen.").hits
    assert (hit.abbreviation, hit.date_to) == ("Verg. Aen.", -19)


def test_a_curators_table_of_works_overrides_all_and_can_join_works(add, library, write):
    (one, _), (other, _) = add("A", "Augustine", header=created(397, 401)), add("B", "Ignotus")
    rows = [
        "Our corrections",
        "",
        "IDs;Title;Date;Genre;Place",
        f"{one.id}|{other.id};Una;410-412;Letters;Hippo",
        "x:y;;",
    ]
    table = "\r\n".join(rows)
    assert library.describe(write("t.csv", table.encode("utf-16")), "lat").unmatched == ["x:y"]
    (work,) = library.works("lat")
    assert (work.title, work.date, work.genres, len(work.editions)) == ("Una", "410–412 CE", ["Letters"], 2)
    assert work.date_source == "the curator's table"
    assert library.concordance("lux", "lat", place="Hippo", all_editions=True).total == 2
    library.forget_descriptions("lat")
    assert len(library.works("lat")) == 2


def test_a_curators_table_of_authors_applies_to_later_texts_and_adds_to_earlier_tables(add, library, write):
    library.describe(write("a.csv", "name,aliases,earliest,latest\nIgnotus Afer,Ignotus,50 BCE,20 BCE\n"), "lat")
    library.describe(write("b.csv", "author,date\nAugustinus,400\n"), "lat")
    (unknown, _), (known, _) = add("A", "Ignotus"), add("B", "Augustinus")
    assert (unknown.author, unknown.date, known.date) == ("Ignotus Afer", "50–20 BCE", "400 CE")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("name,date\nA,late\n", "Line 2: “late” is not a year"),
        ("name,latest\nA,430\n", "both the earliest and the latest"),
        ("name,earliest,latest\nA,29,19\n", "backwards"),
        ("name,colour\nA,red\n", "“colour”"),
        ("name,place\nA,Hippo, Africa\n", "more cells"),
        ("a,b\n1,2\n", "needs a header"),
    ],
)
def test_a_bad_table_is_refused_whole(library, write, table, message):
    with pytest.raises(InputError, match=message):
        library.describe(write("t.csv", table), "lat")


@pytest.mark.parametrize("language", list(INSTALLED), ids=lambda language: language.code)
def test_the_shipped_tables_are_consistent(language):
    def rows(name):
        return list(csv.DictReader((language.tables / name).read_text(encoding="utf-8").splitlines()))

    authors, works = rows("authors.csv"), rows("works.csv")
    assert all(tuple(row) == AUTHOR_COLUMNS and None not in row.values() for row in authors)
    assert all(set(WORK_COLUMNS) <= set(row) and None not in row and None not in row.values() for row in works)
    assert any([dates_in(row) for row in (*authors, *works)])  # noqa: C419 (every row's years must parse)
    names = [key for row in authors for key in {*map(name_key, [row["name"], *listed(row["aliases"])])}]
    ids = [key for row in works for key in listed(row["ids"])]
    assert (len(names), len(ids)) == (len(set(names)), len(set(ids)))
    assert {row["author"] for row in works} <= {"", *(row["name"] for row in authors)}


def test_a_commentary_does_not_take_the_dates_of_the_author_it_is_filed_under(add):
    work, _ = add("Aeneis with a commentary", "Vergilius")
    assert work.date is None


def test_a_title_alone_does_not_make_a_text_the_vulgate(library, write):
    library.add(
        write("John.txt", "In principio erat sermo."), write("Jn.text", "#1\n1|In principio\n2|Hoc erat\n"), lang="lat"
    )
    assert [(work.author, work.date is None) for work in library.works("lat")] == [
        ("Anonymous", True),
        ("Vulgate", False),
    ]


def test_a_curator_can_date_an_anonymous_work_and_correct_what_add_was_told(library, write):
    library.add(write("sermo.txt", "Fiat lux."), lang="lat", date=300)
    library.describe(write("a.csv", "ids,date,remarks\nAnonymous/sermo,500.0,Why\n"), "lat")
    library.describe(write("b.csv", "ids,genre\nAnonymous/sermo,Sermon\n"), "lat")
    (work,) = library.works("lat")
    assert (work.date, work.genres) == ("500 CE", ["Sermon"])
