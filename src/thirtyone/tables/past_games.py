"""A table's games, for those who played them: their records, and how each turned out."""

from contextlib import suppress
from typing import Literal, NamedTuple

from thirtyone.engine import Game
from thirtyone.record.read import RecordError, loads
from thirtyone.tables.interfaces import Storage, StorageError, Workers
from thirtyone.tables.lesson import is_lesson
from thirtyone.tables.people import Key
from thirtyone.tables.replies import GamePlayed, GameRecord
from thirtyone.tables.results import Result, mark_of
from thirtyone.tables.table import Table, finished_rounds
from thirtyone.words.refusal import Busy, Refusal


class Reader(NamedTuple):
    """A browser that asks about a table's games, and the one that runs that table, if any does."""

    table: Table
    key: Key
    leader: Key | None


class PastGames:
    def __init__(self, storage: Storage, workers: Workers) -> None:
        self._storage, self._workers = storage, workers

    async def record(self, reader: Reader, number: int) -> GameRecord:
        table = reader.table
        text, game = await self._read(reader, number)
        seats = table.state.people.seats_played(reader.key, number, game.names)
        if _is_in_play(table, number, game) and _is_in(game, seats):
            raise Refusal("refused.unfinishedGame")
        seat, is_whole = seats[0] if seats else 0, game.winner is not None
        return GameRecord(finished_rounds(text, game), seat, len(seats) == 1, is_whole)

    async def summaries(self, reader: Reader, numbers: list[int]) -> list[GamePlayed]:
        found: dict[int, GamePlayed] = {}
        for number in numbers:
            try:
                _, game = await self._read(reader, number)
            except Busy:
                raise  # It may be read later, so it must not pass for a game that isn't theirs.
            except Refusal:
                continue
            if not is_lesson(game):
                found[number] = summary(reader.table, reader.key, number, game)
        # A game that was finished on another phone has its result here, and perhaps no more.
        open_ended = {n for n in numbers if n not in found or found[n].winner is None}
        if open_ended and reader.leader:
            for result in await self.results(reader.table.code):
                if result.game in open_ended and (played := _from_result(reader, result)):
                    found[result.game] = played
        return list(found.values())

    async def results(self, code: str) -> list[Result]:
        try:
            return await self._storage.results(code)
        except StorageError:
            raise Busy("refused.unreadable") from None

    async def _read(self, reader: Reader, number: int) -> tuple[str, Game]:
        table = reader.table
        if not is_theirs(table, reader.key, number, reader.leader):
            raise Refusal("refused.notYourGames")
        try:
            text = await self._storage.record(table.code, number)
        except StorageError:
            raise Busy("refused.unreadableGame") from None
        if not text:
            is_to_come = number > table.state.games
            raise Refusal("refused.unfinishedGame" if is_to_come else "refused.gameGone")
        with suppress(RecordError):
            return text, await self._workers.run("load", lambda: loads(text))
        raise Refusal("refused.unreadableGame")


def _from_result(reader: Reader, result: Result) -> GamePlayed | None:
    own = mark_of(reader.table.state.people.at(reader.key))
    seats = [seat for seat, player in enumerate(result.players) if player.who == own]
    if not seats:
        return None
    winner = min(result.players, key=lambda player: player.place)
    names = tuple(player.name for player in result.players)
    outcome: Literal["won", "lost"] = "won" if winner.who == own else "lost"
    return GamePlayed(result.game, names, seats, outcome, winner.name, None, None)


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
        level=_level(table, game) if len(seats) == 1 and not table.script.rung else None,
        daily=table.script.date,
        rung=table.script.rung,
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
