"""What pennies are worth, as chances of winning the game."""

from thirtyone.bots import tuned
from thirtyone.bots.styles import by_players
from thirtyone.engine import Game, Pennies, Rules


def standings(game: Game) -> list[Pennies]:
    """At the start, and after each round."""
    return [game.first_pennies, *(result.pennies for result in game.results)]


def winning_chances(pennies: Pennies, rules: Rules, payer: int | None = None) -> list[float]:
    """Between equal players, at this standing or once `payer` has paid one penny."""
    lives = [rules.lives(held) - (seat == payer) for seat, held in enumerate(pennies)]
    power = by_players(tuned.LIFE_POWERS, sum(left > 0 for left in lives))
    strengths = [max(left, 0) ** power for left in lives]
    total = sum(strengths)
    return [strength / total for strength in strengths]


def penny_worth(pennies: Pennies, rules: Rules, seat: int) -> float:
    """The winning chance between this seat paying for a round and someone else paying."""
    others = [other for other, held in enumerate(pennies) if held is not None and other != seat]
    if_safe = sum(winning_chances(pennies, rules, other)[seat] for other in others) / len(others)
    return if_safe - winning_chances(pennies, rules, seat)[seat]
