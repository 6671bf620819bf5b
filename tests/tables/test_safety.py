import asyncio
import json
import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import stacked
from tests.staging import KEYS, table_around
from tests.tables.rooms import enter, pages_at, service_with, until
from thirtyone import Card, record
from thirtyone.server import database
from thirtyone.session import messages
from thirtyone.tables import driver
from thirtyone.tables.requests import AnyAction
from thirtyone.tables.state import State
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal

FIXTURES = Path(__file__).parent.parent / "fixtures"


def two_people(code="BBBBBB", hands=("AS KS 4H", "9D 8D 2H")):
    return table_around(stacked(*hands), code, holders=KEYS[:2])


@pytest.mark.anyio
async def test_two_games_that_differ_only_in_hidden_cards_send_the_same_bytes(tmp_path):
    async def bytes_sent(folder, hand, kept):
        table = two_people(hands=("AS KS 4H", hand))
        async with pages_at(folder, table, KEYS[:3]) as (ann, bo, watcher):
            ann.room.table.game.source.stack([Card("5S"), Card(kept)])
            for page, move in (
                (ann, "draw"),
                (ann, "discard 4H"),
                (bo, "draw"),
                (bo, "discard 2H"),
                (ann, "knock"),
            ):
                assert await page.ask("play", move=move) is None
            for page in (ann, watcher):
                await page.ask("play", move="discard 9D")
            late = await enter(ann.service, KEYS[3])
            return ann.raw, watcher.raw, late.raw, bo.raw

    one = await bytes_sent(tmp_path / "1", "9D 8D 2H", "3C")
    other = await bytes_sent(tmp_path / "2", "2H QC JC", "AH")
    assert one[:3] == other[:3]
    assert one[3] != other[3]


@pytest.mark.anyio
async def test_a_move_is_stored_before_anyone_is_told(tmp_path):
    async with service_with(tmp_path, two_people()) as (service, store):
        ann, stored_when_told = await enter(service, KEYS[0]), []
        ann.viewer.send = lambda _: stored_when_told.append(store.database.read("BBBBBB").record)
        await ann.ask("play", move="knock")
        assert [text.endswith("Ann: knock\n") for text in stored_when_told] == [True]


@pytest.mark.anyio
async def test_on_a_read_only_disk_a_bot_waits_and_then_plays_on(tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "RETRY_SECONDS", 0.01)
    game = stacked("AS KS 4H", "9D 8D 2H")
    game.play("knock")
    async with service_with(tmp_path, table_around(game)) as (service, store):
        store.database.connection.execute("PRAGMA query_only = ON")
        ann = await enter(service, KEYS[0])
        await ann.ask("hurry")
        await until(lambda: ann.last["type"] == "refused")
        assert (await enter(ann.service, KEYS[1])).game["moves"] == 1
        await store.call(lambda db: db.connection.execute("PRAGMA query_only = OFF"))
        await until(lambda: "reveal" in ann.last)


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=4,
)
PLAUSIBLE = {
    "version": st.integers(-1, 1),
    "game": st.integers(0, 2),
    "round": st.integers(0, 2),
    "seat": st.integers(-1, 4),
    "to": st.integers(-1, 4),
    "pennies": st.integers(-1, 11),
    "move": st.sampled_from(["draw", "take", "knock", "discard AS", "discard 9D", "discard"]),
    "name": st.text(max_size=30),
    "bot": st.sampled_from(["easy", "evil.py:run"]),
    "look": st.dictionaries(st.sampled_from(["face", "isChild", "x"]), st.integers(-1, 21) | junk),
    "ticket": st.integers(),
    "yes": st.booleans(),
    "withoutAbsent": st.booleans(),
    "rules": st.dictionaries(st.sampled_from(["pennies", "decks", "x"]), junk),
    "settings": st.dictionaries(st.sampled_from(["pace", "timer", "x"]), junk),
}
shaped = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just(kind.__name__.lower())}
        | {name: PLAUSIBLE[name] | junk for name in kind.__struct_encode_fields__}
    )
    for kind in get_args(AnyAction)
)
any_message = (shaped | junk).map(lambda message: json.dumps(message).encode()) | st.binary(
    max_size=40
)


@given(st.lists(st.tuples(st.integers(0, 2), any_message), min_size=10, max_size=40), st.booleans())
def test_no_message_raises_and_none_that_is_refused_or_stale_changes_a_table(sent, in_lobby):
    async def check(folder):
        table = two_people()
        if in_lobby:
            table.return_to_lobby()
        async with pages_at(folder, table, KEYS[:3]) as pages:
            for who, data in sent:
                page = pages[who]
                before, version = page.room.table.to_stored(), page.room.table.state.version
                try:
                    action = messages.read(messages.STAYING, data)
                except Refusal:
                    continue
                await page.service.ask(page.viewer, action)
                if "why" in page.last or getattr(action, "version", version) != version:
                    assert page.room.table.to_stored() == before

    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(check(Path(folder)))


@pytest.mark.anyio
async def test_an_idle_table_leaves_memory_and_comes_back(tmp_path):
    async with service_with(tmp_path, two_people(), two_people("CCCCCC")) as (service, _):
        ann = await enter(service, KEYS[0])
        await enter(service, KEYS[0], "CCCCCC")
        await ann.ask("play", move="draw")
        service.leave(ann.viewer)
        await until(lambda: ann.room.is_idle)
        for _ in range(2):
            service.tables.sweep()
        assert list(service.tables.rooms) == ["CCCCCC"]
        assert (await enter(service, KEYS[0])).last == ann.last


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("days", "keep_days", "kept"),
    [(365, None, "BC"), (5000, None, "B"), (30, 30, "BC"), (31, 30, "")],
)
async def test_a_played_table_is_deleted_only_if_the_operator_asks(
    tmp_path, monkeypatch, days, keep_days, kept
):
    monkeypatch.setattr(database, "_today", lambda: 0)
    unplayed = Table("CCCCCC", State(KEYS[0]))
    async with service_with(tmp_path, two_people(), unplayed) as (service, store):
        monkeypatch.setattr(database, "_today", lambda: days)
        await store.forget_old_tables([], keep_days)
        assert [letter for letter in "BC" if await service.tables.find(letter * 6)] == [*kept]


@pytest.mark.anyio
async def test_a_database_of_format_1_opens_whole_and_plays_on(tmp_path):
    """The fixtures stand for what users have stored. Never regenerate them."""
    shutil.copy(FIXTURES / "tables-1.db", tmp_path / "tables.db")
    async with service_with(tmp_path) as (service, _):
        ann = await enter(service, KEYS[0])
        table = ann.last["table"]
        assert [seat["name"] for seat in table["seats"] + table["waiting"]] == [
            "Ann",
            "Zoë 🦊",
            "Cy",
            "Late",
        ]
        assert (table["rules"]["three_of_a_kind"], table["settings"]["pace"]) == (30.5, "slow")
        assert (table["seats"][1]["earlierWins"], table["game"]["pennies"]) == (2, [3, 3, 2])
        assert ann.last["you"]["hand"]["cards"] == ["AS", "KS", "4H", "5S"]
        assert await ann.ask("play", move="discard 4H") is None


@pytest.mark.anyio
async def test_a_database_of_format_2_opens_whole_and_plays_on(tmp_path):
    shutil.copy(FIXTURES / "tables-2.db", tmp_path / "tables.db")
    async with service_with(tmp_path) as (service, store):
        zoe = await enter(service, KEYS[1], "ZKMKXB")
        assert [seat["name"] for seat in zoe.last["table"]["seats"]] == ["Ann", "Zoë"]
        assert sorted(zoe.last["you"]["hand"]["cards"]) == ["3H", "7C", "QC"]
        assert await zoe.ask("play", move="knock") is None
        [result] = await store.results("ZKMKXB")
        assert [(each.name, each.place) for each in result.players] == [("Ann", 1), ("Zoë", 2)]


def test_a_record_of_format_1_opens_whole():
    game = record.load(FIXTURES / "record-1.txt")
    assert (game.names, game.rules.three_of_a_kind) == (("Ann", 'Zoë "Z" 🦊', "Cy"), 30.5)
    assert (game.winner, len(game.results), game.pennies) == (1, 4, (None, 1, None))


def test_commits_wait_for_the_disk(tmp_path):
    with closing(database.Database(tmp_path)) as opened:
        full = 2
        assert opened.connection.execute("PRAGMA synchronous").fetchone() == (full,)
