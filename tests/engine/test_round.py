import pytest

from tests.games import pass_turns, stacked, table_of
from thirtyone import Game, IllegalMove, Rules
from thirtyone.engine import DECK

# No draw and discard of the same card can change these, so the tests choose every ending.
HIGH, MIDDLE, LOW = "AS KS 4H", "9D 8D 2H", "3C 4D 5H"


def refused(game, move, cause):
    before = [game.view(seat) for seat in range(len(game.names))]
    with pytest.raises(IllegalMove, match=cause):
        game.play(move)
    assert [game.view(seat) for seat in range(len(game.names))] == before


def test_a_taken_card_cannot_go_straight_out_but_a_drawn_one_can():
    game = stacked(HIGH, LOW, upcard="7H", stock="9C")
    game.play("take")
    refused(game, "discard 7H", "^You can't discard the 7♥: you just took it.$")
    game.play("discard 4H")
    game.play("draw")
    game.play("discard 9C")
    assert game.view(None).upcard == "9C"


def test_a_twin_of_the_taken_card_may_go_and_is_listed_once():
    game = stacked(HIGH, LOW, upcard="4H", decks=2)
    game.play("take")
    assert game.legal_moves() == ("discard AS", "discard KS", "discard 4H")
    game.play("discard 4H")
    assert game.turn == 1


def test_moves_out_of_order_are_refused():
    game = stacked(HIGH, LOW, stock="9C")
    refused(game, "discard AS", "draw or take a card first")
    refused(game, "fold", "not a move")
    game.play("draw")
    refused(game, "discard 3C", "isn't in your hand")
    for move in ("draw", "take", "knock"):
        refused(game, move, "four cards")


def test_after_a_knock_each_other_player_has_one_turn_and_cannot_knock():
    game = stacked(HIGH, MIDDLE, LOW)
    game.play("knock")
    refused(game, "knock", "someone already has")
    pass_turns(game, 1)
    assert (game.turn, game.result) == (2, None)
    pass_turns(game, 1)
    assert (game.turn, game.result.knocker, game.result.ending) == (None, 0, "knock")
    refused(game, "draw", "no round is in play")


def test_31_after_a_knock_ends_the_round_at_once_and_the_knocker_pays_one():
    game = stacked(LOW, HIGH, MIDDLE, stock="QS")
    for move in ("knock", "draw"):
        game.play(move)
    assert game.result is None
    game.play("discard 4H")
    assert (game.result.ending, game.result.losses) == ("thirty-one", (1, 0, 1))


def test_a_dealt_31_ends_the_round_before_anyone_moves():
    game = stacked(LOW, "AS KS QS", "AH KH QH")
    assert (game.turn, game.result.losses) == (None, (1, 0, 0))


def test_an_empty_stock_is_refilled_from_the_pile_less_its_top_card():
    game = stacked(HIGH, LOW)
    pass_turns(game, 45)
    view = game.view(None)
    assert (view.stock_size, view.history[-1].action) == (45, "reshuffle")
    assert view.upcard == view.history[-2].card


def test_a_reshuffle_during_the_last_turns_costs_nobody_a_turn():
    game = stacked(HIGH, MIDDLE, LOW)
    pass_turns(game, 41)
    game.play("knock")
    pass_turns(game, 1)
    assert game.view(None).history[-1].action == "reshuffle"
    pass_turns(game, 1)
    assert game.result.ending == "knock"


def test_a_showdown_on_an_empty_stock_keeps_the_knocker():
    game = stacked(HIGH, MIDDLE, LOW, empty_stock="showdown")
    pass_turns(game, 41)
    game.play("knock")
    pass_turns(game, 1)
    assert (game.result.ending, game.result.losses) == ("empty stock", (0, 0, 2))


@pytest.mark.parametrize("empty_stock", ["reshuffle", "showdown"])
def test_finished_last_turns_come_before_an_empty_stock(empty_stock):
    game = stacked(HIGH, LOW, empty_stock=empty_stock)
    pass_turns(game, 44)
    game.play("knock")
    pass_turns(game, 1)
    assert (game.result.ending, game.view(None).stock_size) == ("knock", 0)


def test_fifty_laps_without_a_knock_show_the_hands():
    game = stacked(HIGH, LOW)
    pass_turns(game, 100)
    assert (game.result.ending, game.result.knocker) == ("lap limit", None)


def test_a_knock_on_the_fiftieth_lap_still_gives_last_turns():
    game = stacked(HIGH, LOW)
    pass_turns(game, 99)
    game.play("knock")
    assert game.turn == 0


def test_the_first_player_still_in_on_the_dealers_left_begins():
    game = table_of(4, dealer=0, pennies=[1, None, 1, 1], seed=1)
    game.deal()
    assert (game.turn, game.view(1).hand, game.view(0).stock_size) == (2, (), 42)


def test_min_knock():
    game = stacked(MIDDLE, HIGH, min_knock=21)
    refused(game, "knock", "with 17: this table needs 21")
    pass_turns(game, 1)
    assert "knock" in game.legal_moves()


def test_no_first_lap_knock():
    game = stacked(HIGH, LOW, first_lap_knock=False)
    for _ in range(2):
        refused(game, "knock", "first turn")
        pass_turns(game, 1)
    assert "knock" in game.legal_moves()


def test_opening_take_binds_the_first_turn_only():
    game = stacked(HIGH, LOW, opening_take=True)
    assert game.legal_moves() == ("take",)
    game.play("take")
    game.play("discard 4H")
    assert game.legal_moves() == ("draw", "take", "knock")


@pytest.mark.parametrize(("players", "decks"), [(2, 1), (10, 1), (11, 2), (100, 10)])
def test_a_deck_for_every_ten_players_fixed_for_the_game(players, decks):
    game = table_of(players, pennies=[3, 3] + [None] * (players - 2), seed=1)
    game.deal()
    assert game.view(None).stock_size == 52 * decks - 7


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (1, {}, "2 to 100"),
        (101, {}, "2 to 100"),
        (11, {"rules": Rules(decks=1)}, "at least 2 decks"),
        (2, {"dealer": 2}, "dealer"),
        (2, {"dealer": -1}, "dealer"),
        (3, {"dealer": 0, "pennies": [None, 1, 1]}, "is out"),
        (2, {"pennies": [3]}, "each of the 2"),
        (2, {"pennies": [3, 11]}, "0 to 10"),
        (2, {"pennies": [3, None]}, "two players"),
        (2, {"pennies": [3, 0], "rules": Rules(free_ride=False)}, "no free ride"),
        (2, {"seed": "x"}, "seed"),
    ],
)
def test_a_bad_set_up_names_its_cause(players, options, cause):
    with pytest.raises(ValueError, match=cause):
        table_of(players, **options)


def test_one_string_is_not_a_list_of_names():
    with pytest.raises(ValueError, match="list of text"):
        Game("Ann")


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ({"hands": [HIGH, HIGH], "upcard": "2C"}, "A♠ is there 2 times"),
        ({"hands": [HIGH, LOW], "upcard": "2C", "stock": "2C"}, "2♣ is there 2 times"),
        ({"hands": [HIGH, None], "upcard": "2C"}, "needs a hand"),
        ({"hands": [HIGH], "upcard": "2C"}, "each of the 2"),
        ({"hands": [HIGH, LOW]}, "upcard"),
    ],
)
def test_a_refused_deal_leaves_even_the_shuffle_unchanged(deal, cause):
    game, twin = table_of(2, seed=1), table_of(2, seed=1)
    with pytest.raises(ValueError, match=cause):
        game.deal(**deal)
    game.deal()
    twin.deal()
    assert game.view(0) == twin.view(0)
    with pytest.raises(ValueError, match="still in play"):
        game.deal()


def test_without_a_seed_every_card_comes_from_the_operating_system(monkeypatch):
    monkeypatch.setattr("os.urandom", bytes)
    game = table_of(2)
    game.deal()
    game.play("draw")
    assert (game.view(0).hand, game.view(1).hand) == (DECK[:3], (*DECK[3:6], DECK[7]))


def test_the_first_dealer_is_any_seat_that_is_in():
    games = [table_of(4, seed=seed, pennies=[1, None, 1, 1]) for seed in range(30)]
    assert {game.dealer for game in games} == {0, 2, 3}
