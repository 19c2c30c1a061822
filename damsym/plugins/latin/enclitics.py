"""The Latin enclitics -que, -ne and -ue, told from words that only end in those letters."""

import re

from damsym.engine.language import Reading
from damsym.plugins.latin.spelling import folded

# Words whose -que is not "and". These patterns, like the next, are in loose spelling.
WHOLE_QUE = re.compile(
    r"""(?: at | ne | ita | (?:quo|ad|ab|huc|eo)?us | abs | deni | quo | undi | ubi | uti | a
          | qu(?:is|i|ae|od|id|em|am|a|os|as|orum|arum|ibus|ando) | cu(?:i|ius)
          | un(?:us|a|um|am|o|i|ius)[qc]u[a-z]{1,4}
          | ut(?:er|r(?:a|um|am|o|i|ae|os|as|ius|is|orum|arum|im|in|obi|ubi))
          | pler(?:i|ae|a|os|as|is|um|orum|arum)
          | (?:qu|cu|ubi|ut|unde)[a-z]*c[uo][mn]
          | a?e | ine | ini | obli | anti | propin | longin | (?:de|re|dere)lin | (?:ex|con|re|in|de)?tor
          | (?:de|ex|con)?co
        )que""",
    re.VERBOSE,
)
# No stem ends in these letters before -ne or -ue, save the ones excepted: omne, carne, assidue, metue.
ENCLITIC_NE = re.compile(
    r"""(?!(?:om|am|som|dam|hem|him|contem|sol+em|alum|autum|indem|colum|uertum|proc|ariad|euad|et|sat?ur)ne$)
        (?: \w+[cdmst] | \w{3,}(?<!noc)(?<!diu)tur
          | ego | tu | tibi | mihi | ita | non | uere | ille | ipse | adeo
        )ne""",
    re.VERBOSE,
)
ENCLITIC_UE = re.compile(r"(?!(?:con|in|as|de|re)sue$)(?:\w{2,}(?:[ms]|nt)|quid|quod|aliud|ut|ter|quae|quo|qua)ue")


def parts_of(loose: str) -> tuple[Reading, ...]:
    if loose.endswith("que"):
        enclitic = "que" if len(loose) > 3 and not WHOLE_QUE.fullmatch(loose) else ""
    else:
        is_enclitic = loose.endswith(("ne", "ue")) and (ENCLITIC_NE.fullmatch(loose) or ENCLITIC_UE.fullmatch(loose))
        enclitic = loose[-2:] if is_enclitic else ""
    return ((folded(loose.removesuffix(enclitic)), enclitic),) if enclitic else ()
