"""Pieces of wording that messages share."""

from collections.abc import Sequence

from damsym.engine.errors import InputError


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(names: Sequence[str], most: int = 5) -> str:
    listed = ", ".join(f"“{name}”" for name in names[:most])
    return f"{listed} and {len(names) - most:,} more" if len(names) > most else listed


def check_choice(name: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InputError(f"“{value}” is no {name}. Choose {', '.join(choices[:-1])} or {choices[-1]}.")


def check_range(name: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise InputError(f"{name} must be a whole number from {least:,} to {most:,}.")
