"""Numbers, which are letters under a titlo just as abbreviations are."""

import re

from damsym.plugins.slavonic.letters import TITLO

_UNITS = "[авгдєеѕзиѳ]"
# From eleven to nineteen the unit comes first, as in speech.
NUMERAL = re.compile(rf"[рстуфхѱѡѿц]?(?:{_UNITS}і|[іклмнѯопчҁ]?{_UNITS}?)")
# As numbers these are rare, and as forms of сынъ, Христосъ, спасти and (in old manuscripts) Господь they are common.
ALSO_WORDS = frozenset(["сна", "сне", "ха", "хе", "спи", "спе", "гі"])


def numeral(plain: str) -> str | None:
    """The loose form of a number. It keeps a titlo, so that и҃ (8) is never и (and)."""
    letters = plain.replace(TITLO, "")
    if letters and letters != plain and letters not in ALSO_WORDS and NUMERAL.fullmatch(letters):
        return letters.replace("е", "є") + TITLO
    return None
