"""A table for one rung of the ladder. Every game at it is against that rung's opponents."""

from random import Random

from thirtyone.bots.catalog import Bot
from thirtyone.bots.ladder import RULES, RUNGS
from thirtyone.engine import Game, Rules
from thirtyone.tables.script import Reaction, Script

_REACTING_SHARE = 0.3
"""Of the rounds."""


class LadderGame(Script):
    rung: str
    allows_help = False
    lasts = True

    def __init__(self, rung: str) -> None:
        self.rung = rung

    def fits(self, rules: Rules, players: int) -> bool:
        return (rules, players) == (RULES, 1 + len(RUNGS[self.rung].names))

    def opponent(self) -> Bot:
        return RUNGS[self.rung].bot()

    def reaction(self, game: Game) -> tuple[int, Reaction] | None:
        """It goes by the hands that have just been shown, so it gives nothing away."""
        result = game.results[-1]
        # Seeded by the round, so that every look at it finds the same reaction.
        dice = Random(repr(result.hands))
        seat = dice.choice([seat for seat, hand in enumerate(result.hands) if seat and hand])
        if dice.random() >= _REACTING_SHARE or not result.hands[0]:
            return None
        if result.scores[0] == 31:
            return seat, "wow"
        if result.losses[seat]:
            return seat, "oops" if result.knocker == seat else "bravo"
        # Nobody laughs at a player who has just paid.
        return seat, "luck" if game.pennies[0] is not None else "thanks"
