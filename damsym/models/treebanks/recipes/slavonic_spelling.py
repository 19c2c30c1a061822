"""The regular correspondences between the spellings of Old Church Slavonic, East Slavic and later dictionaries.

Pleophony (городъ, градъ) and the reflexes of tj and dj (ночь, нощь) are not among them: such pairs stay two words.
"""

import re
import unicodedata
from itertools import product

from damsym.models.spelling import Rules

CONSONANT = "[бвгджѕзклмнпрстфѳхцчшщ]"
VOWEL = "[аеѥиоуыꙑѣюяѧѩꙗѫѭ]"
MOST_JERS = 5

_SHAPES = str.maketrans("aceopxyєіїꙇйꙁꙃꙅѡѻꙙҍэё", "асеорхуеиииизѕѕооѧѣее") | str.maketrans(
    {"ѹ": "оу", "ꙋ": "оу", "ѿ": "отъ"}
)
_SOUNDS = str.maketrans("ѫѭѧѩꙗѥꙑѕѳꙉ", "уюяяяеызфг") | str.maketrans({"ѯ": "кс", "ѱ": "пс"})
_NO_LETTER = re.compile(r"#.*|[.()\s\u0300-\u036f\u0483-\u0489\ua66f\ua67c-\ua67f]")
_WORD = re.compile("[а-яѐ-ѵꙀ-ꙭ]+(?:-[а-яѐ-ѵꙀ-ꙭ]+)*")
_LIQUID_AFTER_JER = rf"(?<={CONSONANT})([ъь])([рл])(?={CONSONANT})"
_FOLDED = Rules(
    ("оу", "оу", "у"),
    ("шт", "шт", "щ"),
    ("ѵ", "(?<=[ае])ѵ", "в"),
    ("ѵ", "ѵ", "и"),
    ("ѣ", rf"(?:^|(?<={VOWEL})|(?<=ъ))ѣ", "я"),
    ("ь", "ь(?=[еиюя])", "и"),
    ("иа", "иа", "ия"),
    ("ы", "(?<=[гкхжчшщц])ы", "и"),
    ("я", "(?<=[жчшщц])я", "а"),
    ("ю", "(?<=[жчшщц])ю", "у"),
    ("зти", "зти$", "сти"),
    ("пьса", "пьса", "писа"),
    ("", _LIQUID_AFTER_JER, r"\2\1"),
    ("ъ", "ъ$", ""),
)
_OLD = Rules(
    ("шт", "шт", "щ"),
    ("у", "(?<!о)у", "оу"),
    ("ы", "ы", "ꙑ"),
    ("ь", "ь(?=[ея]$)", "и"),
    ("е", rf"(?<={VOWEL})е", "ѥ"),
    ("я", rf"(?:^|(?<={VOWEL})|(?<=[ъь]))я|(?<=[лнр])я(?=$|ти$|н|ѥ)|(?<=ьс)я(?=к)", "ꙗ"),
    ("ноути", "ноути$", "нѫти"),
    ("я", "я", "ѧ"),
    ("", _LIQUID_AFTER_JER, r"\2\1"),
    ("", rf"(?<=..{CONSONANT})$", "ъ"),
)
_JER = re.compile(rf"((?<={CONSONANT})[рл][ъь](?={CONSONANT})|[ъь](?!$))")
_BLURRED = Rules(("ѣ", "ѣ", "е"), ("", "[ъь](?!$)|(?<=[жчшщц])ь", ""), ("", r"([нслф])\1", r"\1"))


def tidy(lemma: str) -> str:
    """Without marks, capitals and variant shapes of letters. Empty for what is no word: FIXME, a fragment, a number."""
    word = _NO_LETTER.sub("", unicodedata.normalize("NFD", lemma.lower())).translate(_SHAPES)
    return word if _WORD.fullmatch(word) else ""


def folded(lemma: str) -> str:
    """The same for an Old Church Slavonic lemma and its Old East Slavic counterpart."""
    return _FOLDED.apply(lemma.translate(_SOUNDS))


def with_one_jer(lemma: str) -> str:
    """Editors of Old Church Slavonic do not agree on ъ and ь inside a word: прьвъ, пръвъ."""
    return re.sub("ъ(?!$)", "ь", folded(lemma))


def blurred(lemma: str) -> str:
    """Also without jers and yat."""
    return _BLURRED.apply(folded(lemma))


def outcomes(lemma: str) -> set[str]:
    """The blurred spellings that a lemma may have once each of its jers has fallen or become a vowel."""
    pieces = _JER.split(folded(lemma), MOST_JERS)
    choices = [_reflexes(piece) if number % 2 else (piece,) for number, piece in enumerate(pieces)]
    return {_BLURRED.apply("".join(choice)) for choice in product(*choices)}


def in_old_letters(lemma: str) -> str:
    return _OLD.apply(lemma)


def _reflexes(piece: str) -> tuple[str, ...]:
    liquid, vowel = piece[:-1], "о" if piece[-1] == "ъ" else "е"
    return liquid, liquid + vowel, vowel + liquid, "ол" if liquid == "л" else liquid
