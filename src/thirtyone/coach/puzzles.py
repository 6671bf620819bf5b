"""Positions to choose a move in: fresh ones, and a player's own."""

from collections.abc import Sequence
from itertools import count
from random import Random

from thirtyone.bots import create
from thirtyone.bots.cast import character_for
from thirtyone.bots.habit import best_discard
from thirtyone.bots.knowledge import lap
from thirtyone.coach.judging import (
    Decision,
    Judgement,
    Mistake,
    decisions_in,
    judgement_of,
    smallest_mistake,
)
from thirtyone.coach.leaks import Kind, kind_of
from thirtyone.coach.steps import Steps
from thirtyone.coach.weighing import weigh
from thirtyone.engine import Game, Move, Rules, View
from thirtyone.words.wire import Reply

_PUZZLES_A_GAME = 3
_TEMPTING = (0.08, 0.4)
"""In pennies. A move that costs less may be no worse, and one that costs more tempts nobody."""
_LEAST_EXAMPLE, _SURE_LAPS = 0.05, 6


class Posed(Reply):
    """A puzzle. Browsers store these, made of their own mistakes."""

    position: Mistake
    names: list[str]
    seat: int
    rules: Rules


class Judged(Reply):
    judgement: Judgement
    puzzles: list[Posed]
    """The costliest mistakes."""
    examples: dict[Kind, Posed]
    """The clearest of each kind."""


def judge_game(game: Game, seat: int, not_yours: frozenset[int]) -> Steps[Judged]:
    decisions = (yield from decisions_in(game, [seat], not_yours))[seat]

    def posed(decision: Decision) -> Posed:
        return Posed(decision.shown(game.names), [*game.names], seat, game.rules)

    mistakes = sorted((each for each in decisions if each.is_mistake), key=lambda each: -each.loss)
    ranked = sorted(decisions, key=lambda each: (lap(each.view) <= _SURE_LAPS, each.played.cost))
    clearest = {each.kind: each for each in ranked if each.played.cost >= _LEAST_EXAMPLE}
    return Judged(
        judgement_of(decisions),
        [*map(posed, mistakes[:_PUZZLES_A_GAME])],
        {kind: posed(decision) for kind, decision in clearest.items()},
    )


def find_puzzle(seed: int, habit: Kind | None = None, is_opposite: bool = False) -> Steps[Posed]:
    """One in which that habit leads astray, or is right for once; or else one that `medium` misses."""
    dice, medium = Random(seed), create("medium")
    # A kind of move is picked first, or nearly every puzzle would be about the commonest slip.
    wanted = dice.choice(["draw", "take", "knock", "discard"])
    for tried in count():
        names: list[str] = []
        for _ in range(dice.choice([2, 3, 4])):
            names.append(character_for("expert", names).name)
        game = Game(names, seed=dice.getrandbits(64), pennies=[dice.randint(1, 3) for _ in names])
        game.deal()
        while (seat := game.turn) is not None:
            view = game.view(seat)
            move = Move(medium(view))
            if habit:
                decision = _trap(view, habit, is_opposite)
            else:
                decision = _missed(view, move, [wanted] if tried <= 5 else [])
            if decision:
                return Posed(decision.shown(names), names, seat, game.rules)
            game.play(move)
            yield
    raise AssertionError


def _missed(view: View, move: Move, actions: Sequence[str]) -> Decision | None:
    decision = Decision.of(view, move)
    best, second, *_ = decision.options
    is_clear = best.move != move and second.cost >= smallest_mistake(view)
    return decision if is_clear and (not actions or best.move.action in actions) else None


def _trap(view: View, habit: Kind, is_opposite: bool) -> Decision | None:
    if (len(view.hand) == 4) != (habit in ("wrong-keep", "gift")):
        return None
    best, *others = options = weigh([view])
    # Any discard can be called a wrong keep. The trap is the one that leaves the most points.
    if habit == "wrong-keep" and (best.move == best_discard(view)) != is_opposite:
        return None
    for other in others:
        pair = (best.move, other.move) if is_opposite else (other.move, best.move)
        if kind_of(view, *pair) == habit:
            return (
                Decision(view, options, other)
                if _TEMPTING[0] <= other.cost <= _TEMPTING[1]
                else None
            )
    return None
