"""Where the rest of a round can be counted out, the coach's numbers are the engine's."""

from copy import deepcopy
from dataclasses import asdict
from random import Random
from statistics import fmean

import pytest

from tests.games import stacked
from thirtyone import Card, Rules, score
from thirtyone.bots import unseen_cards
from thirtyone.bots.standing import winning_chances
from thirtyone.coach.consulting import consult
from thirtyone.coach.position import Position
from thirtyone.coach.weighing import weigh
from thirtyone.engine import parse_cards
from thirtyone.engine.rules import CHOICES

EVERY_RULE = [{}] + [
    {name: value}
    for name, values in CHOICES.items()
    for value in (values if len(values) < 4 else (values[1], values[-1]))
    if value != getattr(Rules(), name)
]


def apart_from_pennies(rules):
    return {name: value for name, value in asdict(rules).items() if name != "pennies"}


def facing_a_known_knocker(hand, rules, pennies):
    """Ann has taken 10D JD QD in sight of all, and knocked. Bo has the last turn."""
    game = stacked(
        "2C 3C 4C",
        hand,
        upcard="10D",
        stock="JD QD 5H",
        pennies=pennies,
        **apart_from_pennies(rules),
    )
    for spare, thrown in (("2C", "JD"), ("3C", "QD"), ("4C", "5H")):
        for move in ("take", f"discard {spare}", "draw", f"discard {thrown}"):
            game.play(move)
    game.play("knock")
    return game


def outcome(game, move):
    """By the engine: Bo's chance to win after this move and his best discard, and whether he paid."""
    game = deepcopy(game)
    game.play(move)
    if game.turn is not None:
        return max(
            (outcome(game, each) for each in game.legal_moves()),
            key=lambda found: (round(found[0], 9), -found[1]),
        )
    return winning_chances(game.pennies, game.rules)[1], float(game.result.losses[1] > 0)


@pytest.mark.parametrize("rule", EVERY_RULE, ids=str)
def test_a_last_turn_against_a_known_hand_is_counted_under_every_rule(rule):
    rules, dice = Rules(**rule), Random(str(rule))
    least = int(not rules.free_ride)
    hand = dice.choice(["KS QS 9S", "AS AH 5S", "KH QH 2S", "5C 5S 9H"])
    game = facing_a_known_knocker(
        hand, rules, [least + dice.choice([0, 0, 2]), least + dice.choice([0, 1])]
    )
    options, unseen = {str(o.move): o for o in weigh([game.view(1)])}, unseen_cards(game.view(1))
    by_card = {}
    for card in set(unseen):
        stacked_game = deepcopy(game)
        stacked_game.source.stack([card])
        by_card[card] = outcome(stacked_game, "draw")
    drawing = [fmean(by_card[card][part] for card in unseen) for part in (0, 1)]
    for move, expected in (("draw", drawing), ("take", outcome(game, "take"))):
        assert options[move].is_counted
        assert (options[move].win, options[move].risk) == pytest.approx(tuple(expected))


def last_life(hand, upcard="2H", **rules):
    position = Position(parse_cards(hand), Card(upcard), 2, Rules(**rules), 3, (0, 0), knocker=1)
    return consult(position, ["You", "Bo"]).moves[0]


def test_a_knockers_least_score_and_a_sure_three_of_a_kind_count():
    assert last_life("KS QS 9S", min_knock=30).win < 0.05
    sure = last_life("7S 7D 2C", "7H", three_of_a_kind=30.5)
    assert (sure.move, sure.risk, sure.win > 0.9) == ("take", 0, True)


@pytest.mark.parametrize("seed", range(12))
def test_on_a_last_life_no_move_both_pays_and_wins(seed):
    dice = Random(seed)
    rules = Rules(**dice.choice(EVERY_RULE) | {"free_ride": True})
    game = stacked(
        "3C 9D 4H",
        "KS 3H 8C",
        upcard=dice.choice(["QS", "JD", "2H"]),
        pennies=[0, 0],
        **apart_from_pennies(rules),
    )
    while game.turn is not None:
        options = weigh([game.view(game.turn)])
        for option in options:
            assert (
                0.94 * (1 - option.risk) - 1e-9 <= option.win <= 1 - option.risk + 1e-9
                or option.is_counted
            )
        game.play(dice.choice(options[:2]).move)


def test_a_31_is_passed_up_where_a_beaten_knocker_pays_more():
    game = stacked("2C 3C 4C", "AS KS 9S", upcard="10D", stock="7D 8D 5H QS")
    for spare, thrown in (("2C", "7D"), ("3C", "8D"), ("4C", "5H")):
        for move in ("take", f"discard {spare}", "draw", f"discard {thrown}"):
            game.play(move)
    for move in ("knock", "draw"):
        game.play(move)
    game.play(weigh([game.view(1)])[0].move)
    assert (score(game.result.hands[1]) < 31, game.result.losses) == (True, (2, 0))
