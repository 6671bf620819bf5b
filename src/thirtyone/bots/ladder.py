"""The ladder's opponents, from the first rung up. Each has one temperament that a player can read.

The catalogue has a sentence for each, and `benchmarks/ladder.py` shows that it is true.
"""

from dataclasses import replace
from typing import NamedTuple

from thirtyone.bots.catalog import Bot
from thirtyone.bots.expert import Expert
from thirtyone.bots.habit import TOP_WORTH, Habit
from thirtyone.bots.styles import COUNTER, EASY, HARD, MEDIUM, hoarding_worth, promise
from thirtyone.engine import Rules

RULES = Rules(pennies=1)


class Rung(NamedTuple):
    names: tuple[str, ...]
    """Of the cast."""
    habit: Habit | None
    """`None` is for the expert."""

    def bot(self, seed: int | None = None) -> Bot:
        return self.habit or Expert(seed)


# Stored games name their rung by these keys.
RUNGS = {
    "pip": Rung(("Pip",), EASY),
    "puddle": Rung(
        ("Puddle",), Habit(lambda players, lap: 25, promise, TOP_WORTH, TOP_WORTH, alert=False)
    ),
    "bun": Rung(("Bun",), Habit(lambda players, lap: 22, hoarding_worth, alert=False)),
    "nibbles": Rung(("Nibbles",), Habit(lambda players, lap: 23)),
    "truffle": Rung(("Truffle",), Habit(lambda players, lap: 30)),
    "bruno": Rung(("Bruno",), MEDIUM),
    "bamboo": Rung(("Bamboo",), replace(COUNTER, stinginess=lambda players: 70)),
    "ginger": Rung(("Ginger",), HARD),
    "sage": Rung(("Sage",), None),
    "experts": Rung(("Shadow", "Frost"), None),
}
