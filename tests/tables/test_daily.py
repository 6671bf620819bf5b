import pytest

from tests.games import stacked
from tests.staging import KEYS, table_around
from tests.tables.rooms import service_with
from thirtyone import record
from thirtyone.bots import create
from thirtyone.coach.judging import decisions_in, judgement_of
from thirtyone.coach.steps import finish
from thirtyone.tables import daily, requests
from thirtyone.tables.daily_recap import recap
from thirtyone.tables.presence import Viewer
from thirtyone.tables.state import Settings, State
from thirtyone.tables.table import Table

DATE = "2026-12-25"


def played(bots, date=DATE):
    """It is stored and restored at every step."""
    table = Table("BBBBBB", State(KEYS[0], daily.RULES, daily=date))
    table.add_person("Ann", KEYS[0])
    for bot in daily.BOTS:
        table.add_bot(bot)
    table.start_game()
    while table.game.winner is None:
        game = table.game
        table.deal() if game.turn is None else table.play(
            create(bots[game.turn], table.script.bot_seed(table.record))(game.view(game.turn))
        )
        table = Table.restore(table.code, table.to_stored())
    return table


def test_a_date_has_these_cards_in_every_release():
    assert " ".join(daily.deck(DATE, 1)[:6]) == "7C JS AD 6S 5D QD"


def test_a_rounds_cards_come_from_the_date_and_the_round_alone():
    games = [
        played(bots).game
        for bots in (["greedy:5", "medium", "medium"], ["medium", "greedy:5", "greedy:28"])
    ]
    assert games[0].results != games[1].results
    for game in games:
        for number, each in enumerate(game.rounds, 1):
            cards = daily.deck(DATE, number)
            assert each.dealt == {
                seat: tuple(cards[3 * seat : 3 * seat + 3]) for seat in each.dealt
            }
            assert [each.history[0].card, *each.drawn] == cards[9 : 10 + len(each.drawn)]


def test_there_are_no_hints_and_the_next_game_is_an_ordinary_one():
    table = played(["medium"] * 3)
    assert not table.allows_hints()
    table.deal()
    assert (table.state.daily, table.allows_hints()) == (None, True)


def test_the_fair_score_is_what_medium_gets_at_the_very_table():
    game = played(["medium", *daily.BOTS]).game
    own = played(["greedy:5", *daily.BOTS]).game
    found = finish(recap(own, 0, DATE))
    assert found.fair_play == judgement_of(finish(decisions_in(game, [0]))[0])
    assert (own.pennies[0], found.paid[-1]) == (None, True)


def test_no_timer_runs_at_the_daily_deal():
    table = Table("BBBBBB", State(KEYS[0], daily.RULES, Settings(timer=15), daily=DATE))
    assert table.timer() == 0


@pytest.mark.anyio
async def test_someone_who_is_out_gets_the_finished_rounds_and_no_card_in_play(tmp_path):
    game = stacked("3C 4D 5H", "9D 8D 2H", "AS KS 4H", pennies=[1, 3, 3], stock="2S 2D")
    for move in ("knock", "draw", "discard 2S", "draw", "discard 2D"):
        game.play(move)
    game.deal()
    async with service_with(tmp_path, table_around(game, holders=KEYS[:2])) as (service, _):
        heard = []
        for key in KEYS[:2]:
            await service.ask(Viewer(key, heard.append), requests.Record("BBBBBB", 1))
    assert len(record.loads(heard[0].record).rounds) == 1
    assert heard[1].why.code == "refused.unfinishedGame"
