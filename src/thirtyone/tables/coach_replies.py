"""What a table adds to the coach's words."""

from thirtyone.coach.advice import Hint
from thirtyone.words.wire import Reply


class Advice(Hint, Reply, tag="hint"):
    version: int
    """It holds only for this moment of the table."""


class Consulted(Hint, Reply):
    pass
