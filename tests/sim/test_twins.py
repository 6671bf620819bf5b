"""The compiled round and bots are held to the engine and the Python bots, move for move."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.games import any_rules, table_of
from thirtyone import Rules
from thirtyone.bots import create
from thirtyone.bots.expert import policy, read
from thirtyone.bots.network import DUELIST_WEIGHTS
from thirtyone.bots.sight import KNOCK
from thirtyone.bots.styles import COUNTER
from thirtyone.engine import DECK
from thirtyone.engine.moves import ALL_MOVES
from thirtyone.engine.settlement import seats_after
from thirtyone.sim.games import CompiledGames

STEADY = ["greedy", "greedy:17", "greedy:31", "easy", "medium", "hard", "counter"]


def bot_named(name):
    return COUNTER if name == "counter" else create(name)


def dealt_hands(played):
    """Undo the round's turns, from the hands that it ended with."""
    players = int(played["players"])
    hands = [played["hands"][place][:3].tolist() for place in range(players)]
    for turn in reversed(range(played["turns"])):
        if played["opened"][turn] != KNOCK:
            hands[turn % players].append(played["threw"][turn])
            hands[turn % players].remove(played["got"][turn])
    return [[DECK[card] for card in hand] for hand in hands]


def follow(names, rules, seed, most_rounds=60):
    """Play a compiled game on the engine too. Yields each view, its bot, and the compiled move."""
    compiled = CompiledGames([bot_named(name) for name in names], rules, seed)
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
            for number in [opened] if opened == KNOCK else [opened, played["threw"][turn]]:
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
        if name == "hard" and move.card:
            shares = policy(read(view))  # Rounding may turn a tie either way.
            assert shares[move] > max(shares.values()) - 0.02
        else:
            assert name == "random" or bot_named(name)(view) == move


@pytest.mark.parametrize("seed", range(12))
def test_whole_games_end_alike(seed):
    rules = Rules(pennies=1, free_ride=seed % 2 == 0, tied_knocker_pays=seed % 3)
    assert list(follow(["greedy:12", "greedy:14", "random"], rules, seed))


@given(
    st.sampled_from(["expert", "duelist"]),
    any_rules,
    st.sampled_from([2, 2, 3, 4, 7, 11]),
    st.integers(0, 2**64 - 1),
)
@example("duelist", Rules(), 2, 1)
@example("duelist", Rules(), 3, 1)
@example("duelist", Rules(pennies=2), 2, 1)
def test_a_network_plays_with_the_features_and_outputs_that_it_is_trained_with(
    name, rules, players, seed
):
    """Training sees a position as the simulator does. A round's last decision is still there to compare."""
    rules = replace(rules, decks=None) if players > 10 and rules.decks == 1 else rules
    latest = {}
    for view, _, _, match in follow(
        [name] * players, rules, seed, most_rounds=12 if players == 3 else 6
    ):
        latest[len(view.results)] = view, np.array(match["thought"]).copy()[()]
    for view, thought in latest.values():
        reading = read(view)
        assert reading.features == pytest.approx(thought["features"].tolist(), abs=1e-5)
        shares = {move: thought["shares"][choice] for move, choice in reading.choices.items()}
        played = policy(reading, create(name).weights_for(view))
        assert played == pytest.approx(shares, abs=0.02)


def test_each_bot_keeps_its_own_network_beside_a_duelist():
    for seed, other in enumerate(["hard", "expert"] * 2):
        for view, name, move, _ in follow(["duelist", other], Rules(), seed):
            if name == "duelist":
                assert policy(read(view), DUELIST_WEIGHTS)[move] > 1e-4
            elif name == "expert" or move.card:
                shares = policy(read(view))
                assert shares[move] > (1e-4 if name == "expert" else max(shares.values()) - 0.02)
