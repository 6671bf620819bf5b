"""Sessions by the site's door, which has owners and guests, and by a bare carrier for strangers."""

import asyncio
import json
import time
from collections import defaultdict

import pytest

from tests.games import knock_and_show, stacked
from tests.staging import KEYS, TOKENS, table_around
from tests.tables.rooms import service_with, until
from thirtyone.session import limits
from thirtyone.session.reception import Reception
from thirtyone.session.session import Carrier, Session
from thirtyone.session.visitor import Visitor
from thirtyone.standalone.door import OWN_KEY, Door
from thirtyone.tables import driver, presence

pytestmark = pytest.mark.anyio
GUEST, HERE, ELSEWHERE = KEYS[1], "BBBBBB", "CCCCCC"
OVER = {"type": "over"}


def two_people(code, host=OWN_KEY):
    return table_around(stacked("AS KS 4H", "9D 8D 2H"), code, holders=[host, GUEST])


class Browser:
    """A door, with the database and the page that are around it."""

    def __init__(self, *tables):
        stored = {table.code: table.to_stored() for table in tables}
        self.tables = {code: (s.state.decode(), s.game, s.record) for code, s in stored.items()}
        self.heard, self.stalls, self.written = defaultdict(asyncio.Queue), {}, "saved"
        self.door = Door(self, self.post, pytest.fail)

    async def readTable(self, code):
        await asyncio.sleep(0)
        return self.tables.get(code)

    async def readRecord(self, code, game):
        return self.tables[code][2]

    async def readResults(self, code):
        return "[]"

    async def writeTable(self, code, state, game, record, before, result):
        await self.stalls.get(code, asyncio.sleep)(0)
        if code in self.tables and self.tables[code][0] != before:
            return "overtaken"
        if self.written == "saved":
            self.tables[code] = state, game, record
        return self.written

    def post(self, channel, text):
        self.heard[channel].put_nowait(json.loads(text) if text else OVER)

    async def hear(self, channel):
        return await asyncio.wait_for(self.heard[channel].get(), 20)

    async def owner(self, channel, kind, **details):
        self.door.ask(channel, json.dumps({"type": kind, **details}))
        return await self.hear(channel)

    async def guest(self, channel, kind, **details):
        self.door.pass_on(channel, json.dumps({"type": kind, **details}))
        return await self.hear(channel)

    async def seat_guest(self, channel, **greeting):
        self.door.admit(channel, GUEST, HERE)
        return await self.guest(channel, "greeting", **greeting)


@pytest.fixture
async def browser():
    return Browser(two_people(HERE), two_people(ELSEWHERE))


def why(reply):
    return reply["why"]["code"].removeprefix("refused.")


async def test_the_owner_needs_no_token_and_meets_no_limits(browser):
    assert (await browser.owner(1, "greeting", code=HERE))["you"]["seat"] == 0
    assert [(await browser.owner(1, "ping"))["type"] for _ in range(500)] == ["pong"] * 500
    assert why(await browser.owner(2, "tables", people=["x" * 5000])) == "longName"


async def test_a_guest_is_who_the_carrier_says_and_at_the_table_that_it_says(browser):
    first = await browser.seat_guest(1, token=TOKENS[0], code=ELSEWHERE)
    assert (first["table"]["code"], first["you"]["seatIds"]) == (
        HERE,
        [first["table"]["seats"][1]["id"]],
    )


@pytest.mark.parametrize(
    "question",
    [
        {"type": "tables", "people": ["Eve"]},
        {"type": "offer"},
        {"type": "review", "record": "", "seat": 0},
        {"type": "puzzle", "seed": 1},
        {"type": "score", "names": ["A", "B"], "pennies": [3, 3]},
    ],
)
async def test_a_guest_is_confined_to_one_table_before_and_after_greeting(browser, question):
    browser.door.admit(1, GUEST, HERE)
    browser.door.pass_on(1, json.dumps(question))
    assert why(await browser.hear(1)) == "guestOnly"
    await browser.guest(1, "greeting")
    browser.door.pass_on(1, json.dumps(question))
    assert why(await browser.hear(1)) == "notUnderstood"
    assert why(await browser.guest(1, "greeting", code=ELSEWHERE)) == "notUnderstood"


async def test_a_guest_is_given_the_record_of_their_own_game_within_the_limits():
    game = stacked("AS KS 4H", "9D 8D 2H", pennies=[3, 0])
    knock_and_show(game)
    browser = Browser(table_around(game, holders=[OWN_KEY, GUEST]), two_people(ELSEWHERE))
    browser.door.admit(1, GUEST, HERE)
    answers = [await browser.guest(1, "record", code="", game=1) for _ in range(100)]
    assert answers[0]["seat"] == 1
    browser.door.admit(2, GUEST, HERE)
    assert await browser.guest(2, "record", code=ELSEWHERE, game=1) == answers[0]
    assert "tooManyMessages" in [why(answer) for answer in answers if "why" in answer]


async def test_a_guest_can_never_pass_for_the_owner(browser):
    await browser.seat_guest(1)
    browser.door.close(1)
    browser.door.pass_on(1, json.dumps({"type": "greeting", "code": HERE}))
    assert (await browser.owner(2, "greeting", code=HERE))["table"]["seats"][1]["away"]
    assert browser.heard[1].empty()


async def test_a_guest_meets_the_limits_and_a_flood_ends_only_their_session(browser):
    await browser.seat_guest(1)
    assert why(await browser.guest(1, "join", name="x" * 5000)) == "tooLarge"
    for _ in range(5000):
        browser.door.pass_on(1, '{"type": "ping"}')
    replies = [await browser.hear(1)]
    while replies[-1] != OVER:
        replies.append(await browser.hear(1))
    assert (why(replies[-2]), len(replies) < 210) == ("tooManyMessages", True)
    assert (await browser.owner(2, "greeting", code=HERE))["you"]["seat"] == 0


async def test_a_guest_who_never_greets_is_let_go(browser, monkeypatch):
    monkeypatch.setattr(limits.LimitedQuota, "greeting_seconds", 0.001)
    browser.door.admit(1, GUEST, HERE)
    assert await browser.hear(1) == OVER


async def test_an_error_ends_its_own_session_with_a_refusal_and_no_other(browser):
    await browser.owner(1, "greeting", code=HERE)
    await browser.owner(2, "greeting", code=HERE)
    await browser.hear(1)
    browser.stalls[HERE] = lambda _: 1 / 0
    refused = await browser.owner(1, "play", version=0, move="draw")
    assert (why(refused), refused["final"], await browser.hear(1)) == ("broken", True, OVER)
    del browser.stalls[HERE]
    await browser.hear(2)
    assert (await browser.owner(2, "play", version=0, move="draw"))["table"]["version"] == 1


async def test_a_table_that_is_slow_to_store_holds_up_no_other(browser):
    await browser.owner(1, "greeting", code=HERE)
    browser.stalls[HERE] = lambda _: asyncio.Event().wait()
    browser.door.ask(1, json.dumps({"type": "play", "version": 0, "move": "draw"}))
    await browser.owner(2, "greeting", code=ELSEWHERE)
    assert (await browser.owner(2, "play", version=0, move="draw"))["table"]["version"] == 1


async def test_a_move_sent_just_before_leaving_is_made(browser):
    await browser.owner(1, "greeting", code=HERE)
    browser.door.ask(1, json.dumps({"type": "play", "version": 0, "move": "knock"}))
    browser.door.close(1)
    await until(lambda: "knock" in browser.tables[HERE][2].splitlines()[-1])


async def test_a_move_sent_while_its_table_is_reloaded_is_made(browser):
    await browser.owner(1, "greeting", code=HERE)
    browser.door.note_change(HERE)
    await asyncio.sleep(0)
    await browser.owner(1, "play", version=0, move="draw")
    assert (await browser.hear(1))["table"]["version"] == 1


async def test_only_the_owner_is_told_that_their_browser_is_full(browser):
    await browser.owner(1, "greeting", code=HERE)
    await browser.owner(1, "play", version=0, move="knock")
    await browser.seat_guest(2)
    await browser.hear(1)
    browser.written = "full"
    assert why(await browser.guest(2, "play", version=1, move="draw")) == "notSaved"
    assert why(await browser.owner(3, "tables")) == "browserStorage"


async def test_a_carrier_that_breaks_stops_nobody_elses_move(tmp_path):
    async with service_with(tmp_path, two_people(HERE, KEYS[0])) as (service, _):
        reception, over = Reception(service, asyncio.get_running_loop()), []
        heard = {token: [] for token in TOKENS[:2]}

        def sit(token):
            carrier = Carrier(lambda data: heard[token].append(data), lambda: over.append(token))
            session = Session(reception, Visitor.stranger("home"), carrier)
            session.hear(json.dumps({"type": "greeting", "token": token, "code": HERE}).encode())
            return session

        _, ann = sit(TOKENS[1]), sit(TOKENS[0])
        await until(lambda: heard[TOKENS[0]])
        del heard[TOKENS[1]]
        ann.hear(b'{"type": "play", "version": 0, "move": "draw"}')
        await until(lambda: over and json.loads(heard[TOKENS[0]][-1])["table"]["version"] == 1)
        assert over == [TOKENS[1]]


def test_a_token_bucket_refills():
    bucket = limits.TokenBucket(iter([0, 0, 0, 0, 9, 11]).__next__, burst=2, per_second=0.1)
    assert [bucket.spend() for _ in range(5)] == [True, True, False, False, True]


class TestATableOnItsHostsPhone:
    @pytest.fixture
    async def timed(self, monkeypatch):
        """It is the guest's turn, with a second to move."""
        monkeypatch.setattr(presence, "HOST_GRACE", 0.3)
        game = stacked("AS KS 4H", "9D 8D 2H")
        game.play("knock")
        browser = Browser(table_around(game, holders=[OWN_KEY, GUEST], timer=1))
        browser.first = await browser.owner(1, "greeting", code=HERE)
        return browser

    def moves(self, browser):
        return json.loads(browser.tables[HERE][0]).get("version", 0)

    async def test_a_guest_who_has_not_found_it_again_is_given_time_and_no_timer(self, timed):
        assert not timed.first["table"]["seats"][1]["missed"]
        assert why(await timed.owner(1, "standin", seat=2)) == "notMissed"
        await asyncio.sleep(1.3)
        assert self.moves(timed) == 0
        while not (await timed.hear(1))["table"]["seats"][1]["missed"]:
            pass
        await timed.seat_guest(2)
        await timed.guest(2, "seen", version=0)
        await until(lambda: self.moves(timed))

    async def test_no_timer_runs_after_the_relays_were_lost(self, timed):
        await timed.seat_guest(2)
        await timed.guest(2, "seen", version=0)
        timed.door.close(2)
        timed.door.interrupt(HERE)
        await asyncio.sleep(1.3)
        assert self.moves(timed) == 0

    async def test_no_timer_runs_out_while_it_sleeps(self, timed, monkeypatch):
        monkeypatch.setattr(driver, "SLEEP_SECONDS", 0.2)
        await timed.seat_guest(2)
        await timed.guest(2, "seen", version=0)
        time.sleep(1.4)
        await asyncio.sleep(0.2)
        assert self.moves(timed) == 0


async def test_a_page_of_another_edition_is_told_so(tmp_path):
    async with service_with(tmp_path) as (service, _):
        reception, heard = Reception(service, asyncio.get_running_loop(), "new"), []
        carrier = Carrier(heard.append, lambda: heard.append(OVER))
        Session(reception, Visitor.stranger("home"), carrier).hear(
            b'{"type": "greeting", "edition": "old"}'
        )
        await until(lambda: OVER in heard)
        assert heard == [b'{"type":"outdated"}', OVER]
