"""The finishing order and the standings, which are the same screens wherever a table runs."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, layout_faults, play_to_the_end
from tests.games import stacked
from tests.staging import KEYS, TOKENS, table_around

pytestmark = pytest.mark.long


def test_those_who_pass_a_phone_see_and_share_their_standings(serve, visit):
    game = stacked("AS KS 9S", "2D 3C 4S", pennies=[3, 0])
    table = table_around(game, holders=[KEYS[0]] * 2, open_hands=True)
    table.state.seats[1].wins = 2
    page = visit(f"{serve(table).url}/t/BBBBBB", token=TOKENS[0], size=(320, 568))
    button(page, "Knock").click()
    play_to_the_end(page)
    expect(page.locator(".order li")).to_have_text(["1Ann", "2Bo"])
    page.evaluate("navigator.share = async (what) => { window.sent = what }; 0")
    button(page, "Standings").click()
    expect(page.locator(".standings tbody tr")).to_have_text(
        ["Ann1 of 11 of 1", "Boand 2 earlier wins0 of 10 of 1"]
    )
    expect(page.locator(".latest-games li")).to_contain_text("1. Ann, 2. Bo")
    assert (axe_faults(page), layout_faults(page)) == ([], [])
    button(page, "Share the standings").click()
    year = date.today().year
    assert page.evaluate("sent.text").splitlines()[1:] == [
        f"Ann: 1 of 1 in {year}, 1 of 1 in all",
        f"Bo: 0 of 1 in {year}, 0 of 1 in all (and 2 earlier wins)",
    ]
    page.clock.set_fixed_time(f"{year + 1}-02-01")
    page.reload()
    play_to_the_end(page)
    button(page, "Standings").click()
    expect(page.locator(".standings tbody tr").last).to_have_text("Ann0 of 01 of 1")
