import pytest

from tests.games import knock_and_show, stacked
from thirtyone import Rules, record
from thirtyone.engine import Outcome, settle
from thirtyone.engine.rules import CHOICES


@pytest.mark.parametrize(
    ("outcome", "rules", "losses"),
    [
        (Outcome(lowest=[1], knocker=0), {}, (0, 1, 0)),
        (Outcome(lowest=[1, 2]), {}, (0, 1, 1)),
        (Outcome(lowest=[0], knocker=0), {}, (2, 0, 0)),
        (Outcome(lowest=[0, 1], knocker=0), {}, (2, 1, 0)),
        (Outcome(lowest=[0], knocker=0), {"knocker_pays": 1}, (1, 0, 0)),
        (Outcome(lowest=[0, 1], knocker=0), {"knocker_pays": 1}, (1, 1, 0)),
        (Outcome(lowest=[0, 1], knocker=0), {"tied_knocker_pays": 1}, (1, 1, 0)),
        (Outcome(lowest=[0, 1], knocker=0), {"tied_knocker_pays": 0}, (0, 1, 0)),
        (Outcome(lowest=[0], knocker=0), {"tied_knocker_pays": 0}, (2, 0, 0)),
        (Outcome(thirty_ones=[2], knocker=0), {}, (1, 1, 0)),
        (Outcome(highest=[2], knocker=0), {"tied_knocker_pays": 0}, (2, 1, 0)),
        (Outcome(highest=[2], knocker=0), {"knocker_pays": 1}, (1, 1, 0)),
        (Outcome(lowest=[0, 1], knocker=0), {"knocker_covers_tie": True}, (2, 0, 0)),
        (Outcome(lowest=[1, 2], knocker=0), {"knocker_covers_tie": True}, (0, 1, 1)),
        (
            Outcome(lowest=[0, 1], knocker=0),
            {"knocker_covers_tie": True, "tied_knocker_pays": 0},
            (0, 0, 0),
        ),
        (
            Outcome(thirty_ones=[2], knocker=0),
            {"knocker_pays_on_31": 2, "knocker_pays": 1},
            (2, 1, 0),
        ),
        (Outcome(highest=[0, 2], knocker=0), {}, (0, 1, 0)),
    ],
)
def test_who_pays(outcome, rules, losses):
    assert settle((3, 3, 3), 0, outcome, Rules(**rules)).losses == losses


@pytest.mark.parametrize(
    ("held", "free_ride", "left"),
    [(2, True, 0), (1, True, None), (0, True, None), (3, False, 1), (2, False, None)],
)
def test_a_knocker_who_owes_two(held, free_ride, left):
    after = settle((held, 3, 3), 0, Outcome(lowest=[0], knocker=0), Rules(free_ride=free_ride))
    assert (after.pennies[0], after.losses[0]) == (left, 2)


def test_nobody_pays_when_that_would_put_everyone_out():
    game = stacked("9C 8C 2D", "9H 8H 2S", upcard="3D", pennies=[0, 0])
    assert knock_and_show(game).losses == (0, 0)
    assert (game.pennies, game.winner, game.dealer) == ((0, 0), None, 0)


def test_a_floating_player_who_is_lowest_is_out_and_the_last_one_in_wins():
    game = stacked("3C 4D 5H", "9H 8H 2S", pennies=[0, 2])
    knock_and_show(game)
    assert (game.pennies, game.winner, game.dealer) == ((None, 2), 1, 1)
    with pytest.raises(ValueError, match="over"):
        game.deal()


def test_the_deal_passes_over_players_who_are_out_or_have_just_gone_out():
    assert settle((3, None, 0, 3), 0, Outcome(lowest=[2]), Rules()).dealer == 3


@pytest.mark.parametrize(
    "outcome",
    [Outcome(), Outcome(lowest=[1]), Outcome(lowest=[7]), Outcome(lowest=[0], thirty_ones=[2])],
)
def test_an_impossible_outcome_is_refused(outcome):
    with pytest.raises(ValueError, match=r"either|not in that round"):
        settle((3, None, 3), 0, outcome, Rules())


@pytest.mark.parametrize("three_of_a_kind", [None, 30.5])
def test_three_aces_can_be_31_and_end_the_round(three_of_a_kind):
    game = stacked(
        "AS AH 4H", "9D 8D 2H", upcard="AC", three_aces=True, three_of_a_kind=three_of_a_kind
    )
    for move in ("take", "discard 4H"):
        game.play(move)
    assert (game.result.scores, game.result.ending) == ((31, 17), "thirty-one")


def test_a_record_names_every_rule():
    named = record.dumps(stacked("AS KS 4H", "9D 8D 2H")).splitlines()[1].split()[1:]
    assert [setting.partition("=")[0] for setting in named] == [*CHOICES]
