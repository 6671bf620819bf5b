"""What holds in every game, under any house rules."""

from collections import Counter
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.games import any_rules, moments, play_out, stacked, table_of
from thirtyone import record
from thirtyone.bots import create
from thirtyone.engine import DECK


@st.composite
def games(draw):
    players, seed = draw(st.sampled_from([2, 2, 3, 4, 7, 10, 12])), draw(st.integers(0, 10**6))
    rules = draw(any_rules)
    if rules.decks == 1 and players > 10:
        rules = replace(rules, decks=None)
    rules = replace(rules, pennies=min(rules.pennies, 20 // players))
    kinds = st.sampled_from(["random", "greedy", "greedy:31", "medium"])
    return table_of(players, rules=rules, seed=seed), [
        create(draw(kinds), seed + seat) for seat in range(players)
    ]


@given(games())
def test_cards_and_pennies_are_conserved_and_one_player_wins(setup):
    game, bots = setup
    held = game.pennies
    for _ in moments(game, bots):
        latest = game.rounds[-1]
        cards = [*latest.stock, *latest.pile, *(c for h in latest.hands.values() for c in h)]
        assert Counter(cards) == dict.fromkeys(DECK, game.decks)
        assert bool(game.legal_moves()) == (game.turn is not None)
        if game.result:
            for before, loss, after in zip(held, game.result.losses, game.pennies, strict=True):
                if after is not None:
                    assert after == before - loss
                elif before is not None:
                    assert before - loss < (0 if game.rules.free_ride else 1)
            held = game.pennies
    assert [seat for seat, left in enumerate(held) if left is not None] == [game.winner]


@given(games(), st.integers(0, 80))
def test_a_record_replays_to_the_same_game_at_any_moment(setup, stop):
    game, bots = setup
    for step, _ in enumerate(moments(game, bots)):
        if step == stop or game.winner is not None:
            twin = record.loads(record.dumps(game))
            assert all(twin.view(seat) == game.view(seat) for seat in range(len(bots)))
    assert twin.winner == game.winner


@given(any_rules, st.permutations(DECK), st.lists(st.booleans(), max_size=12))
def test_a_view_never_depends_on_a_hidden_card(rules, deck, takes):
    """Seats 1 and 2 each keep a card, which differs between two games. So does the deep stock."""
    rules = replace(rules, min_knock=0, empty_stock="reshuffle")
    secrets = [card for card in deck if card.points == 2]
    shown = [card for card in deck if card.points > 2]

    def views(hidden):
        game = table_of(3, rules=rules, dealer=2, seed=hidden[0].number)
        hands = [shown[:3], [*shown[3:5], hidden[0]], [hidden[1], *shown[5:7]]]
        game.deal(hands=hands, upcard=shown[7], stock=shown[8:22])
        for take in takes:
            for _ in range(2):
                if game.turn is None:
                    return
                yield game.view(0), game.view(None), repr(game.view(0))
                legal = [move for move in game.legal_moves() if move.card not in hidden]
                game.play("take" if take and "take" in legal else legal[0])

    assert list(views(secrets[:2])) == list(views(secrets[2:]))


def test_a_shown_hand_does_not_tell_which_card_was_drawn():
    def after(hand, drawn):
        game = stacked("9C 8C 2D", hand, stock=drawn, upcard="3D")
        for move in ("knock", "draw", "discard 2S"):
            game.play(move)
        return game.view(0)

    assert after("9H 8H 2S", "KH") == after("KH 8H 2S", "9H")


def test_a_hundred_players_reach_a_winner():
    game = table_of(100, seed=1, pennies=[0] * 100)
    assert play_out(game, [create("greedy:15")] * 100).winner is not None
