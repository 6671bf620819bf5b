"""A child in one step, in every mode, and everyone's animal."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, join, layout_faults, listen, more_rules, said
from tests.games import stacked
from tests.staging import KEYS, TOKENS, table_around

pytestmark = pytest.mark.long


def wears(part, face):
    expect(part.locator(".face use").first).to_have_attribute("href", re.compile(f"face-{face}$"))


def has_pennies(part, count):
    expect(part.get_by_role("img", name=f"{count} pennies")).to_be_visible()


def test_on_one_device_a_child_and_her_animal_are_kept_from_mode_to_mode(serve, visit):
    url = serve().url
    page = visit(f"{url}/pass", before=listen, roster="Mia, Dad", sharedBots=1)
    page.get_by_role("switch", name="Mia is a child").check()
    expect(page.get_by_label("Open hands")).to_be_checked()
    button(page, "Mia’s animal").click()
    expect(button(page, "Owl")).to_be_disabled()
    assert (axe_faults(page), layout_faults(page)) == ([], [])
    button(page, "Bear").click()
    button(page, "Start").click()
    wears(page.locator("[data-seat='0']"), 2)
    has_pennies(page.locator("[data-seat='0']"), "five")
    said(page, "Round 1")

    page.goto(f"{url}/score")
    page.get_by_label("Names").fill("Gran, Dad, Mia")
    button(page, "Start").click()
    wears(button(page, "Mia"), 2)
    wears(button(page, "Dad"), 1)
    said(page, "deals first")

    page.goto(f"{url}/pass")
    page.get_by_label("Names").fill("Gran, Dad")
    expect(page.get_by_label("Open hands")).not_to_be_checked()


def test_alone_the_mark_sets_all_that_fits_and_takes_it_back(serve, visit):
    page = visit(serve().url, level="expert")
    for is_child, summary in (
        (True, "easy, for a child, two pennies extra"),
        (False, "expert, usual rules"),
    ):
        button(page, "Two bots").click()
        page.get_by_role("switch", name="Child").set_checked(is_child)
        for aid in ("Read the game aloud", "Show the sum"):
            expect(page.get_by_label(aid)).to_be_checked(checked=is_child)
        button(page, "Done").click()
        expect(button(page, f"Two bots, {summary}")).to_be_visible()


def test_what_is_changed_while_a_child_plays_is_hers_alone(serve, visit):
    page = visit(serve().url, look={"face": None, "isChild": True})
    button(page, "Two bots").click()
    for label in ("Ride the bus", "Four-colour"):
        page.get_by_label(label).check()
    button(page, "More: Bots").click()
    more_rules(page)
    page.get_by_label("Three aces score").select_option(label="31")
    for is_child, summary in ((False, "Two bots, medium, usual"), (True, "Three bots, .*house")):
        page.get_by_role("switch", name="Child").set_checked(is_child)
        for label in ("Ride the bus", "Four-colour"):
            expect(page.get_by_label(label)).to_be_checked(checked=is_child)
        expect(page.locator(".summary")).to_have_text(re.compile(summary))


def test_the_mark_costs_nobody_his_pennies_and_holds_however_a_name_is_typed(serve, visit):
    page = visit(f"{serve().url}/pass", roster="Tom, Mia", headStarts={"Tom": 3})
    for name, is_child in (("Tom", True), ("Tom", False), ("Mia", True)):
        page.get_by_role("switch", name=f"{name} is a child").set_checked(is_child)
    page.get_by_label("Names").fill("Tom, mia")
    expect(page.get_by_role("switch", name="mia is a child")).to_be_checked()
    expect(page.locator("main")).to_contain_text(
        "Tom starts with six pennies. mia starts with five"
    )


@pytest.mark.friends
def test_a_guest_joins_as_a_child_and_the_host_can_change_that(lobby, visit):
    [ann] = lobby("Ann")
    mia = visit(ann.url)
    mia.get_by_role("switch", name="Child").check()
    button(mia, "Your animal").click()
    button(mia, "Panda").click()
    join(mia, "Mia")
    row = ann.locator(".players li").nth(1)
    expect(row).to_contain_text("child, two pennies extra")
    wears(row, 9)
    button(ann, "Mia’s animal").click()
    ann.get_by_role("switch", name="Mia is a child").uncheck()
    expect(mia.locator(".players li").nth(1).locator("small")).to_have_text("you")
    mia.goto(mia.url.partition("/t/")[0].partition("/join/")[0])
    expect(button(mia, "Two bots, medium")).to_be_visible()


@pytest.mark.parametrize("people", [1, pytest.param(2, marks=pytest.mark.served)])
def test_a_child_is_asked_before_a_hopeless_knock(serve, visit, people):
    table = table_around(stacked("9S 5H 2H", "KD 9D 4C"), holders=KEYS[:people])
    table.state.seats[0].is_child = True
    page = visit(f"{serve(table).url}/t/BBBBBB", before=listen, token=TOKENS[0])
    button(page, "Knock").click()
    expect(page.get_by_role("dialog")).to_contain_text("You have only 9.")
    assert (axe_faults(page), layout_faults(page)) == ([], [])
    assert ("only 9" in " ".join(page.evaluate("spoken"))) == (people == 1)
    button(page, "Keep playing").click()
    expect(button(page, "Draw")).to_be_enabled()
    button(page, "Knock").click()
    button(page, "Knock anyway").click()
    expect(page.get_by_role("log")).to_contain_text("You knocked")


@pytest.mark.served
def test_the_question_goes_when_its_turn_has_been_played(serve, visit):
    table = table_around(stacked("9S 5H 2H", "KD 9D 4C"), holders=KEYS[:2])
    table.state.seats[0].is_child = True
    url = f"{serve(table).url}/t/BBBBBB"
    page, other_tab = (visit(url, token=TOKENS[0]) for _ in range(2))
    button(page, "Knock").click()
    expect(button(page, "Knock anyway")).to_be_visible()
    button(other_tab, "Draw").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_lesson_speaks_from_its_first_screen_and_again_when_asked(serve, visit):
    page = visit(serve().url, before=listen)
    button(page, "Learn to play").click()
    said(page, "Draw to find a heart. Tap what is lit up.")
    button(page, "Mute").click()
    page.evaluate("spoken.length = 0")
    button(page, "Draw").click()
    expect(button(page, "Discard")).to_have_count(4)
    assert page.evaluate("spoken") == []
    button(page, "Listen").click()
    said(page, "Only one suit counts")
