"""The ladder's tables, and the temperaments of its opponents."""

import pytest

from tests.games import stacked
from tests.staging import KEYS
from tests.tables.rooms import enter, service_with
from thirtyone import Game
from thirtyone.bots import create
from thirtyone.bots.ladder import RULES, RUNGS
from thirtyone.tables.ladder import LadderGame
from thirtyone.tables.past_games import summary
from thirtyone.tables.presence import Viewer
from thirtyone.tables.requests import NewTable
from thirtyone.tables.state import State
from thirtyone.tables.table import Table
from thirtyone.words.languages import catalogues


def rung_table(rung, code="BBBBBB"):
    table = Table(code, State(KEYS[0], RULES, rung=rung, is_alone=True))
    table.add_person("Ann", KEYS[0])
    for name in RUNGS[rung].names:
        table.add_character(name)
    table.start_game()
    return table


def play_a_round(table):
    while (seat := table.game.turn) is not None:
        bot = table.script.opponent() if seat else create("medium")
        table.play(bot(table.game.view(seat)))


@pytest.mark.parametrize(
    ("rung", "hand", "upcard", "move"),
    [
        ("pip", "KS QS 2H", "3D", "knock"),
        ("puddle", "KS QS 2H", "AS", "draw"),
        ("bun", "KS 9S 2H", "AD", "take"),
        ("nibbles", "KS 4S 2S", "3S", "take"),
        ("truffle", "KS QS 9S", "2D", "draw"),
        ("bruno", "KS QS 2S", "3D", "knock"),
    ],
)
def test_each_opponent_plays_to_its_temperament(rung, hand, upcard, move):
    game = stacked(hand, "9C 8H 7D", upcard=upcard)
    assert RUNGS[rung].bot()(game.view(0)) == move


def test_every_rung_has_its_sentence_in_every_language():
    for words in catalogues().values():
        for key, rung in RUNGS.items():
            assert all(name in words["ladder"]["temperament"][key] for name in rung.names)


def test_playing_again_is_the_same_rung_even_after_a_restart():
    table = rung_table("experts")
    while table.state.games < 2:
        play_a_round(table)
        table.deal()
        table = Table.restore(table.code, table.to_stored())
    played = summary(table, KEYS[0], 2, table.game)
    assert (played.names, played.rung, played.level) == (
        ("Ann", "Shadow", "Frost"),
        "experts",
        None,
    )
    assert not table.allows_hints()


def test_an_opponent_reacts_now_and_then_and_the_same_to_every_look():
    script, reactions = LadderGame("pip"), []
    for seed in range(60):
        game = Game(["Ann", "Pip"], rules=RULES, seed=seed)
        game.deal()
        while game.turn is not None:
            game.play(script.opponent()(game.view(game.turn)))
        reactions.append(script.reaction(game))
        assert script.reaction(game) == reactions[-1]
    assert 5 < sum(map(bool, reactions)) < 30
    assert {seat for seat, _ in filter(None, reactions)} == {1}


@pytest.mark.anyio
async def test_a_rung_has_its_own_opponents_and_rules_whatever_is_asked_for(tmp_path):
    async with service_with(tmp_path) as (service, _):
        replies = []
        viewer = Viewer(KEYS[0], replies.append)
        await service.ask(viewer, NewTable(["Ann"], ["easy"], head_starts=[5], rung="sage"))
        await service.ask(viewer, NewTable(["Ann"], rung="nobody"))
        page = await enter(service, KEYS[0], replies[0].code)
        assert [seat["name"] for seat in page.last["table"]["seats"]] == ["Ann", "Sage"]
        assert page.game["firstPennies"] == [1, 1]
    assert replies[1].why.code == "refused.noSuchBot"
