"""A person keeps their games and their role, whatever becomes of their name, seat or browser."""

import json

import msgspec
import pytest

from tests.games import stacked
from tests.staging import KEYS, game_at, table_around
from tests.tables.rooms import enter, pages_at, service_with, until
from tests.tables.test_seats import HANDS, lobby, request_of
from thirtyone import record
from thirtyone.record.marks import marked_moves
from thirtyone.tables import pace, presence, requests
from thirtyone.tables.people import People
from thirtyone.tables.presence import Viewer
from thirtyone.tables.state import State
from thirtyone.tables.table import Table

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(presence, "HOST_GRACE", 0)
    monkeypatch.setattr(pace, "BOT_SPEED", 0)


def finished(*names):
    return table_around(game_at("end", list(names)), holders=KEYS[: len(names)])


async def answer(page, request):
    heard = []
    await page.service.ask(Viewer(page.viewer.key, heard.append), request)
    return heard[0]


async def own_seat(page, game=1):
    """In that game, or else why it is refused."""
    found = await answer(page, requests.Record(page.code, game))
    return found.why.code if hasattr(found, "why") else (found.seat, found.is_you)


def names(page, row="seats"):
    return [seat["name"] for seat in page.last["table"][row]]


async def go_home(page):
    page.service.leave(page.viewer)
    await until(lambda: page.viewer not in page.room.presence.viewers)


@pytest.mark.parametrize("is_begun", [False, True])
async def test_at_a_table_for_friends_the_link_is_never_enough(tmp_path, is_begun):
    table = lobby("Ann")
    table.add_bot("easy")
    if is_begun:
        table.start_game()
    async with pages_at(tmp_path, table, KEYS[1:2]) as (friend,):
        await friend.ask("claim", seat=1)
        assert (friend.last["you"]["seatIds"], friend.last["table"]["isAlone"]) == ([], False)


async def test_a_game_begun_alone_goes_with_its_link_until_someone_joins(tmp_path):
    async with service_with(tmp_path) as (service, _):
        wish = requests.NewTable(["Player"], ["easy"], start=True)
        code = (await answer(await enter(service, KEYS[0]), wish)).code
        phone, friend, stranger = [await enter(service, key, code) for key in KEYS[1:]]
        await phone.ask("claim", seat=1)
        assert (phone.last["you"]["seatIds"], phone.last["you"]["host"]) == ([1], True)
        assert "yours alone" in await phone.ask("leave")
        await friend.ask("join", name="Bo")
        await stranger.ask("claim", seat=1)
        assert stranger.last["you"]["seatIds"] == []


@pytest.mark.parametrize(
    ("people", "is_alone"), [(["Spieler"], True), (["Ann", "Mia"], True), (["Ann"], False)]
)
def test_a_released_table_is_alone_only_if_no_name_was_typed_to_join_it(people, is_alone):
    table = Table("BBBBBB", State(KEYS[0]))
    for name in people:
        table.add_person(name, KEYS[0])
    table.add_bot("easy")
    table.start_game()
    stored = table.to_stored()
    released = {name: kept for name, kept in json.loads(stored.state).items() if name != "people"}
    restored = Table.restore("BBBBBB", stored._replace(state=msgspec.json.encode(released)))
    assert restored.state.is_alone == is_alone


async def test_a_host_who_is_removed_watches_unless_that_is_undone(tmp_path):
    async with pages_at(tmp_path, lobby("Ann", "Bo"), KEYS[1:2]) as (bo,):
        await bo.ask("remove", seat=1)
        ann = await enter(bo.service, KEYS[0])
        assert (ann.last["you"]["host"], bo.last["you"]["host"]) == (False, True)
        await bo.ask("undo")
        assert (ann.last["you"]["host"], ann.last["you"]["seatIds"]) == (True, [1])


async def test_a_game_belongs_to_those_who_played_it_whatever_they_are_called(tmp_path):
    async with pages_at(tmp_path, finished("Bob", "Cat"), KEYS[:3]) as (bob, cat, newcomer):
        assert "your seat" in await bob.ask("rename", seat=2, name="Kitty")
        assert "Two players" in await cat.ask("rename", seat=2, name="bob")
        await cat.ask("rename", seat=2, name="Catherine")
        await newcomer.ask("join", name="Cat")
        await bob.ask("lobby", game=1)
        await bob.ask("moveseat", seat=2, to=0)
        assert names(bob) == ["Catherine", "Bob", "Cat"]
        assert [await own_seat(page) for page in (bob, cat, newcomer)] == [
            (0, True),
            (1, True),
            "refused.notYourGames",
        ]
        assert (cat.last["you"]["lastGame"], newcomer.last["you"]["lastGame"]) == (1, None)


async def test_a_released_game_is_found_by_the_names_that_the_table_had_then(tmp_path):
    table = finished("Bob", "Cat")
    table.return_to_lobby()
    table.state.seats.reverse()
    table.state.people = People()
    async with pages_at(tmp_path, table, KEYS[:2]) as (bob, cat):
        await cat.ask("rename", seat=2, name="Catherine")
        await bob.ask("rename", seat=1, name="Cat")
        await bob.ask("start")
        assert [await own_seat(page) for page in (bob, cat)] == [(0, True), (1, True)]


async def test_ones_own_game_opens_after_a_removal_and_in_both_browsers_after_a_move(tmp_path):
    async with pages_at(tmp_path, finished("Ann", "Bo", "Cy"), KEYS) as (ann, bo, cy, phone):
        await ann.ask("lobby", game=1)
        await ann.ask("remove", seat=3)
        await phone.ask("claim", seat=2)
        await bo.ask("approve", **request_of(bo), yes=True)
        assert [await own_seat(page) for page in (cy, bo, phone)] == [(2, True), *[(1, True)] * 2]
        await ann.ask("start")
        assert await own_seat(bo, game=2) == "refused.notYourGames"


async def test_a_browser_that_its_person_has_left_can_join_as_somebody_else(tmp_path):
    async with pages_at(tmp_path, lobby("Ann", "Bo"), KEYS[:3]) as (ann, laptop, phone):
        await phone.ask("claim", seat=2)
        await laptop.ask("approve", **request_of(laptop), yes=True)
        await laptop.ask("join", name="Mia")
        assert [page.last["you"]["seatIds"] for page in (phone, laptop)] == [[2], [3]]
        assert not any(seat["away"] for seat in ann.last["table"]["seats"])


async def test_taking_a_seat_back_in_a_later_game_is_an_ordinary_request(tmp_path):
    async with pages_at(tmp_path, lobby("Ann", "Bo"), KEYS[:3]) as (ann, laptop, phone):
        await go_home(laptop)
        await phone.ask("claim", seat=2)
        await ann.ask("approve", **request_of(ann), yes=True)
        await ann.ask("start")
        laptop = await enter(ann.service, KEYS[1])
        await laptop.ask("undo")
        assert (laptop.last["you"]["seatIds"], request_of(phone)["seat"]) == ([], 2)


async def test_play_again_leaves_out_whoever_has_gone_until_they_are_back(tmp_path):
    async with pages_at(tmp_path, finished("Ann", "Bo", "Cy"), KEYS) as (ann, bo, cy, late):
        await late.ask("join", name="Late")
        for page in (ann, late):
            await go_home(page)
        for page in (bo, cy):
            await page.ask("next")
        await until(lambda: bo.game["number"] == 2)
        assert (names(bo), names(bo, "waiting")) == (["Bo", "Cy"], ["Ann", "Late"])
        ann = await enter(bo.service, KEYS[0])
        assert ann.last["you"]["note"]["kind"] == "left-out"


async def test_someone_who_is_asking_for_their_seat_is_not_left_out(tmp_path):
    async with pages_at(tmp_path, finished("Ann", "Bo"), [KEYS[0], KEYS[2]]) as (ann, phone):
        await phone.ask("claim", seat=2)
        await ann.ask("next")
        await until(lambda: ann.game["number"] == 2)
        assert names(ann) == ["Ann", "Bo"]


async def test_play_again_with_nobody_left_to_play_leads_to_the_lobby(tmp_path):
    async with pages_at(tmp_path, finished("Ann", "Bo"), KEYS[:1]) as (ann,):
        await ann.ask("next")
        await until(lambda: ann.game is None)
        assert "needs two" in await ann.ask("start", withoutAbsent=True)


async def test_whoever_leaves_in_mid_game_has_a_stand_in_and_is_gone_after_it(tmp_path):
    table = table_around(stacked(*HANDS, "3C 4D 5H"), holders=KEYS[:3])
    async with pages_at(tmp_path, table, KEYS) as (ann, bo, _, late):
        await late.ask("join", name="Late")
        await late.ask("leave")
        await ann.ask("leave")
        await until(lambda: bo.game["turn"] != 0)
        again = await enter(bo.service, KEYS[0])
        assert (again.last["you"]["host"], again.last["table"]["seats"][0]["standIn"]) == (
            False,
            True,
        )
        await bo.ask("lobby", game=1)
        assert names(bo) == ["Bo", "Cy"]


async def test_moves_made_for_someone_are_marked_and_never_count_as_theirs(tmp_path):
    game = stacked("3C 4D 5H", "AS KS 9S", stock="2S 2D")
    table = table_around(game, holders=KEYS[:2])
    table.play("take")
    table.play_for_mover("discard 3C")
    table.play("knock")
    table.play_for_mover("take")
    table = Table.restore(table.code, table.to_stored())
    table.play_for_mover("discard 4D")
    assert (marked_moves(table.record), len(record.loads(table.record).results)) == ({1, 3, 4}, 1)
    async with pages_at(tmp_path, table, KEYS[:1]) as (ann,):
        review = await answer(ann, requests.Review(table.record.encode(), 0))
        assert review.players[0].decisions == 1


def test_nobodys_face_changes_when_a_bot_sits_down():
    table = lobby("Ann", "Bo", "Mia")
    table.add_bot("medium")
    assert [(seat.name, seat.face) for seat in table.state.seats][2:] == [("Mia", 2), ("Lily", 3)]


async def test_a_game_that_is_skipped_through_shows_how_far_it_has_come(tmp_path, monkeypatch):
    monkeypatch.setattr("thirtyone.tables.driver.PROGRESS_SECONDS", 0)
    game = stacked(None, *HANDS, pennies=[None, 3, 3])
    async with pages_at(tmp_path, table_around(game), KEYS[:1]) as (ann,):
        await ann.ask("skip")
        await until(lambda: ann.game["winner"] is not None)
        shown = [json.loads(sent)["table"]["game"] for sent in ann.raw]
        assert len({game["round"] for game in shown if game["skipping"]}) > 2
