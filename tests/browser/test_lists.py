"""Every table can be found, and every game is listed as its record has it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    axe_faults,
    button,
    join,
    layout_faults,
    play_until,
    resize,
    stored,
)
from tests.browser.test_seats import ask_for
from tests.games import stacked
from tests.staging import KEYS, TOKENS, game_at, table_around

HANDS = ("AS KS 4H", "9D 8D 2H")


def outcomes(page):
    return page.locator(".games li b")


def test_games_that_release_1_2_lost_from_its_list_or_misjudged_are_put_right(serve, visit):
    won = stacked("AS KS QS", "9D 8D 2H", pennies=[3, 0])
    url = serve(table_around(won), table_around(stacked(*HANDS), "CCCCCC")).url
    page = visit(f"{url}/games", token=TOKENS[0], games=[{"id": "BBBBBB/1", "outcome": "over"}])
    expect(outcomes(page)).to_have_text(["Not finished", "You won"])


def test_a_damaged_entry_is_set_aside_and_all_else_opens(serve, visit):
    game = {"id": "BBBBBB/1", "outcome": "won", "level": "easy", "judged": {"decisions": 3}}
    damaged = {"puzzles": [None, {}], "score": {"standings": [None]}, "shared": {"B": None}}
    url = serve().url
    page = visit(f"{url}/games", games=[None, game, {"id": 7}], looks={"Mia": None}, **damaged)
    expect(outcomes(page)).to_have_text(["You won"])
    assert {"decisions": 3} in stored(page, "damaged")
    for path, shown in {"/progress": "1 of 1", "/puzzles": "fresh", "/score": "Who’s"}.items():
        page.goto(url + path)
        expect(page.locator("main")).to_contain_text(shown)


@pytest.mark.long
@pytest.mark.friends
def test_a_win_while_the_phone_was_locked_is_a_win(seated):
    _, ann, bo = seated(stacked(*HANDS[::-1], stock="2D 3C", pennies=[0, 3]))
    button(ann, "Draw").click()
    button(ann, "Discard the 9").click()
    button(bo, "Knock").click()
    expect(ann.get_by_text("Bo knocked").first).to_be_visible()
    link = bo.url
    bo.goto("about:blank")
    play_until(button(ann, "Play again"))
    button(ann, "Change the table").click()
    expect(ann.locator(".players li.away")).to_have_count(1)
    button(ann, "Start").click()
    button(ann, "Deal everyone in").click()
    bo.goto(link)
    expect(bo.locator(".hand .card")).to_have_count(3)
    button(bo, "Menu").click()
    button(bo, "Back to the home page").click()
    button(bo, "My games").click()
    expect(outcomes(bo)).to_have_text(["Not finished", "You won"])


@pytest.mark.long
@pytest.mark.friends
def test_both_lists_are_true_when_a_seat_moves_to_a_second_browser(seated, visit):
    _, ann, first = seated(game_at("end", ["Ann", "Bo"]))
    for page in (ann, first):
        button(page, "Play again").click()
    expect(first.locator(".hand .card")).to_have_count(3)
    second = visit(first.url)
    ask_for(second, "Bo")
    button(first, "Yes").click()
    expect(second.locator(".hand .card")).to_have_count(3)
    for page in (first, second):
        button(page, "Menu").click()
        button(page, "Back to the home page").click()
        button(page, "My games").click()
        expect(outcomes(page)).to_have_text(["Not finished", re.compile("You (won|lost)")])


@pytest.mark.long
@pytest.mark.friends
def test_all_tables_are_listed_told_apart_and_removed_and_the_home_page_fits(serve, visit):
    url = serve().url
    ann = visit(url)
    for guest in ("Bartholomew-Maximilian", "Cy", None):
        button(ann, "Play with friends").click()
        expect(ann.get_by_role("heading", name="Invite the others")).to_be_visible()
        if guest:
            join(visit(ann.url), guest)
            expect(ann.locator(".players .name")).to_have_text([guest])
        ann.goto("about:blank")
        ann.goto(url)
    button(ann, "Play now").click()
    expect(ann.locator(".hand .card")).to_have_count(3)
    ann.goto(f"{url}/games")
    rows = ann.locator(".tables li b")
    expect(rows).to_have_text(["Nobody else yet", "With Cy", "With Bartholomew-Maximilian"])
    assert (axe_faults(ann), layout_faults(ann)) == ([], [])
    button(ann, "Remove: With Cy").click()
    button(ann.get_by_role("dialog"), "Remove").click()
    expect(rows).to_have_count(2)
    ann.reload()
    expect(rows).to_have_count(2)
    button(ann, "Open: With Bart").click()
    expect(ann.locator(".players .name")).to_have_count(1)
    ann.goto(url)
    expect(button(ann, "Continue")).to_have_text("Continue with Bartholomew-Maximilian")
    for size in ((390, 720), (360, 640), (320, 568), (568, 320)):
        resize(ann, size)
        assert layout_faults(ann) == [], size


def test_the_coachs_three_screens_are_behind_one_button(serve, visit):
    page = visit(serve(table_around(stacked(*HANDS), holders=KEYS[1:2])).url)
    for name in ("Puzzles", "Ask the coach", "My progress"):
        expect(button(page, name)).to_have_count(0)
        button(page, "Coach").click()
        button(page, name).click()
        expect(page.get_by_role("heading", name=name, level=1)).to_be_visible()
        page.go_back()
