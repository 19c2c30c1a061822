"""One loose spelling for classical, late and medieval Latin. It is a key for matching, not anybody's orthography."""

import re

from damsym.models.spelling import Rules

# Editions write the consonants as u and i or as v and j. Scribes use y for i, and ę for ae.
PLAIN_LETTERS = str.maketrans({"v": "u", "j": "i", "æ": "ae", "œ": "oe"})
LETTERS = PLAIN_LETTERS | str.maketrans({"y": "i"})

# Scribes write e for ae and oe. It is not folded where that would give another word: aequus and equus, caedo and
# cedo, coepi and cepi, laetum and letum, foedus and fedus.
KEEPS_DIPHTHONG = re.compile(
    r"""(?: aequ(?:us|i|o|[uo]m|a|am|ae|os|as|is|orum|arum|e|es|em) | aer(?:is|i|e|em|a|um|o|as)? | aes
          | aed[ei][sm]? | laet(?:um|o|i) | poen[ai]s? | haer(?:es|et|ere) | paet(?:us|um|o|i|e)
          | saeui(?:t|mus) | praemi
        )(?:que)?$
      | caed | caess | caelat | coep | laeu | [mq]u?aer | moer | quaest[ui] | haeren | moen | foet
      | poe(?!n) | coe[agoru] | coet | prooem | troe | heroe | comoed | idae | timae | aegae""",
    re.VERBOSE,
)
# At a word's end, e is mostly an adverb, a vocative or an imperative: domine is not dominae. So -ae is folded only
# in classes and in common words where that other form is unknown or rare.
FEMININE_ENDING = re.compile(
    r"""(?: (?<!^p)(?<!imp)(?<![aou]r)(?<!opr)(?<!^d)(?<!^al)(?<![imx])(?<!dub)(?<!egreg)i | (?<!^ma)[ts]ur
          | ^(?:terr|anim|caus|person|litter|form|aqu|lingu|culp|profet|rom|uit|su|tu|etern|glori|mari|uictori|memori)
        )ae(?=(?:que)?$)""",
    re.VERBOSE,
)

RULES = Rules(
    # A prefix is assimilated or not as the editor pleases: inpius, conloco, adfero, obprimo, exspecto.
    ("n", r"n(?=[bmp])", "m"),
    ("n", r"(?<=[io])n([lr])", r"\1\1"),
    ("ad", r"^ad(?=s[cpt]|gn)", "a"),
    ("adqu", r"^ad(?=qu(?!e$))", "ac"),
    ("ad", r"^ad([cfglnprst])", r"a\1\1"),
    ("b", r"^(o|su)b([cfgp])", r"\1\2\2"),
    ("subm", r"^subm", "summ"),
    ("exs", r"(?<=ex)s+", ""),
    # nunquam, eundem, quicquid
    ("n", r"(?<=[aeu])n(?=quam|dem$)|(?<=cu)n(?=que$)", "m"),
    ("quidqu", r"(?<=^qui)d(?=qu(?:id|am))", "c"),
    # The old o after u: uolt, uolgus, uolnus
    ("uol", r"(?<=u)o(?=l[gnt]|lp[ei])", "u"),
    # gracia, dampnum, michi, Ihesus, filosofus, karissimus
    ("ci", r"(?<=[^sx])ci(?=[aeiou])", "ti"),
    ("mp", r"mp+n", "mn"),
    ("ichi", r"^([mn]i)ch(?=i)", r"\1h"),
    ("h", r"^(?:ih|hi)(?=esu|erusal|erosol|eremi)", "i"),
    ("israhel", r"^israhel", "israel"),
    ("mois", r"^mois(?=e[sn]?$|i$)", "mos"),
    ("iohan", r"^iohan", "ioan"),
    ("ph", r"ph+", "f"),
    ("ari", r"^(?:k|ch)(?=ar(?:it|iss))", "c"),
    ("epistol", r"(?<=^epist)o(?=l)", "u"),
)
VARIANTS = {"set": "sed", "aput": "apud", "haut": "haud", "adque": "atque", "capud": "caput", "uelud": "uelut"}

_DIPHTHONG = re.compile(r"[ao]+e(?!(?:que)?$)")


def folded(word: str) -> str:
    """Of a word in small letters without marks."""
    word, before = word.translate(LETTERS), None
    while word != before:  # one rule may prepare the way for another
        before = word
        word = FEMININE_ENDING.sub(lambda ending: f"{ending[0][:-2]}e", word) if "ae" in word else word
        if ("ae" in word or "oe" in word) and not KEEPS_DIPHTHONG.match(word):
            word = _DIPHTHONG.sub("e", word)
        word = RULES.apply(word)
        word = VARIANTS.get(word, word)
    return word
