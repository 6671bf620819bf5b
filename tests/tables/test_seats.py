"""Seats that change hands, and what those concerned are told."""

import pytest

from tests.games import stacked
from tests.staging import KEYS, table_around
from tests.tables.rooms import enter, pages_at, service_with, until
from thirtyone.tables import pace
from thirtyone.tables.state import State
from thirtyone.tables.table import Table

pytestmark = pytest.mark.anyio
HANDS = ("AS KS 4H", "9D 8D 2H")


def at_play(people=2):
    return table_around(stacked(*HANDS), holders=KEYS[:people])


def lobby(*names):
    table = Table("BBBBBB", State(KEYS[0]))
    for name, key in zip(names, KEYS, strict=False):
        table.add_person(name, key)
    return table


def request_of(page):
    [claim] = page.last["you"]["claims"]
    return {"seat": claim["seat"], "ticket": claim["ticket"]}


async def test_a_claim_that_is_turned_down_gives_nothing_and_is_told(tmp_path):
    async with pages_at(tmp_path, at_play(), KEYS[:3]) as (_, bo, stranger):
        await stranger.ask("claim", seat=2)
        await bo.ask("approve", **request_of(bo), yes=False)
        you = stranger.last["you"]
        assert (you["hand"], you["claims"], you["note"]["kind"]) == (None, [], "claim-refused")


async def test_while_its_holder_is_here_only_she_can_give_a_seat_away(tmp_path):
    table = table_around(stacked(*HANDS, "3C 4D 5H"), holders=KEYS[:3])
    async with pages_at(tmp_path, table, KEYS[1:]) as (bob, cat, bobs_other):
        await bobs_other.ask("claim", seat=3)
        assert "Someone else" in await bob.ask("approve", **request_of(cat), yes=True)
        await cat.ask("approve", **request_of(cat), yes=True)
        assert bobs_other.last["you"]["hand"]["cards"] == ["3C", "4D", "5H"]


async def test_a_seat_that_another_gives_away_goes_without_its_cards(tmp_path, monkeypatch):
    monkeypatch.setattr(pace, "BOT_SPEED", 0)
    table = table_around(stacked(*HANDS, stock="3C 3D"), holders=KEYS[:2], hints=True)
    async with pages_at(tmp_path, table, [KEYS[0], KEYS[2]]) as (ann, other):
        await other.ask("claim", seat=2)
        await ann.ask("approve", **request_of(ann), yes=True)
        assert other.last["you"]["awaitsDeal"]
        await ann.ask("play", move="knock")
        assert "your turn" in await other.ask("hint")
        await until(lambda: ann.game["turn"] is None)
        assert not any(b'"9D"' in sent for sent in other.raw[:-1])
        for page in (ann, other):
            await page.ask("next")
        await until(lambda: other.game["round"] == 2)
        assert len(other.last["you"]["hand"]["cards"]) == 3


async def test_nobody_else_opens_the_hands_on_a_shared_device(tmp_path):
    table = table_around(stacked(*HANDS, "3C 4D 5H"), holders=[KEYS[0], KEYS[1], KEYS[1]])
    async with pages_at(tmp_path, table, KEYS[:2]) as (host, shared):
        await host.ask("setsettings", settings={"openHands": True})
        assert "between games" in await host.ask("setlook", seat=2, look={"isChild": True})
        assert shared.last["you"]["openHands"] is None


async def test_a_bot_gives_up_its_name_and_its_animal_but_only_between_games(tmp_path):
    table = lobby("Ann")
    for _ in range(2):
        table.add_bot("medium")
    async with pages_at(tmp_path, table, KEYS[:3]) as (ann, bruno, lily):

        def cast():
            return [(seat["name"], seat["face"]) for seat in ann.last["table"]["seats"]]

        assert await bruno.ask("join", name="bruno") is None
        await ann.ask("start")
        playing = cast()
        assert [name for name, _ in playing] == ["Ann", "Truffle", "Lily", "bruno"]
        assert await lily.ask("join", name="Lily", look={"face": playing[2][1]}) is None
        await ann.ask("setlook", seat=1, look={"face": playing[1][1]})
        assert cast() == playing
        await ann.ask("lobby", game=1)
        assert cast()[-1] == playing[2]
        assert [len(set(part)) for part in zip(*cast(), strict=True)] == [5, 5]


async def test_nobody_approves_their_own_claim(tmp_path):
    async with pages_at(tmp_path, at_play(), KEYS[:3]) as (_, _, stranger):
        await stranger.ask("claim", seat=2)
        assert "Someone else" in await stranger.ask("approve", **request_of(stranger), yes=True)


async def test_an_approval_answers_one_request(tmp_path):
    async with pages_at(tmp_path, at_play(), [KEYS[0], *KEYS[2:4]]) as (ann, first, second):
        await first.ask("claim", seat=2)
        firsts = request_of(ann)
        assert "Someone else" in await second.ask("claim", seat=2)
        await first.ask("unclaim")
        await second.ask("claim", seat=2)
        assert "withdrawn" in await ann.ask("approve", **firsts, yes=True)
        assert second.last["you"]["seatIds"] == []


async def test_a_bots_seat_cannot_be_claimed(tmp_path):
    async with pages_at(tmp_path, at_play(1), KEYS[:2]) as (_, stranger):
        assert await stranger.ask("claim", seat=2) == "You can't ask for that seat."


async def test_a_host_who_waits_for_friends_is_asked_before_their_seat_goes(tmp_path):
    async with pages_at(tmp_path, lobby("Ann"), KEYS[:2]) as (ann, guest):
        await guest.ask("claim", seat=1)
        assert (guest.last["you"]["seatIds"], request_of(ann)["seat"]) == ([], 1)


async def test_someone_who_joins_gives_up_their_claim_to_another_seat(tmp_path):
    async with pages_at(tmp_path, lobby("Ann", "Bo"), KEYS[:3]) as (_, bo, cy):
        await cy.ask("claim", seat=2)
        asked = request_of(bo)
        await cy.ask("join", name="Cy")
        await bo.ask("approve", **asked, yes=True)
        assert cy.last["you"]["seatIds"] == [3]


async def test_the_way_back_to_a_lost_seat_outlasts_a_restart(tmp_path):
    async with pages_at(tmp_path, at_play(), KEYS[1:3]) as (bo, other):
        await other.ask("claim", seat=1)
        await bo.ask("approve", **request_of(bo), yes=True)
    async with service_with(tmp_path) as (service, _):
        ann = await enter(service, KEYS[0])
        await ann.ask("undo")
        assert (ann.last["you"]["seatIds"], ann.last["you"]["host"]) == ([1], True)


async def test_undoing_a_removal_does_not_seat_someone_twice(tmp_path):
    async with pages_at(tmp_path, lobby("Ann", "Bo"), KEYS[:2]) as (ann, bo):
        await ann.ask("remove", seat=2)
        await bo.ask("join", name="Bob")
        await ann.ask("undo")
        assert [seat["name"] for seat in ann.last["table"]["seats"]] == ["Ann", "Bob"]
