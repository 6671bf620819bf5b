"""How a game turned out is read from its record, whenever and wherever it is asked."""

import json

import pytest

from tests.games import knock_and_show, stacked
from tests.staging import KEYS, game_at, table_around
from tests.tables.rooms import enter, pages_at, service_with
from tests.tables.test_people import answer
from tests.tables.test_seats import HANDS, lobby, request_of
from thirtyone.server import storage
from thirtyone.tables import requests
from thirtyone.tables.table import Table

pytestmark = pytest.mark.anyio


async def outcomes(page, *numbers):
    found = await answer(page, requests.Survey(page.code, [*numbers]))
    return {game.number: game.outcome for game in found.games}


async def test_a_win_that_no_page_saw_is_a_win_and_a_game_that_was_ended_is_over(tmp_path):
    game = stacked(*HANDS, pennies=[3, 0])
    knock_and_show(game)
    async with pages_at(tmp_path, table_around(game, holders=KEYS[:2]), KEYS[:3]) as pages:
        ann, bo, stranger = pages
        for number in (1, 2):
            await ann.ask("lobby", game=number)
            await ann.ask("start")
        assert await outcomes(ann, 1, 2, 3, 4) == {1: "won", 2: "over", 3: None}
        assert await outcomes(bo, 1, 2, 3) == {1: "lost", 2: "over", 3: None}
        assert await outcomes(stranger, 1, 2, 3) == {}


async def test_both_browsers_of_a_seat_that_has_moved_are_told_the_truth(tmp_path):
    table = table_around(game_at("end", ["Ann", "Bo"]), holders=KEYS[:2])
    async with pages_at(tmp_path, table, KEYS[:3]) as (ann, laptop, phone):
        await ann.ask("lobby", game=1)
        await ann.ask("start")
        before = await outcomes(laptop, 1, 2)
        await phone.ask("claim", seat=2)
        await laptop.ask("approve", **request_of(laptop), yes=True)
        assert before[1] in ("won", "lost")
        assert (
            await outcomes(laptop, 1, 2) == await outcomes(phone, 1, 2) == {1: before[1], 2: None}
        )


async def test_the_first_of_104_games_opens_whoever_has_played_since(tmp_path):
    table = table_around(game_at("end", ["Ann", "Bo"]), holders=KEYS[:2])
    async with pages_at(tmp_path, table, KEYS[:2]) as (ann, bo):
        for number in range(1, 104):
            await ann.ask("lobby", game=number)
            await ann.ask("moveseat", seat=1, to=number % 2)
            await ann.ask("start")
        found = await answer(bo, requests.Record("BBBBBB", 1))
        assert (found.seat, found.record) == (1, table.record)


def test_a_game_whose_lineup_release_1_2_forgot_is_found_by_name():
    stored = table_around(game_at("end", ["Ann", "Bo"]), holders=KEYS[:2]).to_stored()
    state = json.loads(stored.state) | {"games": 150, "format": 1}
    state["people"] = {"lineups": {"40": KEYS[:2]}}
    people = Table.restore("B", stored._replace(state=json.dumps(state).encode())).state.people
    assert people.seats_played(KEYS[1], 1, ("Ann", "Bo")) == [1]


async def test_the_lesson_is_no_game_even_after_its_table_has_moved_on(tmp_path):
    async with service_with(tmp_path) as (service, _):
        wish = requests.NewTable(["Mia"], ["easy"], start=True, lesson=True)
        code = (await answer(await enter(service, KEYS[0]), wish)).code
        mia = await enter(service, KEYS[0], code)
        assert mia.last["you"]["played"] is None
        await mia.ask("lobby", game=1)
        await mia.ask("start")
        assert await outcomes(mia, 1, 2) == {2: None}


async def test_a_browser_is_told_of_its_own_tables_and_no_others(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "_ROWS_SEARCHED_AT_ONCE", 2)
    holders = {"C": KEYS[:2], "D": KEYS[:1], "F": KEYS[2:], "G": KEYS[1:3]}
    tables = [table_around(stacked(*HANDS), c * 6, keys) for c, keys in holders.items()]
    async with service_with(tmp_path, lobby("Ann", "Bo"), *tables) as (service, _):
        found = await answer(await enter(service, KEYS[1]), requests.FindTables())
        assert found.games == {"BBBBBB": 0, "CCCCCC": 1, "GGGGGG": 1}
