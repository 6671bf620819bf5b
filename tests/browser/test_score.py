"""The scorekeeper, when things go wrong around it."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, layout_faults, resize
from tests.browser.looking import cut_names

pytestmark = pytest.mark.long


def score(page, *taps):
    for name in taps:
        button(page, name).click()


@pytest.mark.served
def test_a_round_is_shown_as_waiting_until_the_server_answers_and_is_counted_once(scoring):
    _, page = scoring("Ann, Bo", before=lambda page: page.clock.install())
    page.route("**/api/score", lambda route: route.abort())
    score(page, "Bo", "Lowest")
    expect(page.get_by_role("alert")).to_contain_text("round 1 isn’t counted")
    page.clock.fast_forward(60_000)
    expect(page.get_by_role("alert")).to_contain_text("round 1 isn’t counted")
    expect(button(page, "Bo")).to_have_attribute("aria-pressed", "true")
    page.unroute("**/api/score")
    expect(button(page, "Bo two pennies")).to_be_enabled()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.served
def test_a_waiting_round_that_is_cancelled_never_counts(scoring):
    _, page = scoring("Ann, Bo", before=lambda page: page.clock.install())
    page.route("**/api/score", lambda route: route.abort())
    score(page, "Bo", "Lowest", "Cancel")
    page.unroute("**/api/score")
    page.clock.fast_forward(60_000)
    score(page, "Bo", "Ann", "Lowest")
    expect(button(page, "Ann two pennies")).to_be_visible()
    expect(button(page, "Bo three pennies")).to_be_visible()


def test_what_is_undone_is_named_and_can_be_redone_until_another_round_is_counted(scoring):
    _, page = scoring("Ann, Bo")
    news = page.locator(".news")
    score(page, "Bo", "Lowest", "Bo two", "Lowest")
    expect(button(page, "Bo one penny")).to_be_visible()
    score(page, "Undo")
    expect(news).to_contain_text("Round 2 is undone.")
    score(page, "Undo")
    expect(news).to_contain_text("Rounds 1 to 2 are undone.")
    page.reload()
    expect(news).to_contain_text("Rounds 1 to 2 are undone.")
    score(page, "Redo", "Redo")
    expect(button(page, "Bo one penny")).to_be_visible()
    score(page, "New game", "Start")
    expect(news).to_contain_text("deals first")
    score(page, "Undo")
    expect(news).to_contain_text("The new game is undone.")
    score(page, "Undo", "Redo", "Redo")
    expect(button(page, "Bo three pennies")).to_be_visible()
    score(page, "Undo", "Undo", "Ann", "Lowest")
    expect(button(page, "Ann two pennies")).to_be_visible()
    expect(button(page, "Redo")).to_have_count(0)


def test_a_new_game_offers_the_names_on_the_scoreboard(scoring):
    _, page = scoring("Ann, Bo")
    page.goto(page.url.replace("/score", "/pass"))
    page.get_by_label("Names").fill("Cy, Di")
    page.go_back()
    score(page, "New game")
    expect(page.get_by_label("Names")).to_have_value("Ann, Bo")


@pytest.mark.parametrize("bus", [False, True])
def test_each_of_six_finds_their_standing_on_a_small_phone(scoring, bus):
    _, page = scoring("Mia, Grandma Josephine, Bo, Cy, Di, Ed", bus=bus)
    score(page, "Mia", "Lowest")
    expect(page.locator(".news")).to_contain_text("deals next")
    for size in ((320, 568), (320, 480), (568, 320)):
        resize(page, size)
        for tile in page.locator(".tile").all():
            expect(tile).to_be_in_viewport(ratio=0.99)
        assert (layout_faults(page), cut_names(page)) == ([], [])
    expect(page.locator(".rider")).to_have_count(6 * bus)
    expect(page.locator(".badge")).to_have_count(0)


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


def test_one_goes_home_another_comes_and_the_score_stays(scoring):
    _, page = scoring("Ann, Bo, Cy")
    for name in ("Ann", "Cy", "Cy"):
        button(page, name).click()
        button(page, "Lowest").click()
        expect(page.locator(".tile[aria-pressed=true]")).to_have_count(0)
        expect(page.locator(".news")).to_contain_text(f"{name} pays")
    expect(button(page, "Cy").get_by_role("img", name="one penny")).to_be_visible()
    button(page, "Change the players").click()
    button(page, "Remove Bo").click()
    page.get_by_label("Player 1").fill("Annie")
    button(page, "Add a player").click()
    page.keyboard.type("cy")
    button(page, "Done").click()
    expect(page.get_by_role("alert")).to_contain_text("Two players are called")
    page.get_by_label("Player 3").fill("Di")
    button(page, "Fewer: Pennies").click()
    button(page, "Move Di up").click()
    assert (axe_faults(page), layout_faults(page)) == ([], [])
    button(page, "Done").click()

    def standing():
        return page.locator(".tile .standing").evaluate_all("all => all.map(one => one.ariaLabel)")

    expect(page.locator(".tile .name")).to_have_text(["Annie", "Di", "Cy"])
    assert standing() == ["two pennies", "two pennies", "one penny"]
    button(page, "Undo").click()
    expect(button(page, "Cy").get_by_role("img", name="two pennies")).to_be_visible()
