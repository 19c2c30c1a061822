"""Each Latin treebank divides words in its own way. We split off que, ue, ne, cum and est, under a range line."""

import re
from collections import Counter, defaultdict

from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.formats import numbered

ENCLITICS = ("que", "ue", "ve", "ne", "cum")
_WITH_CUM = re.compile("(?:me|te|se|nobis|[uv]obis)cum")

Written = tuple[str, list[Row]]


class Enclitics:
    """It learns from EvaLatin, which splits nothing, which words only seem to have an enclitic."""

    def __init__(self, unsplit: list[Sentence], split: list[Sentence]) -> None:
        self._pairs = {(t.form.lower(), t.lemma.lower()) for sentence in unsplit + split for t in sentence.tokens}
        readings: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        for token in (token for sentence in unsplit for token in sentence.tokens if not self._is_joined(token)):
            readings[token.form.lower()][token.lemma, token.upos] += 1
        self._whole = {form: counts.most_common(1)[0][0] for form, counts in readings.items()}

    def marked(self, sentences: list[Sentence]) -> list[Sentence]:
        """For a text in which enclitics are left on their hosts."""
        return [
            Sentence([row._replace(misc="Joined=Yes") if self._is_joined(row) else row for row in s.rows], s.comments)
            for s in sentences
        ]

    def divided(self, sentences: list[Sentence]) -> list[Sentence]:
        return [Sentence(numbered(self._divided(*word) for word in _attached(s)), s.comments) for s in sentences]

    def _divided(self, written: str, tokens: list[Row]) -> Written:
        if len(tokens) == 1:
            return written, [tokens[0]._replace(misc="Joined=Yes")] if self._is_joined(tokens[0]) else tokens
        first, last = tokens[0], tokens[-1]
        spelled = written.lower().replace("v", "u")
        lemma, upos = self._whole.get(spelled, (NONE, NONE))
        # LASLA repeats the last part where it has divided a word such as etsi or quisnam.
        is_one = first.form == last.form or lemma == spelled or last.form not in (*ENCLITICS, "est", "es")
        if is_one:
            return written, [Row("1", written, lemma, upos)]
        if len(tokens) == 2 and last.form in ENCLITICS and written.endswith(last.form):
            return written, [first._replace(form=written.removesuffix(last.form)), last]
        return written, tokens

    def _is_joined(self, token: Row) -> bool:
        form = token.form.lower()
        if not form.endswith(ENCLITICS) or form in ENCLITICS:
            return False
        lemma = token.lemma.lower()
        if form.endswith("que"):
            return not lemma.endswith(("que", "quus", "queo", "quo", "quis")) and form != lemma and lemma != "nec"
        is_ablative = token.upos in ("NOUN", "PROPN") and form.endswith("one")
        has_host = form[-2:] in ENCLITICS and (form[:-2], lemma) in self._pairs and not is_ablative
        return has_host or bool(_WITH_CUM.fullmatch(form))


def _attached(sentence: Sentence) -> list[Written]:
    """PROIEL prints an enclitic as a word of its own, and nec as ne c."""
    words: list[Written] = []
    for written, tokens in sentence.written_words():
        if words and _leans_on(words[-1][0], written, tokens[0]):
            host, parts = words.pop()
            words.append((host + written, parts + tokens))
        else:
            words.append((written, tokens))
    return words


def _leans_on(host: str, written: str, token: Row) -> bool:
    if written == "cum":
        return token.upos == "ADP" and bool(_WITH_CUM.fullmatch(host.lower() + written))
    return written in ("que", "c", "ue", "ve") and token.lemma in ENCLITICS and host.isalpha()
