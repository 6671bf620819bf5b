import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button

pytestmark = pytest.mark.long

OLD_SCORE = {
    "names": ["Ann", "Bo"],
    "rules": {"pennies": 3},
    "standings": [
        {"pennies": [3, 3], "dealer": 0, "decks": 1, "winner": None, "verdict": None},
        {
            "pennies": [3, 2],
            "dealer": 1,
            "decks": 1,
            "winner": None,
            "verdict": {"pennies": "Bo is lowest. Bo pays one penny.", "bus": "Bo moves."},
        },
    ],
}


def test_changed_rules_lead_the_form_and_pointless_ones_are_hidden(serve, visit):
    page = visit(serve().url, rules={"three_aces": True})
    button(page, "Two bots").click()
    expect(page.locator(".rules-form label").first).to_contain_text("Three aces")
    tied = page.get_by_label("A knocker tied for lowest")
    expect(page.locator(".rules-form select")).to_have_count(4)
    more = page.get_by_role("button", name="More", exact=True)
    more.click()
    expect(tied).to_be_visible()
    page.get_by_label("Who pays at a showdown").select_option(label="All but the highest")
    expect(tied).to_have_count(0)
    more.click()
    expect(page.get_by_label("Who pays at a showdown")).to_be_visible()
    assert axe_faults(page) == []
    button(page, "Done").click()
    button(page, "Play now").click()
    button(page, "Rules").click()
    for sentence in ("Three aces score 31.", "Everyone below the highest hand pays one penny."):
        expect(page.get_by_role("dialog")).to_contain_text(sentence)


def test_the_scorekeeper_asks_what_the_rules_need(scoring):
    _, page = scoring("Ann, Bo, Cy", rules={"who_pays": "all_but_highest", "knocker_pays_on_31": 2})
    news, sheet = page.locator(".news"), page.get_by_role("dialog", name="Who knocked?")
    expect(news).to_contain_text("Tap who was highest")
    for name in ("Ann", "Beat the knocker"):
        button(page, name).click()
    expect(sheet.locator(".button")).to_have_text(["Bo", "Cy"])
    button(sheet, "Cy").click()
    expect(news).to_contain_text("Cy pays two pennies for knocking. Bo pays one penny.")
    for name in ("Cy", "Had 31"):
        button(page, name).click()
    expect(sheet.locator(".button")).to_have_text(["Nobody", "Ann", "Bo"])
    button(sheet, "Ann").click()
    expect(news).to_contain_text("Cy has 31! Ann pays two pennies for knocking.")


def test_a_score_kept_by_the_first_release_opens_whole_and_goes_on(serve, visit):
    page = visit(f"{serve().url}/score", score=OLD_SCORE)
    expect(page.locator(".news")).to_contain_text("Bo is lowest. Bo pays one penny.")
    expect(page.get_by_text("The usual rules.")).to_be_visible()
    for name in ("Bo", "Knocked"):
        button(page, name).click()
    expect(page.locator(".news")).to_contain_text("Bo pays two pennies, and is floating.")
