"""A phone answers for all its tables, on any screen, and calls its owner when she is wanted."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, join, layout_faults
from tests.games import stacked
from tests.staging import KEYS, TOKENS, table_around

pytestmark = pytest.mark.friends


def new_link(page, url):
    page.goto("about:blank")
    page.goto(url)
    button(page, "Play with friends").click()
    return page.locator(".address").inner_text()


def test_two_tables_are_answered_from_the_home_page_over_one_connection(host, visit):
    url, sockets = host().url, []
    ann = visit(url)
    links = [new_link(ann, url) for _ in range(2)]
    ann.goto("about:blank")
    bo = visit(links[0])
    join(bo, "Bo")
    ann.on("websocket", lambda socket: sockets.append(socket))
    ann.goto(url)
    expect(ann.locator(".notice")).to_contain_text("Bo is waiting at your table")
    assert layout_faults(ann) == []
    button(ann, "Close").click()
    cy = visit(links[1])
    expect(ann.locator(".notice")).to_contain_text("Someone is waiting")
    join(cy, "Cy")
    expect(ann.locator(".notice")).to_contain_text("Cy is waiting")
    button(ann, "Back to the table").click()
    expect(ann.locator(".players .name")).to_have_text(["Cy"])
    expect(bo.locator(".players .name")).to_have_text(["Bo"])
    expect(bo.locator(".notice")).to_have_count(0)
    assert len(sockets) == 1


def test_a_host_on_another_screen_is_away_and_is_called_to_her_turn(host, visit):
    game = stacked("AS KS 4H", "9D 8D 2H")
    for move in ("draw", None):
        game.play(move or game.legal_moves()[-1])
    url = host(table_around(game, holders=KEYS[:2], timer=60)).url
    ann, bo = (visit(f"{url}/t/BBBBBB", token=token) for token in TOKENS[:2])
    expect(button(bo, "Draw")).to_be_enabled()
    ann.goto(f"{url}/score")
    expect(bo.get_by_role("img", name="Away")).to_be_visible()
    button(bo, "Knock").click()
    expect(ann.locator(".notice")).to_contain_text("It’s your turn at the table with Bo")
    button(ann, "Back to the table").click()
    expect(button(ann, "Draw")).to_be_enabled()


def test_a_removed_table_is_not_answered_and_its_guest_can_be_rid_of_it(host, visit):
    url = host().url
    ann = visit(url)
    bo = visit(link := new_link(ann, url))
    join(bo, "Bo")
    expect(ann.locator(".players .name")).to_have_text(["Bo"])
    for page in (ann, bo):
        page.goto(f"{url}/games")
        button(page, "Remove:").click()
        button(page.get_by_role("dialog"), "Remove").click()
        expect(page.locator(".tables li")).to_have_count(0)
        if page is ann:
            expect(bo.locator(".notice")).to_contain_text("has gone quiet")
    for page in (ann, bo):
        page.goto(link)
    expect(bo.locator(".players li")).to_contain_text("you")
