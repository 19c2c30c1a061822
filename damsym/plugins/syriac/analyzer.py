"""Syriac spelling."""

from damsym.engine.language import Analyzer


class SyriacAnalyzer(Analyzer):
    script = r"\p{Syriac}"
