"""What we say in CoNLL-U's last column, MISC."""

from damsym.library.annotating.results import AnnotatedToken
from damsym.models.conllu import NONE, Row

SPACING = {"": "SpaceAfter=No", "\n": r"SpacesAfter=\n"}
CORRECTED = "LemmaCorrected=Yes"
READ_AS = "ReadAs="

_OURS = ("LemmaCorrected=", "LemmaGuessed=", "LemmaProbability=", "LemmaAlternatives=")
_ESCAPES = str.maketrans({sign: f"%{ord(sign):02X}" for sign in "%|=,: "})


def space_after(misc: str) -> str:
    if "Space" not in misc:
        return " "
    return next((space for space, remark in SPACING.items() if remark in misc.split("|")), " ")


def as_read(row: Row) -> str:
    """The token without its sandhi, or written out, if a remark gives that. "Unsandhied" is the treebanks' remark."""
    if READ_AS not in row.misc and "Unsandhied=" not in row.misc:
        return row.form
    form = row.notes.get("ReadAs") or row.notes.get("Unsandhied") or NONE
    return row.form if form == NONE else form


def is_corrected(row: Row) -> bool:
    return CORRECTED in row.misc and CORRECTED in row.misc.split("|")


def replacing_ours(misc: str, remarks: list[str]) -> str:
    """The remarks of others stay, and those of an earlier annotation go."""
    if not remarks and "Lemma" not in misc:
        return misc
    return "|".join([*(old for old in misc.split("|") if old != NONE and not old.startswith(_OURS)), *remarks]) or NONE


def remarks_on(token: AnnotatedToken) -> list[str]:
    if token.corrected_from is not None:
        return [CORRECTED]
    remarks = ["LemmaGuessed=Yes"] if token.guessed else []
    if token.alternatives or token.ambiguous:
        remarks.append(f"LemmaProbability={token.probability:.2f}")
    if token.alternatives:
        others = (f"{other.lemma.translate(_ESCAPES)}:{other.probability:.2f}" for other in token.alternatives)
        remarks.append(f"LemmaAlternatives={','.join(others)}")
    return remarks
