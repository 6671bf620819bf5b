"""One visit is enough, and an update comes whole."""

import pytest
from playwright.sync_api import expect

from scripts.find_tools import find_whole_chromium
from tests.browser.driving import button, cards_of, launch, new_page
from tests.games import stacked
from tests.hosting import FOLDER, site_files
from tests.serving import QUICK
from tests.staging import TOKENS, table_around

NEW = "window.isNew = true;"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((go) => setTimeout(go, 20));
  return worker.state;
}"""


def wait_until_kept(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


@pytest.fixture
def playing(site, visit):
    host = site(table_around(stacked("AS KS 4H", "9D 8D 2H")))
    page = visit(f"{host.url}/t/BBBBBB", token=TOKENS[0])
    wait_until_kept(page)
    return host, page


def test_after_one_visit_every_address_works_offline_from_a_cold_start(site, visit):
    host = site()
    first = visit(host.origin + FOLDER)
    wait_until_kept(first)
    assert [path for path in host.asked if not path.startswith(FOLDER)] == []
    host.kill()
    context = first.context
    first.close()
    for address, name in {
        "index.html#/puzzles": "(Draw|Discard)",
        "?from=chat#/score": "Start",
        "#/daily": "Play today",
        "#/games": "Save everything",
        "": "Play now",
    }.items():
        page = context.new_page()
        page.goto(host.origin + FOLDER + address)
        expect(button(page, name).first).to_be_visible()
        if address:
            page.close()
    button(page, "Play now").click()
    button(page, "Hint").click()
    expect(page.locator(".advice")).to_be_visible()
    assert page.locator(".hand use").first.evaluate("part => part.getBBox().width") > 0


def test_a_cleared_cache_is_filled_again_and_until_then_is_not_called_ready(site, visit):
    host = site()
    page = visit(f"{host.url}/games")
    expect(page.get_by_text("ready to play offline")).to_be_visible()
    host.kill()
    page.evaluate("async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("isn’t stored for offline play")).to_be_visible()
    page.goto(f"{host.url}/score")
    expect(page.get_by_text("Check your connection")).to_be_visible()
    host.start()
    page.goto(f"{host.url}/games")
    expect(page.get_by_text("ready to play offline")).to_be_visible()
    host.kill()
    page.reload()
    expect(page.get_by_text("ready to play offline")).to_be_visible()


def test_it_can_be_installed(site, playwright):
    page = new_page(launch(playwright, find=find_whole_chromium))
    page.goto(site().url)
    wait_until_kept(page)
    devtools = page.context.new_cdp_session(page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["manifest"]["name"] == "Thirty-One"


def test_an_update_waits_for_the_home_page_and_keeps_the_game(playing):
    host, page = playing
    button(page, "Draw").click()
    expect(button(page, "Discard")).to_have_count(4)
    hand = cards_of(page)
    host.files, host.asked = site_files(QUICK, ending=NEW), []
    assert page.evaluate(UPDATE) == "installed"
    assert [path for path in host.asked if "pyodide-" in path] == []
    host.kill()
    page.reload()
    expect(button(page, "Discard")).to_have_count(4)
    assert not page.evaluate("window.isNew")
    button(page, "Menu").click()
    button(page, "Back to the home page").click()
    page.wait_for_function("() => window.isNew")
    button(page, "Continue").click()
    expect(button(page, "Discard")).to_have_count(4)
    assert cards_of(page) == hand
    assert len(page.evaluate("caches.keys()")) == 1


def test_an_update_leaves_a_game_in_another_tab_alone(playing):
    host, page = playing
    host.files = site_files(QUICK, ending=NEW)
    assert page.evaluate(UPDATE) == "installed"
    other = page.context.new_page()
    other.goto(host.url)
    button(other, "Play now").click()
    expect(other.locator(".hand .card")).to_have_count(3)
    assert [tab.evaluate("window.isNew") for tab in (page, other)] == [None, None]


@pytest.mark.parametrize("body", [None, b"<p>Sign in to this Wi-Fi"])
def test_an_update_with_one_file_wrong_is_not_taken(playing, body):
    host, page = playing
    host.files = site_files(QUICK, ending=NEW)
    host.files[host.module("screens/score/index.js").removeprefix(FOLDER)] = body
    assert page.evaluate(UPDATE) == "redundant"
    page.goto("about:blank")
    page.goto(f"{host.url}/score")
    expect(page.get_by_label("Names")).to_be_visible()
    assert not page.evaluate("window.isNew")
