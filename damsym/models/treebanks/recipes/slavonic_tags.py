"""Gives the conversions of PROIEL's annotation, made over several years, the tags of current Universal Dependencies."""

from damsym.models.conllu import NONE, Row

UPOS = {
    **dict.fromkeys(("Pc", "Pi", "Pk", "Pp", "Pr", "Py"), "PRON"),
    **dict.fromkeys(("Df", "Dq", "Du"), "ADV"),
    **dict.fromkeys(("A-", "Mo"), "ADJ"),
    **dict.fromkeys(("Ps", "Pt"), "DET"),
    "C-": "CCONJ",
    "G-": "SCONJ",
    "I-": "INTJ",
    "R-": "ADP",
    "F-": "X",
    "Ma": "NUM",
    "Nb": "NOUN",
    "Ne": "PROPN",
    "V-": "VERB",
}
DEMONSTRATIVE_OR_INDEFINITE = ("Pd", "Px")
COPULA = ("бꙑти", "быти", "не.бꙑти", "не.быти")
NEGATIONS = ("не", "ни")
NEGATED_COPULA = ("нѣс", "нес")
IMPLIED = {
    **dict.fromkeys(("Pi", "Du"), ("PronType=Int",)),
    **dict.fromkeys(("Pr", "Dq"), ("PronType=Rel",)),
    "Pc": ("PronType=Rcp",),
    "Pp": ("PronType=Prs",),
    "Pk": ("PronType=Prs", "Reflex=Yes"),
    "Ps": ("Poss=Yes",),
    "Pt": ("Poss=Yes", "Reflex=Yes"),
}
RENAMED = {"Strength=Strong": "Variant=Short", "Aspect=Res": "Tense=Past"}
DERIVED_ANEW = ("Strength", "Polarity", "PronType", "Poss", "Reflex")


def harmonised(row: Row) -> Row:
    return row._replace(upos=_upos(row), features=_features(row))


def _upos(row: Row) -> str:
    if row.xpos in DEMONSTRATIVE_OR_INDEFINITE:
        return "DET" if row.upos == "DET" else "PRON"
    return "AUX" if row.xpos == "V-" and row.lemma in COPULA else UPOS.get(row.xpos, row.upos)


def _features(row: Row) -> str:
    given = set(row.features.split("|")) - {NONE}
    renamed = (RENAMED.get(feature, feature) for feature in given)
    features = {feature for feature in renamed if not feature.startswith(DERIVED_ANEW)} | {*IMPLIED.get(row.xpos, ())}
    if "Aspect=Res" in given:
        features = features - {"VerbForm=Part"} | {"VerbForm=PartRes"}
    if _is_negative(row):
        features.add("Polarity=Neg")
    return "|".join(sorted(features, key=str.lower)) or NONE


def _is_negative(row: Row) -> bool:
    if row.lemma in COPULA:
        return row.lemma.startswith("не") or row.form.lower().startswith(NEGATED_COPULA)
    return row.xpos == "Df" and row.lemma in NEGATIONS
