import pytest

from tests.games import moments, table_of
from thirtyone import Rules
from thirtyone.bots import create
from thirtyone.bots.catalog import LEVELS


def ever_differs_from_the_expert(players, **options):
    game = table_of(players, seed=1, **options)
    for _, _ in zip(range(120), moments(game, [create("medium")] * players), strict=False):
        if game.turn is not None:
            view = game.view(game.turn)
            if create("duelist", 1)(view) != create("expert", 1)(view):
                return True
    return False


@pytest.mark.parametrize(
    ("players", "options", "is_duel"),
    [
        (2, {}, True),
        (2, {"rules": Rules(decks=1)}, True),
        (4, {"pennies": [None, 3, None, 3]}, True),
        (3, {"pennies": [10, 10, 10]}, False),
        (2, {"rules": Rules(knocker_pays=1)}, False),
        (11, {"pennies": [3, 3, *[None] * 9]}, False),
    ],
)
def test_it_is_the_expert_unless_two_are_left_in_the_usual_game(players, options, is_duel):
    assert ever_differs_from_the_expert(players, **options) == is_duel


def test_it_is_no_level():
    assert "duelist" not in LEVELS
