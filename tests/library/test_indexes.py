"""The catalog is the truth: whatever happens to an index, a search is right or says what is wrong."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from damsym import DamsymError, EngineError, Library
from damsym.engine.catalog import tables
from tests.support import codes, texts


class CrashError(Exception):
    pass


def crashing(library):
    """The same library, in a process that dies once it has sent passages to the index."""

    def progress(task, done=0, total=None):
        if task.startswith("Indexing") and done:
            raise CrashError

    return Library(library.home, progress=progress)


def cluster_indexes(library):
    return library._indexes.cluster.request("GET", f"/{library._indexes.alias('lat')}*/_alias")


@pytest.fixture
def filled(library, write):
    library.add(write("a.txt", "Fiat lux prima."), lang="lat")
    return library


def test_an_interrupted_add_shows_nothing_of_itself_until_sync_finishes_it(filled, write):
    with pytest.raises(CrashError):
        crashing(filled).add(write("a.txt", "Fiat lux altera."), write("b.txt", "Et lux tertia."), lang="lat")
    result = filled.search("lux", "lat")
    assert (texts(result), "not_indexed" in codes(result)) == (["Fiat lux prima."], True)
    assert "damsym sync" in filled.status().problems[0]
    filled.sync()
    assert sorted(texts(filled.search("lux", "lat"))) == ["Et lux tertia.", "Fiat lux altera."]
    assert filled._indexes.cluster.request("GET", f"/{filled._indexes.alias('lat')}/_count")["count"] == 2


def test_an_interrupted_rebuild_leaves_the_old_index_serving(filled):
    with pytest.raises(CrashError):
        crashing(filled).rebuild()
    assert filled.search("lux", "lat").total == 1
    filled.sync()
    assert len(cluster_indexes(filled)) == 1


def test_a_rebuild_swaps_the_alias_while_searches_go_on(filled):
    old, expected = cluster_indexes(filled), filled.search("lux", "lat").hits
    with ThreadPoolExecutor() as threads:
        rebuilds = threads.submit(lambda: [Library(filled.home).rebuild("lat") for _ in range(3)])
        while not rebuilds.done():
            assert filled.search("lux", "lat").hits == expected
        rebuilds.result()
    ((name, entry),) = cluster_indexes(filled).items()
    assert (name in old, list(entry["aliases"])) == (False, [filled._indexes.alias("lat")])


def test_two_adds_at_once_both_arrive(library, write):
    files = [write(f"{number}.txt", "Fiat lux.\n\n" * 50 * number) for number in (1, 2, 3)]
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda file: Library(library.home).add(file, lang="lat"), files))
    assert (library.concordance("lux", "lat").total, library.status().problems) == (300, [])


def test_many_small_adds_leave_one_file_of_word_arrays(filled, write):
    for number in range(3):
        filled.add(write(f"{number}.txt", f"Lux {'noua ' * number}"), lang="lat")
    assert (filled.concordance("lux", "lat").total, len(list((filled.home / "arrays/lat").iterdir()))) == (4, 1)


@pytest.mark.parametrize("loss", ["index", "passages", "arrays"])
def test_lost_derived_data_is_an_error_that_sync_mends(filled, loss):
    (name,), request = cluster_indexes(filled), filled._indexes.cluster.request
    if loss == "index":
        request("DELETE", f"/{name}")
    elif loss == "passages":
        request("POST", f"/{name}/_delete_by_query", {"query": {"match_all": {}}}, refresh="true")
    else:
        shutil.rmtree(filled.home / "arrays")
    reopened = Library(filled.home)
    with pytest.raises(EngineError, match="damsym sync"):
        reopened.search("lux", "lat")
    reopened.sync()
    assert reopened.search("lux", "lat").total == 1


def test_a_write_that_opensearch_refuses_is_not_published(filled, write):
    (name,) = cluster_indexes(filled)
    filled._indexes.cluster.request("PUT", f"/{name}/_settings", {"index.blocks.write": True})
    with pytest.raises(EngineError, match=r"(?s)blocked.*saved in the catalog"):
        filled.add(write("b.txt", "Et lux altera."), lang="lat")
    assert "not_indexed" in codes(filled.search("lux", "lat"))
    filled.rebuild()
    assert filled.search("lux", "lat").total == 2


def test_the_index_holds_no_running_text(filled):
    (hit,) = filled._indexes.cluster.request("GET", f"/{filled._indexes.alias('lat')}/_search")["hits"]["hits"]
    assert "lux" not in str(hit)


def test_the_migrations_make_the_declared_tables(library):
    with library._catalog.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_a_catalog_from_a_newer_version_is_left_alone(library):
    with closing(sqlite3.connect(library.home / "catalog.sqlite")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DamsymError, match="newer DaMSym"):
        Library(library.home)
