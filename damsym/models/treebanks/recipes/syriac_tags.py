"""UD's tags for those of SEDRA and of the ETCBC. A pronominal suffix is a set of features on its host."""

from collections.abc import Mapping

from damsym.models.treebanks.formats import features

Segment = Mapping[str, str]

_CLASSES = {
    "noun": "NOUN", "subs": "NOUN", "idiom": "NOUN", "verb": "VERB", "adjective": "ADJ", "adjv": "ADJ",
    "pronoun": "PRON", "pron": "PRON", "numeral": "NUM", "adverb": "ADV", "advb": "ADV", "inrg": "ADV",
    "prep": "ADP", "conj": "SCONJ", "nega": "PART", "intj": "INTJ", "particle": "ADV",
    "proper": "PROPN", "prop": "PROPN", "card": "NUM",
}  # fmt: skip
# SEDRA has one class for all that does not inflect.
_PARTICLES = {
    "ADP": "ܒ ܠ ܡܢ ܥܠ ܐܝܟ ܡܛܠ ܥܡ ܠܘܬ ܩܕܡ ܒܬܪ ܕܝܠ ܥܕܡܐ ܚܠܦ ܬܚܝܬ ܠܘܩܒܠ ܒܝܢܬ ܒܝܬ ܒܝܢܝ ܓܘ ܐܟܘܬ ܨܝܕ ܒܠܥܕ ܒܣܬܪܐ",
    "CCONJ": "ܘ ܐܘ ܐܠܐ ܕܝܢ ܓܝܪ ܒܪܡ ܐܦܠܐ",
    "SCONJ": "ܕ ܟܕ ܐܢ ܐܠܘ ܐܦܢ ܥܕ ܥܕܠܐ ܕܠܡܐ ܐܢܕܝܢ ܐܢܗܘ ܐܦܠܢ",
    "PART": "ܠܐ ܠܘ ܠܡ ܟܝ",
    "INTJ": "ܗܐ ܘܝ ܐܡܝܢ ܐܝܢ ܚܣ ܐܘܫܥܢܐ ܐܘܢ ܗܠܠܘܝܐ ܐܝܘ",
    "DET": "ܟܠ",
}
_PARTICLE_CLASSES = {lemma: upos for upos, lemmas in _PARTICLES.items() for lemma in lemmas.split()}
_GENDERS = {"m": "Masc", "f": "Fem"}
_NUMBERS = {"s": "Sing", "sg": "Sing", "p": "Plur", "pl": "Plur", "du": "Plur"}
_PERSONS = {"1": "1", "2": "2", "3": "3", "first": "1", "second": "2", "third": "3"}
_STATES = {"emphatic": "Emph", "emph": "Emph", "absolute": "Abs", "abs": "Abs", "construct": "Cons", "cst": "Cons"}
_VALUES = {
    "perfect": "Aspect=Perf|VerbForm=Fin", "pf": "Aspect=Perf|VerbForm=Fin",
    "imperfect": "Aspect=Imp|VerbForm=Fin", "ipf": "Aspect=Imp|VerbForm=Fin",
    "imperative": "Mood=Imp|VerbForm=Fin", "imp": "Mood=Imp|VerbForm=Fin",
    "infinitive": "VerbForm=Inf", "inf": "VerbForm=Inf", "participle": "VerbForm=Part", "ptc": "VerbForm=Part",
    "active": "Voice=Act", "passive": "Voice=Pass",
    "personal": "PronType=Prs", "pers": "PronType=Prs", "demonstrative": "PronType=Dem", "demo": "PronType=Dem",
    "interrogative": "PronType=Int", "pint": "PronType=Int",
}  # fmt: skip
# The rare stems of hollow, doubled and four-letter roots inflect as the Pael and its passive do.
_STEMS = {
    "Peal": "peal pe", "Pael": "pael pa paiel palpel pamel parel", "Aphel": "aphel af",
    "Shaphel": "shaphel saphel taphel", "Ethpeal": "ethpeal et-pe", "Ettaphal": "ettaphal ethaphal et-af",
    "Ethpaal": "ethpael et-pa ethpalpal ethpalpal2 ethpaial ethparal ethpali ethpaual",
    "Eshtaphal": "eshtaphal estaphal",
}  # fmt: skip
_STEM_NAMES = {code: name for name, codes in _STEMS.items() for code in codes.split()}


def word_class(lemma: str, kind: str, subclass: str = "") -> str:
    if kind in ("particle", "prep", "conj", "nega", "advb", "intj") or lemma == "ܟܠ":
        return _PARTICLE_CLASSES.get(lemma) or _CLASSES[kind]
    return _CLASSES.get(subclass) or _CLASSES[kind]


def morphology(host: Segment, suffix: Segment, codes: list[str]) -> str:
    """`host` and `suffix` have Text-Fabric's names, which the two sources share."""
    layer = "[obj]" if host["sp"] == "verb" else "[psor]"
    values = {"State": _STATES.get(host["st"]), "VerbStem": _STEM_NAMES.get(host["vs"])}
    for segment, mark in ((host, ""), (suffix, layer)):
        for name, key, names in (("Gender", "gn", _GENDERS), ("Number", "nu", _NUMBERS), ("Person", "ps", _PERSONS)):
            values[name + mark] = names.get(segment.get(key, ""))
    own = [f"{name}={value}" for name, value in values.items() if value]
    return features([*own, *(_VALUES.get(code, "") for code in (host["vt"], *codes))])
