"""What is known of a version: from its name, its header, and the .yml records of author, book and version."""

import csv
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from damsym.engine.language import Dates, Edition, Unit, Work
from damsym.engine.language.edition import UNCORRECTED
from damsym.ingest.decoding import decode

_AGE_AT_FIRST_WRITING, _AGE_AT_MOST, _YEARS_OF_WRITING = 20, 110, 50

_URI = re.compile(
    r"(?P<version>(?P<book>(?P<author>(?P<death>[0-9]{4})(?P<name>[A-Za-z]+))\.(?P<title>[A-Za-z0-9]+))"
    r"\.(?P<source>[A-Za-z0-9]+)-(?P<language>[a-z]{3})[0-9a-z]*)(?:\.[A-Za-z]+)*"
)
_HEADER_FIELD = re.compile(r"^#META# *(?:\d+\.)?([^:\n]{1,50}):+(.*)", re.MULTILINE)
_RECORD_FIELD = re.compile(r"^\d\d#(\w+#[\w#]+):(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE)
# What the templates of headers and records hold until somebody fills them in.
_UNFILLED = re.compile(r"NODATA|NOTGIVEN|NOCODE|Fulān|al-Muʾallif|src@keyword|formalized issues|^9999+$|^-$")
_CREATIVE_COMMONS = re.compile(r"creativecommons\.org/licenses/([a-z-]+)/(\d\.\d)")
_OCR_SOURCES = ("Kraken", "AOCP")

Fields = Mapping[str, str]


def edition(path: Path, header: str, units: Iterable[Unit]) -> Edition:
    fields = _fields(_HEADER_FIELD, header)
    uri = _URI.fullmatch(path.name)
    if uri:
        fields |= _record(path.parent, uri["version"]) | _record(path.parent, uri["book"])
        fields |= _record(path.parent, uri["author"]) or _record(path.absolute().parent.parent, uri["author"])
    source = uri["source"] if uri else ""
    issues = fields.get("vers issues")
    printing = [_first(fields, "ededitor", "ed_info", "المحقق", "تحقيق"), _first(fields, "edpublisher", "الناشر")]
    return Edition(
        id=f"openiti:{uri['version']}" if uri else "",
        work=_named_work(uri, fields) if uri else _renamed_work(path, fields),
        units=units,
        language=uri["language"] if uri else "",
        description="; ".join(filter(None, [f"OpenITI {source}".strip(), *printing])),
        licence=_licence(header, fields),
        traits=UNCORRECTED if ("UNCORRECTED_OCR" in issues if issues else source.startswith(_OCR_SOURCES)) else {},
    )


def _record(folder: Path, uri: str) -> dict[str, str]:
    """Records only look like YAML: their values hold colons and quotation marks without escaping them."""
    path = folder / f"{uri}.yml"
    return _fields(_RECORD_FIELD, decode(path.read_bytes())) if path.is_file() else {}


def _fields(pattern: re.Pattern[str], text: str) -> dict[str, str]:
    """The first value of each key. 10#AUTH#SHUHRA#AR becomes "auth shuhra ar"."""
    fields: dict[str, str] = {}
    for key, written in pattern.findall("\n".join(text.lstrip("\ufeff").splitlines())):
        if (value := " ".join(written.split())) and not _UNFILLED.search(value):
            fields.setdefault(" ".join(key.replace("#", " ").lower().split()), value)
    return fields


def _first(fields: Fields, *keys: str) -> str:
    return next((fields[key] for key in keys if key in fields), "")


def _named_work(uri: re.Match[str], fields: Fields) -> Work:
    # ŧ is OpenITI's letter for the tāʾ marbūṭa, which is silent at the end of a name.
    author = fields.get("auth shuhra ar", "").partition(",")[0].removesuffix("ŧ") or _spelt_out(uri["name"])
    title = _first(fields, "book titlea ar", "booktitle", "bk") or _spelt_out(uri["title"])
    return _work(f"openiti:{uri['book']}", author, title, int(uri["death"]), fields)


def _renamed_work(path: Path, fields: Fields) -> Work:
    author = _first(fields, "authoraka", "authorname", "author", "المؤلف")
    title = _first(fields, "booktitle", "bk", "title") or path.stem
    return _work("", author, title, _year(_first(fields, "authordied", "ad")), fields)


def _work(identifier: str, author: str, title: str, death: int, fields: Fields) -> Work:
    # The year 1 stands for all that is no later than the Hijra, and for the Quran.
    dates = _years_of_writing(_year(fields.get("auth born ah", "")), death) if death > 1 else None
    traits = {"death_ah": str(death) if dates else "", "subject": _subject(fields)}
    return Work(
        id=identifier,
        author=author,
        title=title,
        dates=dates,
        date_source="author's death year, OpenITI" if dates else "",
        traits={name: value for name, value in traits.items() if value},
    )


def _spelt_out(name: str) -> str:
    """Identifiers write ʿayn as c: IbnCali is Ibn ʿAli."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", name)
    return re.sub(r"C([aiu])", lambda ayn: f"ʿ{ayn[1].upper()}", spaced).replace("c", "ʿ")


def _year(date: str) -> int:
    year = re.match(r"\d{1,4}(?![\dX])", date)
    return int(year[0]) if year else 0


def _years_of_writing(birth: int, death: int) -> Dates:
    is_credible = birth and _AGE_AT_FIRST_WRITING <= death - birth <= _AGE_AT_MOST
    first = birth + _AGE_AT_FIRST_WRITING if is_credible else death - _YEARS_OF_WRITING
    return Dates(_common_era(first), _common_era(death + 1))


def _common_era(hijri: int) -> int:
    """The year in which a Hijri year begins. The era began in July 622, and its years are lunar."""
    return int(622.54 + (hijri - 1) * 354.367 / 365.25)


def _subject(fields: Fields) -> str:
    """Each source library has its own shelves, some of which name no subject: "the books of Ibn Taymiyya"."""
    shelves = " ".join(fields.get(key, "") for key in ("book genres", "booksubj", "cat", "tafsir_type"))
    return next((subject for subject, signs in _subjects() if any(sign in shelves for sign in signs)), "")


@cache
def _subjects() -> list[tuple[str, list[str]]]:
    with Path(__file__).with_name("subjects.csv").open(encoding="utf-8") as file:
        return [(row["subject"], row["signs"].split("|")) for row in csv.DictReader(file)]


def _licence(header: str, fields: Fields) -> str:
    link = _CREATIVE_COMMONS.search(header)
    return _first(fields, "license", "licence") or (f"CC {link[1].upper()} {link[2]}" if link else "")
