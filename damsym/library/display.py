"""How a result is put to people, on a page and in a terminal alike."""

from collections.abc import Iterable, Iterator, Mapping

from damsym.engine.messages import counted
from damsym.engine.results import ConcordanceResult, Form, Hit, SearchResult, WordLink

KINDS = {"quotation": "quotation", "paraphrase": "close paraphrase", "sense": "similar in sense"}
HOWS = {"form": "same form", "lemma": "same lemma", "spelling": "similar spelling", "meaning": "similar meaning"}


def headline(result: SearchResult | ConcordanceResult) -> str:
    if isinstance(result, ConcordanceResult):
        return _occurrences(result.total, result.ambiguous)
    if result.total == result.pool:
        return f"The best {counted(result.pool, 'passage')}, by {result.mode} search"
    return f"{counted(result.total, 'passage')} among the best {result.pool:,}, by {result.mode} search"


def occurrences_of(forms: Iterable[Form]) -> str:
    """What some forms add to the total."""
    kept = [form for form in forms if not form.dropped]
    return _occurrences(sum(form.count for form in kept), sum(form.count for form in kept if form.ambiguous))


def _occurrences(total: int, ambiguous: int) -> str:
    return counted(total, "occurrence") + (f", {ambiguous:,} of them in ambiguous forms" if ambiguous else "")


def doubt(form: Form) -> tuple[str, list[str]]:
    """Why a form is ambiguous, and the lemmas to name after that."""
    if form.only_spelled_alike:
        return "ambiguous: only spelled alike" + ", from" * bool(form.other_lemmas), form.other_lemmas
    if form.other_lemmas:
        return "ambiguous with", form.other_lemmas
    return ("ambiguous among", form.lemmas) if len(form.lemmas) > 1 else ("ambiguous", [])


def marked(hit: Hit) -> Iterator[tuple[str, str | None]]:
    """A hit's text in pieces, each with what it matched in: "wording", "meaning" or nothing."""
    spans = {(link.start, link.end): "meaning" for link in hit.links} | dict.fromkeys(hit.marks, "wording")
    done = 0
    for (start, end), match in sorted(spans.items()):
        if start >= done:
            yield hit.text[done:start], None
            yield hit.text[start:end], match
            done = end
    yield hit.text[done:], None


def label(hit: Hit) -> str:
    return "verbatim quotation" if hit.verbatim and hit.kind == "quotation" else KINDS[hit.kind]


def shares(hit: Hit) -> str:
    lexical = round(100 * hit.lexical_share)
    return f"{lexical}% from wording, {100 - lexical}% from meaning"


def distinct_links(hit: Hit) -> list[WordLink]:
    """A pair of words once, however often it occurs."""
    return list({(link.query_word, link.word, link.how): link for link in hit.links}.values())


def links_in_words(links: Iterable[WordLink]) -> str:
    return "; ".join(f"{link.query_word} → {link.word} ({HOWS[link.how]})" for link in links)


def hits_by_language(result: SearchResult, names: Mapping[str, str]) -> str:
    return ", ".join(f"{part.total:,} in {names[part.language]}" for part in result.languages)
