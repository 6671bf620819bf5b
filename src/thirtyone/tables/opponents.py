"""The bots that can be seated, and how each is asked for a move."""

from collections.abc import Mapping

from thirtyone.bots import create
from thirtyone.bots.catalog import LEVELS, STAND_IN
from thirtyone.engine import View
from thirtyone.tables.interfaces import OwnBot
from thirtyone.words.refusal import Refusal


class Opponents:
    def __init__(self, own_bots: Mapping[str, OwnBot]) -> None:
        self._own_bots = own_bots
        self.names = [*LEVELS, *own_bots]

    def checked(self, bot: str) -> str:
        if bot not in self.names:
            raise Refusal("refused.noSuchBot")
        return bot

    async def move(
        self, name: str | None, view: View, seat_key: str, record: str, seed: int | None
    ) -> str | None:
        """The move of that bot or, with no name, of the stand-in. `None` if an author's bot failed."""
        if name and name in self._own_bots:
            return await self._own_bots[name].move(seat_key, view, record)
        return create(name if name in LEVELS else STAND_IN, seed)(view)
