import json
from random import Random

import pytest

from tests.command import assert_refused, thirtyone
from tests.games import pass_turns, stacked
from tests.staging import KEYS, table_around
from tests.tables.rooms import pages_at
from thirtyone import Card, Rules, score
from thirtyone.bots.knowledge import known_cards, lap
from thirtyone.coach.advice import advise
from thirtyone.coach.consulting import consult
from thirtyone.coach.position import Position, views_of
from thirtyone.engine import DECK, parse_cards


def hint(hand, upcard="2H", players=4, took=None, **more):
    took = {seat: parse_cards(cards) for seat, cards in (took or {}).items()}
    position = Position(parse_cards(hand), Card(upcard), players, Rules(), took=took, **more)
    return advise(views_of(position), ["You", "Bo", "Cy", "Di"][:players])


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (
            {"hand": "KS 9S 6S", "players": 2},
            "Knock. A knock loses this round",
        ),
        ({"hand": "AS KS 4H", "upcard": "QS"}, "Take the queen of spades. It makes 31!"),
        (
            {"hand": "KS 3D 4H", "upcard": "9S"},
            "Take the 9 of spades. It lifts your score from 10 to 19, once you discard",
        ),
        ({"hand": "KS 3S 4H", "lap": 3}, "Draw. The 2 of hearts doesn't raise your score, and"),
        (
            {"hand": "KS 9S 10H JD", "lap": 3, "players": 2, "took": {1: "9D QD"}},
            "Discard the 10 of hearts. Keep the jack of diamonds: Bo has taken two diamonds.",
        ),
        (
            {"hand": "KS 9S 10H 3C", "lap": 3, "players": 3, "took": {1: "AH KH"}},
            "Bo has taken the ace of hearts and the king of hearts, so the 10 of hearts would give Bo 31.",
        ),
        ({"hand": "KS 9S 2C 2D", "knocker": 1, "lap": 2}, "About as good: "),
    ],
)
def test_the_reason_is_worked_out_from_the_position(position, said):
    assert said in str(hint(**position).reason)


def test_a_hint_depends_on_no_hidden_card():
    def advice(hidden):
        game = stacked(hidden, "KS 9S 2H", stock="4C")
        pass_turns(game, 1)
        return advise([game.view(1)], game.names)

    assert advice("AH KH 9H") == advice("3C 4S 5D")


def test_an_upcard_that_was_not_named_is_never_to_be_taken():
    position = Position((), None, 2, Rules(opening_take=True), score=24)
    assert {str(rated.move) for rated in consult(position, ["You", "Bo"]).moves} == {
        "draw",
        "knock",
    }


@pytest.mark.parametrize("seed", range(24))
def test_a_described_position_comes_out_as_described(seed):
    random = Random(seed)
    deck, players, laps = random.sample(DECK, 8), random.randint(3, 10), random.randint(3, 6)
    rules = Rules(decks=random.choice([1, 3]), opening_take=seed % 2 == 0, min_knock=seed)
    took = {1: (deck[5], deck[6]), players - 1: (deck[7],)}
    hand, knocker = tuple(deck[: random.choice([3, 4])]), random.choice([1, players - 1, None])
    view = views_of(Position(hand, deck[4], players, rules, laps, None, knocker, took))[0]
    assert (view.hand, view.upcard, lap(view), view.knocker) == (hand, deck[4], laps, knocker)
    assert {seat: known_cards(view)[seat] for seat in took} == took
    assert ("knock" in view.legal_moves) == (len(hand) == 3 and not knocker and score(hand) >= seed)


def test_the_command_gives_each_move_best_first():
    done = thirtyone("hint", "--hand", "k♠,9s 6S", "--upcard", "2h", "--players", 2, "--json")
    moves = json.loads(done.stdout)["moves"]
    assert [move["move"] for move in moves] == ["knock", "draw", "take"]
    assert 0 < moves[0]["risk"] < moves[1]["risk"] < 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--hand", "KS 9S"], "not 2"),
        (["--hand", "AS KS QS"], "already yours"),
        (["--upcard", "KS"], "The king of spades is there 2 times"),
        (["--players", "1"], "2 to 100"),
        (["--knocker", "3"], "1 to 2"),
        (["--pennies", "3,3"], "each of the 3"),
        (["--took", "1=2C,3C"], "can't have taken"),
        (["--took", "Bo"], "like 1=9D"),
        (["--pennies", "9" * 5000], "as numbers"),
        (["--lap", "51"], "50 laps"),
    ],
)
def test_an_impossible_position_is_refused(flags, cause):
    assert_refused(
        thirtyone("hint", "--hand", "KS 9S 6S", "--upcard", "2H", "--players", 3, *flags), cause
    )


def test_at_the_terminal_several_people_get_hints_only_if_they_agree(tmp_path):
    def play(*flags):
        return thirtyone("play", "--seed", 1, "--data", tmp_path, *flags, typed="hint\n").stdout

    assert "Chance of paying" in play()
    assert "Hints are off" in play("--humans", "Ann,Bo")
    assert "Chance of paying" in play("--humans", "Ann,Bo", "--hints")


@pytest.mark.anyio
async def test_among_people_the_host_must_allow_hints_and_only_the_asker_hears_one(tmp_path):
    table = table_around(stacked("AS KS 4H", "9D 8D 2H"), holders=KEYS[:2])
    async with pages_at(tmp_path, table, KEYS[:2]) as (ann, bo):
        assert await ann.ask("hint") == "Hints are off at this table."
        await ann.ask("setsettings", settings={"hints": True})
        await ann.ask("hint")
        assert (len(ann.last["moves"]), bo.last["table"]["hints"]) == (3, True)
        assert await bo.ask("hint") == "It isn't your turn."
