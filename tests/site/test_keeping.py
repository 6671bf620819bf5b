"""No game is lost in a browser either."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, cards_of, stored
from tests.games import stacked
from tests.serving import QUICK
from tests.staging import TOKENS, table_around

SAVED = Path(__file__).parent.parent / "fixtures/saved-everything-1.json"
STALL = """
import asyncio
from thirtyone.standalone.storage import BrowserStorage
save = BrowserStorage.save
async def stalling(*arguments):
    if %s:
        await save(*arguments)
    print("stalled")
    await asyncio.sleep(1000)
BrowserStorage.save = stalling
"""
DEAF = "import js\njs.eval('BroadcastChannel.prototype.postMessage = () => {}')"
FAILING = """import js
js.eval("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }")"""
BLOCKED = """import js
js.eval("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")"""


@pytest.fixture
def at_table(host, visit):
    def sit(prelude=""):
        table = table_around(stacked("AS KS 4H", "9D 8D 2H", upcard="9S"))
        return visit(f"{host(table, prelude=QUICK + prelude).url}/t/BBBBBB", token=TOKENS[0])

    return sit


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".hand .card").first).to_be_visible()
    return other


def load(page, data):
    file = {"name": "saved.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Load a saved file").set_input_files(file)


@pytest.mark.parametrize(("is_stored", "cards"), [(False, 3), (True, 4)])
def test_a_tab_killed_in_mid_move_goes_on_from_what_was_stored(at_table, is_stored, cards):
    page = at_table(STALL % is_stored)
    with page.expect_console_message(lambda message: "stalled" in message.text):
        button(page, "Draw").click()
    assert len(cards_of(page)) == 3
    url, context = page.url, page.context
    page.close()
    again = context.new_page()
    again.goto(url)
    expect(again.locator(".hand .card")).to_have_count(cards)


def test_two_tabs_show_one_game(at_table):
    one = at_table()
    two = second_tab(one)
    button(one, "Take").click()
    button(two, "Discard the 4").click()
    expect(one.locator(".score")).to_contain_text("30")


def test_a_tab_that_missed_a_move_cannot_fork_the_game(at_table):
    one = at_table(DEAF)
    two = second_tab(one)
    button(one, "Take").click()
    expect(button(one, "Discard")).to_have_count(4)
    button(two, "Draw").click()
    expect(button(two, "Discard the 9 of spades")).to_be_disabled()
    assert cards_of(two) == cards_of(one)
    expect(two.get_by_role("alert")).to_have_count(0)


def test_full_storage_is_told_and_the_move_is_not_shown(at_table):
    page = at_table(FAILING)
    button(page, "Draw").click()
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert len(cards_of(page)) == 3


def test_forbidden_storage_is_told(host, visit):
    forbid = "Storage.prototype.setItem = () => { throw new Error() }"
    page = visit(host(prelude=BLOCKED).url, before=lambda page: page.add_init_script(forbid))
    button(page, "Play now").click()
    expect(page.get_by_role("alert")).to_contain_text("blocks storage")
    button(page, "Keep score").click()
    page.get_by_label("Names").fill("Ann, Bo")
    button(page, "Start").click()
    expect(page.locator(".notice")).to_contain_text("only until this page closes")
    button(page, "OK").click()
    expect(page.locator(".notice")).to_have_count(0)


def test_the_browser_is_asked_to_keep_the_data(host, visit):
    listen = "navigator.storage.persist = async () => (window.wasAsked = true)"
    page = visit(host().url, before=lambda page: page.add_init_script(listen))
    button(page, "Play now").click()
    page.wait_for_function("() => window.wasAsked")


def test_everything_moves_to_another_device_and_an_old_file_undoes_no_move(at_table, host, visit):
    page = at_table()
    button(page, "Take").click()
    expect(button(page, "Discard")).to_have_count(4)
    page.goto(page.url.replace("/t/BBBBBB", "/games"))
    with page.expect_download() as download:
        button(page, "Save everything").click()
    assert axe_faults(page) == []
    other = visit(f"{host().url}/games", games=[{"id": "CCCCCC/1", "outcome": "won"}])
    for discard in (True, False):
        load(other, download.value.path().read_bytes())
        expect(other.locator(".games li")).to_have_count(2)
        button(other, "Continue").click()
        if discard:
            button(other, "Discard the 4").click()
        expect(other.locator(".hand .card")).to_have_count(3)
        expect(other.locator(".score")).to_contain_text("30")
        other.go_back()


def test_a_file_of_version_1_opens_whole_however_it_was_saved_again(host, visit):
    text = json.dumps(json.loads(SAVED.read_bytes()), indent=2).replace("\n", "\r\n")
    page = visit(f"{host().url}/games")
    load(page, text.encode("utf-8-sig"))
    expect(page.locator(".games li b")).to_have_text(["Not finished", "You lost"])
    button(page, "Review").click()
    expect(page.get_by_role("heading", name="You made")).to_be_visible()
    page.go_back()
    button(page, "Continue").click()
    expect(page.locator(".score")).to_contain_text("21")
    page.goto(page.url.partition("#")[0] + "#/puzzles")
    expect(page.get_by_role("heading", name="your games")).to_be_visible()


def test_a_wrong_file_changes_nothing(host, visit):
    page, whole = visit(f"{host().url}/games"), SAVED.read_bytes()
    before = page.evaluate("JSON.stringify(localStorage)")
    for data, cause in [
        (b"", "wasn’t made by"),
        (whole[:-40], "damaged"),
        (b"[1, 2]", "wasn’t made by"),
        (whole.replace(b"KS", b"QS"), "damaged"),
        (whole.replace(b'"version":1,', b'"version":3,', 1), "later version"),
        (b"\x89PNG\xff", "wasn’t made by"),
    ]:
        load(page, data)
        expect(page.get_by_role("status")).to_contain_text(cause)
    assert page.evaluate("JSON.stringify(localStorage)") == before
    assert stored(page, "tables") == stored(page, "games") == []
