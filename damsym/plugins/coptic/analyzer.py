"""Coptic spelling."""

from damsym.engine.language import Analyzer


class CopticAnalyzer(Analyzer):
    script = r"\p{Coptic}"
