"""A game's record, for those who played it."""

from thirtyone.record.read import RecordError, loads
from thirtyone.tables.interfaces import KEEP_GAMES, Storage, StorageError, Workers
from thirtyone.tables.people import Key
from thirtyone.tables.replies import GameRecord
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


async def record(
    table: Table, key: Key, number: int, storage: Storage, workers: Workers
) -> GameRecord:
    state = table.state
    if not state.people.has_played(key, number):
        raise Refusal("refused.notYourGames")
    if number <= state.games - KEEP_GAMES:
        raise Refusal("refused.gameGone", most=KEEP_GAMES)
    try:
        text = await storage.record(table.code, number)
        game = await workers.run("load", lambda: loads(text)) if text else None
    except (StorageError, RecordError):
        raise Refusal("refused.unreadableGame") from None
    if not game:
        raise Refusal("refused.unfinishedGame")
    seats = state.people.seats_played(key, number, game.names)
    is_in_play = table.game and number == state.games and game.winner is None
    if is_in_play and any(game.pennies[seat] is not None for seat in seats):
        raise Refusal("refused.unfinishedGame")
    if game.turn is not None:
        text = text.rpartition("\nround ")[0]
    return GameRecord(text, seats[0] if seats else 0, len(seats) == 1)
