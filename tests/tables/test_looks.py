"""Animals, and what the mark of a child brings."""

import pytest

from tests.games import stacked
from tests.staging import KEYS, table_around
from tests.tables.rooms import Page, enter, pages_at, service_with
from thirtyone.tables.requests import NewTable
from thirtyone.tables.state import Look, State
from thirtyone.tables.table import Table

pytestmark = pytest.mark.anyio
BEAR, CHICK = 2, 7


def seats(page, *fields):
    return [tuple(seat[field] for field in fields) for seat in page.last["table"]["seats"]]


async def test_a_bot_gives_up_its_animal_and_a_person_does_not(tmp_path):
    async with pages_at(tmp_path, Table("BBBBBB", State(KEYS[0])), KEYS[:2]) as (ann, bo):
        await ann.ask("addbot", bot="medium")
        assert seats(ann, "face") == [(BEAR,)]
        await ann.ask("join", name="Ann", look={"face": BEAR})
        await bo.ask("join", name="Bo", look={"face": BEAR})
        await bo.ask("setlook", seat=3, look={"face": BEAR})
        assert seats(bo, "name", "face") == [("Bruno", 0), ("Ann", BEAR), ("Bo", 1)]


async def test_a_child_has_a_head_start_that_the_host_can_change(tmp_path):
    async with pages_at(tmp_path, Table("BBBBBB", State(KEYS[0])), KEYS[:2]) as (ann, mia):
        await ann.ask("join", name="Ann")
        await mia.ask("join", name="Mia", look={"isChild": True})
        assert seats(ann, "isChild", "headStart") == [(False, 0), (True, 2)]
        await ann.ask("headstart", seat=2, pennies=4)
        await mia.ask("setlook", seat=2, look={"face": 9, "isChild": True})
        assert seats(ann, "face", "headStart")[1] == (9, 4)
        assert "host" in await mia.ask("setlook", seat=1, look={"isChild": True})
        await ann.ask("setlook", seat=2, look={"isChild": False})
        assert seats(mia, "face", "isChild", "headStart") == [(0, False, 0), (9, False, 0)]


@pytest.mark.parametrize(
    ("wish", "names", "pennies"),
    [
        ({"lesson": True, "bots": ["easy"], "start": True}, ["Mia", "Pip"], [3, 3]),
        ({"daily": "2026-05-04"}, ["Mia", "Sage", "Shadow"], [1, 1, 1]),
    ],
)
@pytest.mark.parametrize("face", [CHICK, 1])
async def test_the_lesson_and_the_daily_deal_are_the_same_for_a_child(
    tmp_path, wish, names, pennies, face
):
    async with service_with(tmp_path) as (service, _):
        maker = Page(service, KEYS[0], "")
        await service.ask(maker.viewer, NewTable(["Mia"], looks=[Look(face, True)], **wish))
        mia = await enter(service, KEYS[0], maker.last["code"])
        assert (list(mia.room.table.names()), mia.game["pennies"]) == (names, pennies)
        assert mia.game["guide"] or mia.last["table"]["daily"]
        assert seats(mia, "face", "isChild")[0] == (face, True)
        assert len(set(seats(mia, "face"))) == len(names)


@pytest.mark.parametrize("other_hand", ["AD KD 9D", "2D 3C 4S"])
@pytest.mark.parametrize(
    ("hand", "is_child", "is_asked"),
    [("9S 6S 2H", True, True), ("9S 6S 2H", False, False), ("6S 5H 2H", False, True)],
)
async def test_a_hopeless_knock_is_doubted_from_ones_own_cards_alone(
    tmp_path, hand, other_hand, is_child, is_asked
):
    table = table_around(stacked(hand, other_hand), holders=KEYS[:2])
    table.state.seats[0].is_child = is_child
    async with pages_at(tmp_path, table, KEYS[:2]) as (mia, other):
        assert ("knock" in mia.last["you"]["slips"]) is is_asked
        assert not other.last["you"]["slips"]
        assert await mia.ask("play", move="knock") is None
