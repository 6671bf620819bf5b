import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, layout_faults, open_coach, resize
from tests.games import stacked
from tests.staging import LONG_NAMES, TOKENS, game_at, table_around
from thirtyone import record


def lost_by_a_blunder():
    game = stacked("AS KS 4H", "9D 8D 7D", upcard="QS", stock="2D 3C", pennies=[0, 3])
    for move in ("draw", "discard 2D", "knock", "draw", "discard 3C"):
        game.play(move)
    return game


def test_a_hint_names_the_move_and_covers_nothing_that_is_needed(serve, visit):
    server = serve(table_around(stacked("AS KS 4H", "9D 8D 2H", upcard="9S")))
    page = visit(f"{server.url}/t/BBBBBB", token=TOKENS[0])
    button(page, "Hint").click()
    expect(page.locator(".advice")).to_contain_text(
        "It lifts your score from 21 to 30, once you discard the 4 of hearts."
    )
    assert (axe_faults(page), layout_faults(page)) == ([], [])
    page.keyboard.press("Escape")
    expect(page.locator(".advice")).to_have_count(0)
    page.keyboard.press("h")
    page.locator(".suggested").click()
    expect(button(page, "Discard")).to_have_count(4)
    expect(page.locator(".advice")).to_have_count(0)


def test_review_try_again_step_through_download_and_open(serve, visit):
    game = lost_by_a_blunder()
    server = serve(table_around(game))
    page = visit(f"{server.url}/t/BBBBBB", token=TOKENS[0])
    button(page, "Review").click()
    expect(page.get_by_role("heading", name="You made a costly move")).to_be_visible()
    expect(page.locator(".losses")).to_contain_text("Passing up a good upcard")
    expect(page.get_by_text("from the cards")).to_be_hidden()
    page.get_by_text("The figures").click()
    expect(page.get_by_text("from the cards")).to_be_visible()
    assert axe_faults(page) == []
    button(page, "Try it again").first.click()
    expect(page.get_by_role("dialog")).not_to_contain_text("makes 31")
    assert axe_faults(page) == []
    button(page, "Take the queen of spades").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        "Yes, that’s it.Take the queen of spades. It makes 31!"
    )
    button(page, "See this turn").click()
    expect(page.locator(".steps")).to_contain_text("You drew the 2 of diamonds and discarded it.")
    button(page, "Later turn").click()
    expect(page.locator(".steps")).to_contain_text("Bo knocked.")
    expect(page.locator(".weighed li", has_text="in the game")).to_contain_text("Knock")
    with page.expect_download() as download:
        button(page, "Download").click()
    assert record.load(download.value.path()).results == game.results

    page.goto(server.url)
    open_coach(page, "My progress")
    expect(page.locator(".levels li").nth(1)).to_have_text("Medium0 of 1")
    button(page, "Review a record").click()
    page.get_by_label("Open a record").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": b"hello"}
    )
    expect(page.get_by_role("status")).to_contain_text("Line 1: This is not a game record")
    page.get_by_label("Open a record").set_input_files(download.value.path())
    expect(page.get_by_role("heading", name="Ann made a costly move")).to_be_visible()


def judged_game(number, rate, decisions, **more):
    judged = {"decisions": decisions, "pennies": rate * decisions / 100, "leaks": {}}
    return {
        "id": f"B/{number}",
        "level": "easy",
        "players": 2,
        "outcome": "won",
        "judged": judged,
    } | more


def test_progress_shows_improvement_and_says_when_to_move_up(serve, visit):
    earlier = [{"id": "C/1", "level": "easy", "players": 3, "won": True, "errorRate": 40}]
    games = [
        judged_game(n, 14 - n, 100, players=3, outcome="won" if n > 6 else "lost")
        for n in range(14)
    ]
    page = visit(f"{serve().url}/progress", results=earlier, games=games, level="easy")
    expect(
        page.get_by_text("You’re improving: 4.0 in your last 7 games, against 11.0 before.")
    ).to_be_visible()
    assert axe_faults(page) == []
    button(page, "Strategy guide").click()
    expect(page.get_by_role("heading", name="When to knock")).to_be_visible()
    assert axe_faults(page) == []
    button(page, "Close").click()
    button(page, "Move up to medium").click()
    expect(button(page, "Two bots, medium")).to_be_visible()


def test_a_few_odd_games_make_no_trend(serve, visit):
    games = [
        judged_game(n, rate, 1 if rate > 40 else 40)
        for n, rate in enumerate([5.7, 0, 0, 0, 44.9, 0, 0, 0])
    ]
    page = visit(f"{serve().url}/progress", games=games)
    expect(page.get_by_text("you average 1.0. It is too soon to tell")).to_be_visible()


@pytest.mark.parametrize("seats", [4, 10, 20])
def test_on_a_phone_a_hint_covers_neither_the_names_nor_the_menu(seated, seats):
    _, ann = seated(game_at("turn", ["Ann", *LONG_NAMES][:seats]), people=1)
    button(ann, "Hint").click()
    expect(ann.locator(".advice")).to_be_visible()
    for size in ((360, 640), (360, 560), (640, 360), (1280, 800)):
        resize(ann, size)
        assert (size, layout_faults(ann)) == (size, [])
        expect(ann.locator(".seat .name:visible")).to_have_count(seats - 1)
