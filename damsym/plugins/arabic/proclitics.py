"""Conjunctions, prepositions, the future particle and the article, which Arabic joins to the next word."""

import re
from pathlib import Path

import regex

from damsym.engine.language import Reading
from damsym.models.clitics import Grammar, Proclitics, WholeWords

ARTICLE = "ال"
PRONOUN = "(?:ه|ها|هم|هما|هن|ك|كم|كما|كن|نا|ني|ي)"
ENDINGS = f"(?:ه|ت|ات|ان|ين|ون|ا|وا|و|ي|يه|نا|تم|تمو|تان|تين|تا)?{PRONOUN}?"

# A root has three letters, so a shorter word after a proclitic must be one of these.
SHORT_NOUNS = "حق|رب|كل|اب|اخ|يد|دم|ذي|اي|حب|شي|شر|نص|حد|ظن|خط|حي|ذا|ضر|سن|حظ|ام"
PARTICLES = (
    "لا|ما|من|ان|قد|لم|لن|لو|هو|هي|هم|هن|في|عن|هل|اذ|ثم|مع|كم|له|لك|لي|به|بك|يا|قل|خذ|كن|دل|مر|سل|ظل|شق|شد|صح|رد"
)
ADDRESSED = "ايها|ايتها|اهل|قوم|بني|رب|رسول|محمد|ابا|ابت|ابانا|اخي|ليت|ليتني|ويلنا"
STEM = "[^ء].."
NOUN = f"(?!{PRONOUN}$)(?:{STEM}|(?:{SHORT_NOUNS})$)"
# After لل a word's own lam is not written a third time: لله is ل + الله, and لليل is ل + الليل.
OWN_LAM = "ل(?:ه$|يل$|يله$|غه$|غات$|فظ|سان$|قاء$|زوم$)"

GRAMMAR = Grammar(
    {
        "question": [Proclitics("ا", before="(?:فلا|فلم|ولم|فمن|فانت|ليس|وليس|فليس)$", then="conjunction")],
        "conjunction": [
            Proclitics("و", before="[^ء].", then="emphasis preposition future article joined"),
            Proclitics(
                "ف",
                before=f"{STEM}|(?:{PARTICLES}|{SHORT_NOUNS})$",
                then="emphasis preposition future article joined",
            ),
        ],
        "emphasis": [Proclitics("ل", before="(?:قد|ين|من|هي|في|ان|ذو|ما)$")],
        "preposition": [
            Proclitics("ب", before=f"(?!سم$){NOUN}|(?:ما|من|ان|لا)$", then="article"),
            Proclitics("ب", before="سم$", restores="ا"),
            Proclitics("ك", before=f"{NOUN}|من$", then="article"),
            Proclitics("ل", before=f"(?!ل){NOUN}", then="article"),
            Proclitics("ل", before=f"(?!{OWN_LAM})ل..", restores="ا", then="article"),
            Proclitics("ل", before=OWN_LAM, restores=ARTICLE, then="article"),
        ],
        # Only before an imperfect. With alif, most such words are participles: سابق, ساكن.
        "future": [Proclitics("س", before="[يتن]..|ا...")],
        "article": [Proclitics(ARTICLE, before="[^ء].")],
        # Words that some editors join to the next and others do not.
        "joined": [
            Proclitics("عبد", before=f"{ARTICLE}..", then="article"),
            Proclitics("يا", before=f"(?:{ADDRESSED})$"),
            Proclitics("ي", before="ايها$|ايتها$"),
        ],
    },
    WholeWords(Path(__file__).with_name("whole_words.txt"), ENDINGS),
)

# The article's alif never bears a hamza, so ألقى and إلهه have none, whatever their loose form suggests.
_HAMZA_AND_LAM = regex.compile(r"(?:[وفبكل]\p{M}*){0,2}[أإآ]\p{M}*ل")
# What the ligatures ﷺ and ﷻ spell.
_FORMULA = re.compile("(صلي)(الله)(عليه)(وسلم)|(جل)(جلاله)")


def peel(loose: str, strict: str) -> list[Reading]:
    if formula := _FORMULA.fullmatch(loose):
        return [tuple(filter(None, formula.groups()))]
    readings = GRAMMAR.readings(loose)
    if readings and _HAMZA_AND_LAM.match(strict):
        return [parts for parts in readings if ARTICLE not in parts]
    return readings
