import pytest

from tests.games import stacked
from tests.staging import KEYS, table_around
from tests.tables.rooms import pages_at, until
from thirtyone.coach.slips import slips
from thirtyone.tables import moving, pace

pytestmark = pytest.mark.anyio


def with_two_out(pennies):
    game = stacked("AS KS 4H", "2D 3C 4S", None, None, pennies=[3, pennies, None, None])
    return table_around(game, holders=KEYS)


async def show_hands(ann, bo):
    for page, move in ((ann, "knock"), (bo, "draw"), (bo, "discard 2D")):
        assert await page.ask("play", move=move) is None


async def test_a_guess_is_hidden_until_the_reveal_and_the_best_guesser_is_named(tmp_path):
    async with pages_at(tmp_path, with_two_out(0), KEYS) as (ann, bo, cy, di):
        before, report = [ann.last, bo.last], moving.report_of(ann.room.table, KEYS[0])
        assert "too late" in await ann.ask("guess", game=1, round=1, seat=2)
        assert await cy.ask("guess", game=1, round=1, seat=4)
        for page, seat in ((cy, 1), (cy, 2), (di, 1)):
            assert await page.ask("guess", game=1, round=1, seat=seat) is None
        assert (cy.last["you"]["guess"], cy.last["you"]["hand"]) == (2, None)
        assert [ann.last, bo.last] == before
        assert moving.report_of(ann.room.table, KEYS[0]) == report
        await show_hands(ann, bo)
        assert ann.last["reveal"]["guessedRight"] == [3]
        assert (ann.game["bestGuessers"], ann.game["mostGuessed"]) == ([3], 1)


async def test_a_knock_ends_the_guessing(tmp_path):
    async with pages_at(tmp_path, with_two_out(3), KEYS) as (ann, _, cy, _):
        await ann.ask("play", move="knock")
        assert "too late" in await cy.ask("guess", game=1, round=1, seat=2)


async def test_the_next_round_does_not_wait_for_those_who_are_out(tmp_path, monkeypatch):
    monkeypatch.setattr(pace, "NEXT_ROUND_WAIT", 1000)
    async with pages_at(tmp_path, with_two_out(3), KEYS) as (ann, bo, cy, _):
        await cy.ask("guess", game=1, round=1, seat=2)
        await show_hands(ann, bo)
        for page in (ann, bo):
            await page.ask("next")
        await until(lambda: cy.game["round"] == 2)
        assert cy.last["you"]["guess"] is None


def test_throwing_the_ace_from_24_is_a_slip_and_a_small_card_is_not():
    game = stacked("AS 9S 4S", "2D 3C 4D", stock="KH")
    game.play("draw")
    assert slips(game.view(0)) == {"discard AS": 13}
