import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damsym.models.encoder import default, model
from damsym.models.encoder.features import Shape, features
from damsym.models.encoder.table import sums
from tests.support import GREEK, INSTALLED, LATIN

SAYINGS = {
    "eng": ["The king sent a letter to his brother.", "The ship sank in the sea.", "The poor have no bread."],
    "lat": ["Rex epistulam fratri suo misit.", "Nauis in mari mersa est.", "Pauperes panem non habent."],
    "grc": ["ὁ βασιλεὺς ἐπιστολὴν τῷ ἀδελφῷ ἔπεμψεν.", "ἡ ναῦς ἐν τῇ θαλάσσῃ κατέδυ.", "οἱ πτωχοὶ ἄρτον οὐκ ἔχουσιν."],
    "chu": ["царь посла посланіе брату своему.", "корабль потопе въ мори.", "нищіи хлѣба не имутъ."],
    "ara": ["أرسل الملك رسالة إلى أخيه", "غرقت السفينة في البحر", "ليس للفقراء خبز"],
    "san": ["rājā bhrātre patraṃ preṣayāmāsa", "naukā samudre nimagnā", "daridrāṇām annaṃ nāsti"],
    "cop": ["ⲁⲡⲣⲣⲟ ⲧⲛⲛⲟⲟⲩ ⲛⲟⲩⲉⲡⲓⲥⲧⲟⲗⲏ ⲙⲡⲉϥⲥⲟⲛ", "ⲁⲡϫⲟⲓ ⲱⲙⲥ ϩⲛ ⲑⲁⲗⲁⲥⲥⲁ", "ⲙⲛⲧⲉ ⲛϩⲏⲕⲉ ⲟⲉⲓⲕ"],
    "syc": ["ܫܕܪ ܡܠܟܐ ܐܓܪܬܐ ܠܐܚܘܗܝ", "ܛܒܥܬ ܐܠܦܐ ܒܝܡܐ", "ܠܝܬ ܠܡܣܟܢܐ ܠܚܡܐ"],
}
ENCODER = LATIN.encoder


@pytest.mark.parametrize("code", [language.code for language in INSTALLED])
@pytest.mark.parametrize("asked_in", SAYINGS)
def test_a_sentence_in_any_language_finds_its_translation(code, asked_in):
    encoder = INSTALLED.get(code).encoder
    cosines = encoder.encode(SAYINGS[asked_in], queries=True) @ encoder.encode(SAYINGS[code]).T
    assert cosines.argmax(axis=1).tolist() == [0, 1, 2]


@pytest.mark.parametrize(("code", "text"), [(code, text) for code, texts in SAYINGS.items() for text in texts])
def test_a_sentence_shows_its_language(code, text):
    fits = ENCODER.fits(text)
    assert max(fits, key=fits.get) == code


def test_spellings_of_one_word_have_one_vector():
    assert np.array_equal(*ENCODER.encode(["Iesus uiuit", "JESUS VIVIT!"]))


def test_a_word_in_another_script_keeps_its_meaning():
    assert np.array_equal(ENCODER.word_vectors(["λόγος"], "lat"), GREEK.encoder.word_vectors(["λόγος"], "grc"))


def test_a_made_up_form_lies_near_its_stem():
    made_up, stem, other = ENCODER.encode(["superilluminabiliter", "illuminare", "bellare"])
    assert made_up @ stem > made_up @ other + 0.2


@given(st.lists(st.text(max_size=40) | st.sampled_from(SAYINGS["lat"] + SAYINGS["syc"]), max_size=5))
def test_any_text_has_length_one_or_zero_whatever_its_company(texts):
    vectors = ENCODER.encode(texts)
    assert vectors.shape == (len(texts), ENCODER.dimensions)
    assert set(np.linalg.norm(vectors, axis=1).round(3).tolist()) <= {0, 1}
    for text, vector in zip(texts, vectors, strict=True):
        assert ENCODER.encode([text])[0] == pytest.approx(vector, abs=1e-5)
    assert ENCODER.encode(texts, queries=True).shape == vectors.shape


@given(st.lists(st.text("abhuⲁⲟⲩουܐ", min_size=1, max_size=70), min_size=1, max_size=6))
def test_a_words_features_do_not_depend_on_its_neighbours(forms):
    shapes = [
        Shape(form, (form[:1], form[1:]), form[1:]) if len(form) % 2 else Shape(form, (form,), form) for form in forms
    ]
    owners, keys = features(shapes, "lat")
    for number, shape in enumerate(shapes):
        assert keys[owners == number].tolist() == features([shape], "lat")[1].tolist()


@given(st.lists(st.lists(st.integers(0, 9), max_size=6), max_size=8))
def test_runs_of_rows_are_summed(runs):
    vectors = np.arange(30, dtype=np.float32).reshape(10, 3)
    found = sums(vectors, np.array([row for run in runs for row in run], int), np.array(list(map(len, runs)), int))
    assert found.tolist() == [vectors[run].sum(axis=0).tolist() for run in runs]


def test_threads_that_overflow_the_memory_of_words_get_the_same_vectors(monkeypatch):
    expected = [ENCODER.encode([text]) for text in SAYINGS["lat"]] * 30
    monkeypatch.setattr(model, "WORDS_KEPT", 8)
    shipped = default.load(default.FOLDER)
    forgetful = model.Model(shipped.table, shipped.analyzers)
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(lambda text: forgetful.encode([text], "lat"), SAYINGS["lat"] * 30))
    assert np.allclose(found, expected, atol=1e-5)


def test_it_runs_without_torch_or_scipy():
    program = (
        "import sys; from damsym.plugins.latin import LATIN; LATIN.encoder.encode(['fiat lux'], queries=True); "
        "print({'torch', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_sentence_transformers_loads_and_saves_it(tmp_path):
    from sentence_transformers import SentenceTransformer

    texts = [texts[0] for texts in SAYINGS.values()]
    loaded = SentenceTransformer(str(default.FOLDER), trust_remote_code=True)
    assert np.allclose(loaded.encode(texts), ENCODER.encode(texts, queries=True), atol=1e-5)
    loaded.save(str(tmp_path))
    assert np.array_equal(
        SentenceTransformer(str(tmp_path), trust_remote_code=True).encode(texts), loaded.encode(texts)
    )


def test_the_weights_keep_to_their_limits():
    sizes = [path.stat().st_size for path in default.FOLDER.parent.parent.glob("*/weights/**/*") if path.is_file()]
    assert max(sizes) < 50e6
    assert sum(sizes) < 120e6
