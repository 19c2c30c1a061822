"""The ETCBC's texts, with SEDRA's division into tokens and its names for the lemmas."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from damsym.models.conllu import NONE, Row
from damsym.models.treebanks.recipes.syriac_tags import Segment, morphology, word_class

_LETTERS = str.maketrans(">BGDHWZXVJKLMNS<PYQRCT", "ܐܒܓܕܗܘܙܚܛܝܟܠܡܢܣܥܦܨܩܪܫܬ", "=_")
_SETTLED = {"BJN": "ܒܝܬ", "<SR": "ܥܣܪ", "MWM": "ܡܘܡܐ"}
"""Lexemes for which the forms that SEDRA happens to have would mislead."""
_PROCLITICS = {"B", "D", "W", "L"}

Word = list[Row]
"""The tokens of a written word."""
Lexeme = tuple[str, str, bool]
"""Its letters, its word class, and whether it is a name."""


def verses(text: str) -> Iterator[tuple[str, list[list[Segment]]]]:
    """Each with its reference. A written word is its proclitics, its host and the suffixes."""
    header, *parts = text.split("\n# ")
    for title, *lines in map(str.splitlines, parts):
        words: list[list[Segment]] = [[]]
        for segment in (dict(zip(header.split(), line.split("\t"), strict=True)) for line in lines):
            words[-1].append(segment)
            if segment["space_after"] == "1":
                words.append([])
        yield title, [word for word in words if word]


class Convention:
    """It is learnt from the training texts of both sources."""

    def __init__(self, sedra: Iterable[Word], own: Iterable[list[Segment]]) -> None:
        self._hosts: dict[str, Counter[Row]] = defaultdict(Counter)
        analyses: dict[str, Counter[tuple[Row, ...]]] = defaultdict(Counter)
        for word in sedra:
            self._hosts[word[-1].form][word[-1]] += 1
            analyses["".join(token.form for token in word)][tuple(word)] += 1
        self._particles = {form: only for form, found in analyses.items() if (only := _only_particle(found))}
        uses: dict[Lexeme, list[Segment]] = defaultdict(list)
        for host in (_divided(word)[1] for word in own):
            uses[_lexeme(host)].append(host)
        self._names = {lexeme: _SETTLED.get(lexeme[0]) or self._name(used) for lexeme, used in uses.items()}

    def tokens(self, word: list[Segment]) -> Word:
        proclitics, host, suffix = _divided(word)
        lemma = self._names.get(_lexeme(host)) or _by_rule([host])
        is_compound = sum(segment["ls"] != "sffx" for segment in word) > len(proclitics) + 1
        token = self._own_entry(host, lemma, is_compound) or _token(host, suffix, lemma)
        tokens = [*(proclitic(segment["form"]) for segment in proclitics), token]
        # ܠܡܢܐ and ܕܝܠܗ are one word to SEDRA, and ܚܢܢ is a form of ܐܢܐ.
        particle = self._particles.get("".join(segment["form"] for segment in word))
        is_open = host["sp"] == "verb" or host["ls"] == "prop"
        return list(particle) if particle and not is_open else tokens

    def _own_entry(self, host: Segment, lemma: str, is_compound: bool) -> Row | None:
        """SEDRA has a lemma of their own for ܠܝܬ, the tens, many participles and the feminine of a noun."""
        known = self._hosts.get(host["form"], Counter())
        if len({token.lemma for token in known}) != 1:
            return None
        token = known.most_common(1)[0][0]
        is_adjective = host["vt"] == "ptc" and token.upos in ("ADJ", "NOUN") and token.lemma != lemma
        is_derived = is_adjective and set(_consonants(lemma)) <= set(token.lemma)
        is_number = host["ls"] == "card" and token.upos == "NUM"
        return token if is_compound or is_derived or is_number or token.lemma == f"{lemma[:-1]}ܬܐ" else None

    def _name(self, uses: list[Segment]) -> str:
        """SEDRA's for the same forms, if it never has the name that the rule gives."""
        name, forms = _by_rule(uses), Counter(use["form"] for use in uses)
        kind = _kind(word_class(name, uses[0]["sp"], uses[0]["ls"]))
        shared = {form: alike for form in forms if (alike := self._lemmas(form, kind))}
        votes: dict[str, float] = defaultdict(float)
        for form, lemmas in shared.items():
            for lemma, count in lemmas.items():
                votes[lemma] += forms[form] * count / lemmas.total() / len(uses)
        other = max(votes, key=votes.__getitem__, default=name)
        is_alike = _consonants(other).removesuffix("ܬ") == _consonants(name).removesuffix("ܬ")
        is_attested = votes[other] >= 0.1 if is_alike else votes[other] >= 0.3 and len(shared) > 1
        own = sum(forms[form] for form in forms if any(row.lemma == name for row in self._hosts.get(form, ())))
        return other if is_attested and votes[name] <= votes[other] / 10 and own < len(uses) / 2 else name

    def _lemmas(self, form: str, kind: str) -> Counter[str]:
        known = self._hosts.get(form, Counter())
        return sum((Counter({row.lemma: count}) for row, count in known.items() if _kind(row.upos) == kind), Counter())


def _kind(upos: str) -> str:
    """Beyond this, the sources do not agree on word classes."""
    return upos if upos in ("VERB", "PROPN", "INTJ") else ""


def proclitic(letter: str) -> Row:
    return Row("1", letter, letter, word_class(letter, "particle"))


def _only_particle(analyses: Counter[tuple[Row, ...]]) -> tuple[Row, ...]:
    """The analysis of a written word that is always one and the same particle or pronoun."""
    word = analyses.most_common(1)[0][0]
    readings = {(len(other), other[-1].lemma, other[-1].upos) for other in analyses}
    is_closed = word[-1].upos not in ("NOUN", "PROPN", "VERB", "ADJ", "NUM")
    return word if is_closed and len(readings) == 1 and analyses.total() > 1 else ()


def _divided(word: list[Segment]) -> tuple[list[Segment], Segment, Segment]:
    """The host has the letters of all that follows it."""
    parts = [number for number, segment in enumerate(word) if segment["ls"] != "sffx"] or [0]
    main = next((n for n in parts if word[n]["lex"] not in _PROCLITICS or len(word[n]["form"]) != 1), parts[-1])
    suffix = next((segment for segment in word[main + 1 :] if segment["ls"] == "sffx"), {})
    return word[:main], {**word[main], "form": "".join(segment["form"] for segment in word[main:])}, suffix


def _token(host: Segment, suffix: Segment, lemma: str) -> Row:
    """The ETCBC's passive is the stem with ܐܬ, or the passive participle of an active one."""
    is_reflexive = host["vo"] == "pas" and (host["vt"] != "ptc" or _has_infixed_taw(host))
    stem = f"et-{host['vs']}" if is_reflexive else host["vs"]
    voice = ("passive" if host["vo"] == "pas" else "active") if host["vt"] == "ptc" else ""
    found = morphology({**host, "vs": stem}, suffix, [host["ls"], voice])
    return Row("1", host["form"], lemma, word_class(lemma, host["sp"], host["ls"]), NONE, found)


def _has_infixed_taw(participle: Segment) -> bool:
    form, first = participle["form"], participle["lex"][0].translate(_LETTERS)
    return form.startswith(("ܡܫܬ", "ܡܣܬ", "ܡܙܕ", "ܡܨܛ", "ܡܬܬ")) or (form.startswith("ܡܬ") and first != "ܬ")


def _lexeme(host: Segment) -> Lexeme:
    return host["lex"], host["sp"], host["ls"] == "prop"


def _consonants(lemma: str) -> str:
    return "".join(dict.fromkeys(letter for letter in lemma if letter not in "ܐܘܝ"))


def _by_rule(uses: list[Segment]) -> str:
    """The ETCBC names a noun by its bare stem, and a weak verb by its root."""
    letters, kind = uses[0]["lex"].translate(_LETTERS), uses[0]["sp"]
    if kind == "verb":
        if len(letters) == 3 and letters[1] == letters[2] != "ܝ":
            return letters[:2]
        return f"{letters[:-1]}ܐ" if len(letters) == 3 and letters.endswith("ܝ") else letters
    emphatic = [use for use in uses if use["st"] == "emph"]
    # ܟܠ, ܚܕ and ܡܕܡ count as nouns, but hardly have that state.
    if kind not in ("subs", "adjv") or uses[0]["ls"] == "prop" or len(uses) > 50 * max(len(emphatic), 1):
        return letters
    forms = Counter(use["form"] for use in emphatic if use["nu"] == "sg" and kind == "subs")
    if not forms and uses[0]["gn"] == "f" and letters[-1] in "ܘܝ":
        return f"{letters}ܬܐ"
    if not forms or f"{letters}ܐ" in forms:
        return letters if letters.endswith("ܐ") else f"{letters}ܐ"
    return forms.most_common(1)[0][0]
