"""The languages that are installed."""

import logging
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import entry_points

from damsym.engine.errors import InputError
from damsym.engine.language.language import Language

ENTRY_POINTS = "damsym.languages"

log = logging.getLogger(__name__)


class Registry:
    def __init__(self, languages: Iterable[Language] = ()) -> None:
        self._languages: dict[str, Language] = {}
        for language in languages:
            self.register(language)

    @classmethod
    def installed(cls) -> "Registry":
        registry = cls()
        for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
            try:
                registry.register(entry.load())
            except Exception as error:  # one broken plugin must not take the other languages with it
                log.warning("The language plugin %s was skipped: %s", entry.value, error)
        return registry

    def register(self, language: Language) -> None:
        if not isinstance(language, Language):
            raise TypeError("it is not a damsym.Language")
        if not re.fullmatch("[a-z]{2,8}", language.code):
            raise ValueError(f"its code “{language.code}” is not 2 to 8 small letters")
        if language.code in self._languages:
            raise ValueError(f"another plugin has the code “{language.code}”")
        self._languages[language.code] = language

    def __iter__(self) -> Iterator[Language]:
        return iter(self._languages.values())

    def find(self, name: str) -> Language | None:
        """The language with this code, name or tag; a tag's script or region ("la-VA") does not matter."""
        wanted = name.strip().casefold()
        for candidate in (wanted, wanted.partition("-")[0]):
            for language in self:
                names = (language.code, language.name, language.tag, *language.aliases)
                if candidate and candidate in map(str.casefold, names):
                    return language
        return None

    def get(self, name: str) -> Language:
        if language := self.find(name):
            return language
        installed = ", ".join(f"{language.code} ({language.name})" for language in self)
        raise InputError(f"Unknown language “{name}”. Installed: {installed or 'none'}.")
