"""The bot that is hardest to beat at two seats."""

from pathlib import Path

from thirtyone.bots.expert import Expert
from thirtyone.bots.knowledge import players_in
from thirtyone.bots.network import DUELIST_WEIGHTS, WEIGHTS
from thirtyone.bots.sight import rule_numbers
from thirtyone.engine import Rules, View
from thirtyone.engine.rules import USUAL_RULES


def is_usual_game(rules: Rules, seats: int) -> bool:
    """The duelist trained with one deck, so a table that needs a second one doesn't count."""
    return rule_numbers(rules, seats) == rule_numbers(USUAL_RULES, 2)


class Duelist(Expert):
    """Its own network knows only two players and the usual rules. Elsewhere it is the expert."""

    def weights_for(self, view: View) -> Path:
        is_duel = players_in(view) == 2 and is_usual_game(view.rules, len(view.pennies))
        return DUELIST_WEIGHTS if is_duel else WEIGHTS
