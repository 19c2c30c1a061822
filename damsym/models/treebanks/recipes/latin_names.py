"""Names the lemmas of the other Latin treebanks as EvaLatin and LASLA do."""

import re
import unicodedata
from collections import Counter, defaultdict

from damsym.models.conllu import NONE, Row, Sentence

LETTERS = str.maketrans({"v": "u", "V": "U", "j": "i", "J": "I", "æ": "ae", "œ": "oe", "ў": "y"})
UNINFLECTED = {"ADV", "ADP", "CCONJ", "SCONJ", "PART"}
NAMES = {
    "esse": "sum", "quid": "quis", "superior": "superus", "proximus": "propior", "quattuor": "quatuor",
    "cottidie": "cotidie", "Moses": "Moyses", "domi": "domus", "te": "tu", "intellego": "intelligo", "plus": "multus",
    "a": "ab", "hiemps": "hiems", "Kalendae": "kalendae",
}  # fmt: skip
PLURAL_PRONOUNS = {("ego", "no"): "nos", ("tu", "uo"): "uos", ("tu", "ue"): "uos"}
_NUMERAL = re.compile("[IVXLCDM]+")
# PROIEL brackets the letters that some editors print: ex(s)ulto.
_NOT_SPELLING = re.compile("[\u0300-\u036f^()]")
_PREFIXES = (
    (re.compile("^([Aa])d(?=s[cpt]|gn)"), r"\1"),
    (re.compile("^([Aa])d(?=q)"), r"\1c"),
    (re.compile("^([Aa])d([cfglnprst])"), r"\1\2\2"),
    (re.compile("^(i|co)n([lmr])"), r"\1\2\2"),
    (re.compile("^(i|co)n([bp])"), r"\1m\2"),
    (re.compile("^(o|su)b([cfgmpr])"), r"\1\2\2"),
    (re.compile("^exs"), "ex"),
)


def spell(lemma: str) -> str:
    if _NUMERAL.fullmatch(lemma):
        return lemma
    letters = _NOT_SPELLING.sub("", unicodedata.normalize("NFD", lemma.translate(LETTERS)))
    return letters if letters.isascii() and letters.isalpha() else NONE


def assimilated(lemma: str) -> str:
    for prefix, replacement in _PREFIXES:
        lemma = prefix.sub(replacement, lemma)
    return lemma


def evalatin_lemma(token: Row) -> str:
    return _numeral(token) or token.lemma


def lasla_lemma(token: Row) -> str:
    is_name = token.upos == "PROPN" or token.misc == "LASLAVariant=N"
    return _numeral(token) or (token.lemma.capitalize() if is_name else token.lemma)


class LaterLemma:
    """An uninflected word gets its lemma from LASLA: ac is not atque, nor longe longus."""

    def __init__(self, lasla: list[Sentence]) -> None:
        lemmas: dict[str, Counter[str]] = defaultdict(Counter)
        for row in (row for sentence in lasla for row in sentence.rows if row.upos in UNINFLECTED):
            lemmas[row.form.lower()][row.lemma] += 1
        self._uninflected = {
            form: lemma
            for form, counts in lemmas.items()
            for lemma, count in counts.items()
            if count >= 0.9 * counts.total()
        }

    def __call__(self, token: Row) -> str:
        form, lemma = (word.lower().translate(LETTERS) for word in (token.form, token.lemma.partition("#")[0]))
        if token.upos in UNINFLECTED:
            lemma = self._uninflected.get(form, lemma)
        elif token.upos == "PROPN" or (token.upos == "NOUN" and token.lemma[:1].isupper()):
            is_initial = len(lemma.rstrip(".")) == 1
            lemma = NONE if is_initial else lemma.capitalize()
        return _numeral(token) or PLURAL_PRONOUNS.get((lemma, form[:2])) or NAMES.get(lemma, lemma)


def _numeral(token: Row) -> str:
    """A number in figures is its own lemma."""
    if token.lemma == "numerus_romanus" or token.upos == "NUM" or (token.upos == "ADJ" and token.form.isupper()):
        figures = token.form.upper().rstrip(".").replace("U", "V")
        return figures if _NUMERAL.fullmatch(figures) else ""
    return ""
