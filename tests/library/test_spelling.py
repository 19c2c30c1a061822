"""However either side spells a word, the concordance finds it; and different words stay different."""

import pytest

from damsym import Library

CASES = [
    ("grc", "θεμ\u1f73λιος", "θεμ\u03adλιος", True),
    ("grc", "ἀλλ᾽ ἀγαπητὸν ἦν", "ἀγαπητόν", True),
    ("grc", "θεὸς", "θεοσ", True),
    ("grc", "ὠφέλετʼ ἀντί", "ὠφέλετ'", True),
    ("grc", "Πηληϊάδεω \u0313Αχιλῆος", "Ἀχιλῆος", True),
    ("grc", "στρατὸς εἰς ἀν-\nτίπορον γείτονα", "ἀντίπορον", True),
    ("grc", "προσαγωγόν", "προσαγωγόν", True),
    ("grc", "ἦν ὁ Λόγος, καὶ", "λόγος", True),
    ("grc", "ὁ λόγοϲ", "λόγος", True),
    ("grc", "ἐν τῶι οἴκωι", '"τῷ οἴκῳ"', True),
    ("grc", "ἐν ἀρχῇ ἦν ὁ λόγος", "lo/gos", True),
    ("grc", "ἐν ἀρχῇ ἦν ὁ λόγος", "en arxh", True),
    ("grc", "πάντα δι’ αὐτοῦ ἐγένετο", "διὰ αὐτοῦ", True),
    ("grc", "οὐκ ἔτι δοῦλος", "οὐκέτι δοῦλος", True),
    ("lat", "jaceo", "iaceo", True),
    ("lat", "Vvae duracinae", "uvae", True),
    ("lat", "arma virumque cano", "virum", True),
    ("lat", "in nomine patris", "ne", False),
    ("lat", "regio-\n num", "regionum", True),
    ("lat", "Credo in unum Deum, Patrem omnipoténtem", "omnipotentem", True),
    ("lat", "Quousque tandem abutere", "quo usque tandem", True),
    ("lat", "Quo usque tandem abutere", "quousque tandem", True),
    ("lat", "Quousque tandem abutere", "usque tandem", True),
    ("lat", "Quomodo sedet sola", "modo", False),
    ("lat", "celum et terram michi", "caelum et terram mihi", True),
    ("lat", "filii sancte ecclesie", "sanctae ecclesiae", True),
    ("lat", "hominibus bonae voluntatis", "bone voluntatis", True),
    ("lat", "exaudi, domine, et miserere", "dominae", False),
    ("lat", "ancilla dominae suae", "domine", False),
    ("lat", "arma virumque cano", "quae cano", False),
    ("lat", "quod Graeci ὁμοούσιον dicunt", "ὁμοούσιον", False),
    ("lat", "quod Graeci ὁμοούσιον dicunt", "Graeci dicunt", False),
    ("ara", "كَتَبَ", "كتب", True),
    ("ara", "أكل", "اكل", True),
    ("ara", "ماءة", "ماءة", True),
    ("ara", "وَاسْتَعِينُوا بِالصَّبْرِ", "الصبر", True),
    ("ara", "کتاب في الدین", '"كتاب في الدين"', True),
    ("ara", "الله نور السموات والأرض", "السماوات", True),
    ("ara", "كل شىء", "شيء", True),
    ("san", "दंपती", "दम्पती", True),
    ("san", "saṁbhūyasamutthāna", "sambhūyasamutthāna", True),
    ("san", "karmman", "karman", True),
    ("san", "vṛtta", "vṛta", False),
    ("san", "सोऽहम्", "so'ham", True),
    ("san", "dharmakṣetre kurukṣetre", "धर्मक्षेत्रे", True),
    ("san", "dharmakṣetre kurukṣetre", "kurukSetre", True),
    ("san", "तदेव ब्रह्म", "tad eva brahma", True),
    ("san", "tad eva brahma", "तदेव", True),
    ("san", "te na jānanti", "tena", False),
    ("syc", "ܕܙܝ̈ܬܐ", "ܕܙܝܬܐ", True),
    ("syc", "ܕܙܝ̈ܬܐ", "ܕܙܝ", False),
    ("syc", "ܡܰܠܟܳܐ", "ܡܠܟܐ", True),
    ("chu", "сн҃ъ мо́й возлю́бленный", "сынъ", True),
    ("chu", "ꙁемлꙗ", "земля", True),
    ("chu", "гдⷭ҇ь бг҃ъ", "господь", True),
    ("chu", "оученикъ", "ꙋченикъ", True),
    ("chu", "на съвѣтъ нечьстивъіхъ", "свѣтъ", False),
    ("chu", "на съвѣтъ нечьстивъіхъ", "совѣтъ", True),
    ("syc", "ܗ̄ ܒܝܕ ܡܠܬܐ", "ܗܒ", False),
    ("san", "na ca na vidmaḥ", "cana", False),
    ("cop", "ϦⲈⲚ ⲠⲒⲠⲚⲈⲨⲘⲀⲈⲐⲞⲨⲀⲂ", "ⲡⲛⲉⲩⲙⲁ", True),
    ("cop", "ⲠⲚⲞⲨⲦⲈ", "ⲡⲛⲟⲩⲧⲉ", True),
]


@pytest.fixture(scope="module")
def cases(node_url, tmp_path_factory):
    """Each text as a work whose title is the number of its case."""
    folder = tmp_path_factory.mktemp("cases")
    for number, (code, text, _, _) in enumerate(CASES):
        (folder / code).mkdir(exist_ok=True)
        (folder / code / f"{number}.txt").write_text(text, encoding="utf-8")
    with Library(tmp_path_factory.mktemp("home")) as library:
        for language in folder.iterdir():
            assert not library.add(language, lang=language.name).failed
        yield library


@pytest.mark.parametrize("number", range(len(CASES)), ids=[f"{code} {query}" for code, _, query, _ in CASES])
def test_a_query_finds_a_text_or_does_not(cases, number):
    code, text, query, is_found = CASES[number]
    result = cases.concordance(query, code, work=str(number), context=50)
    assert (result.searched.works, result.total) == (1, int(is_found))
    for hit in result.hits:
        assert (hit.before + hit.text + hit.after).split() == text.split()
        assert cases.search(query, code, work=str(number)).hits[0].verbatim


def test_a_query_that_was_read_as_another_says_so(cases):
    assert cases.concordance("lo/gos", "grc").notices[0].message == "“lo/gos” was read as “λόγος”."
