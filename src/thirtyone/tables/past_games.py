"""A table's games, for those who played them: their records, and how each turned out."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from thirtyone.engine import Game
from thirtyone.record.read import RecordError, loads
from thirtyone.tables.interfaces import Storage, StorageError, Workers
from thirtyone.tables.lesson import is_lesson
from thirtyone.tables.people import Key
from thirtyone.tables.replies import GamePlayed, GameRecord
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Busy, Refusal


class PastGames:
    def __init__(self, storage: Storage, workers: Workers, leader: Key | None) -> None:
        self._storage, self._workers, self._leader = storage, workers, leader

    async def record(self, table: Table, key: Key, number: int) -> GameRecord:
        text, game = await self._read(table, key, number)
        seats = table.state.people.seats_played(key, number, game.names)
        if _is_in_play(table, number, game) and _is_in(game, seats):
            raise Refusal("refused.unfinishedGame")
        if game.turn is not None:
            text = text.rpartition("\nround ")[0]
        return GameRecord(text, seats[0] if seats else 0, len(seats) == 1)

    async def summaries(self, table: Table, key: Key, numbers: Iterable[int]) -> list[GamePlayed]:
        found = []
        for number in numbers:
            try:
                _, game = await self._read(table, key, number)
            except Busy:
                raise  # It may be read later, so it must not pass for a game that isn't theirs.
            except Refusal:
                continue
            if not is_lesson(game):
                found.append(summary(table, key, number, game))
        return found

    async def _read(self, table: Table, key: Key, number: int) -> tuple[str, Game]:
        if not is_theirs(table, key, number, self._leader):
            raise Refusal("refused.notYourGames")
        if number > table.state.games:
            raise Refusal("refused.unfinishedGame")
        try:
            text = await self._storage.record(table.code, number)
        except StorageError:
            raise Busy("refused.unreadableGame") from None
        if not text:
            raise Refusal("refused.gameGone")
        with suppress(RecordError):
            return text, await self._workers.run("load", lambda: loads(text))
        raise Refusal("refused.unreadableGame")


def is_theirs(table: Table, key: Key, number: int, leader: Key | None) -> bool:
    """The browser that stores a game lists it, even if its owner only watched."""
    return key == leader or table.state.people.has_played(key, number)


def summary(table: Table, key: Key, number: int, game: Game) -> GamePlayed:
    seats = table.state.people.seats_played(key, number, game.names)
    is_in_play = _is_in_play(table, number, game)
    return GamePlayed(
        number=number,
        names=game.names,
        seats=seats,
        outcome=_outcome(game, seats, is_in_play),
        winner=None if game.winner is None else game.names[game.winner],
        level=_level(table, game) if len(seats) == 1 else None,
        daily=table.script.date,
    )


def _outcome(
    game: Game, seats: list[int], is_in_play: bool
) -> Literal["won", "lost", "over"] | None:
    """A game is lost as soon as you are out. On a shared device, nobody is "you"."""
    if seats and not _is_in(game, seats):
        return "lost" if len(seats) == 1 else "over"
    if is_in_play:
        return None
    return "won" if seats == [game.winner] else "over"


def _level(table: Table, game: Game) -> str | None:
    """A record doesn't say who is a bot, so this goes by the bots that still sit at the table."""
    bots = [seat.bot for seat in table.state.seats if seat.bot and seat.name in game.names]
    return bots[0] if len(bots) == len(game.names) - 1 and len(set(bots)) == 1 else None


def _is_in_play(table: Table, number: int, game: Game) -> bool:
    return bool(table.game) and number == table.state.games and game.winner is None


def _is_in(game: Game, seats: list[int]) -> bool:
    return any(game.pennies[seat] is not None for seat in seats)
