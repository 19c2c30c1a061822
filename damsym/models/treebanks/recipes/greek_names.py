"""Where the Greek treebanks name a word differently: the name that suits the dev sets of Perseus and PROIEL best."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.recipes.greek_formats import bare
from damsym.models.treebanks.recipes.greek_spelling import Spelling

NAMES = {
    "εἶπον": "λέγω", "ἐρῶ": "λέγω", "εἶδον": "ὁράω", "οὐχί": "οὐ", "οὔ": "οὐ", "οὐκ": "οὐ", "οὕτω": "οὕτως",
    "που": "πού", "ποτε": "ποτέ", "σέ": "σύ", "εἴκοσιν": "εἴκοσι", "κἀκεῖ": "ἐκεῖ", "χάριν": "χάρις", "ζῶ": "ζάω",
    "πρότερον": "πρότερος", "ὕστερον": "ὕστερος", "ἀφεστήξω": "ἀφίστημι", "ποιόω": "ποιέω", "δοκόω": "δοκέω",
    "Ἀθήναιος": "Ἀθηναῖος", "Ἴωνες": "Ἴων", "Ἡρώδης": "Ἡρῴδης", "Μάρκος": "Μᾶρκος", "σαυτοῦ": "σεαυτοῦ",
    "θεάω": "θεάομαι", "ἡττάω": "ἡσσάομαι", "αὗ": "αὖ", "ἀίσσω": "ἀΐσσω", "ἕ": "οὗ",
    "φανάω": "φαίνω", "καθιστάω": "καθίστημι", "σοι": "σύ", "ἰδέω": "ὁράω", "πρέσβις": "πρέσβυς", "Κύρης": "Κῦρος",
    "συγγενεύς": "συγγενής", "Μήδων": "Μῆδος", "ἕνεκεν": "ἕνεκα", "ἐοικότως": "εἰκότως",
    "ἄῤῥην": "ἄρσην", "ἄρρην": "ἄρσην", "ἀναγινώσκω": "ἀναγιγνώσκω", "ἐπιγινώσκω": "ἐπιγιγνώσκω",
}  # fmt: skip
BY_FORM = {
    "ἐγώ": {"ημ|αμμ": "ἡμεῖς"},
    "σύ": {"υμ": "ὑμεῖς"},
    "σός": {"σοι$": "σύ"},
    "ἔ": {"οι$": "οὗ"},
    "καθά": {"καθαπερ": "καθάπερ"},
    "εἰς": {"ει?νι?$": "ἐν"},
    "ἐάω": {"ειη": "εἰμί"},
    "ὁράω": {"ειδ(ως|οτ|υι|εναι)|οιδ|οισθ": "οἶδα"},
    "δέω": {"(δει|δειν|δεοι|δεον|δεη|δεησει|εδει|εδεε)$": "δεῖ", "ε?δε(ομ|ιται|ονται|ισθ|ιτο|οντο)": "δέομαι"},
    "πύθω": {"ε?πυθ[οεη]": "πυνθάνομαι"},
    "ἐπεί": {"επειδη$": "ἐπειδή"},
    "ὅς": {".+περ$": "ὅσπερ"},
    "Καρχηδών": {"καρχηδονι.": "Καρχηδόνιος"},
    "ἐρέω": {"ερ|ειρη|ρη": "λέγω"},
    "εἴδω": {"ιδ|ειδ(ο|ε[νς]?$)": "ὁράω", "": "οἶδα"},
    "πολύς": {"πλειστ": "πλεῖστος", "πλε": "πλείων"},
    "πλέος": {"πλεον$": "πλείων"},
    "ἀγαθός": {
        "αριστ": "ἄριστος", "αμειν": "ἀμείνων", "βελτιστ": "βέλτιστος", "βελτ": "βελτίων", "κρατιστ": "κράτιστος",
        "κρε": "κρείσσων",
    },
    "κρατύς": {"κρατιστ": "κράτιστος", "κρε": "κρείσσων"},
    "κακός": {"χειρ[οω]": "χείρων"},
    "ἐλαχύς": {"ελαχιστ": "ἐλάχιστος", "ελα(σσ|ττ)": "ἐλάσσων"},
    "ἦκα": {"ηκιστ": "ἥκιστος"},
    "μάλα": {"μαλιστ": "μάλιστα", "μαλλον": "μᾶλλον"},
    "πρότερος": {"πρωτ": "πρῶτος"},
    "ἔρχομαι": {"ι|ει(μι|σι)": "εἶμι"},
    "μήν": {"μην.": "μείς"},
    "φάος": {"φω": "φῶς"},
    "γαῖα": {"γη": "γῆ"},
    "Γαῖα": {"γη": "γῆ"},
    "γῆ": {"γαι": "γαῖα"},
    "βασίλεια": {"βασιλ(ει|ηι)(ας|ης|ων|αις|η|ην)$": "βασιλεία"},
}  # fmt: skip
"""For a lemma: how some of its forms begin, and what those are called."""
DEPONENTS = {verb: f"{verb[:-1]}ομαι" for verb in ("πορεύω", "ἐκπορεύω", "εἰσπορεύω", "ψεύδω", "χράω")}
RELATIVES = {"ὅ", "ὃ", "ἥ", "ἣ", "οἵ", "οἳ", "αἵ", "αἳ"}
"""Perseus enters these under the article even where it tags them as pronouns."""
# The parser behind Perseus offers a rare by-form of the present for the other tenses too.
BY_FORMS = {"λιμπάνω": "λείπω", "πίτνω": "πίπτω"}
_ADJECTIVES = (("εως", "υς"), ("ως", "ος"), ("ως", "ης"), ("εως", "ης"), ("ονως", "ων"))
_PLAIN_ADVERBS = {
    "ὡς", "ὥς", "οὕτως", "πῶς", "πως", "ὅπως", "ὅμως", "ὁμῶς", "ἕως", "τέως", "εὐθέως", "ἴσως", "ἄλλως",
    "οὐδαμῶς", "μηδαμῶς",
}  # fmt: skip


class Names:
    def __init__(self, spelling: Spelling, texts: Iterable[list[Sentence]]) -> None:
        self._spelling = spelling
        self._name = cache(self._by_rule)
        rows = Counter(row[1:4] for text in texts for sentence in text for row in sentence.rows)
        pairs: Counter[tuple[str, str]] = Counter()
        self._adjectives = {}
        for (form, published, upos), count in reversed(rows.most_common()):
            lemma = self._name(form, published, False)
            pairs[bare(form).lower(), lemma] += count
            if upos == "ADJ":
                self._adjectives[bare(lemma)] = lemma
        self._ghosts = dict(self._find_ghosts(pairs))

    def __call__(self, token: Row) -> str:
        is_middle = "Voice=Mid" in token.features or "Voice=Pass" in token.features
        lemma = self._name(token.form, token.lemma, is_middle)
        if token.upos == "ADV" and lemma.endswith(("ως", "ῶς")) and lemma not in _PLAIN_ADVERBS:
            return self._adjective(lemma)
        if lemma == "ὁ" and token.upos == "PRON" and token.form.lower() in RELATIVES:
            return "ὅς"
        if token.form[:1].islower() and lemma[0].isupper() and self._spelling.knows(lemma.lower()):
            return lemma.lower()
        return self._ghosts.get(lemma, lemma)

    def _by_rule(self, form: str, published: str, is_middle: bool) -> str:
        # PROIEL tells the indefinite from the interrogative by a grave.
        lemma = "τις" if published == "τὶς" else self._spelling(published)
        if lemma == "νῦν" and form == "νυν":
            return form
        letters = bare(form).lower()
        for start, name in BY_FORM.get(lemma, {}).items():
            if re.match(start, letters):
                return name
        for rare, usual in BY_FORMS.items():
            if lemma.endswith(rare) and bare(rare)[:-1] not in letters:
                return lemma.removesuffix(rare) + usual
        return DEPONENTS[lemma] if is_middle and lemma in DEPONENTS else NAMES.get(lemma, lemma)

    def _adjective(self, adverb: str) -> str:
        """An adverb stands under its adjective, as in the dictionaries."""
        letters = bare(adverb)
        stems = (letters.removesuffix(old) + new for old, new in _ADJECTIVES if letters.endswith(old))
        return next((self._adjectives[stem] for stem in stems if stem in self._adjectives), adverb)

    def _find_ghosts(self, pairs: Counter[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        """No dictionary has ὅλοξ or ἡδονά, and their forms stand elsewhere under ὅλος and ἡδονή."""
        real: dict[str, Counter[str]] = defaultdict(Counter)
        doubtful: dict[str, Counter[str]] = defaultdict(Counter)
        for (form, lemma), count in pairs.items():
            if self._spelling.knows(lemma):
                real[form][lemma] += count
            elif lemma != NONE and lemma[0].islower():
                doubtful[lemma][form] += count
        for lemma, forms in doubtful.items():
            votes: Counter[str] = Counter()
            for form, count in forms.items():
                alike = [name for name, _ in real[form].most_common() if bare(name)[:2] == bare(lemma)[:2]]
                votes.update(dict.fromkeys(alike[:1], count))
            yield from ((lemma, name) for name, count in votes.most_common(1) if 2 * count > forms.total())
