"""The compiled round and bots are held to the engine and the Python bots, move for move."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.games import any_rules, table_of
from thirtyone import Rules
from thirtyone.arena.compiled import CompiledGames
from thirtyone.bots import create
from thirtyone.bots.compiled.thinking import sight_of
from thirtyone.engine import DECK
from thirtyone.engine.moves import ALL_MOVES
from thirtyone.engine.settlement import seats_after
from thirtyone.sim import shapes

STEADY = ["greedy", "greedy:17", "greedy:31", "easy", "medium", "hard"]


def dealt_hands(played):
    """Undo the round's turns, from the hands that it ended with."""
    players = int(played["players"])
    hands = [played["hands"][place][:3].tolist() for place in range(players)]
    for turn in reversed(range(played["turns"])):
        if played["opened"][turn] != shapes.KNOCK:
            hands[turn % players].append(played["threw"][turn])
            hands[turn % players].remove(played["got"][turn])
    return [[DECK[card] for card in hand] for hand in hands]


def follow(names, rules, seed, most_rounds=60):
    """Play a compiled game on the engine too. Yields each view, its bot, and the compiled move."""
    compiled = CompiledGames([create(name) for name in names], rules, seed)
    match, game = compiled.set_up(range(1)), table_of(len(names), rules=rules, dealer=0)
    while game.winner is None and len(game.rounds) < most_rounds:
        compiled.advance(match, 1)
        played, order = match["round"], seats_after(game.dealer, game.pennies)
        assert match["seat"][: played["players"]].tolist() == order
        hands = dict(zip(order, dealt_hands(played), strict=True))
        game.deal(
            hands=[hands.get(s) for s in range(len(names))], upcard=DECK[played["first_upcard"]]
        )
        for turn in range(played["turns"]):
            opened = played["opened"][turn]
            game.source.stack([DECK[played["got"][turn]]])
            for number in [opened] if opened == shapes.KNOCK else [opened, played["threw"][turn]]:
                yield game.view(game.turn), names[match["bot"][game.turn]], ALL_MOVES[number], match
                game.play(ALL_MOVES[number])
        assert game.turn is None
        assert [10 * game.result.scores[seat] for seat in order] == played["scores"][
            : len(order)
        ].tolist()
        assert [rules.lives(held) for held in game.pennies] == match["lives"][: len(names)].tolist()
        assert match["dealer"] == game.dealer
    assert match["wins"].sum() == (game.winner is not None)
    assert game.winner is None or match["wins"][match["bot"][game.winner]] == 1


@given(
    any_rules,
    st.lists(st.sampled_from([*STEADY, "random"]), min_size=2, max_size=12),
    st.integers(0, 2**64 - 1),
)
@example(Rules(pennies=1), ["hard", "medium", "random", "easy"] * 25, 1)
@example(Rules(min_knock=30), ["random"] * 3, 1)
@example(Rules(min_knock=30, empty_stock="showdown"), ["random"] * 10, 1)
def test_the_simulator_plays_the_same_game_and_its_bots_make_the_same_moves(rules, names, seed):
    if len(names) > 10 and rules.decks == 1:
        rules = replace(rules, decks=None)
    for view, name, move, _ in follow(names, rules, seed, most_rounds=8):
        assert name == "random" or create(name)(view) == move


@pytest.mark.parametrize("seed", range(12))
def test_whole_games_end_alike(seed):
    rules = Rules(pennies=1, free_ride=seed % 2 == 0, tied_knocker_pays=seed % 3)
    assert list(follow(["greedy:12", "greedy:14", "random"], rules, seed))


@pytest.mark.parametrize("rules", [Rules(), Rules(decks=2, opening_take=True, min_knock=30)])
def test_the_arenas_expert_is_shown_exactly_what_a_view_holds(rules):
    latest = {}
    for view, name, _, match in follow(["expert", "medium", "easy"], rules, seed=3):
        if name == "expert":
            latest[len(view.results)] = sight_of(view), np.array(match["sight"]).copy()[()]
    assert len(latest) > 2
    for from_view, in_arena in latest.values():
        turns, players = from_view["turns"], from_view["players"]
        for field in (
            "rules",
            "players",
            "turns",
            "knocker",
            "picked_up",
            "pile_size",
            "first_upcard",
        ):
            assert from_view[field] == in_arena[field]
        assert sorted(from_view["hand"]) == sorted(in_arena["hand"])
        sizes = {
            "opened": turns,
            "threw": turns,
            "pile": from_view["pile_size"],
            "lives": players,
            "showings": players,
        }
        for field, size in sizes.items():
            assert np.array_equal(from_view[field][:size], in_arena[field][:size])
