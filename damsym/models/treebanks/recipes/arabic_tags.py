"""UD's tags for those of the Quranic Arabic Corpus."""

from collections.abc import Mapping

from damsym.models.treebanks.formats import features

Segment = Mapping[str, str]
"""The corpus' features of a prefix, a stem or a suffix."""

_CLASSES = {
    "noun": "NOUN", "adjective": "ADJ", "verb": "VERB", "pronoun": "PRON", "preposition": "ADP", "adverb": "ADV",
    "determiner": "DET", "conjunction": "CCONJ", "initials": "X",
}  # fmt: skip
_SUBCLASSES = {"proper": "PROPN", "subordinating": "SCONJ", "conditional": "SCONJ", "purpose": "SCONJ"}
_FEATURES = {
    "case": {"nominative": "Case=Nom", "accusative": "Case=Acc", "genitive": "Case=Gen"},
    "gn": {"m": "Gender=Masc", "f": "Gender=Fem"},
    "nu": {"s": "Number=Sing", "d": "Number=Dual", "p": "Number=Plur"},
    "ps": {"1": "Person=1", "2": "Person=2", "3": "Person=3"},
    "definite": {"1": "Definite=Ind"},
    "pos": {"determiner": "Definite=Def|PronType=Art"},
    "tense": {
        "perfect": "Aspect=Perf|VerbForm=Fin|Voice=Act", "imperfect": "Aspect=Imp|Mood=Ind|VerbForm=Fin|Voice=Act",
        "imperative": "Mood=Imp|VerbForm=Fin|Voice=Act", "participle": "VerbForm=Part", "verbalNoun": "VerbForm=Vnoun",
    },
    "mood": {"jussive": "Mood=Jus", "subjunctive": "Mood=Sub"},
    "voice": {"active": "Voice=Act", "passive": "Voice=Pass"},
    "posx": {
        "personal": "PronType=Prs", "relative": "PronType=Rel", "demonstrative": "PronType=Dem",
        "interrogative": "PronType=Int", "negative": "Polarity=Neg", "prohibition": "Polarity=Neg",
    },
}  # fmt: skip
_INTERROGATIVES = {"maA": "PRON", "man": "PRON", "maA*aA": "PRON", ">aY~": "PRON", "kam": "PRON", "kayof": "ADV",
                   ">an~aY`": "ADV", ">ayon": "ADV", "mataY`": "ADV", ">ay~aAn": "ADV"}  # fmt: skip


def word_class(segment: Segment) -> str:
    # The corpus divides و and ف by their place in the argument, which is no matter of morphology.
    if segment["component"] == "prefix" and segment["ascii"][:1] in ("w", "f") and segment["pos"] != "preposition":
        return "CCONJ"
    if segment["posx"] in ("interrogative", "conditional") and segment["lemma"] in _INTERROGATIVES:
        return _INTERROGATIVES[segment["lemma"]]
    return _SUBCLASSES.get(segment["posx"]) or _CLASSES.get(segment["pos"], "PART")


def morphology(segment: Segment) -> str:
    """The corpus leaves the singular of a noun and the first stem unmarked."""
    found = [values.get(segment[name], "") for name, values in _FEATURES.items()]
    number = "Number=Sing" if segment["gn"] else ""
    return features([number, *found, f"VerbStem={segment['formation'] or 'I'}" if segment["tense"] else ""])
