"""Slavonic words, in Cyrillic or Glagolitic, written out or under a titlo."""

from functools import lru_cache

from damsym.engine.language import Reading, Word
from damsym.engine.language.analyzer import LETTERS, WORD
from damsym.models.lemmas.analyzer import WEIGHTS, LemmaAnalyzer
from damsym.plugins.slavonic.abbreviations import expand
from damsym.plugins.slavonic.letters import TITLO, as_in_headwords, civil, plain_cyrillic
from damsym.plugins.slavonic.numerals import numeral
from damsym.plugins.slavonic.spelling import later_spellings, settle

# The payerok stands for a jer, and is often typed as an apostrophe.
PAYEROK = r"[\u2e2f\ua67f'’ʼ]"
# Editors supply the letters of an abbreviation in round brackets: б(ог)ъ.
SUPPLIED = rf"\({LETTERS}\)"


class SlavonicAnalyzer(LemmaAnalyzer):
    weights = WEIGHTS / "chu"
    vowels = "аеиоуыьюя"
    script = r"[\p{Cyrillic}\p{Glagolitic}]"
    word_pattern = rf"{WORD}(?:{PAYEROK}\p{{M}}*+{WORD}|{SUPPLIED}\p{{M}}*+(?:{WORD})?)*+[\u2e2f\ua67f]?"
    # As in Greek, a semicolon asks a question. Manuscripts close a period with a cluster of dots.
    sentence_marks = ".;\u037e?!჻⁘⁙⁖"
    clause_marks = (":\u00b7\u0387", ",—")
    abbreviations = frozenset(["гл", "зач", "ст", "стр", "см", "ср", "л", "об"])

    def loose(self, strict: str) -> str:
        if not self.has_own_script(strict):
            return super().loose(strict)
        return (TITLO in strict and numeral(plain_cyrillic(strict))) or _settled(_written_out(strict))

    def readings(self, strict: str, loose: str) -> tuple[Reading, ...]:
        return tuple((_settled(spelling),) for spelling in later_spellings(_written_out(strict)))

    def plain(self, word: Word) -> str:
        return as_in_headwords(plain_cyrillic(word.strict))

    def hosts(self, word: Word) -> list[str]:
        """Later print joins the reflexive to its verb, where manuscripts have two words: дивишасѧ, дивишѧ сѧ."""
        spellings = super().hosts(word)
        return spellings + [spelling[:-2] for spelling in spellings if len(spelling) > 4 and spelling.endswith("ся")]


@lru_cache
def _written_out(strict: str) -> str:
    return expand(civil(plain_cyrillic(strict)))


def _settled(written_out: str) -> str:
    """Without its weak jers a word may look like its own abbreviation, and must go where that goes: църкви, цркви."""
    settled = settle(written_out)
    expanded = expand(settled)
    return settled if expanded == settled else settle(expanded)
