"""Takes files into the catalog, one at a time. A bad file is reported, and the rest go on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from damsym.engine.catalog import changes
from damsym.engine.catalog.catalog import Catalog
from damsym.engine.catalog.records import Passage
from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Language
from damsym.engine.language.registry import Registry
from damsym.engine.progress import Progress
from damsym.ingest import readers
from damsym.ingest.cutting import cut
from damsym.ingest.sources import SourceFile, files_in, printable

_PASSAGES_TO_JUDGE_BY = 200


class Problem(Struct):
    file: str
    cause: str


class AddReport(Struct, kw_only=True):
    """`added`, `replaced` and `unchanged` count editions; `passages` counts those of the first two."""

    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    passages: int = 0
    languages: list[str] = field(default_factory=list)
    failed: list[Problem] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)


class _OtherLanguageError(InputError):
    """Not a fault in a corpus, where translations lie beside their originals."""


class Adding:
    def __init__(
        self,
        catalog: Catalog,
        registry: Registry,
        language: Language | None,
        overrides: Mapping[str, Any],
        progress: Progress,
        *,
        is_sample: bool = False,
    ) -> None:
        self.report = AddReport()
        self._catalog = catalog
        self._registry = registry
        self._language = language
        self._overrides = overrides
        self._progress = progress
        self._is_sample = is_sample
        self._seen: dict[str, SourceFile] = {}

    def add(self, source: Path) -> None:
        task = f"Reading {printable(source.name or source)}"
        self._progress(task)
        try:
            with files_in(source) as files:
                is_single = [file.name for file in files] == [printable(source)]
                for done, file in enumerate(files, 1):
                    self._add_file(file, is_single)
                    self._progress(task, done, len(files))
        except (InputError, OSError) as error:
            self.report.failed.append(Problem(printable(source), _cause(error)))

    def _add_file(self, file: SourceFile, named_by_user: bool) -> None:
        try:
            for number, edition in enumerate(readers.read(file.path)):
                self._add_edition(edition, file._replace(origin=f"{file.origin}#{number}") if number else file)
        except (InputError, OSError) as error:
            is_beside = isinstance(error, _OtherLanguageError | readers.UnknownFormatError)
            problems = self.report.skipped if is_beside and not named_by_user else self.report.failed
            problems.append(Problem(file.name, _cause(error)))

    def _add_edition(self, edition: Edition, file: SourceFile) -> None:
        language = self._language_of(edition)
        passages = list(cut(edition.units, language.analyzer))
        _check_text(passages, language)
        if edition.id and (other := self._seen.setdefault(edition.id, file)).origin != file.origin:
            raise InputError(f"It has the identifier {edition.id}, as does {other.name}, which was kept.")
        edition = replace(edition, work=replace(edition.work, title=printable(edition.work.title)))
        submission = changes.Submission(language.code, edition, passages, file.origin, self._overrides, self._is_sample)
        outcome = changes.store(self._catalog, submission)
        setattr(self.report, outcome, getattr(self.report, outcome) + 1)
        if outcome != "unchanged":
            self.report.passages += len(passages)
        if language.code not in self.report.languages:
            self.report.languages.append(language.code)

    def _language_of(self, edition: Edition) -> Language:
        if not edition.language:
            if self._language is None:
                raise InputError("It does not say what language it is in. Name one with --lang.")
            return self._language
        declared = self._registry.find(edition.language)
        if declared is None:
            raise _OtherLanguageError(
                f"It says its language is “{edition.language}”, for which no plugin is installed."
            )
        if self._language not in (None, declared):
            raise _OtherLanguageError(f"It says it is in {declared.name}, which is not the language that was named.")
        return declared


def _check_text(passages: Sequence[Passage], language: Language) -> None:
    """Text in the wrong script or encoding would go in quietly and then never be found."""
    step = len(passages) // _PASSAGES_TO_JUDGE_BY + 1
    text = " ".join(passage.text for passage in passages[::step])
    if not language.analyzer.written_words(text):
        raise InputError("It has no text.")
    if not language.analyzer.is_own_script(text):
        raise InputError(
            f"Most of its words are not in the script of {language.name}: “{' '.join(text[:60].split())}…”. "
            "Check its language, and that it is saved as Unicode."
        )


def _cause(error: Exception) -> str:
    return f"{error.strerror}." if isinstance(error, OSError) and error.strerror else str(error)
