"""A browser that is too old is told so."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, new_page

AGEING = {
    "no nested rules": "Object.defineProperty(CSSStyleRule.prototype, 'cssRules', { value: undefined })",
    "no sheets made by script": "CSSStyleSheet = () => {}",
}


def message(page):
    return page.get_by_role("heading", name="This browser is too old")


@pytest.mark.parametrize("ageing", AGEING)
def test_an_old_browser_gets_a_message_and_no_game(serve, browser, ageing):
    page = new_page(browser)
    page.add_init_script(AGEING[ageing])
    page.goto(serve().url, wait_until="commit")
    expect(message(page)).to_be_in_viewport()
    expect(page.get_by_role("main")).to_contain_text("Safari 16.5, Firefox 117 or Chrome 112")
    # Modules run before the page is complete, and the game's first act is to set its scale.
    page.wait_for_function("() => document.readyState === 'complete'")
    assert page.locator("html").get_attribute("style") is None
    page.context.close()


def test_it_is_told_in_its_own_language(serve, browser):
    page = new_page(browser, locale="es-AR")
    page.add_init_script(AGEING["no sheets made by script"])
    page.goto(serve().url, wait_until="commit")
    expect(page.get_by_role("heading")).to_contain_text("demasiado antiguo")
    page.context.close()


def test_a_new_browser_gets_the_game_and_no_message(serve, visit):
    page = visit(serve().url)
    expect(button(page, "Play now")).to_be_visible()
    expect(message(page)).to_have_count(0)
    assert page.locator("html").get_attribute("style")
