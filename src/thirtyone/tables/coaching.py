"""What a page asks of the coach: a hint, the review of any record, and a puzzle."""

from functools import partial

from thirtyone.coach.advice import advise
from thirtyone.coach.puzzles import Posed, find_puzzle
from thirtyone.coach.review import Reviewed, review_in_steps
from thirtyone.coach.steps import Steps, T
from thirtyone.record.files import decode
from thirtyone.record.marks import marked_moves
from thirtyone.record.read import RecordError, loads
from thirtyone.tables.coach_replies import Advice
from thirtyone.tables.interfaces import Workers
from thirtyone.tables.people import Person
from thirtyone.tables.state import MAX_SEATS
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal

MAX_RECORD_BYTES = 300_000
MAX_DECISIONS = 2000
MAX_NAME = 200
_STEPS_A_TURN = 8


def hint(table: Table, person: Person) -> Advice:
    """It is made from the asker's own view, and nothing else."""
    game, seat = table.game, table.seat_to_move()
    if not table.allows_hints():
        raise Refusal("refused.hintsOff")
    if not game or not seat or seat.holder != person:
        raise Refusal("refused.notYourTurn")
    advice = advise([game.view(game.turn)], table.names())
    return Advice(advice.reason, advice.moves, table.state.version)


async def review(data: bytes, seat: int, workers: Workers) -> Reviewed:
    if len(data) > MAX_RECORD_BYTES:
        raise Refusal("refused.tooLarge", most=MAX_RECORD_BYTES)
    return await _in_turns(_review(data, seat), workers)


async def puzzle(seed: int, workers: Workers) -> Posed:
    return await _in_turns(find_puzzle(seed), workers)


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
        game = loads(text := decode(data))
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
    return (yield from review_in_steps(game, [seat], marked_moves(text)))
