from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.games import any_rules, moments, pass_turns, stacked, table_of
from thirtyone import Rules, score
from thirtyone.bots import create
from thirtyone.bots.compiled.thinking import run_search
from thirtyone.engine import DECK


@pytest.mark.parametrize("bot", ["easy", "medium", "hard", "expert"])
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
def test_the_expert_moves_legally_and_imagines_only_possible_deals(rules, players, seed):
    rules = replace(rules, decks=None) if rules.decks == 1 else rules
    game = table_of(players, rules=rules, seed=seed)
    for step, _ in zip(range(150), moments(game, [create("random", seed)] * players), strict=False):
        if game.turn is not None and step % 13 == 0:
            view = game.view(game.turn)
            move, search = run_search(view, seed, samples=64, races=False)
            assert move in view.legal_moves
            assert search["move_count"] == len(view.legal_moves)
            deal, in_play = search["deal"], len(game.rounds[-1].hands)
            cards = [*deal["stock"][: deal["stock_size"]], *deal["hands"][:in_play, :3].flat]
            cards += [card.number for card in (*game.rounds[-1].pile, *view.hand[3:])]
            assert sorted(cards) == sorted([*range(52)] * game.decks)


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


def test_the_expert_reads_a_knock_as_a_good_hand():
    def imagined_score(opening):
        game = stacked("2C 3D 4S", "5C 6D 7S", upcard="2H", stock="8H")
        game.play("knock") if opening == "knock" else pass_turns(game, 1)
        _, search = run_search(game.view(1), 1, samples=1, races=False)
        return sum(score([DECK[card] for card in hand]) for hand in search["pools"][0]) / 1024

    assert imagined_score("knock") > imagined_score("draw") + 4


def test_a_seed_repeats_the_experts_game():
    def moves(seed):
        game = table_of(2, seed=4)
        return [
            g.view(None).history[-1]
            for g in moments(game, [create("expert", seed), create("greedy")])
        ]

    assert moves(1) == moves(1)
