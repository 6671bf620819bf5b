"""Positions in which one move is clearly best, and `medium` plays another."""

from itertools import count
from random import Random

from thirtyone.bots import create
from thirtyone.bots.cast import character_for
from thirtyone.coach.review import Mistake, judge, smallest_mistake
from thirtyone.coach.steps import Steps
from thirtyone.coach.weighing import weigh
from thirtyone.engine import Game, Rules
from thirtyone.words.wire import Reply


class Posed(Reply):
    """A puzzle. Browsers store these, made of their own mistakes."""

    position: Mistake
    names: list[str]
    seat: int
    rules: Rules


def find_puzzle(seed: int) -> Steps[Posed]:
    dice, medium = Random(seed), create("medium")
    # A kind of move is picked first, or nearly every puzzle would be about the commonest slip.
    wanted = dice.choice(["draw", "take", "knock", "discard"])
    for tried in count():
        names: list[str] = []
        for _ in range(dice.choice([2, 3, 4])):
            names.append(character_for("expert", names).name)
        game = Game(names, seed=dice.getrandbits(64), pennies=[dice.randint(1, 3) for _ in names])
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            move, (best, *others) = medium(view), weigh([view])
            is_clear = best.move != move and others[0].cost >= smallest_mistake(view)
            if is_clear and (best.move.action == wanted or tried > 5):
                position = judge(game.names, view, next(o.move for o in others if o.move == move))
                assert position and view.seat is not None
                return Posed(position, names, view.seat, game.rules)
            game.play(move)
            yield
    raise AssertionError
