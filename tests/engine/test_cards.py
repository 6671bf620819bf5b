import copy
import pickle
import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest

from thirtyone import Card, Move, Rules, score
from thirtyone.engine import DECK
from thirtyone.engine.rules import parse_rules, spell_rules


def test_the_scores_of_all_22100_hands():
    scores = Counter(score(hand) for hand in combinations(DECK, 3))
    assert (scores.total(), scores[31], scores[30]) == (22_100, 24, 32)
    assert round(sum(scores.elements()) / 22_100, 2) == 13.09


@pytest.mark.parametrize(
    ("hand", "three_of_a_kind", "expected"),
    [
        ("AS 2H 3H", None, 11),
        ("KC QD JH", None, 10),
        ("KC QC JC", None, 30),
        ("AS AS KS", None, 31),
        ("7C 7D 7H", None, 7),
        ("7C 7D 7H", 30, 30),
        ("7C 7D 7H", 30.5, 30.5),
        ("JC QC KC", 30.5, 30),
        ("JC QD KH", 30.5, 10),
        ("AS AS AS", 30.5, 31),
    ],
)
def test_a_hand_scores_its_best_suit(hand, three_of_a_kind, expected):
    assert score(hand, Rules(three_of_a_kind=three_of_a_kind)) == expected


@pytest.mark.parametrize(
    "text", ["as th 4h", "A♠,10♥,4♥", "A♤\tT♡\n4♡", "A♠️ , 10♥️\u00a04❤️", ["AS", Card("TH"), "4h"]]
)
def test_cards_are_read_however_they_are_typed(text):
    assert score(text) == 14


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AS KS", "not 2"),
        ("AS KS 2S 3S", "not 4"),
        ("AS KS 1S", "'1S'"),
        (7, "7"),
        ([1, 2, 3], "1"),
    ],
)
def test_a_bad_hand_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        score(text)


@pytest.mark.parametrize("word", [Card("th"), Move(" Discard  t♥ "), Move("DRAW\n")])
def test_cards_and_moves_are_values(word):
    assert type(word)(str(word)) is word is copy.deepcopy(word) is pickle.loads(pickle.dumps(word))
    assert str(word) in ("10H", "discard 10H", "draw")
    with pytest.raises(AttributeError):
        word.card = None


@pytest.mark.parametrize(
    "rule",
    [
        {"pennies": 0},
        {"pennies": 11},
        {"pennies": True},
        {"pennies": 2.5},
        {"free_ride": "no"},
        {"free_ride": 0},
        {"knocker_pays": 0},
        {"tied_knocker_pays": 3},
        {"three_of_a_kind": 31},
        {"min_knock": 31},
        {"empty_stock": "stop"},
        {"decks": 11},
    ],
)
def test_a_bad_rule_is_named(rule):
    with pytest.raises(ValueError, match=next(iter(rule))):
        Rules(**rule)


def test_rules_have_a_text_form():
    rules = Rules(three_of_a_kind=30.5, free_ride=False, decks=2)
    assert parse_rules(spell_rules(rules)) == rules
    assert parse_rules(["Three-of-a-kind = 30.5", "free_ride=False", "decks=2"]) == rules


def test_importing_the_library_loads_no_third_party_package():
    code = (
        "import sys; before = set(sys.modules); import thirtyone, thirtyone.bots, thirtyone.record;"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'thirtyone'}\n"
