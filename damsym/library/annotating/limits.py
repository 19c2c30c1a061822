"""How much is annotated at once."""

from typing import NamedTuple

from damsym.engine.errors import InputError


class Limits(NamedTuple):
    megabytes: int
    tokens: int
    advice: str

    def check_bytes(self, size: int) -> None:
        if size > self.megabytes << 20:
            raise InputError(f"It is larger than {self.megabytes} MB. {self.advice}")

    def check_tokens(self, count: int) -> None:
        if count > self.tokens:
            raise InputError(f"It has more than {self.tokens:,} words and punctuation marks. {self.advice}")


LOCAL = Limits(256, 2_000_000, "Split it.")
SERVED = Limits(32, 200_000, "Split it, or use `damsym annotate`.")
