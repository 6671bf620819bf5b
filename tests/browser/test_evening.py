"""What is around the table: guesses, a short game, slips of the thumb and a big screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, join, layout_faults, play_to_the_end
from tests.games import stacked
from tests.staging import KEYS, TOKENS, table_around

pytestmark = pytest.mark.long

TELEVISION = (1280, 720)


@pytest.mark.friends
def test_whoever_is_out_guesses_by_animal_and_is_named_at_the_end(seated):
    game = stacked("AS KS 4H", "2D 3C 4S", None, pennies=[3, 0, None])
    _, ann, bo, cy = seated(game, people=3)
    expect(cy.get_by_text("Who will pay?").first).to_be_visible()
    animal = cy.locator('[data-seat="1"] .face').bounding_box()
    cy.mouse.click(animal["x"] + animal["width"] / 2, animal["y"] + animal["height"] / 3)
    expect(button(cy, "Guess that Bo pays")).to_have_attribute("aria-pressed", "true")
    assert (axe_faults(cy), layout_faults(cy)) == ([], [])
    expect(ann.locator(".guess, .guessed")).to_have_count(0)
    button(ann, "Knock").click()
    expect(cy.locator(".guess")).to_have_count(0)
    play_to_the_end(ann, bo, cy)
    expect(ann.locator(".guessers")).to_have_text("Cy guessed best, with 1 right.")
    button(cy, "Last round’s hands").click()
    expect(cy.locator(".guessers")).to_have_text("You guessed right!")


def test_a_slip_of_the_thumb_is_asked_about_until_that_is_switched_off(serve, visit):
    games = stacked("2S 4H 3D", "9D 8D 2H"), stacked("AS 9S 4S", "9D 8D 2H", stock="KH")
    games[1].play("draw")
    url = serve(*map(table_around, games, ("BBBBBB", "CCCCCC"))).url
    page = visit(f"{url}/t/CCCCCC", token=TOKENS[0], asks_first=True)
    button(page, "Discard the ace").click()
    expect(page.get_by_role("dialog")).to_contain_text("That leaves you 13. You could keep 24.")
    assert axe_faults(page) == []
    button(page, "Keep playing").click()
    page.keyboard.press("1")
    button(page, "Discard anyway").click()
    expect(page.locator(".hand .card")).to_have_count(3)
    page.goto(f"{url}/t/BBBBBB")
    button(page, "Knock").click()
    expect(button(page, "Knock anyway")).to_be_visible()
    button(page, "Keep playing").click()
    button(page, "Menu").click()
    page.get_by_label("Ask me before").uncheck()
    button(page, "Close").click()
    button(page, "Knock").click()
    expect(page.locator(".reveal")).to_be_visible()


def test_a_short_game_says_how_long_it_takes_at_this_table(serve, visit):
    page = visit(f"{serve().url}/pass", roster="Ann, Bo")

    def minutes(length):
        return int(re.search(r"\d+", button(page, length).inner_text())[0])

    of_two = minutes("Usual")
    page.get_by_label("Names").fill("Ann, Bo, Cy, Di, Ed")
    assert minutes("Short") < minutes("Usual") > of_two
    button(page, "Short").click()
    button(page, "Start").click()
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("one penny")


@pytest.mark.friends
def test_a_laptop_starts_a_table_with_no_seat_and_is_its_big_screen(serve, visit):
    laptop = visit(serve(flags=["--lan"]).url, size=TELEVISION)
    button(laptop, "Play with friends").click()
    button(laptop, "Use as a big screen").click()
    expect(laptop.locator(".big-screen .qr")).to_have_css("background-color", "rgb(255, 255, 255)")
    phones = [visit(laptop.url) for _ in range(2)]
    for phone, name in zip(phones, ("Ann", "Bo"), strict=True):
        join(phone, name)
    expect(laptop.locator(".players .name")).to_have_count(2)
    button(laptop, "Short").click()
    expect(button(laptop, "Short")).to_have_attribute("aria-pressed", "true")
    button(laptop, "Start").click()
    expect(laptop.locator(".big-screen p")).to_have_text(re.compile("(Ann|Bo)’s turn"))
    laptop.reload()
    expect(laptop.locator(".play")).to_be_visible()
    expect(laptop.locator("input, .hand .card")).to_have_count(0)
    assert (axe_faults(laptop), layout_faults(laptop)) == ([], [])
    watcher = visit(laptop.url, size=TELEVISION)
    button(watcher, "Menu").click()
    button(watcher, "Use as a big screen").click()
    play_to_the_end(*phones)
    for screen in (laptop, watcher):
        expect(screen.locator(".standings tbody tr")).to_have_count(2)
        expect(screen.locator(".standings")).to_be_in_viewport(ratio=1)
        expect(screen.locator(".big-screen .qr")).to_be_visible()


@pytest.mark.served
def test_five_play_to_the_end_with_animations_and_the_tap_guard_on(serve, visit):
    game = stacked("2S 4H 3D", "9D 8D 2H", "AC KC 5H", "QH JH 2D", "KS 9S 3C", pennies=[0] * 5)
    url = serve(table_around(game, holders=KEYS[:2], pace="fast"), prelude="pass").url
    real = {"clumsy": True, "asks_first": True, "reduced_motion": "no-preference"}
    pages = [visit(f"{url}/t/BBBBBB", token=token, **real) for token in TOKENS[:2]]
    wanted = (
        "dialog .danger, .play:not(.knocked) .knock:enabled, .tap:enabled, .skip:enabled, "
        ".reveal .go:enabled:not(.dealing), .guess[aria-pressed=false]"
    )
    tapped = set()
    for _ in range(400):
        if all(page.locator(".finale").count() for page in pages):
            break
        for page in pages:
            # By place, as a thumb does, so that a tap on something that has just gone is harmless.
            found = page.evaluate(
                """(wanted) => {
                  const control = wanted.split(", ").map((one) => document.querySelector(one)).find(Boolean);
                  const box = control?.getBoundingClientRect();
                  return box && [control.className, box.x + box.width / 2, box.y + box.height / 2];
                }""",
                wanted,
            )
            if found:
                tapped.update(found[0].split())
                page.mouse.click(*found[1:])
        pages[0].wait_for_timeout(600)
    for page in pages:
        expect(page.locator(".order li")).to_have_count(5)
    assert {"danger", "guess"} <= tapped
