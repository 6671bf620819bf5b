"""Browsers that translate, darken, enlarge, sleep, or outlive their server."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, launch, layout_faults, new_page, settle, text_size
from tests.games import stacked
from tests.serving import QUICK
from tests.staging import TOKENS, table_around

pytestmark = pytest.mark.long

HANDS = ("AS KS 4H", "9D 8D 2H")
# As Chrome does it, but heedless of `translate="no"`.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts)
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
}"""
COUNT_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })"""
# As WebKit's WakeLock.cpp has it. Playwright's own scripts count as taps to `userActivation`.
AFTER_A_TAP = """window.asked = window.locks = 0;
navigator.wakeLock.request = async () => {
  asked++;
  if (!window.event?.isTrusted || !/pointerup|click/.test(window.event.type))
    throw new DOMException("", "NotAllowedError");
  return locks++, { release: () => locks-- };
}"""


def test_a_translated_page_keeps_the_score_right(seated):
    _, ann, _ = seated(stacked(*HANDS, upcard="9S"))
    ann.evaluate(TRANSLATE)
    button(ann, "Take").click()
    expect(ann.locator(".score")).to_have_text("30 11 + 10 + 9")
    expect(ann.locator(".prompt h2")).to_have_text("YOUR TURN")


def test_a_forced_dark_theme_changes_nothing(seated):
    _, ann, _ = seated(stacked(*HANDS))
    score = ann.locator(".score")
    ann.emulate_media(color_scheme="dark")
    settle(ann)
    light = score.screenshot()
    devtools = ann.context.new_cdp_session(ann)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert score.screenshot() == light


@pytest.mark.served
def test_the_browsers_text_size_is_followed(serve, playwright, visit):
    url = f"{serve(table_around(stacked(*HANDS))).url}/t/BBBBBB"
    usual = visit(url, token=TOKENS[0])
    with closing(launch(playwright, "--blink-settings=defaultFontSize=24")) as browser:
        large = new_page(browser, token=TOKENS[0])
        large.goto(url)
        # The prompt is large already, and grows by 35% at most to leave room for the cards.
        assert [text_size(page.locator(".prompt p")) for page in (usual, large)] == [14, 18.9]
        assert layout_faults(large) == []
        button(large, "Hint").click()
        large.wait_for_selector(".advice")
        assert layout_faults(large) == []
        assert large.evaluate("document.documentElement.scrollWidth") == 360


def test_the_keys_work_on_a_russian_keyboard(seated):
    _, ann, _ = seated(stacked(*HANDS))
    expect(button(ann, "Draw")).to_be_enabled()
    ann.locator("body").dispatch_event("keydown", {"key": "в", "code": "KeyD"})
    expect(button(ann, "Discard")).to_have_count(4)


def test_the_screen_stays_awake_at_a_table_and_while_keeping_score(serve, visit):
    page = visit(serve().url, before=lambda page: page.add_init_script(COUNT_LOCKS), roster="A, B")
    for way in (["Play now"], ["Keep score", "Start"]):
        page.wait_for_function("() => locks === 0")
        for name in way:
            button(page, name).click()
        page.wait_for_function("() => locks === 1")
        page.go_back()


def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_tap(seated):
    _, ann = seated(
        stacked(*HANDS), people=1, before=lambda page: page.add_init_script(AFTER_A_TAP)
    )
    ann.wait_for_function("() => asked === 1 && locks === 0")
    for _ in range(2):
        ann.locator(".score").click()
    assert ann.evaluate("[asked, locks]") == [2, 1]


@pytest.mark.served
def test_pages_reload_themselves_when_the_server_is_upgraded(seated, visit):
    server, ann, _ = seated(stacked(*HANDS))
    home = visit(server.url)
    server.kill()
    server.start(
        QUICK
        + "from thirtyone.server import page\npage._files()['js/main.js'] += b'window.isNew = true'"
    )
    ann.wait_for_function("() => window.isNew")
    expect(button(ann, "Draw")).to_be_enabled()
    button(home, "Keep score").click()
    home.wait_for_function("() => window.isNew")
