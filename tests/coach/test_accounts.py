"""A review accounts for all that was lost, and an answer doesn't contradict itself."""

from functools import cache
from itertools import product

import pytest

from tests.games import play_out
from thirtyone import Game, Rules
from thirtyone.bots import create
from thirtyone.coach.consulting import consult
from thirtyone.coach.position import Position
from thirtyone.coach.review import review
from thirtyone.coach.strategy import FOLLOWER
from thirtyone.engine import Card, parse_cards
from thirtyone.engine.rules import USUAL_RULES


@cache
def reviews_of_the_guide():
    games = (Game(["Ann", "Bo", "Cy"], rules=Rules(pennies=1), seed=seed) for seed in range(12))
    bots = [FOLLOWER, create("expert", 1), create("expert", 2)]
    return [review(play_out(game, bots), [0]).players[0] for game in games]


def test_the_kinds_of_loss_add_up_to_the_whole():
    for player in reviews_of_the_guide():
        assert sum(each.cost for each in player.kinds) == pytest.approx(player.cost)


def test_a_loss_with_no_sure_mistake_still_shows_its_kinds_and_its_costliest_moves():
    small = [each for each in reviews_of_the_guide() if each.cost > 0.02 and not each.mistakes]
    assert small
    for player in small:
        assert player.kinds[0].kind
        assert 1 <= len(player.inaccuracies) <= 3


def test_a_player_who_followed_the_guide_is_told_what_beats_it():
    faulted = [
        move for each in reviews_of_the_guide() for move in each.mistakes + each.inaccuracies
    ]
    assert all(str(move.beyond_guide).startswith("You followed the guide. But") for move in faulted)
    assert len({move.beyond_guide.values["why"].code for move in faulted}) >= 3


def test_a_player_who_went_against_the_guide_is_not_told_that_she_followed_it():
    game = play_out(Game(["Ann", "Bo"], seed=1), [create("greedy:12"), create("medium")])
    knocks = [move for move in review(game, [0]).players[0].mistakes if move.played == "knock"]
    assert knocks
    assert not any(move.beyond_guide for move in knocks)


def asked(hand="", upcard=None, players=4, rules=USUAL_RULES, **more):
    position = Position(parse_cards(hand), upcard and Card(upcard), players, rules, **more)
    return consult(position, position.names)


@pytest.mark.parametrize(("score", "lap"), [*product((22, 24, 26), (3, 6))])
def test_the_advice_for_a_score_is_what_the_coach_does_with_most_such_hands(score, lap):
    hint = asked(score=score, lap=lap)
    aside = hint.reason.values.get("aside")
    if aside and aside.code == "hint.dependsOnCards":
        share = aside.values["count"] / aside.values["hands"]
        assert share == 0.5 or (hint.moves[0].move == "knock") == (share > 0.5)
        assert not 0.35 <= share <= 0.65 or "close call" in str(hint.reason)
    assert hint.moves[1].as_good == ("close call" in str(hint.reason))


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"score": 25, "knocker": 1, "lap": 2}, "because someone already has"),
        ({"score": 25, "rules": Rules(first_lap_knock=False)}, "in the first lap"),
        ({"hand": "KS 9S 5S", "upcard": "2H", "rules": Rules(min_knock=27)}, "with less than 27"),
    ],
)
def test_where_a_knock_is_not_allowed_the_answer_says_so(position, cause):
    said = str(asked(**position).reason)
    assert "knock" in said
    assert cause in said
    assert "numbers favour" not in said


def test_three_of_a_kind_is_seen_to_be_safe():
    """Played out by experts, this take pays 3.5% of the time."""
    best = asked("2C 2H KS", "2S", 3, Rules(three_of_a_kind=30.5)).moves[0]
    assert (best.move, best.risk) == ("take", pytest.approx(0.035, abs=0.03))
