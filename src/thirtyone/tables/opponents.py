"""The bots that can be seated, and how each is asked for a move."""

from collections.abc import Mapping

from thirtyone.bots import Bot, create
from thirtyone.bots.catalog import LEVELS, STAND_IN
from thirtyone.engine import View
from thirtyone.tables.interfaces import OwnBot
from thirtyone.words.refusal import Refusal


class Opponents:
    def __init__(self, own_bots: Mapping[str, OwnBot]) -> None:
        self._own_bots = own_bots
        self._levels: dict[str, Bot] = {level: create(level) for level in LEVELS}
        self.names = [*self._levels, *own_bots]

    def checked(self, bot: str) -> str:
        if bot not in self.names:
            raise Refusal("refused.noSuchBot")
        return bot

    async def move(self, name: str | None, view: View, seat_key: str, record: str) -> str | None:
        """The move of that bot or, with no name, of the stand-in. `None` if an author's bot failed."""
        if name and name in self._own_bots:
            return await self._own_bots[name].move(seat_key, view, record)
        return self._levels.get(name or STAND_IN, self._levels[STAND_IN])(view)
