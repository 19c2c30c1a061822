"""The base index template, and what each built-in language changes in it."""

from pathlib import Path

TEMPLATES = Path(__file__).parent
