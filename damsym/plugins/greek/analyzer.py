"""Greek accents, sigmas, iota adscript and elision."""

import re

from damsym.engine.language import Analyzer
from damsym.engine.language.analyzer import WORD

# Editors write elision with five different spacing characters, and NFC unifies none of them.
ELISION_MARKS = "'’ʼ᾽᾿"

# Final and lunate sigma are one letter with σ.
SIGMAS = str.maketrans("ςϲ", "σσ")
LIGATURES = str.maketrans({"ϗ": "και", "ȣ": "ου"})

# τῶι is τῷ. After α an adscript cannot be told from the diphthong, so αι stays.
ADSCRIPT = re.compile("(?<=[ηω])ι+")


class GreekAnalyzer(Analyzer):
    script = r"\p{Greek}"
    word_pattern = rf"{WORD}[{ELISION_MARKS}]?"
    # The question mark and the raised dot each have two code points.
    sentence_marks = ".;\u037e?!"
    clause_marks = ("\u00b7\u0387:", ",—")
    abbreviations = frozenset(["κτλ", "κεφ", "πρβλ", "σελ", "στιχ"])

    def loose(self, strict: str) -> str:
        return ADSCRIPT.sub("", super().loose(strict).translate(SIGMAS).translate(LIGATURES))
