"""What an iPhone or an iPad does differently, with stand-ins for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button
from tests.games import stacked
from tests.serving import QUICK
from tests.staging import TOKENS, table_around

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15"
CHROME_ON_IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} CriOS/133.0"
ANDROID = "Mozilla/5.0 (Linux; Android 10) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/133.0"
# WebKit still begins a transaction on a connection that it has lost, and fails its requests.
LOSABLE = """import js
js.eval('''{
  const { get } = IDBObjectStore.prototype;
  const { transaction } = IDBDatabase.prototype;
  const [used, lost] = [new Set(), new Set()];
  IDBDatabase.prototype.transaction = function (...given) {
    used.add(this);
    return transaction.apply(this, given);
  };
  self.lose = (isForGood) => { self.isForGood = isForGood; used.forEach((one) => lost.add(one)); };
  IDBObjectStore.prototype.get = function (key) {
    if (!self.isForGood && !lost.has(this.transaction.db)) return get.call(this, key);
    return Promise.reject(new DOMException("Connection lost", "UnknownError"));
  };
}''')"""


@pytest.mark.parametrize(
    ("agent", "is_spared"), [(IPAD, True), (CHROME_ON_IPHONE, True), (ANDROID, False)]
)
def test_only_apples_webkit_is_spared_the_modules_that_crash_it(host, browser, agent, is_spared):
    site = host()
    site.crash_as_ios_18_does()
    with browser.new_context(user_agent=agent) as context:
        page = context.new_page()
        page.goto(f"{site.url}/puzzles")
        stopped = page.get_by_text("The game has stopped")
        expect(page.locator(".guesses") if is_spared else stopped).to_be_visible()


def test_a_lost_database_is_opened_again_and_if_that_fails_a_reload_is_advised(host, visit):
    site = host(table_around(stacked("AS KS 4H", "9D 8D 2H")), prelude=QUICK + LOSABLE)
    page = visit(f"{site.url}/t/BBBBBB", token=TOKENS[0])
    page.workers[0].evaluate("lose(false)")
    button(page, "Draw").click()
    expect(button(page, "Discard")).to_have_count(4)
    page.workers[0].evaluate("lose(true)")
    button(page, "Discard the 4").click()
    expect(page.get_by_role("alert")).to_contain_text("Reload the page")


def standalone(value):
    return lambda page: page.add_init_script(f"navigator.standalone = {value}")


def test_safari_and_a_fresh_app_each_help_to_carry_the_games_over(host, visit):
    url, games = host().url, [{"id": "BBBBBB/1", "outcome": "over"}]
    expect(visit(url, before=standalone("false")).get_by_text("home screen")).to_have_count(0)
    safari = visit(url, before=standalone("false"), games=games)
    expect(safari.locator(".notice")).to_contain_text("the app starts empty")
    assert axe_faults(safari) == []
    button(safari, "Move my games").click()
    expect(safari.get_by_text("Add to Home Screen")).to_be_visible()
    with safari.expect_download() as download:
        button(safari, "Save everything").click()
    safari.go_back()
    expect(button(safari, "Play now")).to_be_visible()
    expect(safari.locator(".notice")).to_have_count(0)

    app = visit(url, before=standalone("true"))
    expect(app.locator(".notice")).to_contain_text("Those games are still there")
    button(app, "Move my games").click()
    expect(app.get_by_text("weekly clearing spares")).to_be_visible()
    app.get_by_label("Load a saved file").set_input_files(download.value.path())
    expect(app.locator(".games li")).to_have_count(1)
    app.go_back()
    expect(button(app, "Play now")).to_be_visible()
    expect(app.locator(".notice")).to_have_count(0)
