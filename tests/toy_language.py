"""A language whose few lemmas are known, so that tests of lemma search depend on no trained model."""

from damsym import Analyzer, Language, Lemmas
from damsym.engine.language.analyzer import Coverage

PARADIGMS = {
    "lux": "lux lucem luce",
    "lumen": "lumen lumine",
    "lex": "lex legem legis",
    "lego": "lego legit legis",
    "amor": "amor amorem",
    "amo": "amat amor",
    "fero": "tulit ferre",
    "Roma": "romam",
    "mālum": "mālum māla",
    "malus": "malum mala malus",
    "pŏpulus": "pŏpulus pŏpulo",
    "pōpulus": "pōpulus pōpulo",
}
FORMS = sorted({form for forms in PARADIGMS.values() for form in forms.split()})


class ToyAnalyzer(Analyzer):
    lemma_version = "1"
    lemma_coverage = (Coverage("Toy prose", 0.989, 1.25), Coverage("Toy <verse>", 0.94, 1.5))

    def __init__(self):
        super().__init__()
        self.batches = []

    def readings(self, strict, loose):
        return ((loose[:-3], "que"),) if loose.endswith("que") and len(loose) > 3 else ()

    def stem(self, word):
        return word.readings[-1][0]

    def lemmas(self, word):
        raise AssertionError("The engine must ask for lemmas in batches.")

    def lemmas_of(self, words):
        self.batches.append(len(words))
        return [self._of(word) for word in words]

    def _of(self, word):
        clitics = word.readings[-1][1:]
        host = word.strict.removesuffix("".join(clitics))
        own = tuple(lemma for lemma, forms in PARADIGMS.items() if host in forms.split()) or (host,)
        likely = tuple(self.loose(lemma) for lemma in own)
        return Lemmas(likely, own + clitics) if len(own) == 1 else Lemmas(likely, clitics, own)


def toy(analyzer=None):
    return Language(code="toy", name="Toy", analyzer=analyzer or ToyAnalyzer())
