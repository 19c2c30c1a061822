"""For each language: which annotated texts are learnt from, and which are kept for tuning and testing."""

from importlib import import_module
from pathlib import Path

from damsym.models.treebanks.recipe import Recipe

MODULES = {
    "ara": "arabic",
    "chu": "slavonic",
    "cop": "coptic",
    "grc": "greek",
    "lat": "latin",
    "san": "sanskrit",
    "syc": "syriac",
}


def recipe_for(code: str, data: Path) -> Recipe:
    """`data` holds the folders treebanks, parallel, retrieval and corpora."""
    recipe: Recipe = import_module(f"{__name__}.{MODULES[code]}").recipe(data)
    return recipe
