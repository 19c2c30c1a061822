"""Reads Coptic Scriptorium's TreeTagger files, which have the tags of its treebank but not UD's."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.formats import numbered

_ATTRIBUTE = re.compile(r' (\w+)="([^"]*)"')


class Tags:
    """What the treebank, which is the later work, has for a tag."""

    def __init__(self, treebank: Iterable[Sentence]) -> None:
        classes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._lemmas: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for token in (token for sentence in treebank for token in sentence.tokens):
            classes[token.xpos, token.lemma][token.upos] += 1
            self._lemmas[token.form, token.xpos][token.lemma] += 1
            classes[token.xpos, ""][token.upos] += 1
        self._classes = {key: counts.most_common(1)[0][0] for key, counts in classes.items()}

    def lemma(self, form: str, tag: str, published: str) -> str:
        """The treebank's, if it has the form with that tag more than once, and never under the published name."""
        known = self._lemmas.get((form, tag), Counter())
        return known.most_common(1)[0][0] if known.total() > 1 and published not in known else published

    def of(self, tag: str, lemma: str) -> str:
        """UD's word class, as it most often goes with the tag and that lemma, or else with the tag."""
        return self._classes.get((tag, lemma)) or self._classes.get((tag, ""), NONE)


def metadata(text: str) -> dict[str, str]:
    return dict(_ATTRIBUTE.findall(text.partition("\n")[0]))


def sentences(text: str, tags: Tags) -> list[Sentence]:
    """A translation spans a sentence."""
    spans = (span.split("<norm_group ")[1:] for span in text.split("<translation "))
    words = ([tokens for group in groups if (tokens := _tokens(group, tags))] for groups in spans)
    return [Sentence(numbered(("".join(t.form for t in word), word) for word in found)) for found in words if found]


def _tokens(group: str, tags: Tags) -> list[Row]:
    """The lemma and the tag are attributes either of a token's element or of elements within it."""
    parts = (dict(_ATTRIBUTE.findall(f" {part}")) for part in group.split("<norm ")[1:])
    found = (("".join(part["norm"].split()), part.get("lemma", NONE), part.get("pos", NONE)) for part in parts)
    return [
        Row("1", form, tags.lemma(form, tag, lemma), tags.of(tag, lemma), tag) for form, lemma, tag in found if form
    ]
