"""What a page asks of the coach: a hint, a game's record, the review of any record, and a puzzle."""

from functools import partial

import msgspec

from thirtyone.coach.advice import advise
from thirtyone.coach.puzzles import find_puzzle
from thirtyone.coach.review import review_in_steps
from thirtyone.coach.steps import Steps, T
from thirtyone.record.files import decode
from thirtyone.record.read import RecordError, loads
from thirtyone.tables.interfaces import KEEP_GAMES, Storage, StorageError, Workers
from thirtyone.tables.replies import Advice, GameRecord, Posed, Reviewed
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
    seats = table.seats_of(key)
    is_in_play = table.game and number == table.state.games and table.game.winner is None
    if not game or (
        is_in_play and table.game and any(table.game.pennies[seat] is not None for seat in seats)
    ):
        raise Refusal("refused.unfinishedGame")
    if is_in_play and not seats:
        raise Refusal("refused.notYourGames")
    if game.turn is not None:
        text = text.rpartition("\nround ")[0]
    own = [table.state.seats[seat].name for seat in seats]
    seat = next((seat for seat, name in enumerate(game.names) if name in own), 0)
    return GameRecord(text, seat, len(own) == 1 and own[0] in game.names)


async def review(data: bytes, seat: int, workers: Workers) -> Reviewed:
    if len(data) > MAX_RECORD_BYTES:
        raise Refusal("refused.tooLarge", most=MAX_RECORD_BYTES)
    return await _in_turns(_review(data, seat), workers)


async def puzzle(seed: int, workers: Workers) -> Posed:
    return msgspec.convert(await _in_turns(find_puzzle(seed), workers), Posed)


async def _in_turns(steps: Steps[T], workers: Workers) -> T:
    """Works take turns, a few steps each, and one that is cancelled stops there."""
    while True:
        finished: list[T] = await workers.run("review", partial(_advance, steps))
        if finished:
            return finished[0]


def _advance(steps: Steps[T]) -> list[T]:
    try:
        for _ in range(_STEPS_A_TURN):
            next(steps)
    except StopIteration as finished:
        return [finished.value]
    return []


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
    return msgspec.convert(
        (yield from review_in_steps(game, [seat])) | {"rules": game.rules}, Reviewed
    )
