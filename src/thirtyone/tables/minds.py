"""The bots that a server offers, and how they are asked for a move."""

from thirtyone.bots import Bot, create
from thirtyone.bots.catalog import LEVELS
from thirtyone.engine import View
from thirtyone.tables.state import Refusal

STAND_IN = "medium"


class Minds:
    def __init__(self) -> None:
        self._bots: dict[str, Bot] = {level: create(level) for level in LEVELS}

    @property
    def names(self) -> list[str]:
        return list(self._bots)

    def checked(self, bot: str) -> str:
        if bot not in self._bots:
            raise Refusal("This server has no such bot.")
        return bot

    async def move(self, bot: str | None, view: View) -> str:
        """The move of that bot or, for a person's seat, of the stand-in."""
        return self._bots.get(bot or STAND_IN, self._bots[STAND_IN])(view)
