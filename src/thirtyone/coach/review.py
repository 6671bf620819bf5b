"""The review of a game: its decisions judged, and luck apart."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from thirtyone.bots.standing import winning_chances
from thirtyone.coach.advice import RatedMove, rate
from thirtyone.coach.beyond_guide import beyond_guide
from thirtyone.coach.judging import Decision, Judgement, Mistake, decisions_in, judgement_of
from thirtyone.coach.leaks import Kind
from thirtyone.coach.luck import luck_in
from thirtyone.coach.retelling import Retold, moments, retell, standings
from thirtyone.coach.steps import Steps, finish
from thirtyone.coach.weighing import weigh
from thirtyone.engine import Game, Rules
from thirtyone.engine.text import BadInput
from thirtyone.words.catalogue import Phrase, phrase
from thirtyone.words.wire import Part, Reply

# The most pennies given away in 100 decisions, and the most winning chance in all, for each grade.
_GRADES = ((0.1, 0.04, "best"), (0.4, 0.15, "good"), (1.0, 0.35, "fair"))
_NOTABLE_LUCK = 0.15
_FEWEST_MOVES_SHOWN = 3


class KindOfLoss(Part):
    kind: Kind | None
    """`None` is for the rest, which is below zero where moves did better than the expert's mix."""
    cost: float


class PlayerReviewed(Part):
    seat: int
    summary: Phrase
    luck: float
    cost: float
    error_rate: float
    decisions: int
    mistakes: list[Mistake]
    inaccuracies: list[Mistake]
    """Where sure mistakes are few, the costliest of the smaller losses."""
    kinds: list[KindOfLoss]
    """They add up to `cost`, to a tenth of a point."""


class Reviewed(Reply):
    rules: Rules
    names: tuple[str, ...]
    winner: int | None
    chances: list[list[float]]
    players: list[PlayerReviewed]
    rounds: list[Retold]


class WeighedMove(Part):
    played: str
    moves: list[RatedMove]


class RoundWeighed(Reply):
    turns: list[list[WeighedMove]]
    """Each turn's opening and discard, from what its player could see."""


def review(
    game: Game, seats: Collection[int] | None = None, not_yours: Collection[int] = ()
) -> Reviewed:
    """Review the finished rounds, for these seats or all."""
    return finish(review_in_steps(game, seats, not_yours))


def review_in_steps(
    game: Game, seats: Collection[int] | None = None, not_yours: Collection[int] = ()
) -> Steps[Reviewed]:
    everyone = range(len(game.names))
    seats = everyone if seats is None else seats
    if not game.results:
        raise BadInput("No round of this game has finished, so there is nothing to review.")
    if stranger := [seat for seat in seats if seat not in everyone]:
        raise BadInput(f"The seats of this game are 0 to {everyone[-1]}, not {stranger[0]}.")
    decisions = yield from decisions_in(game, seats, not_yours)
    luck = yield from luck_in(game)
    chances = [
        [round(chance, 4) for chance in winning_chances(held, game.rules)]
        for held in standings(game)
    ]
    players = [_player(game.names, seat, decisions[seat], luck[seat]) for seat in seats]
    return Reviewed(game.rules, game.names, game.winner, chances, players, [*retell(game)])


def weigh_round(game: Game, number: int) -> Steps[RoundWeighed]:
    """Rounds are numbered from 1."""
    turns: list[list[WeighedMove]] = []
    for then, move in moments(game):
        if len(then.rounds) > number:
            break
        if len(then.rounds) == number:
            view = then.view(then.turn)
            turns += [] if move.card else [[]]
            turns[-1].append(WeighedMove(str(move), [rate(each, view) for each in weigh([view])]))
            yield
    return RoundWeighed(turns)


def _player(
    names: Sequence[str], seat: int, decisions: list[Decision], luck: float
) -> PlayerReviewed:
    judged = judgement_of(decisions)
    poor = sorted((each for each in decisions if each.played.cost), key=lambda each: -each.loss)
    mistakes = [each for each in poor if each.is_mistake]
    smaller = [each for each in poor if not each.is_mistake and judged.cost > 0]
    wanted = max(_FEWEST_MOVES_SHOWN - len(mistakes), 0)
    sign = (luck >= _NOTABLE_LUCK) - (luck <= -_NOTABLE_LUCK)
    play, cards = phrase("hint.play", grade=_grade(judged)), phrase("hint.luck", sign=sign)
    return PlayerReviewed(
        seat,
        phrase("hint.summary", play=play, luck=cards),
        round(luck, 4),
        max(round(judged.cost, 3), 0.0),
        round(judged.error_rate, 2),
        judged.decisions,
        [_shown(each, names) for each in mistakes],
        [_shown(each, names) for each in smaller[:wanted]],
        _kinds(judged),
    )


def _shown(decision: Decision, names: Sequence[str]) -> Mistake:
    view, options, played = decision
    return replace(decision.shown(names), beyond_guide=beyond_guide(view, played, options[0].move))


def _kinds(judged: Judgement) -> list[KindOfLoss]:
    """Counted in whole tenths of a point, so that the figures add up as they are shown."""
    whole = round(1000 * round(judged.cost, 3))
    if whole <= 0:
        return []
    tenths: dict[Kind | None, int] = {
        kind: round(1000 * leak.cost) for kind, leak in judged.leaks.items() if leak.times
    }
    parts = sorted(((k, cost) for k, cost in tenths.items() if cost > 0), key=lambda part: -part[1])
    parts.append((None, whole - sum(cost for _, cost in parts)))
    return [KindOfLoss(kind, cost / 1000) for kind, cost in parts if cost]


def _grade(judged: Judgement) -> str:
    if not judged.decisions:
        return "none"
    for worst, most, grade in _GRADES:
        if judged.error_rate <= worst and judged.cost <= most:
            return grade
    return {0: "leaks", 1: "slip"}.get(judged.mistakes, "slips")
