"""Reads the formats in which annotated texts have been published."""

import tarfile
from collections import Counter
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from damsym.models import conllu
from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.encoder.training.parallel import rows
from damsym.models.treebanks.recipe import Entry

_PROIEL_CLASSES = {
    "A": "ADJ", "C": "CCONJ", "D": "ADV", "F": "X", "G": "SCONJ", "I": "INTJ", "M": "NUM", "N": "NOUN",
    "P": "PRON", "R": "ADP", "S": "DET", "V": "VERB", "Mo": "ADJ", "Ne": "PROPN", "Ps": "DET", "Pt": "DET",
}  # fmt: skip
_PROIEL_FEATURES = {
    "CASEn": "Case=Nom", "CASEa": "Case=Acc", "CASEg": "Case=Gen", "CASEd": "Case=Dat", "CASEb": "Case=Abl",
    "CASEi": "Case=Ins", "CASEl": "Case=Loc", "CASEv": "Case=Voc", "CASEc": "Case=Dat,Gen",
    "DEGRp": "Degree=Pos", "DEGRc": "Degree=Cmp", "DEGRs": "Degree=Sup",
    "GENDm": "Gender=Masc", "GENDf": "Gender=Fem", "GENDn": "Gender=Neut",
    "GENDo": "Gender=Masc,Neut", "GENDp": "Gender=Fem,Masc", "GENDr": "Gender=Fem,Neut",
    "NUMBs": "Number=Sing", "NUMBd": "Number=Dual", "NUMBp": "Number=Plur",
    "PERS1": "Person=1", "PERS2": "Person=2", "PERS3": "Person=3", "STREs": "Variant=Short",
    "MOODi": "Mood=Ind|VerbForm=Fin", "MOODs": "Mood=Sub|VerbForm=Fin", "MOODm": "Mood=Imp|VerbForm=Fin",
    "MOODo": "Mood=Opt|VerbForm=Fin", "MOODn": "VerbForm=Inf", "MOODp": "VerbForm=Part",
    "MOODd": "VerbForm=Ger", "MOODg": "VerbForm=Gdv", "MOODu": "VerbForm=Sup",
    "TENSp": "Tense=Pres", "TENSi": "Aspect=Imp|Tense=Past", "TENSa": "Aspect=Perf|Tense=Past",
    "TENSr": "Aspect=Perf|Tense=Past", "TENSl": "Tense=Pqp", "TENSf": "Tense=Fut", "TENSu": "Tense=Past",
    "TENSt": "Aspect=Perf|Tense=Fut", "TENSs": "Tense=Past|VerbForm=PartRes",
    "VOICa": "Voice=Act", "VOICm": "Voice=Mid", "VOICp": "Voice=Pass", "VOICe": "Voice=Mid,Pass",
    "Pp": "PronType=Prs", "Pk": "PronType=Prs|Reflex=Yes", "Ps": "Poss=Yes", "Pt": "Poss=Yes|Reflex=Yes",
    "Pi": "PronType=Int", "Du": "PronType=Int", "Pr": "PronType=Rel", "Dq": "PronType=Rel", "Pc": "PronType=Rcp",
}  # fmt: skip


class Treebanks:
    """A folder of archives, each of which unpacks into a folder of its own name."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._archives: dict[str, dict[str, bytes]] = {}

    def files(self, pattern: str, *without: str) -> dict[str, str]:
        """The files that match "archive/path", but for those whose path holds one of the other strings."""
        files = self._archive(pattern.split("/")[0])
        names = [name for name in sorted(files) if fnmatchcase(name, pattern)]
        if not names:
            raise FileNotFoundError(f"{self._folder} has no {pattern}")
        return {name: files[name].decode() for name in names if not any(part in name for part in without)}

    def texts(self, pattern: str, *without: str) -> list[str]:
        return list(self.files(pattern, *without).values())

    def text(self, name: str) -> str:
        return self.texts(name)[0]

    def conllu(self, pattern: str, *without: str) -> list[Sentence]:
        return [sentence for text in self.texts(pattern, *without) for sentence in conllu.read(text)]

    def _archive(self, name: str) -> dict[str, bytes]:
        if name not in self._archives:
            with tarfile.open(self._folder / f"{name}.tar.xz") as archive:
                files = ((member.name, archive.extractfile(member)) for member in archive)
                self._archives[name] = {path: file.read() for path, file in files if file}
        return self._archives[name]


def glossed(data: Path, code: str) -> list[tuple[str, str]]:
    """The headwords of a language's dictionaries, which give no part of speech."""
    return [(row.text, NONE) for row in rows(data, f"glosses-{code}-*")]


def features(parts: Iterable[str]) -> str:
    """Joins features in UD's order. A part may be empty or hold several, and the last value of a feature counts."""
    named = {pair.partition("=")[0].lower(): pair for part in parts for pair in part.split("|") if "=" in pair}
    return "|".join(named[name] for name in sorted(named)) or NONE


def numbered(words: Iterable[tuple[str, list[Row]]]) -> list[Row]:
    """The rows for written words and their tokens, with range lines. Heads are not renumbered."""
    lines, last = [], 0
    for written, tokens in words:
        if len(tokens) > 1:
            lines.append(Row(f"{last + 1}-{last + len(tokens)}", written))
        lines += [Row(str(number), *token[1:]) for number, token in enumerate(tokens, last + 1)]
        last += len(tokens)
    return lines


def proiel(sentences: list[Sentence], others: Mapping[str, str] | None = None) -> list[Sentence]:
    """PROIEL's CoNLL-X with UD's tags, and its own relations. `others` gives the features of codes such as "TENSr"."""
    codes = {**_PROIEL_FEATURES, **(others or {})}

    def converted(row: Row) -> Row:
        upos = _PROIEL_CLASSES.get(row.xpos) or _PROIEL_CLASSES.get(row.upos, NONE)
        # The tense comes last, as the resultative is a form of the verb.
        own = sorted([row.xpos, *row.features.split("|")], key="TENSs".__eq__)
        return row._replace(upos=upos, features=features(codes.get(code, "") for code in own))

    return [Sentence(list(map(converted, sentence.rows)), sentence.comments) for sentence in sentences]


def table(text: str) -> list[list[str]]:
    return [line.split("\t") for line in text.splitlines() if "\t" in line]


def unimorph(text: str) -> Counter[Entry]:
    """Each form once. The Greek tables print the article before it."""
    classes = {"N": "NOUN", "V": "VERB", "ADJ": "ADJ"}
    entries = (
        (form.split()[-1], lemma, classes.get(tags.replace(".", ";").split(";")[0], NONE))
        for lemma, form, tags, *_ in table(text)
        if form.strip()
    )
    return Counter(dict.fromkeys(entries, 1))


def text_fabric(text: str) -> dict[int, str]:
    """A feature's value for each node."""
    values, node = {}, 0
    for line in text.split("\n\n", 1)[1].splitlines():
        jump, _, value = line.rpartition("\t")
        nodes = span(jump) if jump else [node + 1]
        values.update(dict.fromkeys(nodes, value))
        node = nodes[-1]
    return values


def span(nodes: str) -> list[int]:
    """Text-Fabric's "1-3,7"."""
    bounds = (part.split("-") for part in nodes.split(","))
    return [node for ends in bounds for node in range(int(ends[0]), int(ends[-1]) + 1)]
