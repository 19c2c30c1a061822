"""Gathers the texts of PROIEL and TOROT from their releases, each sentence once. The split is Pedrazzini's."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath

from damsym.models import conllu
from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.formats import Treebanks, proiel
from damsym.models.treebanks.recipes.slavonic_spelling import blurred, tidy
from damsym.models.treebanks.recipes.slavonic_tags import harmonised

MARIANUS = "cu_proiel"
ZOGRAPHENSIS = "zogr"
PSALTER = "psal-sin"
RUN = 5
"""Two releases of one manuscript divide its sentences differently, but share runs of so many words."""
OLDER_RELATIONS = {"obl:arg": "iobj", "expl:pv": "expl", "advcl:cmp": "advcl", "nsubj:outer": "nsubj"}
POSSESSIVES = ("Ps", "Pt")

Works = dict[str, list[Sentence]]


def pedrazzini(banks: Treebanks, split: str) -> Works:
    works = {}
    for path, text in banks.files(f"chu-pedrazzini2020/{split}/*.conllu").items():
        work = re.sub("(-ud-|_)(train|dev|test)$", "", PurePosixPath(path).stem)
        works[work] = list(map(_harmonised, conllu.read(text)))
    return works


def training(banks: Treebanks, *held: Works) -> Works:
    works: Works = defaultdict(list, pedrazzini(banks, "train*"))
    for work, sentences in _further(banks):
        works[work] += unlike(sentences, [s for part in (works, *held) for s in part.get(work, [])])
    verses = {verse for part in held for sentence in part[MARIANUS] for verse in _verses(sentence)}
    works[ZOGRAPHENSIS] = [_as_in_marianus(s) for s in works[ZOGRAPHENSIS] if verses.isdisjoint(_verses(s))]
    for work, sentences in works.items():
        ids = {identifier(sentence) for part in held for sentence in part.get(work, [])} - {""}
        works[work] = [sentence for sentence in sentences if identifier(sentence) not in ids]
    return works


def unlike(sentences: list[Sentence], others: list[Sentence], run: int = RUN) -> list[Sentence]:
    """Those that share no run of words with the others. A shorter sentence is a run."""
    seen = {part for words in map(_words, others) for length in range(1, run + 1) for part in _runs(words, length)}
    return [s for s in sentences if seen.isdisjoint(_runs(words := _words(s), min(run, len(words))))]


def identifier(sentence: Sentence) -> str:
    return next((line.partition("= ")[2] for line in sentence.comments if line.startswith("# sent_id")), "")


def _further(banks: Treebanks) -> Iterator[tuple[str, list[Sentence]]]:
    """Those with trees come first."""
    current = banks.conllu("chu-ud-proiel/*.conllu")
    psalms = (sentence for sentence in current if any("Psalterium" in line for line in sentence.comments))
    yield PSALTER, [_harmonised(Sentence(list(map(_older, psalm.rows)), psalm.comments)) for psalm in psalms]
    for path, text in banks.files("chu-torot/*.conllu").items():
        yield PurePosixPath(path).stem, list(map(_harmonised, conllu.read(text)))
    for path, text in banks.files("chu-torot/*.conll").items():
        yield PurePosixPath(path).stem, [_harmonised(_without_tree(s)) for s in proiel(conllu.read(text))]


def _harmonised(sentence: Sentence) -> Sentence:
    rows = [harmonised(row)._replace(relation=row.relation.replace("obj:dir", "obj")) for row in sentence.rows]
    return Sentence(rows, sentence.comments)


def _older(row: Row) -> Row:
    """With the relations that the Marianus has in Pedrazzini's set."""
    is_possessor = row.relation == "det" and row.xpos in POSSESSIVES
    return row._replace(relation="nmod" if is_possessor else OLDER_RELATIONS.get(row.relation, row.relation))


def _as_in_marianus(sentence: Sentence) -> Sentence:
    """One gospel must not teach two ways: there the copula hangs from its predicate, and сѧ is no auxiliary."""
    rows = {row.id: row for row in sentence.rows}
    for copula in [row.id for row in sentence.rows if row.upos == "AUX"]:
        if predicate := next((row.id for row in rows.values() if (row.head, row.relation) == (copula, "xcomp")), None):
            rows = {n: row._replace(head=predicate) if row.head == copula else row for n, row in rows.items()}
            rows[predicate] = rows[predicate]._replace(head=rows[copula].head, relation=rows[copula].relation)
            rows[copula] = rows[copula]._replace(head=predicate, relation="cop")
    reflexives = {
        n: row._replace(relation="expl") for n, row in rows.items() if (row.lemma, row.relation) == ("себе", "aux")
    }
    return Sentence(list((rows | reflexives).values()), sentence.comments)


def _without_tree(sentence: Sentence) -> Sentence:
    """PROIEL's own tree still tells a demonstrative that stands alone from one that goes with a noun."""

    def bare(row: Row) -> Row:
        upos = "DET" if row.upos == "PRON" and row.relation == "atr" else row.upos
        return row._replace(upos=upos, head=NONE, relation=NONE)

    return Sentence(list(map(bare, sentence.rows)), sentence.comments)


def _verses(sentence: Sentence) -> set[str]:
    return {verse for token in sentence.tokens for verse in re.findall(r"[Rr]ef=([^|]+)", token.misc)}


def _words(sentence: Sentence) -> list[str]:
    return [word for token in sentence.tokens if (word := loose(token.form))]


def _runs(words: list[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(length)), strict=False)


@cache
def loose(form: str) -> str:
    return blurred(tidy(re.sub("[^а-џѠ-ҁꙀ-ꙭaceopxy]", "", form.lower()))).rstrip("ь")
