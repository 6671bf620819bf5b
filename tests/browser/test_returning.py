"""My games, the daily deal and puzzles."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, play_until
from tests.games import stacked
from tests.staging import TOKENS, table_around

HANDS = ("AS KS 4H", "9D 8D 7D", "KC QC 9C")
# Only the date: Playwright's own clock takes over the timers too.
CHRISTMAS = """Date = class extends Date {
  constructor(...given) { super(...(given.length ? given : [2026, 11, 25, 12])) }
}"""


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
        "Not finished.*FFFFFF",
        "You won.*one easy bot",
    ]
    expect(page.locator(".games li")).to_have_text([re.compile(row) for row in rows])
    assert axe_faults(page) == []
    button(page, "Review").first.click()
    expect(page.get_by_role("heading", name="You made")).to_be_visible()


def test_the_settings_that_the_first_release_stored_open_whole(serve, visit):
    stored = json.loads((Path(__file__).parent.parent / "fixtures/settings-1.json").read_bytes())
    url = serve().url
    page = visit(url, **{key.partition(".")[2]: json.loads(text) for key, text in stored.items()})
    expect(button(page, "Two bots, easy, quick game")).to_be_visible()
    expect(page.locator("html")).to_have_class(re.compile("four-colour"))
    button(page, "My games").click()
    expect(page.locator(".games li b")).to_have_text(["Not finished", "You lost"])
    page.goto(f"{url}/score")
    expect(page.locator(".news")).to_contain_text("Zoë pays one penny")


def test_a_game_with_hints_counts_toward_no_progress(serve, visit):
    game = {"level": "easy", "players": 2, "outcome": "won"}
    games = [game | {"id": "B/1", "hinted": True}, game | {"id": "B/2", "outcome": "lost"}]
    page = visit(f"{serve().url}/progress", games=games)
    expect(page.locator(".levels li").first).to_have_text("Easy0 of 1")


def test_a_mistake_comes_back_until_it_is_put_right_with_fresh_puzzles_between(serve, visit):
    game = stacked(*HANDS[:2], upcard="QS", stock="2D 3C", pennies=[0, 3])
    for move in ("draw", "discard 2D", "knock", "draw", "discard 3C"):
        game.play(move)
    server = serve(table_around(game))
    page = visit(f"{server.url}/t/BBBBBB", token=TOKENS[0])
    page.wait_for_function("() => localStorage['thirtyone.puzzles']")
    page.goto(server.url)
    button(page, "Puzzles").click()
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
    page = visit(serve().url, before=lambda page: page.add_init_script(CHRISTMAS), games=yesterday)
    button(page, "Daily deal").click()
    expect(page.get_by_text("Your streak: one day")).to_be_visible()
    button(page, "Play today").click()
    expect(page.locator(".seat")).to_have_count(2)
    expect(button(page, "Hint")).to_have_count(0)
    page.go_back()
    button(page, "Continue today").click()
    play_until(button(page, "See today"))
    button(page, "See today").click()
    expect(page.locator(".address")).to_have_text(
        re.compile(r"Thirty-One, December 25, 2026: \d+/100, 2 days in a row")
    )
    expect(button(page, "(Play|Continue) today")).to_have_count(0)
    assert axe_faults(page) == []
