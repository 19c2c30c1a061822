"""Latin spelling, enclitics and abbreviations."""

import re

from damsym.engine.language import Analyzer, Reading

# Editions write the consonants as u and i or as v and j, and church books use ligatures.
LETTERS = str.maketrans({"v": "u", "j": "i", "æ": "ae", "œ": "oe"})

# Words whose -que is not "and". Loose spelling.
WHOLE_QUE = re.compile(
    r"""(?: at | ne | ita | us | quous | adus | abus | hucus | eous | abs | deni | quo | undi | ubi | uti
          | qu(?:is|i|ae|od|id|em|am|a|os|as|orum|arum|ibus|ando) | cu(?:i|ius)
          | (?:un(?:us|a|um|am|o|i|ius))(?:qu|cu)[a-z]{1,4}
          | ut(?:er|r(?:a|um|am|o|i|ae|os|as|ius|is|orum|arum|im|in|obi|ubi))
          | pler(?:i|ae|a|os|as|is|um|orum|arum)
          | [a-z]+c[uo][mn]
          | ae | inae | ini | obli | anti | propin | longin | (?:de|re|dere)lin | (?:ex|con|re|in|de)?tor
          | (?:de|ex|con)?co
        )que""",
    re.VERBOSE,
)
# These only look like quicumque: their -que is an enclitic after all.
WITH_CUM = re.compile(r"(?:me|te|se|nobis|uobis|cir|lo|ami|inimi)cumque")

PRAENOMINA = "Ap App Cn Gn Mam Ser Sex Sp Ti Tib"
OFFICES_AND_DATES = "Aug Apr Dec Febr Ian Id Iun Kal Mart Nov Oct Quint Sept Sext cos coss imp leg pl pr procos tr trib"
REFERENCES = "b c cap cf cfr d ep fol ib ibid l lib n p s sc scil sq sqq ss u v"
BIBLE = "Act Apoc Col Cor Deut Eccl Eph Exod Gal Gen Hebr Ier Io Ioh Luc Marc Matth Petr Phil Prov Ps Rom Thess Tim"


class LatinAnalyzer(Analyzer):
    script = r"\p{Latin}"
    abbreviations = frozenset(f"{PRAENOMINA} {OFFICES_AND_DATES} {REFERENCES} {BIBLE}".split())

    def loose(self, strict: str) -> str:
        return super().loose(strict).translate(LETTERS)

    def readings(self, strict: str, loose: str) -> tuple[Reading, ...]:
        if len(loose) > 3 and loose.endswith("que") and (WITH_CUM.match(loose) or not WHOLE_QUE.fullmatch(loose)):
            return ((loose[:-3], "que"),)
        return ()
