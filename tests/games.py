"""Ways to set up and play out games, shared by the tests."""

from hypothesis import strategies as st

from thirtyone import Game, Rules
from thirtyone.engine.rules import CHOICES

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]

any_rules = st.builds(Rules, **{name: st.sampled_from(list(v)) for name, v in CHOICES.items()})


def stacked(*hands, upcard="2C", stock=None, pennies=None, **rules):
    """A dealt game in which the first seat that is in begins."""
    last = max(seat for seat, hand in enumerate(hands) if hand)
    game = Game(NAMES[: len(hands)], rules=Rules(**rules), seed=1, dealer=last, pennies=pennies)
    game.deal(hands=hands, upcard=upcard, stock=stock)
    return game


def pass_turns(game, turns):
    """Draw, and throw the same card straight out."""
    for _ in range(turns):
        game.play("draw")
        game.play(f"discard {game.view(game.turn).hand[-1]}")


def knock_and_show(game):
    game.play("knock")
    while game.turn is not None:
        pass_turns(game, 1)
    return game.result


def moments(game, bots):
    """Play to the end, pausing after each deal and move."""
    while game.winner is None:
        if game.turn is None:
            game.deal()
        else:
            game.play(bots[game.turn](game.view(game.turn)))
        yield game


def play_out(game, bots):
    for _ in moments(game, bots):
        pass
    return game


def table_of(players, **options):
    return Game([f"P{seat}" for seat in range(players)], **options)
