"""A table goes from one browser's service to another's, by the door that the relays' protocol uses."""

import json
import re

import pytest

from tests.games import knock_and_show, stacked
from tests.session.test_session import HERE, Browser
from tests.staging import KEYS, table_around
from thirtyone.standalone.door import OWN_KEY

pytestmark = pytest.mark.anyio
BO, CY, DI = KEYS[1:]
HANDS = ("2S 3D 4H", "9D 8D 2H", "AC KC 5H")
KEEPER = 100


class Phone(Browser):
    def __init__(self, key, *tables):
        super().__init__(*tables)
        self.door.keep(KEEPER, key, HERE)
        self.news = []

    async def command(self, kind, **details):
        self.door.pass_on(KEEPER, json.dumps({"type": kind, **details}))
        while not (answer := await self.hear(KEEPER)).get("isAnswer"):
            self.news.append(answer)
        return answer["report"]

    async def load(self, report, without=None, **changes):
        manner = {"isFork": bool(without), "without": without}
        given = {name: report[name] for name in ("state", "record", "parts")}
        return await self.command("load", **given | manner | changes)

    async def shown_to(self, key):
        channel = len(self.heard) + 200
        self.door.admit(channel, key, HERE)
        return await self.guest(channel, "greeting")


def anns_phone(game):
    return Phone(OWN_KEY, table_around(game, holders=[OWN_KEY, BO, CY]))


async def test_a_report_has_no_card_of_the_round_in_play_and_no_move_changes_it():
    ann = anns_phone(stacked(*HANDS))
    report = await ann.command("report")
    assert not re.search(r"\b(10|[2-9JQKA])[CDHS]\b", json.dumps(report))
    assert (report["seated"], report["successors"]) == ([OWN_KEY, BO, CY], [])
    await ann.owner(1, "greeting", code=HERE)
    assert len((await ann.owner(1, "play", version=0, move="draw"))["you"]["hand"]["cards"]) == 4
    assert (await ann.command("report"), ann.news) == (report, [])


async def test_when_its_player_is_out_the_table_moves_as_it_stands():
    game = stacked(*HANDS, pennies=[0, 3, 3])
    knock_and_show(game)
    ann, bo = anns_phone(game), Phone(BO)
    report = await ann.command("report")
    assert report["successors"] == [BO, CY]
    arrived = await bo.load(report)
    assert arrived == report | {"leaderName": "Bo", "successors": []}
    assert await bo.shown_to(CY) == await ann.shown_to(CY)


async def test_going_on_deals_the_round_again_with_a_stand_in_and_tells_everyone():
    report, bo = await anns_phone(stacked(*HANDS)).command("report"), Phone(BO)
    await bo.load(report, without=OWN_KEY)
    shown = await bo.shown_to(CY)
    game, seats = shown["table"]["game"], shown["table"]["seats"]
    assert (game["round"], game["pennies"], game["number"]) == (1, [3, 3, 3], 1)
    assert [seat["standIn"] for seat in seats] == [True, False, False]
    assert shown["you"]["note"] == {"kind": "went-on", "by": None, "names": ["Ann"]}
    assert shown["table"]["version"] != 0
    back = (await bo.shown_to(OWN_KEY))["you"]
    assert (back["note"]["by"], back["seat"], len(back["hand"]["cards"])) == ("Bo", 0, 3)


async def test_two_phones_that_go_on_from_one_table_number_their_games_apart():
    game = stacked(*HANDS, pennies=[0, 0, 3])
    report, numbers = await anns_phone(game).command("report"), set()
    for key in (BO, CY):
        phone = Phone(key)
        await phone.load(report, without=OWN_KEY)
        phone.door.admit(1, key, HERE)
        await phone.guest(1, "greeting")
        version = (await phone.guest(1, "lobby", game=1))["table"]["version"]
        table = (await phone.guest(1, "start", version=version))["table"]
        assert table["gaps"] == [[2, table["games"] - 1]]
        numbers.add(table["games"])
    assert len(numbers) == 2


async def test_later_parts_are_merged_and_those_that_make_no_sense_are_left_out():
    ann = anns_phone(stacked(*HANDS))
    parts = (await ann.command("report"))["parts"]
    await ann.shown_to(BO)
    later = {
        "rules": parts["rules"] | {"pennies": 5},
        "settings": "nonsense",
        f"seat {CY}": None,
        f"seat {BO}": parts[f"seat {BO}"] | {"browser": "another"},
        f"seat {DI}": parts[f"seat {BO}"] | {"browser": DI, "look": {"face": 9, "isChild": True}},
    }
    merged = await ann.command("merge", parts=later)
    assert merged["seated"] == [OWN_KEY, BO, DI]
    assert (merged["parts"]["rules"]["pennies"], merged["parts"]["settings"]) == (
        5,
        parts["settings"],
    )
    table = (await ann.shown_to(DI))["table"]
    [newcomer] = table["waiting"]
    assert (newcomer["name"], newcomer["face"], newcomer["isChild"]) == ("Bo 4", 9, True)
    assert table["rules"]["pennies"] == 3


async def test_what_makes_no_table_is_refused_and_a_known_deck_is_not_dealt():
    ann = anns_phone(stacked(*HANDS))
    report = await ann.command("report")
    for spoilt in ({"record": "nonsense"}, {"state": 7}, {"record": ann.tables[HERE][2]}):
        assert await ann.load(report, **spoilt) is None
    assert await ann.command("report") == report
    await ann.load(report, without=BO, state=report["state"] | {"daily": "2026-01-01"})
    assert (await ann.shown_to(CY))["table"]["daily"] is None
