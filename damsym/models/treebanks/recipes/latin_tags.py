"""Gives a sentence of a UD treebank the layers and the parts of speech that EvaLatin 2020 has."""

from collections import Counter, defaultdict

from damsym.models.conllu import NONE, Row, Sentence

FEWEST_USES, SMALLEST_SHARE = 10, 0.03


class ClassicalTags:
    def __init__(self, evalatin: list[Sentence]) -> None:
        self._tags: dict[str, Counter[str]] = defaultdict(Counter)
        for token in (token for sentence in evalatin for token in sentence.tokens):
            self._tags[token.lemma.lower()][token.upos] += 1

    def __call__(self, sentence: Sentence) -> Sentence:
        return Sentence([row._replace(upos=self._upos(row), features=NONE) for row in sentence.rows], sentence.comments)

    def _upos(self, token: Row) -> str:
        """Where EvaLatin hardly ever tags a word so, the two draw a line differently: enim is a conjunction there."""
        if token.lemma == "sum":
            return "AUX" if token.relation.startswith("aux") else "VERB"
        tags = self._tags[token.lemma.lower()]
        is_foreign = tags.total() >= FEWEST_USES and tags[token.upos] < SMALLEST_SHARE * tags.total()
        return tags.most_common(1)[0][0] if is_foreign else token.upos
