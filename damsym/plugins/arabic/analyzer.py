"""Arabic spelling."""

from damsym.engine.language import Analyzer


class ArabicAnalyzer(Analyzer):
    script = r"\p{Arabic}"
