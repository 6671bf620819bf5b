"""However a link arrives, and whatever is down at the time, its reader gets to the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, join, layout_faults, resize
from tests.games import stacked
from tests.staging import KEYS, TOKENS, game_at, table_around

pytestmark = pytest.mark.long


@pytest.mark.friends
def test_join_a_table_takes_a_link_with_words_around_it(lobby, visit, hosts):
    [ann] = lobby("Ann")
    home = ann.url.partition("/t/")[0].partition("/join/")[0]
    texts = [f"Come and play: {ann.url}. See you!", ann.url.replace("#", "%23")]
    for text in texts if hosts else [*texts, "The code is bbb bbb, I think"]:
        page = visit(home)
        button(page, "Join a table").click()
        page.get_by_label("Link or code").fill("Hello there")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("no table’s link or code")
        page.get_by_label("Link or code").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator(".players .name")).to_have_text(["Ann"])


@pytest.mark.friends
@pytest.mark.parametrize("players", [2, 9])
def test_a_notice_covers_nothing_and_no_timer_stands_at_zero(serve, visit, players):
    game = game_at("turn", [f"Player {n}" for n in range(players)])
    server = serve(table_around(game, holders=KEYS[:2], timer=60))
    ann = visit(f"{server.url}/t/BBBBBB", token=TOKENS[0])
    expect(ann.get_by_role("timer")).to_be_visible()
    server.cut_off()
    expect(ann.locator(".notice")).to_be_visible()
    expect(ann.get_by_role("timer")).to_have_count(0)
    for size in ((360, 640), (320, 568), (640, 360), (1280, 800)):
        resize(ann, size)
        assert layout_faults(ann) == [], size
    assert axe_faults(ann) == []
    server.reconnect()


def test_a_screen_whose_script_failed_to_load_is_tried_again(serve, visit):
    page = visit(serve().url)
    page.route("**/parts/roster.js", lambda route: route.abort(), times=1)
    button(page, "Pass and play").click()
    button(page, "Try again").click()
    expect(page.get_by_label("Names")).to_be_visible()


@pytest.mark.friends
def test_a_new_name_outlasts_choosing_an_animal_and_a_refused_one_is_not_kept(seated):
    _, ann, bo = seated(stacked("AS KS 4H", "9D 8D 2H"))
    for name in ("Robert", "ann"):
        button(bo, "Menu").click()
        button(bo, "Change my name").click()
        bo.get_by_role("textbox", name="Your name").fill(name)
        button(bo, "Your animal").click()
        button(bo, "Panda").click()
        button(bo, "Done").click()
        expect(ann.locator(".seat .name")).to_have_text("Robert")
    expect(bo.get_by_role("alert")).to_contain_text("Two players are called")
    assert bo.evaluate("localStorage['thirtyone.name']") == '"Robert"'


@pytest.mark.friends
def test_a_latecomer_who_chose_no_animal_takes_no_bots(seated, visit):
    _, ann = seated(stacked("AS KS 4H", "9D 8D 2H"), people=1)
    animal = ann.locator(".seat .face use").get_attribute("href")
    late = visit(ann.url)
    join(late, "Bo")
    expect(late.get_by_text("in the next game")).to_be_visible()
    expect(ann.locator(".seat .face use")).to_have_attribute("href", animal)
