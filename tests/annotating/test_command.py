"""`damsym annotate`, with the annotators that ship."""

import json
import os
import subprocess
import sys

import pytest

from tests.annotating.support import rows
from tests.interfaces.test_commands import damsym
from tests.support import INSTALLED


def tokens(code, text, *options):
    answer = json.loads(damsym("annotate", "--lang", code, "--format", "json", *options, "-", input=text).stdout)
    return [token for sentence in answer["sentences"] for word in sentence["words"] for token in word["tokens"]]


@pytest.mark.parametrize(
    ("code", "text", "form", "lemma", "morphology"),
    [
        ("lat", "Senatus populusque urbem defendit.", "urbem", "urbs", "noun acc. sg. fem."),
        ("grc", "καὶ εἶπεν ὁ θεός.", "εἶπεν", "λέγω", "verb aor. ind. act. 3 sg."),
        ("chu", "и рече имъ исоусъ.", "рече", "рещи", "verb aor. ind. act. 3 sg."),
    ],
)
def test_a_word_gets_its_lemma_and_morphology(code, text, form, lemma, morphology):
    assert (form, lemma, morphology) in [(t["form"], t["lemma"], t["morphology"]) for t in tokens(code, text)]


@pytest.mark.parametrize(
    ("code", "word", "parts"),
    [
        ("lat", "populusque", ["populus", "que"]),
        ("ara", "وقال", ["و", "قال"]),
        ("syc", "ܘܐܡܪ", ["ܘ", "ܐܡܪ"]),
        ("cop", "ⲡⲛⲟⲩⲧⲉ", ["ⲡ", "ⲛⲟⲩⲧⲉ"]),
    ],
)
def test_clitics_are_split_under_a_range_line(code, word, parts):
    written = rows(damsym("annotate", "--lang", code, "-", input=word).stdout)
    assert [row[:2] for row in written] == [["1-2", word], ["1", parts[0]], ["2", parts[1]]]


@pytest.mark.parametrize("language", list(INSTALLED), ids=lambda language: language.code)
def test_every_sample_is_annotated_and_comes_out_the_same_a_second_time(language):
    written = damsym("annotate", "--lang", language.code, language.sample).stdout
    assert all("_" not in row[2:4] for row in rows(written) if row[0].isdigit())
    assert damsym("annotate", "--lang", language.code, "-", input=written).stdout == written


def test_a_slavonic_sentence_gets_a_tree():
    parsed = {token["form"]: token for token in tokens("chu", "и рече имъ исоусъ.", "--parse")}
    assert [form for form, token in parsed.items() if token["head"] == 0] == ["рече"]
    assert (parsed["исоусъ"]["head"], parsed["исоусъ"]["relation"]) == (2, "nsubj")


def test_parsing_without_a_parser_is_an_error():
    refused = damsym("annotate", "--lang", "lat", "--parse", "-", input="Fiat lux.")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "Latin has no parser" in refused.stderr


def test_the_command_opens_no_library_and_loads_no_server(tmp_path):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "damsym", "annotate", "--lang", "lat", "-"],
        env=os.environ | {"DAMSYM_HOME": str(tmp_path / "home")},
        input="Fiat lux.",
        capture_output=True,
        text=True,
        check=True,
    )
    assert [row[1] for row in rows(done.stdout)] == ["Fiat", "lux", "."]
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"flask", "opensearchpy", "sqlalchemy", "torch"}
    assert not (tmp_path / "home").exists()


def test_a_word_is_analysed_without_its_sandhi_and_keeps_its_form():
    assert [(t["form"], t["lemma"]) for t in tokens("san", "bahavo devair")] == [("bahavo", "bahu"), ("devair", "deva")]


def test_conllu_with_spaces_for_tabs_is_refused_and_not_taken_for_prose():
    command = [sys.executable, "-m", "damsym", "annotate", "--lang", "lat", "-"]
    result = subprocess.run(command, input="1 Arma _ _ _ _ _ _ _ _\n", capture_output=True, text=True)
    assert (result.returncode, "between tabs" in result.stderr) == (1, True)
