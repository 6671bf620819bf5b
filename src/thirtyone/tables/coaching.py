"""What a page asks of the coach: a hint, a finished game's record, and the review of any record."""

from functools import partial

import msgspec

from thirtyone.coach.advice import advise
from thirtyone.coach.review import review_in_steps
from thirtyone.coach.steps import Steps
from thirtyone.record.files import decode
from thirtyone.record.read import RecordError, loads
from thirtyone.tables.interfaces import KEEP_GAMES, Storage, StorageError, Workers
from thirtyone.tables.replies import Advice, GameRecord, Reviewed
from thirtyone.tables.state import MAX_SEATS, Key
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal

MAX_RECORD_BYTES = 300_000
MAX_DECISIONS = 2000
MAX_NAME = 200
_STEPS_A_TURN = 8


def hint(table: Table, key: Key) -> Advice:
    """It is made from the asker's own view, and nothing else."""
    game, seat = table.game, table.seat_to_move()
    if not table.allows_hints():
        raise Refusal("refused.hintsOff")
    if not game or not seat or seat.holder != key:
        raise Refusal("refused.notYourTurn")
    advice = advise([game.view(game.turn)], game.names)
    return msgspec.convert(advice | {"version": table.state.version}, Advice)


async def record(
    table: Table, key: Key, number: int, storage: Storage, workers: Workers
) -> GameRecord:
    if key not in table.holders():
        raise Refusal("refused.notYourGames")
    if number <= table.state.games - KEEP_GAMES:
        raise Refusal("refused.gameGone", most=KEEP_GAMES)
    try:
        text = await storage.record(table.code, number)
        game = await workers.run("load", lambda: loads(text)) if text else None
    except (StorageError, RecordError):
        raise Refusal("refused.unreadableGame") from None
    if not game or game.winner is None:
        raise Refusal("refused.unfinishedGame")
    own = [table.state.seats[seat].name for seat in table.seats_of(key)]
    seat = next((seat for seat, name in enumerate(game.names) if name in own), 0)
    return GameRecord(text, seat, len(own) == 1 and own[0] in game.names)


async def review(data: bytes, seat: int, workers: Workers) -> Reviewed:
    """Reviews take turns, a few steps each, and one that is cancelled stops there."""
    if len(data) > MAX_RECORD_BYTES:
        raise Refusal("refused.tooLarge", most=MAX_RECORD_BYTES)
    take_turn = partial(_advance, _review(data, seat))
    while not (reviewed := await workers.run("review", take_turn)):
        pass
    return reviewed


def _advance(steps: Steps[Reviewed]) -> Reviewed | None:
    try:
        for _ in range(_STEPS_A_TURN):
            next(steps)
    except StopIteration as finished:
        reviewed: Reviewed = finished.value
        return reviewed
    return None


def _review(data: bytes, seat: int) -> Steps[Reviewed]:
    try:
        game = loads(decode(data))
    except RecordError as error:
        raise Refusal("refused.badRecord", cause=str(error)) from None
    if not game.results:
        raise Refusal("refused.nothingToReview")
    if seat not in range(len(game.names)):
        raise Refusal("refused.noSuchSeat")
    decisions = sum(event.seat == seat for played in game.rounds for event in played.history)
    is_crowded = len(game.names) > MAX_SEATS or max(map(len, game.names)) > MAX_NAME
    if is_crowded or decisions > MAX_DECISIONS:
        raise Refusal("refused.tooLargeToReview")
    return msgspec.convert((yield from review_in_steps(game, [seat])), Reviewed)
