from dataclasses import replace

import pytest

from damsym.library.annotating.morphology import wording_for
from tests.support import HEBREW, INSTALLED

PAST = "Aspect=Perf|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin|Voice=Act"


@pytest.mark.parametrize(
    ("code", "upos", "features", "expected"),
    [
        ("grc", "VERB", PAST, "verb aor. ind. act. 3 sg."),
        ("chu", "VERB", PAST, "verb aor. ind. act. 3 sg."),
        ("lat", "VERB", PAST, "verb perf. ind. act. 3 sg."),
        ("lat", "VERB", PAST.replace("Perf", "Imp"), "verb impf. ind. act. 3 sg."),
        ("lat", "ADJ", "Case=Acc|Degree=Pos|Gender=Fem,Masc|Number=Sing", "adj. acc. sg. masc./fem."),
        ("grc", "VERB", "Case=Gen|Tense=Pres|VerbForm=Part|Voice=Mid,Pass", "verb pres. ptcp. mid./pass. gen."),
        ("syc", "VERB", "Aspect=Perf|Number=Sing|Person=3|VerbStem=Pael", "verb Pael perf. 3 sg."),
        ("cop", "NOUN", "Colour=Red|Number=Plur", "noun pl. Colour=Red"),
    ],
)
def test_tags_are_put_as_a_grammar_puts_them(code, upos, features, expected):
    assert wording_for(INSTALLED.get(code))(upos, features) == expected


def test_a_plugin_brings_its_own_terms(write):
    table = write("tables/morphology.csv", "tags,term\nHebBinyan=PIEL,piel\nAspect=Imp,yiqtol\n")
    wording = wording_for(replace(HEBREW, tables=table.parent))
    assert wording("VERB", "Aspect=Imp|HebBinyan=PIEL|Person=3") == "verb yiqtol 3 piel"
