"""Slavonic words, in Cyrillic or Glagolitic, written out or under a titlo."""

from collections.abc import Sequence

from damsym.engine.language import Analyzer, Reading
from damsym.engine.language.analyzer import LETTERS, WORD
from damsym.plugins.slavonic.abbreviations import expand
from damsym.plugins.slavonic.letters import TITLO, civil, plain_cyrillic
from damsym.plugins.slavonic.numerals import numeral
from damsym.plugins.slavonic.spelling import later_spellings, settle

# The payerok stands for a jer, and is often typed as an apostrophe.
PAYEROK = r"[\u2e2f\ua67f'’ʼ]"
# Editors supply the letters of an abbreviation in round brackets: б(ог)ъ.
SUPPLIED = rf"\({LETTERS}\)"


class SlavonicAnalyzer(Analyzer):
    script = r"[\p{Cyrillic}\p{Glagolitic}]"
    word_pattern = rf"{WORD}(?:{PAYEROK}\p{{M}}*+{WORD}|{SUPPLIED}\p{{M}}*+(?:{WORD})?)*+[\u2e2f\ua67f]?"
    # As in Greek, a semicolon asks a question. Manuscripts close a period with a cluster of dots.
    sentence_marks = ".;\u037e?!჻⁘⁙⁖"
    clause_marks = (":\u00b7\u0387", ",—")
    abbreviations = frozenset(["гл", "зач", "ст", "стр", "см", "ср", "л", "об"])

    def loose(self, strict: str) -> str:
        if not self._letters.search(strict):
            return super().loose(strict)
        plain = plain_cyrillic(strict)
        return numeral(plain) or settle(expand(civil(plain)))

    def readings(self, strict: str, loose: str) -> tuple[Reading, ...]:
        if "ъ" not in (written_out := expand(civil(plain_cyrillic(strict)))) and "ь" not in written_out:
            return ()
        return tuple((settle(spelling),) for spelling in later_spellings(written_out))

    def query_spellings(self, query: str) -> Sequence[str]:
        """Few keyboards have a titlo, so a query that the corpus lacks is tried with one."""
        return tuple(dict.fromkeys([query, self._words.sub(lambda word: self._under_titlo(word[0]), query)]))

    def _under_titlo(self, written: str) -> str:
        marked = written[0] + TITLO + written[1:]
        letters = civil(plain_cyrillic(self.strict(marked)))
        return written if expand(letters) == expand(letters.replace(TITLO, "")) else marked
