"""Why something that a page asks for can't be done."""

from thirtyone.engine.text import BadInput
from thirtyone.words.catalogue import Phrase


class Refusal(BadInput):
    """Its code names a sentence of the catalogue."""

    def __init__(self, code: str, /, **values: object) -> None:
        self.phrase = Phrase(code, values)

    def __str__(self) -> str:
        return str(self.phrase)


class Busy(Refusal):
    """Not now: the same request may work later."""
