"""The bots that can be seated, and how each is asked for a move."""

from collections.abc import Mapping

from thirtyone.bots import create
from thirtyone.bots.catalog import LEVELS, STAND_IN
from thirtyone.tables.interfaces import OwnBot
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


class Opponents:
    def __init__(self, own_bots: Mapping[str, OwnBot]) -> None:
        self._own_bots = own_bots
        self.names = [*LEVELS, *own_bots]

    def checked(self, bot: str) -> str:
        if bot not in self.names:
            raise Refusal("refused.noSuchBot")
        return bot

    async def move(self, table: Table) -> str | None:
        """For the seat to move, or `None` if its author's bot failed. The table is read at once."""
        game, seat = table.game, table.seat_to_move()
        assert game and seat
        if scripted := table.script.due_move(game):
            return scripted
        name, view = None if seat.stand_in else seat.bot, game.view(game.turn)
        if name and (opponent := table.script.opponent()):
            return opponent(view)
        if name and name in self._own_bots:
            seat_key = f"{table.code} {table.state.games} {seat.id}"
            return await self._own_bots[name].move(seat_key, view, table.record)
        seed = table.script.bot_seed(table.record)
        return create(name if name in LEVELS else STAND_IN, seed)(view)
