"""The editions that a request searches. This one filter serves BM25, k-NN and the word arrays."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from damsym.engine.catalog.records import StoredEdition
from damsym.engine.corpus import Corpus
from damsym.engine.filters import EXCLUDE, Filters, Vocabulary
from damsym.engine.language import Dates, Facet
from damsym.engine.language.facet import AUTHOR, UNDATED
from damsym.engine.messages import counted
from damsym.engine.results import Choice, FacetValue, Notice, Searched
from damsym.engine.tables import shipped


class Scope:
    def __init__(self, corpus: Corpus, filters: Filters) -> None:
        self.corpus = corpus
        self.filters = filters
        self.notices: list[Notice] = []
        self._chosen: dict[str, dict[str, str]] = {}
        """For each filter in use, its values with their labels."""
        for facet in corpus.language.facets:
            for name in (facet.name, EXCLUDE + facet.name):
                if name in filters.values:
                    self._chosen[name] = self._resolve(facet, filters.values[name])
        # Centuries, and a tradition's own periods.
        by_date = [facet.name for facet in corpus.language.facets if facet.missing == UNDATED]
        self._periods = {name: self._chosen[name] for name in by_date if name in self._chosen}

        admitted = list(filter(self._has_chosen_values, corpus.editions))
        self.editions = [edition for edition in admitted if self._has_chosen_date(edition)]
        left_out = {edition.work.id for edition in admitted if edition.work.dates is None}
        self._note_gaps(undated=len(left_out.difference(edition.work.id for edition in self.editions)))

    @property
    def is_filtered(self) -> bool:
        return len(self.editions) < len(self.corpus.editions)

    def without_exclusions(self) -> "Scope":
        values = {name: given for name, given in self.filters.values.items() if not name.startswith(EXCLUDE)}
        return self if values == self.filters.values else Scope(self.corpus, replace(self.filters, values=values))

    def searched(self) -> Searched:
        corpus, filters = self.corpus, self.filters
        works = len({edition.work.id for edition in self.editions})
        preferred = list(filter(corpus.is_preferred, self.editions))
        words = sum(corpus.words[edition.revision] for edition in preferred)
        sample = any(edition.is_sample for edition in corpus.editions)
        applied = {
            name: [Choice(*pair) for pair in labels.items()] or [Choice(text, text) for text in filters.values[name]]
            for name, labels in self._chosen.items()
        }
        for name, year in (("date_from", filters.date_from), ("date_to", filters.date_to)):
            if year is not None:
                applied[name] = [Choice(str(year), str(Dates(year, year)))]
        summary = f"Searched {counted(works, f'{corpus.language.name} work')}"
        if self.is_filtered:
            summary += f" of {len(corpus.works):,}"
        summary += f", {counted(words, 'word')}"
        if others := len(self.editions) - len(preferred):
            summary += f", and {counted(others, 'further edition')}"
        return Searched(
            language=corpus.language.code,
            works=works,
            editions=len(self.editions),
            words=words,
            sample=sample,
            filters=applied,
            summary=f"{summary}.",
        )

    def facets(self, counts: Mapping[StoredEdition, int]) -> dict[str, list[FacetValue]]:
        """Sum what was counted for each edition under every facet's values."""
        return {facet.name: self.facet(facet, counts) for facet in self.corpus.language.facets}

    def facet(self, facet: Facet, counts: Mapping[StoredEdition, int]) -> list[FacetValue]:
        chosen = self._chosen.get(facet.name, {})
        labels, totals = dict(chosen), Counter(dict.fromkeys(chosen, 0))
        for edition, count in counts.items():
            for value in self.corpus.facet_values[edition][facet.name] if count else ():
                totals[value] += count
                if value not in labels:
                    labels[value] = facet.label(value, edition.work)
        order = facet.order or (lambda value: -totals[value])
        return [
            FacetValue(value=value, label=labels[value], count=totals[value], chosen=value in chosen)
            for value in sorted(totals, key=lambda value: (order(value), labels[value].casefold()))
        ]

    def _resolve(self, facet: Facet, typed: list[str]) -> dict[str, str]:
        vocabulary = Vocabulary(facet, (edition.work for edition in self.corpus.editions))
        labels: dict[str, str] = {}
        for name in typed:
            # "Augustinus" is "Augustine" here too.
            known = shipped(self.corpus.language.tables).author([name]).get("name") if facet is AUTHOR else None
            values = vocabulary.resolve(known if known in vocabulary.labels and name not in vocabulary.labels else name)
            labels |= {value: vocabulary.labels[value] for value in values}
            if not values and self.corpus.editions:
                message = f"No {self.corpus.language.name} text here has the {facet.title.lower()} “{name}”."
                if nearest := vocabulary.nearest(name):
                    message += f" There is “{nearest}”."
                self.notices.append(Notice("unknown_filter", message))
        return labels

    def _has_chosen_values(self, edition: StoredEdition) -> bool:
        for name, chosen in self._chosen.items():
            has_one = not chosen.keys().isdisjoint(self.corpus.facet_values[edition][name.removeprefix(EXCLUDE)])
            if name not in self._periods and has_one == name.startswith(EXCLUDE):
                return False
        return True

    def _has_chosen_date(self, edition: StoredEdition) -> bool:
        filters, periods = self.filters, self._periods
        if not periods and filters.date_from is None and filters.date_to is None:
            return True
        values = self.corpus.facet_values[edition]
        in_periods = all(not chosen.keys().isdisjoint(values[name]) for name, chosen in periods.items())
        if edition.work.dates is None:
            return filters.include_undated or (bool(periods) and in_periods)
        return in_periods and filters.admits_dates(edition.work)

    def _note_gaps(self, undated: int) -> None:
        corpus = self.corpus
        if any(edition.is_sample for edition in corpus.editions):
            message = (
                f"Only the {corpus.language.name} sample was searched, so this says nothing about the literature. "
                "Add real texts with `damsym add`."
            )
            self.notices.append(Notice("sample", message))
        if undated:
            self.notices.append(Notice("undated", f"The date filter left out {counted(undated, 'undated work')}."))
        if corpus.waiting:
            message = (
                f"Not searched, because not yet indexed: {counted(len(corpus.waiting), 'new or changed edition')}. "
                "If no `damsym add` is running, run `damsym sync`."
            )
            self.notices.append(Notice("not_indexed", message))
