"""A language from another package gets all that the built-in ones have."""

import json
from dataclasses import replace

import pytest

from damsym import STANDARD_FACETS, EngineError, Facet, InputError, Library
from damsym.engine.language.registry import Registry
from tests.support import HEBREW, INSTALLED, LATIN, LATIN_WITH_ENCODER, HashingEncoder, HebrewAnalyzer, texts


@pytest.mark.parametrize("name", ["lat", "LAT", "latin", " Latin ", "la", "la-VA"])
def test_a_language_is_known_by_code_name_or_tag(name):
    assert INSTALLED.get(name).code == "lat"


def test_an_unknown_language_is_answered_with_the_installed_ones():
    with pytest.raises(InputError, match=r"Unknown language “klingon”.*lat \(Latin\)"):
        INSTALLED.get("klingon")


def test_entry_points_load_and_a_broken_one_is_skipped(write, tmp_path, monkeypatch, caplog):
    write("more-1.dist-info/METADATA", "Name: more\nVersion: 1\n")
    points = "[damsym.languages]\nhbo = tests.support:HEBREW\nbad = no_such_module:X\nodd = tests.support:tei\n"
    write("more-1.dist-info/entry_points.txt", points)
    monkeypatch.syspath_prepend(tmp_path)
    assert {"hbo", "lat", "grc"} <= {language.code for language in Registry.installed()}
    assert "no_such_module:X was skipped" in caplog.text
    assert "not a damsym.Language" in caplog.text


def test_a_plugins_facet_counts_and_filters(library, write):
    initial = Facet("initial", "Initial", lambda work: [work.title[0]])
    ours = Library(library.home, languages=[replace(HEBREW, facets=(*STANDARD_FACETS, initial))])
    ours.add(write("Genesis.txt", "יְהִי אוֹר וַיְהִי אוֹר"), write("Psalms.txt", "בְּאוֹרְךָ נִרְאֶה אוֹר"), lang="hbo")
    result = ours.concordance("אור", "hbo")
    assert [(value.value, value.count) for value in result.facets["initial"]] == [("G", 2), ("P", 1)]
    assert [hit.work for hit in ours.search("אור", "hbo", initial="P").hits] == ["Psalms"]
    assert [hit.work for hit in ours.search("אור", "hbo", exclude_initial="P").hits] == ["Genesis"]


def test_a_plugins_template_reaches_the_index(library, write):
    template = write("lat.json", json.dumps({"settings": {"number_of_shards": 3}}))
    ours = Library(library.home, languages=[replace(LATIN_WITH_ENCODER, template=template)])
    ours.add(write("a.txt", "\n\n".join(f"Lux {'et ' * n}tenebrae." for n in range(30))), lang="lat")
    (settings,) = ours._indexes.cluster.request("GET", f"/{ours._indexes.alias('lat')}/_settings").values()
    assert settings["settings"]["index"]["number_of_shards"] == "3"
    assert ours.search("lux", "lat", pool=7).total == 7


@pytest.mark.parametrize("vector", [{"method": {"engine": "faiss"}}, {"mode": "on_disk"}])
def test_a_template_that_would_kill_the_node_is_refused(library, write, vector):
    template = write("lat.json", json.dumps({"mappings": {"properties": {"vector": vector}}}))
    ours = Library(library.home, languages=[replace(LATIN_WITH_ENCODER, template=template)])
    with pytest.raises(InputError, match='"engine": "lucene"'):
        ours.add(write("a.txt", "Fiat lux."), lang="lat")


def test_a_changed_analyzer_stops_searches_until_the_index_follows(library, write):
    class Newer(HebrewAnalyzer):
        version = "2"

        def loose(self, strict):
            return super().loose(strict).replace("ם", "מ")

    Library(library.home, languages=[HEBREW]).add(write("a.txt", "אלהים"), lang="hbo")
    ours = Library(library.home, languages=[replace(HEBREW, analyzer=Newer())])
    with pytest.raises(EngineError, match="damsym sync"):
        ours.concordance("אלהים", "hbo")
    ours.sync()
    assert texts(ours.concordance("אלהימ", "hbo")) == ["אלהים"]


def test_an_index_is_never_queried_with_another_encoder(library, write):
    Library(library.home, languages=[LATIN_WITH_ENCODER]).add(write("a.txt", "Fiat lux."), lang="lat")
    ours = Library(library.home, languages=[replace(LATIN, encoder=HashingEncoder("hashing-2"))])
    with pytest.raises(EngineError, match="hashing-1, which is gone"):
        ours.search("lux", "lat")
    ours.sync()
    assert ours.search("lux", "lat").encoder == "hashing-2"
