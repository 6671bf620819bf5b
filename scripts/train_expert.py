"""Trains the expert's policy by self-play, and leaves it in a folder. `train_coach.py` takes it from there."""

import argparse
from dataclasses import replace
from functools import partial
from itertools import repeat
from pathlib import Path
from random import Random

from learning import LEARNER, Course, Lineups, report, train

from thirtyone import Rules
from thirtyone.bots import create
from thirtyone.bots.habit import Habit, plain_worth
from thirtyone.bots.network import WEIGHTS
from thirtyone.bots.styles import COUNTER, EASY, MEDIUM, greedy, promise, rising
from thirtyone.engine import rules as house
from thirtyone.sim.lookups import Player, Trainee, Whimsical

STEPS, RATE, ENTROPY_BONUS = 4000, 0.003, (0.045, 0.007)
TABLE_SIZES = {2: 64, 3: 9, 4: 22, 5: 2, 6: 1, 8: 1.4, 10: 0.45, 14: 0.15}
"""Shares of the games. A big table makes many more decisions than a small one."""
USUAL_RULES_SHARE, RULE_CHANGE_SHARE = 0.7, 0.3
SELF_PLAY_SHARE = 0.55
YARDSTICKS = {"greedy": (greedy(), 2), "counter": (COUNTER, 2), "counter of 4": (COUNTER, 4)}


def some_habit(dice: Random) -> Player:
    first, rise = dice.randint(17, 30), dice.choice([0, 0, 10, 15, 20])
    knocks = rising([(first, rise, dice.randint(max(first, 26), 30))])
    margin = dice.choice([0, 0, 10, 20, 30])
    worth = dice.choice([plain_worth, plain_worth, promise])
    habit = Habit(knocks, worth, margin, margin // 2, alert=margin > 0)
    return Whimsical(habit, dice.choice([0, 0, 0, 1, 2, 7]))


OTHERS: list[Player] = [some_habit(Random(number)) for number in range(120)]
OTHERS += [*[greedy()] * 40, *[MEDIUM, COUNTER] * 35, *[EASY] * 8, create("random")]


def some_rules(dice: Random, players: int) -> Rules:
    if dice.random() < USUAL_RULES_SHARE:
        return Rules()
    changed = [name for name in house.CHOICES if dice.random() < RULE_CHANGE_SHARE]
    rules = Rules(**{name: dice.choice(house.CHOICES[name]) for name in changed})
    return replace(rules, decks=None) if players > 10 else rules


def tables(dice: Random, self_play_share: float) -> Lineups:
    """Itself, or people as they often are: simple players, of one kind or of several."""
    while True:
        [players] = dice.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))
        if dice.random() < self_play_share:
            rest = [LEARNER] * (players - 1)
        elif dice.random() < 0.7:
            rest = [dice.choice(OTHERS)] * (players - 1)
        else:
            rest = dice.choices([*OTHERS, *[LEARNER] * 80], k=players - 1)
        yield [LEARNER, *rest], some_rules(dice, players)


def duels_with_itself(dice: Random) -> Lineups:
    return repeat(([LEARNER, LEARNER], Rules()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument(
        "--specialist", action="store_true", help="only itself, at two seats, under the usual rules"
    )
    parser.add_argument(
        "--folder", type=Path, help="for the weights, the checkpoint and the learning curve"
    )
    options = parser.parse_args()
    name = "specialist" if options.specialist else "self"
    folder = options.folder or Path("training", f"{name}-{options.seed}")
    lineups = (
        duels_with_itself
        if options.specialist
        else partial(tables, self_play_share=SELF_PLAY_SHARE)
    )
    course = Course(folder, options.seed, options.steps, RATE, ENTROPY_BONUS, lineups, YARDSTICKS)
    report(train(course), "the shipped expert", Trainee(1), (WEIGHTS,))
    print(f"Wrote {folder / 'policy.weights'}.")


if __name__ == "__main__":
    main()
