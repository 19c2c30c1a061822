"""The pieces that the small models share."""

from itertools import product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from damsym.engine.errors import InputError
from damsym.models import conllu, storage
from damsym.models.hashing import Strings, Table, joined, keys
from damsym.models.layers import BiLSTM
from damsym.models.parser.model import best_tree
from tests.models.trees import is_tree

words = st.text("abλ𐌰", max_size=8)


@given(st.lists(words, max_size=3), words, words, words)
def test_a_stretch_and_a_join_hash_as_the_string_that_they_spell(others, before, middle, after):
    whole, parts = Strings([*others, before + middle + after]), Strings([before, middle, middle + after])
    row = np.array([len(others)])
    assert whole.stretch(row, len(before), len(before + middle)) == parts.whole()[1]
    assert joined(parts.whole()[:1], parts.lengths[:1], parts.whole()[2:]) == whole.whole()[-1]


@given(st.lists(words), st.lists(words))
def test_a_table_finds_each_row_of_each_key(held, wanted):
    held_keys, wanted_keys = np.sort(keys(Strings(held).whole())), keys(Strings(wanted).whole())
    places, rows = Table(held_keys).matches(wanted_keys)
    assert list(np.bincount(places, minlength=len(wanted))) == [held.count(word) for word in wanted]
    assert (held_keys[rows] == wanted_keys[places]).all()


def test_arrays_come_back_from_their_file_with_matrices_rounded(tmp_path):
    matrix = np.random.default_rng(0).normal(size=(5, 40)).astype(np.float32)
    arrays = {"matrix": matrix, "numbers": np.array([0, 2**39, 7]), "signed": np.array([-1, 3])}
    storage.save(tmp_path / "a.npz", {**arrays, "lines": storage.pack_lines(["", "λόγος"])})
    loaded = storage.load(tmp_path / "a.npz")
    assert loaded["matrix"] == pytest.approx(matrix, abs=0.02)
    assert [list(loaded[name]) for name in ("numbers", "signed")] == [[0, 2**39, 7], [-1, 3]]
    assert storage.unpack_lines(loaded["lines"]) == ["", "λόγος"]


def test_the_recurrent_layer_agrees_with_pytorch():
    torch.manual_seed(0)
    theirs, rows, lengths = torch.nn.LSTM(6, 4, bidirectional=True), torch.randn(9, 6), [3, 1, 5]
    ours = BiLSTM({f"layer.{name}": weight.numpy() for name, weight in theirs.state_dict().items()}, "layer")
    expected = torch.cat([theirs(sentence)[0] for sentence in rows.split(lengths)]).detach().numpy()
    assert ours(rows.numpy(), np.array(lengths)) == pytest.approx(expected, abs=1e-5)


@given(st.integers(1, 4), st.integers(0, 1000))
def test_the_tree_is_the_best_of_all_that_have_one_root(length, seed):
    scores = np.random.default_rng(seed).normal(size=(length, length + 1)).astype(np.float32)
    trees = [heads for heads in product(range(length + 1), repeat=length) if is_tree(heads)]
    assert tuple(best_tree(scores)) == max(trees, key=lambda heads: scores[range(length), heads].sum())


def test_conllu_is_written_as_it_was_read():
    rows = ["1-2 virumque _", "1 virum uir", "2 que que", "2.1 cano cano"]
    text = "# text = virumque\n" + "".join(row.replace(" ", "\t") + "\t_" * 7 + "\n" for row in rows) + "\n"
    (sentence,) = conllu.read(text.replace("\n", "\r\n"))
    assert conllu.write([sentence]) == text
    assert [(form, len(tokens)) for form, tokens in sentence.written_words()] == [("virumque", 2)]


def test_empty_cells_and_spare_ones_are_as_a_spreadsheet_means_them():
    assert conllu.read("1\tarma" + "\t" * 12)[0].rows == [conllu.Row("1", "arma")]


def test_a_line_that_is_not_conllu_is_named():
    with pytest.raises(InputError, match="Line 2"):
        conllu.read("1\tarma\n2 virum\n")
