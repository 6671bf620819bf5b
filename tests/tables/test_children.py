"""A child's help is worked out from who is playing, so it comes and goes with her."""

import json

import pytest

from tests.staging import KEYS
from tests.tables.rooms import enter, pages_at, service_with
from tests.tables.test_people import answer
from thirtyone.tables.requests import NewTable
from thirtyone.tables.state import Look, State
from thirtyone.tables.table import Table

pytestmark = pytest.mark.anyio
CHILD = {"isChild": True}


def one_device(*children):
    table = Table("BBBBBB", State(KEYS[0], is_alone=True))
    for name in ("Mum", "Dad", "Mia"):
        table.add_person(name, KEYS[0], Look(is_child=name in children))
    return table


def help_at(page):
    table = page.last["table"]
    extra = [seat["headStart"] for seat in table["seats"]]
    return table["settings"]["pace"], table["settings"]["openHands"], extra


async def test_hands_are_hidden_again_when_the_child_has_gone(tmp_path):
    async with pages_at(tmp_path, one_device("Mia"), KEYS[:1]) as (device,):
        assert help_at(device) == ("slow", True, [0, 0, 2])
        await device.ask("remove", seat=3)
        await device.ask("start")
        you = device.last["you"]
        assert (help_at(device), you["needsCover"], you["openHands"]) == (
            ("normal", False, [0, 0]),
            True,
            None,
        )


async def test_what_is_chosen_for_her_is_kept_apart_and_comes_back_with_her(tmp_path):
    async with pages_at(tmp_path, one_device(), KEYS[:1]) as (device,):
        await device.ask("headstart", seat=3, pennies=3)
        await device.ask("setlook", seat=3, look=CHILD)
        assert help_at(device) == ("slow", True, [0, 0, 3])
        await device.ask("headstart", seat=3, pennies=1)
        await device.ask("setsettings", settings={"pace": "fast", "openHands": True, "timer": 30})
        await device.ask("setlook", seat=3, look={})
        assert help_at(device) == ("normal", False, [0, 0, 3])
        assert device.last["table"]["settings"]["timer"] == 30
        await device.ask("setlook", seat=3, look=CHILD)
        assert help_at(device) == ("fast", True, [0, 0, 1])


async def test_a_child_on_her_own_phone_opens_no_hand_on_a_shared_one(tmp_path):
    async with pages_at(tmp_path, one_device(), KEYS[:2]) as (device, phone):
        await phone.ask("join", name="Tom", look=CHILD)
        assert help_at(device) == ("slow", False, [0, 0, 0, 2])


async def test_her_real_game_after_the_lesson_has_her_head_start_and_a_slow_bot(tmp_path):
    async with service_with(tmp_path) as (service, _):
        wish = NewTable(["Mia"], ["easy"], looks=[Look(is_child=True)], start=True, lesson=True)
        code = (await answer(await enter(service, KEYS[0]), wish)).code
        mia = await enter(service, KEYS[0], code)
        assert (mia.game["pennies"], bool(mia.game["guide"])) == ([3, 3], True)
        await mia.ask("lobby", game=1)
        await mia.ask("start")
        assert (mia.game["firstPennies"], help_at(mia)[0]) == ([5, 3], "slow")


async def test_help_that_release_1_2_wrote_into_a_table_goes_with_the_child_too(tmp_path):
    stored = one_device("Mia").to_stored()
    state = json.loads(stored.state) | {"settings": {"pace": "slow", "openHands": True}}
    del state["format"]
    state["seats"][2]["head_start"] = 4
    table = Table.restore("BBBBBB", stored._replace(state=json.dumps(state).encode()))
    async with pages_at(tmp_path, table, KEYS[:1]) as (device,):
        assert help_at(device) == ("slow", True, [0, 0, 4])
        await device.ask("setlook", seat=3, look={})
        assert help_at(device) == ("normal", False, [0, 0, 0])
