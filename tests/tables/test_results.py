import pytest

from tests.games import knock_and_show, stacked
from tests.staging import KEYS, table_around
from tests.tables.rooms import enter, service_with
from thirtyone.tables import requests, results

pytestmark = pytest.mark.anyio


def test_those_who_go_out_together_share_a_place():
    game = stacked(
        "AS KS 4H", "2D 3C 4S", "2H 3S 4D", "9C 8C 2S", upcard="KD", pennies=[3, 0, 0, 0]
    )
    knock_and_show(game)
    game.deal(hands=["AS KS 4H", None, None, "2D 3C 4S"], upcard="KD")
    knock_and_show(game)
    assert results.places(game) == [1, 3, 3, 2]


async def test_a_result_is_stored_with_the_last_move_and_outlasts_a_change_of_name(tmp_path):
    table = table_around(stacked("AS KS 4H", "2D 3C 4S", pennies=[3, 0]), holders=KEYS[:2])
    async with service_with(tmp_path, table) as (service, _):
        ann, bo = [await enter(service, key) for key in KEYS[:2]]
        await ann.ask("play", move="knock")
        await bo.ask("play", move="draw")
        await bo.ask("play", move="discard 2D")
        await bo.ask("rename", seat=2, name="Bob")
    async with service_with(tmp_path) as (service, _):
        bo = await enter(service, KEYS[1])
        marks = [seat["who"] for seat in bo.last["table"]["seats"]]
        await service.ask(bo.viewer, requests.Results("BBBBBB"))
    [result] = bo.last["results"]
    assert [(each["who"], each["name"], each["place"]) for each in result["players"]] == [
        (marks[0], "Ann", 1),
        (marks[1], "Bo", 2),
    ]


def test_those_who_share_a_device_are_told_apart_even_when_one_is_left():
    table = table_around(stacked("AS KS 4H", "2D 3C 4S"), holders=[KEYS[0]] * 2)
    ann, bo = table.state.seats
    marks = results.who(table, ann), results.who(table, bo)
    table.remove(ann)
    assert marks[0] != marks[1] == results.who(table, bo)
