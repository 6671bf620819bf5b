"""What is shown is what is played."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, layout_faults, resize
from tests.games import stacked
from tests.staging import LONG_NAMES, game_at

pytestmark = pytest.mark.long


def own_pennies(page, words):
    return page.locator(".bar").get_by_role("img", name=words)


def test_a_quick_game_and_the_pennies_are_one_setting(serve, visit):
    page = visit(serve().url, quick=True, rules={"pennies": 5})
    button(page, "Two bots, medium, short game").click()
    each = page.get_by_label("Pennies each")
    expect(each.locator(":checked")).to_have_text("1")
    each.select_option(label="4")
    expect(page.get_by_label("Short game")).not_to_be_checked()
    button(page, "Done").click()
    expect(button(page, "Two bots, medium, four pennies each")).to_be_visible()
    button(page, "Play now").click()
    expect(own_pennies(page, "four pennies")).to_be_visible()


def test_a_head_start_is_shown_as_it_will_be_played(serve, visit):
    page = visit(serve().url, headStart=9, rules={"pennies": 8})
    expect(button(page, "Two bots")).to_contain_text("two pennies extra for you")
    button(page, "Play now").click()
    expect(own_pennies(page, "ten pennies")).to_be_visible()
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("You start with ten pennies.")


def test_a_head_start_from_an_earlier_game_is_shown_before_and_during_the_next(serve, visit):
    page = visit(f"{serve().url}/score", roster="Ann, Bo", headStarts={"Bo": 2})
    told = page.get_by_text("Bo starts with five pennies.")
    expect(told).to_be_visible()
    button(page, "Start").click()
    expect(button(page, "Lowest")).to_be_visible()
    expect(told).to_be_visible()


def test_the_stocks_size_is_shown_where_it_ends_the_round(seated):
    _, ann = seated(stacked("AS KS 4H", "9D 8D 2H", empty_stock="showdown"), people=1)
    expect(ann.get_by_text("45 left")).to_be_visible()


@pytest.mark.parametrize("seats", [6, 20])
def test_a_phone_shows_the_bus_at_any_table(seated, seats):
    _, ann = seated(game_at("reveal", ["Ann", *LONG_NAMES][:seats]), people=1, bus=True)
    for size in ((360, 640), (640, 360)):
        resize(ann, size)
        expect(ann.locator(".bus")).to_be_in_viewport(ratio=1)
        assert layout_faults(ann) == []


def test_in_play_each_rider_is_drawn_in_a_bus_and_a_tall_phone_draws_them_together(seated):
    _, ann = seated(stacked("AS KS 4H", "9D 8D 2H", pennies=[1, 3]), people=1, bus=True)
    for place in ("At the front", "At the back"):
        expect(ann.get_by_role("img", name=place).locator(".own-bus")).to_be_visible()
    resize(ann, (360, 700))
    expect(ann.locator(".bus .rider")).to_have_count(2)
    assert layout_faults(ann) == []


def test_with_the_bus_on_no_set_up_speaks_of_pennies(serve, visit):
    chosen = {"bus": True, "roster": "Ann, Bo", "headStart": 1, "headStarts": {"Bo": 2}}
    page = visit(serve().url, rules={"pennies": 4}, **chosen)
    button(page, "Two bots, medium, four places each, one place further back").click()
    pennies = re.compile(r"(?<!three )(?<!in place of )penn", re.I)
    expect(page.locator("#app")).not_to_contain_text(pennies)
    button(page, "Done").click()
    button(page, "Keep score").click()
    expect(page.get_by_text("Bo starts six places from the stairs.")).to_be_visible()
    button(page, "Change").click()
    expect(page.locator("#app")).not_to_contain_text(pennies)


def test_names_that_start_alike_keep_what_tells_them_apart(seated):
    names = ["Ann", "Grandma Rose", "Grandma Ruth", *LONG_NAMES[1:8]]
    _, ann = seated(game_at("turn", names), people=1)
    for ending in ("Rose", "Ruth"):
        part = ann.locator(".seat").get_by_text(ending, exact=True)
        assert part.evaluate("part => part.clientWidth >= part.scrollWidth")


def test_the_scorekeeper_refuses_names_that_a_table_would(serve, visit):
    page = visit(f"{serve().url}/score", roster="Zoë, Zoe\u0308")
    button(page, "Start").click()
    expect(page.get_by_role("alert")).to_contain_text("Two players are called Zoë")
