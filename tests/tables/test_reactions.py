import pytest

from tests.games import stacked
from tests.staging import KEYS, table_around
from tests.tables.rooms import pages_at
from thirtyone.tables import reactions

pytestmark = pytest.mark.anyio


async def test_a_players_reaction_reaches_everyone_once_and_is_not_stored(tmp_path, monkeypatch):
    table = table_around(stacked("AS KS 4H", "9D 8D 2H"), holders=KEYS[:2])
    monkeypatch.setattr(reactions, "SECONDS_APART", 1000)
    async with pages_at(tmp_path, table, KEYS[:3]) as (ann, bo, watcher):
        stored = ann.room.table.to_stored()
        assert await ann.ask("react", reaction="wow") is None
        assert "Wait a moment" in await ann.ask("react", reaction="luck")
        assert (
            bo.last
            == watcher.last
            == {"type": "reacted", "seat": table.state.seats[0].id, "reaction": "wow"}
        )
        assert "Only a player" in await watcher.ask("react", reaction="wow")
        monkeypatch.setattr(reactions, "SECONDS_APART", 0)
        assert [await bo.ask("react", reaction="oops") for _ in range(2)] == [None, None]
        assert ann.room.table.to_stored() == stored
