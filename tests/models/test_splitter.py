"""The splitter, trained on two made-up languages: one with clitics and one with sandhi."""

import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from damsym.engine.language import Analyzer
from damsym.models import storage
from damsym.models.conllu import Row, Sentence
from damsym.models.splitter import Division, Splitter
from damsym.models.splitter.edits import NOTHING, SEAM, Edit, Edits, Paths
from damsym.models.splitter.examples import aligned
from damsym.models.splitter.spelling import cut
from damsym.plugins.arabic import ARABIC
from damsym.plugins.coptic import COPTIC
from damsym.plugins.latin import LATIN
from damsym.plugins.sanskrit import SANSKRIT

training = pytest.importorskip("damsym.models.splitter.training")
seeded = settings(derandomize=True, deadline=None, max_examples=60)


def sentence(*words):
    """Of written words, each with the forms of its tokens."""
    rows, number = [], 1
    for written, *forms in words:
        if len(forms) > 1:
            rows.append(Row(f"{number}-{number + len(forms) - 1}", written))
        for form in forms:
            rows.append(Row(str(number), form, misc=f"Written={written}" if len(forms) == 1 else "_"))
            number += 1
    return Sentence(rows)


def stems(seed, count):
    chance = random.Random(seed)
    return ["".join(chance.choice("bdglprst") + chance.choice("aiu") for _ in range(3)) for _ in range(count)]


def with_enclitics(seed):
    return [sentence((f"{stem}que", stem, "que"), (f"{stem}m", f"{stem}m"), (stem, stem)) for stem in stems(seed, 60)]


def trained(folder, train, analyzer, known=()):
    storage.save(folder / "splitter.npz", training.fit(train, train, Counter(known), analyzer))
    return Splitter(storage.load(folder / "splitter.npz"), analyzer)


@pytest.fixture(scope="module")
def latin(tmp_path_factory):
    exceptions = [sentence(("itaque", "itaque"), ("mecum", "me", "cum"))] * 20
    both_ways = [sentence(("quoque", "quoque"))] * 30 + [sentence(("quoque", "quo", "que"))] * 10
    left_on = [Sentence([Row("1", "armaque", misc="Joined=Yes")])] * 50
    without_ranges = [Sentence([Row("1", "virumque")])] * 50
    files = [with_enclitics(0) + exceptions + both_ways + left_on, without_ranges]
    return trained(tmp_path_factory.mktemp("latin"), files, LATIN.analyzer)


@pytest.fixture(scope="module")
def sanskrit(tmp_path_factory):
    heads = [f"{stem}ka" for stem in stems(1, 50)]
    sentences = [
        sentence((f"{head[:-1]}endra", head, "indra"), (f"{head[:-1]}o", f"{head}ḥ"), (head, head)) for head in heads
    ]
    sentences += [sentence(("narendra", "narendra"))] * 3
    return trained(tmp_path_factory.mktemp("sanskrit"), [sentences], SANSKRIT.analyzer, ["indra"])


def divisions(splitter, *written):
    return splitter.divisions([splitter.analyzer.word(word) for word in written])


def test_new_words_are_divided_like_the_old(latin):
    result = training.score(latin, with_enclitics(7))
    assert result.words == 180
    assert result.exact > 0.95
    assert result.covered >= result.exact


def test_a_frequent_word_is_divided_as_the_treebank_has_it(latin):
    assert latin.split(["itaque", "mecum"]) == [("itaque",), ("me", "cum")]


def test_a_word_that_is_read_in_two_ways_has_both_with_their_shares(latin):
    [(whole, divided)] = divisions(latin, "quoque")
    assert (whole.parts, divided.parts) == (("quoque",), ("quo", "que"))
    assert whole.probability == pytest.approx(0.75, abs=0.06)


def test_nothing_is_learnt_from_enclitics_left_on_or_from_files_without_ranges(latin):
    assert latin.split(["armaque", "Virumque"]) == [("arma", "que"), ("Virum", "que")]


def test_a_treebank_that_divides_nothing_gives_no_splitter():
    assert training.fit([[sentence(("et", "et"))]], [], Counter(), Analyzer()) is None


def test_sandhi_is_undone_in_either_script(sanskrit):
    assert sanskrit.split(["ḍimbakendra", "Bālako", "बालकेन्द्र", "बालक"]) == [
        ("ḍimbaka", "indra"),
        ("bālakaḥ",),
        ("bālaka", "indra"),
        ("बालक",),
    ]


def test_restored_parts_keep_the_nasals_of_the_written_word():
    assert SANSKRIT.analyzer.restored("संसारपङ्कं", ["samsāra", "pamkam"]) == ("saṃsāra", "paṅkam")


def test_odd_input_comes_back_whole(latin, sanskrit):
    odd = ["λόγος", ",", "", "12", "baka" * 2500 + "que"]
    for splitter in (latin, sanskrit):
        assert splitter.divisions([]) == splitter.split([]) == []
        assert splitter.split(odd) == [(word,) for word in odd]
        assert divisions(splitter, "λόγος") == [[Division(1.0, (splitter.analyzer.word("λόγος").loose,))]]


@pytest.mark.parametrize(
    ("language", "written", "gaps", "parts"),
    [
        (LATIN, "Vīrum[que", [5], ("Vīrum", "[que")),
        (LATIN, "caelumque", [5], ("caelum", "que")),
        (LATIN, "bonaeve", [4], ("bonae", "ve")),
        (ARABIC, "وَبِٱلْحَقِّ", [1, 2, 4], ("وَ", "بِ", "ٱلْ", "حَقِّ")),
        (COPTIC, "ⲙ̄ⲡⲛⲟⲩⲧⲉ", [1, 2], ("ⲙ̄", "ⲡ", "ⲛⲟⲩⲧⲉ")),
    ],
)
def test_a_cut_keeps_each_mark_with_its_letter(language, written, gaps, parts):
    assert cut(written, gaps, language.analyzer) == parts


def test_a_lost_letter_is_restored_at_its_seam():
    assert aligned("للناس", ("ل", "ال", "ناس"))[1:3] == ((1, Edit(SEAM, right="ا")), (2, Edit(SEAM)))


@seeded
@given(st.lists(st.text("aikt", min_size=2, max_size=5), min_size=1, max_size=4), st.sampled_from(["", "e", "y"]))
def test_the_edits_of_an_alignment_give_the_parts_back(parts, fused):
    word = fused.join(part[:-1] for part in parts) + parts[-1][-1]
    gaps, edits = zip(*aligned(word, tuple(parts)), strict=True)
    columns = ([0], [1.0], [len(gaps)], gaps, range(1, len(gaps) + 1))
    assert Edits([NOTHING, *edits]).parts([word], Paths(*map(np.array, columns))) == [tuple(parts)]


@seeded
@given(
    st.lists(st.lists(st.sampled_from(["ka", "ke", "ndra", "o", "ṃ", "-", "'", "i", "क"]), max_size=12).map("".join))
)
def test_divisions_are_few_and_in_order_whatever_the_batch(sanskrit, written):
    for word, found in zip(written, divisions(sanskrit, *written), strict=True):
        shares = [division.probability for division in found]
        assert 1 <= len({division.parts for division in found}) == len(found) <= 4
        assert shares == sorted(shares, reverse=True)
        assert sum(shares) <= 1.001
        [alone] = divisions(sanskrit, word)
        assert dict(map(reversed, alone)) == pytest.approx(dict(map(reversed, found)), abs=1e-3)


@seeded
@given(
    st.lists(st.tuples(st.text("Vaæīmn[]\u0304 .", max_size=8), st.sampled_from(["que", "QVE", "ne", ""])).map("".join))
)
def test_the_parts_shown_make_up_the_written_word(latin, written):
    assert ["".join(parts) for parts in latin.split(written)] == written


def test_an_editors_hyphen_outweighs_the_treebank(sanskrit):
    assert sanskrit.split(["narendra", "nara-indra"]) == [("narendra",), ("nara", "indra")]
