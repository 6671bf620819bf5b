import pytest

from tests.games import knock_and_show, stacked
from thirtyone import Rules
from thirtyone.engine import Outcome, settle
from thirtyone.words.verdict import Narrator


@pytest.mark.parametrize(
    ("pennies", "outcome", "bus", "said"),
    [
        ((3, 3, 3), Outcome(lowest=[0]), False, "You are lowest. You pay one penny."),
        ((3, 3, 3), Outcome(lowest=[1]), True, "Bo is lowest. Bo moves up one, to the middle."),
        (
            (3, 3, 2),
            Outcome(lowest=[2], knocker=2),
            False,
            "Cy knocked and lost. Cy pays two pennies, and is floating.",
        ),
        (
            (3, 0, 3),
            Outcome(lowest=[0, 1]),
            False,
            "Two tie for lowest. You pay one penny. Bo owes one penny, and is out.",
        ),
        (
            (3, 3, 3),
            Outcome(lowest=[0, 1]),
            False,
            "Two tie for lowest. You and Bo pay one penny each.",
        ),
        (
            (1, 1, 3),
            Outcome(lowest=[1], knocker=1),
            False,
            "Bo knocked and lost. Bo owes two pennies, and is out.",
        ),
        (
            (1, 1, 3),
            Outcome(lowest=[0, 1]),
            True,
            "Two tie for lowest. You and Bo move up one each, to the stairs.",
        ),
        ((3, 0, 3), Outcome(lowest=[1]), True, "Bo is lowest. Bo is off the bus."),
        (
            (1, 3, 0),
            Outcome(thirty_ones=[1]),
            True,
            "Bo has 31! Everyone else moves up one. You are on the stairs. Cy is off the bus.",
        ),
        (
            (0, 0, None),
            Outcome(lowest=[0, 1]),
            False,
            "Two tie for lowest. That would put everyone out, so nobody pays.",
        ),
    ],
)
def test_the_verdict_says_who_pays_and_why(pennies, outcome, bus, said):
    after = settle(pennies, 0, outcome, Rules())
    narrator = Narrator(["Ann", "Bo", "Cy"], Rules(), you=0)
    assert narrator.outcome(outcome, after.losses, after.pennies).words(bus) == said


HIGHEST = {"who_pays": "all_but_highest"}


@pytest.mark.parametrize(
    ("hands", "rules", "said"),
    [
        (
            ("AS KS 4H", "9D 8D 2H", "3C 4D 5H"),
            HIGHEST,
            "Ann is highest with 21. Everyone else pays one penny.",
        ),
        (
            ("9D 8D 2H", "AS KS 4H", "3C 4D 5H"),
            HIGHEST,
            "Ann knocked and lost with 17. Ann pays two pennies for knocking. Cy pays one penny.",
        ),
        (("9D 8D 2H", "9S 8S 4H"), HIGHEST, "Two tie for highest with 17. Nobody pays."),
        (
            ("9D 8D 2H", "9S 8S 4H"),
            {"knocker_covers_tie": True},
            "Two tie for lowest with 17. Ann pays two pennies. Whoever ties with the knocker is safe.",
        ),
    ],
)
def test_the_verdict_follows_the_house_rules(hands, rules, said):
    game = stacked(*hands, **rules)
    result = knock_and_show(game)
    assert str(Narrator(game.names, game.rules).result(result)) == said
