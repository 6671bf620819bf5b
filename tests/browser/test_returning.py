"""My games, the daily deal and puzzles."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    axe_faults,
    button,
    join,
    layout_faults,
    open_coach,
    play_until,
    wait_until_stored,
)
from tests.browser.test_coach import lost_by_a_blunder
from tests.games import stacked
from tests.staging import TOKENS, table_around

pytestmark = pytest.mark.long

HANDS = ("AS KS 4H", "9D 8D 7D", "KC QC 9C")
# Only the date: Playwright's own clock takes over the timers too.
CHRISTMAS = """window.now = [2026, 11, 25, 23, 50];
Date = class extends Date {
  constructor(...given) { super(...(given.length ? given : now)) }
  static now() { return new Date().getTime() }
}"""
# A tab in another process hears of what was stored only a moment later.
NOT_YET_HEARD = """for (const event of ["storage", "focus", "pageshow", "visibilitychange"])
  addEventListener(event, (heard) => heard.stopImmediatePropagation(), true)"""


def at_christmas(page):
    page.add_init_script(CHRISTMAS)


def lose_by_a_blunder(page):
    for name in ("Draw", "Discard the ace"):
        button(page, name).click()
    play_until(page.locator(".reveal, .finale"))


def test_my_games_has_all_and_one_left_after_going_out_is_a_loss(serve, visit):
    lost = stacked(*HANDS, upcard="QS", stock="2D 2S 3S", pennies=[0, 3, 3])
    server = serve(table_around(lost), table_around(stacked(*HANDS[:2]), "CCCCCC"))
    earlier = {
        "results": [{"id": "DDDDDD/1", "level": "easy", "players": 2, "won": True}],
        "unfinished": ["FFFFFF"],
    }
    page = visit(f"{server.url}/t/CCCCCC", token=TOKENS[0], **earlier)
    button(page, "Hint").click()
    expect(page.locator(".advice")).to_be_visible()
    page.goto(f"{server.url}/t/BBBBBB")
    lose_by_a_blunder(page)
    page.goto(server.url)
    button(page, "My games").click()
    rows = [
        "You lost.*two medium bots.*Review",
        "Not finished.*with hints.*Continue",
        "You won.*one easy bot",
    ]
    expect(page.locator(".games li")).to_have_text([re.compile(row) for row in rows])
    expect(page.locator(".tables li")).to_contain_text(["A game is on"] * 3)
    assert axe_faults(page) == []
    button(page, "Review").first.click()
    expect(page.get_by_role("heading", name="You made")).to_be_visible()


def test_the_settings_that_the_first_release_stored_open_whole(serve, visit):
    stored = json.loads((Path(__file__).parent.parent / "fixtures/settings-1.json").read_bytes())
    url = serve().url
    page = visit(url, **{key.partition(".")[2]: json.loads(text) for key, text in stored.items()})
    expect(button(page, "Two bots, easy, short game")).to_be_visible()
    expect(page.locator("html")).to_have_class(re.compile("four-colour"))
    button(page, "My games").click()
    expect(page.locator(".games li b")).to_have_text(["You lost"])
    expect(page.locator(".tables li")).to_contain_text("A game is on")
    page.goto(f"{url}/score")
    expect(page.locator(".news")).to_contain_text("Zoë pays one penny")


def test_a_game_with_hints_counts_toward_no_progress(serve, visit):
    game = {"level": "easy", "players": 2, "outcome": "won"}
    games = [game | {"id": "B/1", "hinted": True}, game | {"id": "B/2", "outcome": "lost"}]
    page = visit(f"{serve().url}/progress", games=games)
    expect(page.locator(".levels li").first).to_have_text("Easy0 of 1")


def test_a_mistake_comes_back_until_it_is_put_right_with_fresh_puzzles_between(serve, visit):
    server = serve(table_around(lost_by_a_blunder()))
    page = visit(f"{server.url}/t/BBBBBB", token=TOKENS[0])
    wait_until_stored(page, "practice", lambda rows: rows and rows[0]["waiting"])
    page.goto(server.url)
    open_coach(page, "Puzzles")
    own, fresh = (page.get_by_role("heading", name=name) for name in ("your games", "fresh"))
    button(page, "Draw").click()
    expect(page.get_by_text("There’s a better move.")).to_be_visible()
    button(page, "Next puzzle").click()
    expect(fresh).to_be_visible()
    page.locator(".guesses button").first.click()
    assert axe_faults(page) == []
    button(page, "Next puzzle").click()
    expect(own).to_be_visible()
    button(page, "Take the queen").click()
    expect(page.get_by_text("You have put all your mistakes right.")).to_be_visible()
    button(page, "Next puzzle").click()
    expect(fresh).to_be_visible()


def test_the_daily_deal_has_one_try_a_score_and_a_streak(serve, visit):
    yesterday = [{"id": "B/1", "daily": "2026-12-24", "outcome": "won", "errorRate": 0}]
    page = visit(serve().url, before=at_christmas, games=yesterday)
    button(page, "Daily deal").click()
    expect(page.get_by_text("Your streak: one day")).to_be_visible()
    button(page, "Play today").click()
    expect(page.locator(".seat")).to_have_count(2)
    expect(button(page, "Hint")).to_have_count(0)
    page.go_back()
    button(page, "Continue today").click()
    play_until(button(page, "See today"))
    button(page, "See today").click()
    expect(page.get_by_text("A fair player, the medium bot, scores")).to_be_visible()
    first, rounds, link = page.locator(".address").inner_text().splitlines()
    assert re.fullmatch(r"Thirty-One, December 25, 2026: \d+/100, 2 days in a row", first)
    assert re.fullmatch(r"[🟩⬛]+ (Won|Out in round \d+)", rounds)
    assert link == page.url
    expect(page.locator(".week .played")).to_have_count(2)
    expect(button(page, "(Play|Continue) today")).to_have_count(0)
    assert (axe_faults(page), layout_faults(page)) == ([], [])
    button(page, "Back to the home page").click()
    expect(button(page, "Daily deal played today")).to_be_visible()
    open_coach(page, "My progress")
    expect(page.get_by_text("Daily deals don’t count.")).to_be_visible()


def test_a_daily_deal_that_is_finished_after_midnight_scores_for_the_day_it_began(serve, visit):
    page = visit(f"{serve().url}/daily", before=at_christmas)
    button(page, "Play today").click()
    expect(page.locator(".seat")).to_have_count(2)
    page.evaluate("now = [2026, 11, 26, 0, 2]")
    play_until(button(page, "See today"))
    button(page, "See today").click()
    expect(page.locator(".address")).to_contain_text("Thirty-One, December 25, 2026")
    expect(page.get_by_text("Your streak: one day")).to_be_visible()
    expect(button(page, "Play today")).to_be_visible()


@pytest.mark.parametrize(
    ("tries", "told"),
    [
        ([{}, {"outcome": "won", "errorRate": 4}], "50 out of 100"),
        ([{"outcome": "over"}], "was ended before it was finished"),
        ([{"outcome": "over", "errorRate": 0}], "100 out of 100"),
    ],
)
def test_the_daily_deal_tells_of_the_try_that_counts(serve, visit, tries, told):
    games = [{"id": f"B/{n}", "daily": "2026-12-25"} | each for n, each in enumerate(tries)]
    page = visit(f"{serve().url}/daily", before=at_christmas, games=games)
    expect(page.get_by_text(told).first).to_be_visible()
    expect(button(page, "(Play|Continue) today")).to_have_count(0)


def test_games_that_two_tabs_start_at_one_moment_are_both_listed(serve, visit):
    url = serve().url
    one = visit(url, before=lambda page: page.context.add_init_script(NOT_YET_HEARD))
    two = one.context.new_page()
    two.goto(url)
    expect(button(two, "Play now")).to_be_visible()
    for tab in (one, two):
        button(tab, "Play now").click()
        expect(tab.locator(".hand .card")).to_have_count(3)
    two.goto(f"{url}/games")
    two.reload()
    expect(two.locator(".games li")).to_have_count(2)


def test_a_game_that_missed_its_rating_gets_it_later(serve, visit):
    games = [{"id": "BBBBBB/1", "outcome": "lost"}, {"id": "CCCCCC/1", "outcome": "won"}]
    url = serve(table_around(lost_by_a_blunder())).url
    page = visit(f"{url}/puzzles", token=TOKENS[0], games=games)
    expect(page.get_by_role("heading", name="your games")).to_be_visible()


@pytest.mark.friends
def test_continue_leads_back_to_a_lobby_but_not_for_a_passer_by(serve, visit):
    url = serve().url
    ann = visit(url)
    button(ann, "Play with friends").click()
    join(ann, "Ann")
    expect(ann.locator(".players .name")).to_have_text(["Ann"])
    lobby, stranger = ann.url, visit(ann.url)
    for page in (ann, stranger):
        page.goto(f"{url}/games")
        expect(page.get_by_text("will show here")).to_be_visible()
        page.goto(url)
        expect(button(page, "Play now")).to_be_visible()
    expect(button(stranger, "Continue")).to_have_count(0)
    button(ann, "Continue").click()
    expect(ann).to_have_url(lobby)


def test_a_lesson_that_was_left_goes_on_and_is_no_game(serve, visit):
    page = visit(serve().url)
    button(page, "Learn").click()
    button(page, "Draw").click()
    expect(button(page, "Discard")).to_have_count(4)
    page.go_back()
    button(page, "My games").click()
    expect(page.get_by_text("will show here")).to_be_visible()
    page.go_back()
    button(page, "Learn").click()
    expect(button(page, "Discard")).to_have_count(4)
