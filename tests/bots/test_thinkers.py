from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.games import any_rules, knock_and_show, moments, pass_turns, stacked, table_of
from thirtyone import Rules
from thirtyone.bots import create
from thirtyone.bots.expert import policy, read
from thirtyone.bots.network import WEIGHTS, network
from thirtyone.coach.weighing import weigh


@pytest.mark.parametrize("bot", ["easy", "medium", "hard", "expert", "duelist"])
def test_changing_hidden_cards_changes_no_decision(bot):
    def decisions(hidden, stock):
        for hand in ("KS 9S 2H", "AS KS 4H", "5C 6C 7H", "QD JD 3D"):
            game = stacked(hidden, hand, upcard="8C", stock=f"4C {stock}")
            pass_turns(game, 1)
            yield create(bot, seed=1)(game.view(1))

    assert list(decisions("AH KH 9H", "QS AD")) == list(decisions("2C 3S 4D", "2D 3H"))


@settings(max_examples=15)
@given(any_rules, st.sampled_from([2, 3, 10, 11]), st.integers(0, 1000))
@example(Rules(), 100, 1)
@example(Rules(min_knock=30), 10, 2)
def test_the_expert_moves_legally(rules, players, seed):
    rules = replace(rules, decks=None) if rules.decks == 1 else rules
    game = table_of(players, rules=rules, seed=seed)
    for step, _ in zip(range(150), moments(game, [create("random", seed)] * players), strict=False):
        if game.turn is not None and step % 13 == 0:
            view = game.view(game.turn)
            assert set(policy(read(view))) == set(view.legal_moves)


@pytest.mark.parametrize("bot", ["hard", "expert"])
def test_it_does_not_feed_the_next_player(bot):
    game = stacked("KS 9S 9H", "2C 3D 4S", upcard="5C", stock="KH QH 10D")
    for move in (
        "draw",
        "discard KH",
        "take",
        "discard 2C",
        "draw",
        "discard QH",
        "take",
        "discard 3D",
        "draw",
    ):
        game.play(move)
    assert create("medium")(game.view(0)) == "discard 9H"
    assert create(bot, seed=1)(game.view(0)) == "discard 10D"


def test_the_expert_notices_what_kind_of_player_it_faces():
    """Against someone who has knocked on anything, a knock is likelier to be beaten."""

    def risk_after_knocks_with(hand):
        game = stacked(hand, "2D 3S 4H", upcard="5D", stock="6S", pennies=[10, 10])
        knock_and_show(game)
        facing = stacked("9C 8C 2H", "KS 9S 3H")
        facing.play("knock")
        return weigh([replace(facing.view(1), results=game.results * 4)])[0].risk

    assert risk_after_knocks_with("9C 8C 2H") + 0.1 < risk_after_knocks_with("AC KC 9C")


@pytest.mark.parametrize("name", ["policy", "coach"])
def test_the_weights_give_the_outputs_that_training_saw(name):
    with np.load(Path(__file__).with_name("trained.npz")) as trained:
        for features, outputs in zip(
            trained["features"].tolist(), trained[name].tolist(), strict=True
        ):
            assert network(name)(features) == pytest.approx(outputs, abs=0.02, rel=0.001)
    assert WEIGHTS.stat().st_size <= 300_000


def test_a_seed_repeats_the_experts_game():
    def moves(seed):
        game = table_of(2, seed=4)
        return [
            g.view(None).history[-1]
            for g in moments(game, [create("expert", seed), create("greedy")])
        ]

    assert moves(1) == moves(1)
