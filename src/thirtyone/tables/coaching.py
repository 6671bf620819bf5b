"""What a page asks of the coach: a hint, the study of any record or position, and a puzzle."""

from functools import partial

from thirtyone.coach.advice import advise
from thirtyone.coach.consulting import consult
from thirtyone.coach.position import Position
from thirtyone.coach.puzzles import Judged, Posed, find_puzzle, judge_game
from thirtyone.coach.review import Reviewed, RoundWeighed, review_in_steps, weigh_round
from thirtyone.coach.steps import Steps, T
from thirtyone.engine import Card, parse_cards
from thirtyone.engine.text import BadInput
from thirtyone.record.files import decode
from thirtyone.record.marks import marked_moves
from thirtyone.record.read import RecordError, loads
from thirtyone.tables.coach_replies import Advice, Consulted
from thirtyone.tables.daily import BOTS
from thirtyone.tables.daily_recap import Recapped, recap
from thirtyone.tables.interfaces import Workers
from thirtyone.tables.people import Person
from thirtyone.tables.requests import Consult, Judge, Puzzle, Recap, Review, WeighRound
from thirtyone.tables.state import MAX_SEATS
from thirtyone.tables.table import Table, rules_for
from thirtyone.words.refusal import Refusal

MAX_RECORD_BYTES = 300_000
MAX_DECISIONS = 2000
MAX_NAME = 200
_STEPS_A_TURN = 8

Study = Reviewed | Judged | RoundWeighed | Recapped


def hint(table: Table, person: Person) -> Advice:
    """It is made from the asker's own view, and nothing else."""
    game = table.game
    if not table.allows_hints():
        raise Refusal("refused.hintsOff")
    if not game or not table.is_to_move(person):
        raise Refusal("refused.notYourTurn")
    advice = advise([game.view(game.turn)], table.names())
    return Advice(advice.reason, advice.moves, table.state.version)


async def study(request: Review, workers: Workers) -> Study:
    if len(request.record) > MAX_RECORD_BYTES:
        raise Refusal("refused.tooLarge", most=MAX_RECORD_BYTES)
    return await _in_turns(_study(request), workers)


async def puzzle(request: Puzzle, workers: Workers) -> Posed:
    return await _in_turns(find_puzzle(request.seed, request.habit, request.is_opposite), workers)


async def answer(request: Consult, workers: Workers) -> Consulted:
    def work() -> Consulted:
        try:
            hint = consult(_position(request), request.names)
        except Refusal:
            raise
        except BadInput:  # The page's own controls can't make any of these.
            raise Refusal("position.impossible") from None
        return Consulted(hint.reason, hint.moves)

    return await workers.run("review", work)


def _position(request: Consult) -> Position:
    return Position(
        parse_cards(request.hand),
        Card(request.upcard) if request.upcard else None,
        len(request.names),
        rules_for(len(request.names), request.rules),
        request.lap,
        request.pennies,
        request.knocker,
        {seat: parse_cards(cards) for seat, cards in request.took.items() if cards},
        request.score,
    )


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


def _study(request: Review) -> Steps[Study]:
    try:
        game = loads(text := decode(request.record))
    except RecordError as error:
        raise Refusal("refused.badRecord", cause=str(error)) from None
    if not game.results:
        raise Refusal("refused.nothingToReview")
    seat = request.seat
    if seat not in range(len(game.names)):
        raise Refusal("refused.noSuchSeat")
    decisions = sum(event.seat == seat for played in game.rounds for event in played.history)
    is_crowded = len(game.names) > MAX_SEATS or max(map(len, game.names)) > MAX_NAME
    if is_crowded or decisions > MAX_DECISIONS:
        raise Refusal("refused.tooLargeToReview")
    if isinstance(request, WeighRound):
        return (yield from weigh_round(game, request.round))
    if isinstance(request, Recap):
        if len(game.names) != len(BOTS) + 1:
            raise Refusal("refused.nothingToReview")
        return (yield from recap(game, seat, request.date))
    if isinstance(request, Judge):
        return (yield from judge_game(game, seat, marked_moves(text)))
    return (yield from review_in_steps(game, [seat], marked_moves(text)))
