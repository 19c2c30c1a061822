"""Which occurrences are counted and which are listed, once editions are compared and forms dropped."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from damsym.engine.catalog.records import StoredEdition
from damsym.engine.concordance import lemma_notices
from damsym.engine.concordance.dictionary import Dictionary
from damsym.engine.concordance.forms import Dropping, Forms
from damsym.engine.concordance.occurrences import find_occurrences, repeats
from damsym.engine.concordance.request import ConcordanceRequest
from damsym.engine.concordance.segment import Numbers
from damsym.engine.concordance.sought import Sought
from damsym.engine.corpus import Corpus
from damsym.engine.messages import counted
from damsym.engine.results import Notice


class Tally:
    """`counted`, `listed` and `ambiguous` are rows of `found`. The counted ones are listed first."""

    def __init__(
        self, corpus: Corpus, editions: list[StoredEdition], sought: Sought, request: ConcordanceRequest
    ) -> None:
        self.editions = editions
        self.found = found = find_occurrences(corpus.segments, editions, sought.lattice)
        self.forms = forms = (
            Forms(found, sought.lemmas, len(sought.terms), Dictionary(corpus)) if sought.lemmas else None
        )
        self.notices: list[Notice] = []
        preferred = corpus.preferred_among(editions) | request.all_editions
        is_counted = preferred[found.edition]
        is_repeated = repeats(forms.told_apart() if forms else found, editions, preferred)
        stays = self._staying(is_counted, request.dropping)
        self.counted = np.flatnonzero(stays & is_counted)
        unique = np.flatnonzero(stays & ~is_counted & ~is_repeated)
        self.listed = np.concatenate([self.counted, unique])
        self.ambiguous = self.counted[forms.are_ambiguous()[self.counted]] if forms else self.counted[:0]
        self.notices += _edition_notices(len(unique), int((stays & is_repeated).sum()))

    def by_edition(self, rows: Numbers) -> dict[StoredEdition, int]:
        counts = np.bincount(self.found.edition[rows], minlength=len(self.editions))
        return dict(zip(self.editions, counts.tolist(), strict=True))

    def _staying(self, is_counted: NDArray[np.bool_], dropping: Dropping) -> NDArray[np.bool_]:
        if self.forms is None:
            if dropping.forms or dropping.ambiguous:
                self.notices.append(lemma_notices.NOTHING_TO_DROP)
            return np.ones(len(self.found), np.bool_)
        self.forms.count(is_counted)
        unknown = self.forms.drop(dropping)
        self.notices += lemma_notices.about_forms(self.forms.commonest_first(), unknown)
        return ~self.forms.are_dropped()


def _edition_notices(unique: int, repeated: int) -> Iterator[Notice]:
    if unique:
        message = f"Listed last and not in the total: {counted(unique, 'occurrence')} that only other editions have."
        yield Notice("only_in_other_editions", message)
    if repeated:
        message = f"Counting one edition per work leaves out {counted(repeated, 'repetition')} in other editions."
        yield Notice("other_editions", message)
