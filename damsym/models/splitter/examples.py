"""The written words of a treebank, and the edits that divide them."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise, product

from damsym.engine.language import Analyzer, Reading, Word
from damsym.models.conllu import NONE, Sentence
from damsym.models.splitter.edits import END, NOTHING, SEAM, START, Edit
from damsym.models.splitter.model import LONGEST
from damsym.models.splitter.spelling import Sandhi

Steps = tuple[tuple[int, Edit], ...]
"""Gaps and their edits, from the first gap of a word to its last."""

_MOST_WRITTEN, _MOST_LEFT, _MOST_RIGHT = 3, 3, 2
_RUN_TOGETHER = 0.1


def divided_words(sentence: Sentence) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each written word with the forms of its tokens, or with none if the treebank does not tell them."""
    for written, rows in sentence.written_words():
        forms = tuple(row.form for row in rows)
        if len(rows) == 1 and rows[0].misc != NONE:
            notes = rows[0].notes
            written, forms = notes.get("Written", written), () if notes.get("Joined") == "Yes" else forms
        yield written, () if NONE in forms else forms


def shows_divisions(file: Sequence[Sentence]) -> bool:
    """A file without range lines may have its tokens apart, but does not say how they were written."""
    return any("-" in row.id for sentence in file for row in sentence.rows)


def counted(sentences: Iterable[Sentence], analyzer: Analyzer) -> Counter[tuple[Word, Reading]]:
    return _folded(Counter(word for sentence in sentences for word in divided_words(sentence)), analyzer)


def run_together(sentences: Iterable[Sentence], analyzer: Analyzer, seed: int) -> Counter[tuple[Word, Reading]]:
    """Some neighbours as one word. Treebanks print "tad eva" and "so 'pi" where Devanagari leaves no space."""
    pairs: Counter[tuple[str, tuple[str, ...]]] = Counter()
    chance = random.Random(seed)
    for sentence in sentences if isinstance(analyzer, Sandhi) else ():
        for (first, head), (second, tail) in pairwise(divided_words(sentence)):
            if chance.random() < _RUN_TOGETHER and head and tail and _may_join(first, second, analyzer):
                pairs[first + second, head + tail] += 1
    return _folded(pairs, analyzer)


def aligned(word: str, parts: Reading) -> Steps | None:
    """The smallest edits that make these parts of the word, if small ones do."""
    if "".join(parts) == word:
        seams = ((gap, Edit(SEAM)) for gap in accumulate(map(len, parts[:-1])))
        return (0, NOTHING), *seams, (len(word), NOTHING)

    @cache
    def onward(gap: int, number: int, left: str) -> tuple[int, Steps] | None:
        """The cost and the steps from the gap before a part, where the last part still lacks `left`."""
        if number == len(parts):
            edit = Edit(END, word[gap:], left) if left or word[gap:] else NOTHING
            return (_cost(edit), ((len(word), edit),)) if len(edit.written) <= _MOST_WRITTEN else None
        options = []
        for edit, following, lacking in _openings(word, gap, parts[number], left, is_last=number == len(parts) - 1):
            if rest := onward(following, number + 1, lacking):
                options.append((rest[0] + _cost(edit), ((gap, edit), *rest[1])))
        return min(options, key=lambda option: option[0], default=None)

    best = onward(0, 0, "")
    return best[1] if best else None


def _openings(word: str, gap: int, part: str, left: str, *, is_last: bool) -> Iterator[tuple[Edit, int, str]]:
    """The edits with which a part may begin at a gap, each with where the part then ends and what it still lacks."""
    for written, right in product(range(min(_MOST_WRITTEN, len(word) - gap) + 1), range(_MOST_RIGHT + 1)):
        start, rest = gap + written, part[right:]
        if right > len(part) or not word.startswith(rest[:-_MOST_LEFT], start):
            continue
        shared = next(size for size in range(len(rest), -1, -1) if word.startswith(rest[:size], start))
        edit = Edit(SEAM if gap else START, word[gap:start], left, part[:right])
        for kept in range(shared, max(shared - 2, len(rest) - _MOST_LEFT - 1, -1), -1):
            if is_last or gap < start + kept < len(word):
                yield NOTHING if edit == Edit(START) else edit, start + kept, rest[kept:]


def _cost(edit: Edit) -> int:
    return len(edit.written) + len(edit.left) + len(edit.right)


def _may_join(first: str, second: str, analyzer: Analyzer) -> bool:
    before = analyzer.word(first).loose
    return bool(before) and (analyzer.may_divide(before) or second.startswith("'"))


def _folded(counts: Counter[tuple[str, tuple[str, ...]]], analyzer: Analyzer) -> Counter[tuple[Word, Reading]]:
    folded: Counter[tuple[Word, Reading]] = Counter()
    for (written, forms), count in counts.items():
        word = analyzer.word(written)
        parts = tuple(filter(None, (analyzer.word(form).loose for form in forms)))
        if parts and word.readings and 0 < len(word.loose) <= LONGEST:
            folded[word, parts] += count
    return folded
