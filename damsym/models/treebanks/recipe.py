"""What a language's recipe says. A lemma passes through `Source.lemma`, `Recipe.spell` and `Source.reconcile`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter

from damsym.models.conllu import Row, Sentence

Entry = tuple[str, str, str]
"""Form, lemma and part of speech."""


@dataclass
class Source:
    """Texts that are annotated in one way. They come as published: homograph marks and placeholders may be left in."""

    name: str
    """Sources of one name share a training file, and so a convention for tags."""
    train: list[Sentence] = field(default_factory=list)
    dev: dict[str, list[Sentence]] = field(default_factory=dict)
    tests: dict[str, list[Sentence]] = field(default_factory=dict)
    listed: Counter[Entry] = field(default_factory=Counter)
    """Forms from a lexicon or from paradigm tables."""
    lemma: Callable[[Row], str] = field(default=attrgetter("lemma"))
    """Our name for a token's lemma, by rule. A test set keeps its own, and gets ours as `Lemma` in MISC."""
    reconcile: bool = True
    """Whether a lemma takes the name under which the earlier sources have the same forms."""
    rewritten: Callable[[Sentence], Sentence] = field(default=lambda sentence: sentence)
    """Changes a sentence of train or dev, once it has been compared with the held-out ones."""


@dataclass
class Recipe:
    sources: list[Source]
    """In order of authority."""
    barred: list[Sentence] = field(default_factory=list)
    """Other people's test sets, on which no score is given here."""
    headwords: list[tuple[str, str]] = field(default_factory=list)
    """From dictionaries, each with its part of speech or "_"."""
    spell: Callable[[str], str] = str
    """Spells any lemma or headword, given in NFC, as the convention has it. "_" rejects it."""
    key: Callable[[str], str] | None = None
    """Lemmas with one key are spellings of one word, and all take that of the first source that has it."""
    trees: bool = False
    """Whether heads and relations are kept."""
