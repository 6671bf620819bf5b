"""The scorekeeper, when things go wrong around it."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button


def score(page, *taps):
    for name in taps:
        button(page, name).click()


@pytest.mark.served
def test_a_round_that_the_server_never_answers_is_kept_and_counted_once(scoring):
    _, page = scoring("Ann, Bo", before=lambda page: page.clock.install())
    page.route("**/api/score", lambda route: None, times=1)
    score(page, "Bo", "Lowest")
    expect(page.locator(".answers")).to_have_attribute("aria-busy", "true")
    page.clock.fast_forward(9000)
    expect(page.get_by_role("alert")).to_contain_text("isn’t counted yet")
    score(page, "Lowest")
    expect(button(page, "Bo two pennies")).to_be_visible()


@pytest.mark.served
def test_a_late_answer_does_not_undo_an_undo(scoring):
    _, page = scoring("Ann, Bo")
    score(page, "Bo", "Lowest")
    expect(button(page, "Bo two pennies")).to_be_visible()
    held = []
    page.route("**/api/score", lambda route: held.append(route))
    score(page, "Ann", "Lowest", "Undo")
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("wasn’t counted")
    expect(button(page, "Bo three pennies")).to_be_visible()


def test_play_again_has_the_same_players_whatever_was_typed_since(scoring):
    _, page = scoring("Ann, Bo", rules={"pennies": 1})
    score(page, "New game")
    page.get_by_label("Names").fill("Cy, Di, Ed")
    score(page, "Back to the score", "Bo", "Knocked", "Play again")
    expect(page.locator(".news")).to_contain_text("deals first")
    expect(page.locator(".tile .name")).to_have_text(["Ann", "Bo"])


def test_the_result_is_in_sight_with_thirty_players(scoring):
    _, page = scoring(", ".join(f"Kid {n}" for n in range(30)))
    score(page, "Kid 29", "Lowest")
    expect(page.get_by_text("Kid 29 pays one penny").first).to_be_in_viewport(ratio=1)


def test_two_tabs_agree(scoring):
    _, one = scoring("Ann, Bo")
    two = one.context.new_page()
    two.goto(one.url)
    score(one, "Bo", "Lowest")
    score(two, "Bo two pennies", "Lowest")
    expect(button(one, "Bo one penny")).to_be_visible()
