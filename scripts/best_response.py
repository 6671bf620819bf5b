"""Trains a player against one opponent alone, at two seats, and says how much it wins."""

import argparse
from itertools import repeat
from pathlib import Path

from learning import LEARNER, Course, report, train
from train_expert import ENTROPY_BONUS, RATE, STEPS

from thirtyone import Rules
from thirtyone.bots import create
from thirtyone.bots.network import DUELIST_WEIGHTS, WEIGHTS
from thirtyone.sim.lookups import Trainee

GENTLE_RATE, GENTLE_ENTROPY_BONUS = 0.001, (0.015, 0.003)
"""For a start from trained weights."""
NETWORKS = {"expert": WEIGHTS, "duelist": DUELIST_WEIGHTS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against", metavar="BOT", help="a built-in bot, or a file of weights")
    parser.add_argument(
        "--from-nothing",
        action="store_true",
        help="and not from the opponent's weights, or the expert's if it has none",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument(
        "--folder", type=Path, help="for the weights, the checkpoint and the learning curve"
    )
    options = parser.parse_args()
    file = NETWORKS.get(options.against, Path(options.against))
    other = Trainee(1) if file.is_file() else create(options.against)
    rivals = (file,) if file.is_file() else (WEIGHTS,)  # `hard` discards by the last network.
    name = f"against-{Path(options.against).stem}{'-from-nothing' * options.from_nothing}-{options.seed}"
    course = Course(
        options.folder or Path("training", name),
        options.seed,
        options.steps,
        RATE if options.from_nothing else GENTLE_RATE,
        ENTROPY_BONUS if options.from_nothing else GENTLE_ENTROPY_BONUS,
        lambda dice: repeat(([LEARNER, other], Rules())),
        {options.against: (other, 2)},
        None if options.from_nothing else rivals[0],
        rivals,
    )
    report(train(course), options.against, other, rivals)


if __name__ == "__main__":
    main()
