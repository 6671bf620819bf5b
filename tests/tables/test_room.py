import asyncio

import pytest

from tests.games import knock_and_show, stacked
from tests.staging import KEYS, game_at, table_around
from tests.tables.rooms import enter, pages_at, until
from thirtyone import Rules
from thirtyone.tables import pace
from thirtyone.tables.state import State
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal

pytestmark = pytest.mark.anyio
HANDS = ("AS KS 4H", "9D 8D 2H")


def two_people(game=None, **settings):
    return table_around(game or stacked(*HANDS), holders=KEYS[:2], **settings)


def lobby(*names):
    table = Table("BBBBBB", State(KEYS[0]))
    for name, key in zip(names, KEYS, strict=False):
        table.add_person(name, key)
    return table


async def test_a_move_sent_twice_is_made_once_and_is_no_error(tmp_path):
    async with pages_at(tmp_path, two_people(), KEYS[:2]) as (ann, _):
        answers = await asyncio.gather(*(ann.ask("play", move="draw", version=0) for _ in "12"))
        assert answers == [None, None]
        assert len(ann.last["you"]["hand"]["cards"]) == 4


async def test_a_drawn_card_reaches_no_other_seat_or_watcher(tmp_path):
    async with pages_at(tmp_path, two_people(), KEYS[:3]) as (ann, bo, watcher):
        ann.room.table.game.source.reseed(1)
        await ann.ask("play", move="draw")
        drawn = f'"{ann.last["you"]["hand"]["cards"][3]}"'.encode()
        assert [any(drawn in sent for sent in page.raw) for page in (ann, bo, watcher)] == [
            True,
            False,
            False,
        ]


async def test_the_next_round_waits_a_moment_for_the_others_and_is_dealt_once(
    tmp_path, monkeypatch
):
    game = stacked(*HANDS)
    knock_and_show(game)
    async with pages_at(tmp_path, two_people(game), KEYS[:2]) as (ann, bo):
        monkeypatch.setattr(pace, "NEXT_ROUND_WAIT", 1000)
        await ann.ask("next")
        await asyncio.sleep(0.05)
        assert (bo.game["round"], bo.game["dealing"]) == (1, True)
        await bo.ask("next")
        await until(lambda: bo.game["round"] == 2)
        assert await ann.ask("next", version=0) is None
        assert (ann.game["round"], ann.game["dealing"]) == (2, False)


async def test_the_next_round_comes_without_those_who_do_not_ask(tmp_path, monkeypatch):
    monkeypatch.setattr(pace, "NEXT_ROUND_WAIT", 0.05)
    async with pages_at(tmp_path, two_people(game_at("end", ["Ann", "Bo"])), KEYS[:2]) as (ann, bo):
        await ann.ask("next")
        await until(lambda: bo.game["number"] == 2)


def test_play_again_keeps_the_seats_and_anyone_may_deal():
    table, dealers = lobby("Ann", "Bo", "Cy"), set()
    for _ in range(80):
        table.start_game()
        dealers.add(table.game.first_dealer)
        assert table.game.names == ("Ann", "Bo", "Cy")
    assert dealers == {0, 1, 2}


async def test_a_timer_plays_the_turn_of_someone_who_does_not(tmp_path):
    async with pages_at(tmp_path, two_people(timer=1), KEYS[:2]) as (ann, bo):
        await ann.ask("seen", version=0)
        await until(lambda: bo.game["turn"] != 0)
        assert not ann.last["table"]["seats"][0]["standIn"]
        assert (ann.last["you"]["note"]["kind"], bo.last["you"]["note"]) == ("timed-out", None)


async def test_a_stand_in_is_only_for_someone_who_is_missed(tmp_path, monkeypatch):
    async with pages_at(tmp_path, two_people(), KEYS[:3]) as (ann, bo, watcher):
        assert "is here" in await bo.ask("standin", seat=1)
        monkeypatch.setattr(pace, "PATIENCE", 0)
        assert "Only a player" in await watcher.ask("standin", seat=1)
        assert await bo.ask("standin", seat=1) is None
        await ann.ask("back")
        assert not bo.last["table"]["seats"][0]["standIn"]


async def test_a_tap_hurries_the_bots_until_a_person_is_to_move(tmp_path, monkeypatch):
    monkeypatch.setattr(pace, "BOT_SPEED", 1000)
    game = stacked(HANDS[0], "3C 4D 5H", "2D 3S 6H", stock="2S")
    async with pages_at(tmp_path, table_around(game, pace="slow"), KEYS[:1]) as (ann,):
        for move in ("take", "discard 4H"):
            await ann.ask("play", move=move)
        await ann.ask("hurry")
        await until(lambda: ann.game["turn"] == 0)
        await ann.ask("play", move="knock")
        await asyncio.sleep(0.2)
        assert ann.game["latest"]["action"] == "knock"


LOBBY_ACTIONS = [
    {"kind": "start"},
    {"kind": "addbot", "bot": "easy"},
    {"kind": "remove", "seat": 1},
    {"kind": "moveseat", "seat": 2, "to": 0},
    {"kind": "headstart", "seat": 2, "pennies": 1},
    {"kind": "setrules", "rules": {"pennies": 9}},
]
HOST_ACTIONS = [
    *LOBBY_ACTIONS,
    {"kind": "lobby", "game": 1},
    {"kind": "setsettings", "settings": {"timer": 15}},
]


@pytest.mark.parametrize("action", HOST_ACTIONS, ids=lambda action: action["kind"])
async def test_only_the_host_does_what_a_host_does(tmp_path, action):
    async with pages_at(tmp_path, lobby("Ann", "Bo"), KEYS[:3]) as (ann, bo, watcher):
        for page in (bo, watcher):
            assert await page.ask(**action) == "Only the host can do that."
        assert await ann.ask(**action) is None


@pytest.mark.parametrize("action", LOBBY_ACTIONS, ids=lambda action: action["kind"])
async def test_the_seats_and_rules_are_fixed_during_a_game(tmp_path, action):
    async with pages_at(tmp_path, two_people(), KEYS[:1]) as (ann,):
        assert "between games" in await ann.ask(**action)


async def test_only_a_seats_own_token_moves_for_it(tmp_path):
    async with pages_at(tmp_path, two_people(), KEYS[:3]) as (ann, bo, watcher):
        for page in (bo, watcher):
            assert await page.ask("play", move="knock") == "It isn't your turn."
        assert "still playing" in await bo.ask("skip")
        assert ann.game["moves"] == 0


async def test_two_tabs_on_one_seat_agree(tmp_path):
    async with pages_at(tmp_path, two_people(), KEYS[:1]) as (one,):
        two = await enter(one.service, KEYS[0])
        await one.ask("play", move="take")
        await two.ask("play", move="discard 4H")
        assert one.raw[-2:] == two.raw[-2:]
        assert one.game["turn"] == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "Type a name"),
        ("x" * 25, "24"),
        ("zoë", "Two players"),
        ("Zoe\u0308", "Two players"),
        ("Zo\u200dë", "Two players"),
        ("Ｚｏë\ufe0f", "Two players"),
        ("\u3164", "can be seen"),
        ("\u2800 \u0301", "can be seen"),
        ("YOU", "another name"),
        ("A\x1b[2J", "control"),
        ("\u202eB", "control"),
    ],
)
def test_a_bad_name_is_refused(name, cause):
    with pytest.raises(ValueError, match=cause):
        lobby("Zoë").add_person(name, KEYS[1])


def test_twenty_seats_get_twenty_faces_and_the_decks_they_need():
    table = lobby("Ann", "Bo")
    table.state.rules = Rules(decks=1)
    for _ in range(18):
        table.add_bot("medium")
    with pytest.raises(Refusal, match="full"):
        table.add_bot("easy")
    table.start_game()
    assert (len({seat.face for seat in table.state.seats}), table.game.decks) == (20, 2)


async def test_a_late_wish_to_leave_one_game_does_not_end_the_next(tmp_path):
    async with pages_at(tmp_path, two_people(), KEYS[:1]) as (ann,):
        await ann.ask("lobby", game=0)
        assert ann.game is not None
        await ann.ask("lobby", game=1)
        assert ann.game is None


async def test_a_guest_hears_when_hosting_passes_from_a_host_who_never_came(tmp_path, monkeypatch):
    monkeypatch.setattr("thirtyone.tables.presence.HOST_GRACE", 0.2)
    async with pages_at(tmp_path, lobby("Ann", "Bo"), KEYS[1:2]) as (bo,):
        await until(lambda: bo.last["you"]["host"])


async def test_a_seat_cannot_be_removed_during_a_game(tmp_path):
    async with pages_at(tmp_path, two_people(), KEYS[:2]) as (ann, bo):
        for page in (ann, bo):
            assert "between games" in await page.ask("remove", seat=2)


@pytest.mark.parametrize("open_hands", [False, True])
async def test_a_shared_device_is_sent_only_the_hands_that_it_may_show(tmp_path, open_hands):
    game = stacked(*HANDS, "3C 4D 5H", upcard="7S")
    table = table_around(game, holders=[KEYS[0], KEYS[0], KEYS[1]], open_hands=open_hands)
    async with pages_at(tmp_path, table, KEYS[:1]) as (shared,):
        assert [card in shared.raw[-1] for card in (b'"AS"', b'"9D"', b'"3C"')] == [
            True,
            open_hands,
            False,
        ]
        for move in ("knock", "take", "discard 2H"):
            await shared.ask("play", move=move)
        assert [card in shared.raw[-1] for card in (b'"AS"', b'"9D"', b'"3C"')] == [
            open_hands,
            open_hands,
            False,
        ]
