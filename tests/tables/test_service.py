"""Whole games through the service's one door, with storage in memory and a clock that is told the time."""

import asyncio
import heapq
import itertools
from types import SimpleNamespace

import pytest

from tests.staging import KEYS
from tests.tables.rooms import Inline
from thirtyone import Rules, record
from thirtyone.engine.source import CardSource
from thirtyone.tables import replies, requests
from thirtyone.tables.game_actions import Next, Play, Seen, Start
from thirtyone.tables.lobby_actions import Join
from thirtyone.tables.presence import Viewer
from thirtyone.tables.service import TableService
from thirtyone.tables.state import Settings

pytestmark = pytest.mark.anyio


class Memory:
    def __init__(self):
        self.tables, self.records = {}, {}

    async def load(self, code):
        return self.tables.get(code)

    async def save(self, code, stored, before, result):
        self.tables[code], self.records[code, stored.game] = stored, stored.record

    async def record(self, code, game):
        return self.records.get((code, game), "")


class FakeClock:
    def __init__(self):
        self._now, self._alarms, self._order = 1.0, [], itertools.count()

    def time(self):
        return self._now

    def call_later(self, delay, callback):
        ringing = [callback]
        heapq.heappush(self._alarms, (self._now + delay, next(self._order), ringing))
        return SimpleNamespace(cancel=ringing.clear)

    async def pass_time(self, seconds):
        until = self._now + seconds
        while self._alarms and self._alarms[0][0] <= until:
            self._now, _, ringing = heapq.heappop(self._alarms)
            for callback in ringing:
                callback()
            for _ in range(10):
                await asyncio.sleep(0)
        self._now = until


class Player:
    def __init__(self, service, key):
        self.service, self.heard = service, []
        self.viewer = Viewer(key, self.heard.append)

    async def ask(self, request):
        await self.service.ask(self.viewer, request)
        return self.heard[-1]

    async def move_on(self):
        table, you = self.heard[-1].table, self.heard[-1].you
        if you.legal:
            await self.ask(Play(table.version, you.legal[-1]))
        elif table.game.turn is None and table.game.winner is None:
            await self.ask(Next(table.version))


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds, reseed = itertools.count(1), CardSource.reseed
    monkeypatch.setattr(CardSource, "reseed", lambda self, seed: reseed(self, next(seeds)))


async def seat_two(storage, clock, **wish):
    service = TableService(storage, clock, Inline())
    ann, bo = Player(service, KEYS[0]), Player(service, KEYS[1])
    code = (await ann.ask(requests.NewTable(people=["Ann"], **wish))).code
    for player in (ann, bo):
        await player.ask(requests.Enter(code))
    await bo.ask(Join("Bo"))
    await ann.ask(Start(0))
    return code, ann, bo


@pytest.mark.parametrize("rules", [Rules(), Rules(pennies=1, min_knock=15, opening_take=True)])
async def test_a_game_is_played_through_restarts_and_then_reviewed(rules):
    storage, clock = Memory(), FakeClock()
    code, *players = await seat_two(storage, clock, bots=["easy", "expert"], rules=rules)
    for step in range(5000):
        if players[0].heard[-1].table.game.winner is not None:
            break
        if step % 25 == 24:
            players[0].service.tables.close()
            service = TableService(storage, clock, Inline())
            players = [Player(service, key) for key in KEYS[:2]]
            for player in players:
                await player.ask(requests.Enter(code))
        for player in players:
            await player.move_on()
        await clock.pass_time(1)
    bo = players[1]
    winner = bo.heard[-1].table.game.winner
    kept = await bo.ask(requests.Record(code, 1))
    assert (record.loads(kept.record).winner, kept.seat, step > 25) == (winner, 3, True)
    review = await bo.ask(requests.Review(kept.record.encode(), kept.seat))
    assert review.chances[-1][winner] == 1


async def test_a_players_time_runs_from_when_their_page_shows_the_turn():
    clock = FakeClock()
    _, *players = await seat_two(Memory(), clock, settings=Settings(timer=15))
    mover, other = sorted(players, key=lambda player: not player.heard[-1].you.legal)
    await clock.pass_time(3)
    assert (await other.ask(Seen(1))).table.game.seconds_left == 17
    assert (await mover.ask(Seen(1))).table.game.seconds_left == 15
    await clock.pass_time(14)
    assert (await mover.ask(Seen(1))).table.game.seconds_left == 1
    await clock.pass_time(1)
    assert (mover.heard[-1].you.note.kind, other.heard[-1].you.note) == ("timed-out", None)


async def test_a_page_that_has_entered_no_table_is_refused():
    ann = Player(TableService(Memory(), FakeClock(), Inline()), KEYS[0])
    assert (await ann.ask(Play(0, "draw"))).why.code == "refused.notAtTable"
    refused = await ann.ask(requests.Enter("ZZZZZZ"))
    assert (refused.why.code, refused.final) == ("refused.noSuchTable", True)


async def test_the_scorekeeper_asks_who_knocked_only_where_it_matters():
    ann = Player(TableService(Memory(), FakeClock(), Inline()), KEYS[0])

    async def score(ending, picked, **rules):
        sheet = requests.Score(["A", "B", "C"], [3, 3, 3], Rules(**rules), 0, ending, picked)
        answer = await ann.ask(sheet)
        return answer.seats if isinstance(answer, replies.WhoKnocked) else answer.pennies

    assert await score("lost-knock", [1]) == (3, 1, 3)
    assert await score("lost-knock", [0, 1]) == [0, 1]
    assert await score("lost-knock", [0, 1], knocker_pays=1) == (2, 2, 3)
    assert await score("thirty-one", [0]) == (3, 2, 2)
    assert await score("lost-knock", [0], who_pays="all_but_highest") == [1, 2]
    assert await score("shown", [0], who_pays="all_but_highest") == (3, 2, 2)
