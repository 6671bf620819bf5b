"""The page never just spins, and says where friends can play."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from scripts.site.friends import server_address
from tests.browser.driving import axe_faults, button


def test_the_home_page_does_not_wait_for_python_and_a_player_sees_its_progress(host, visit):
    held = []
    page = visit(
        host().url,
        before=lambda page: page.context.route("**/game.bin", lambda route: held.append(route)),
    )
    button(page, "Play now").click()
    if not held:
        page.context.wait_for_event("request", lambda request: request.url.endswith("game.bin"))
    expect(page.locator(".starting")).to_contain_text(re.compile(r"just this once: [5-9]\d"))
    assert axe_faults(page) == []
    held[0].continue_()
    expect(page.locator(".hand .card")).to_have_count(3)
    expect(page.locator(".starting")).to_have_count(0)


def test_the_tables_screen_is_fetched_before_python_has_started(host, visit):
    page = visit(host().url, before=lambda page: page.context.route("**/*.bin", lambda _: None))
    with page.expect_request("**/screens/table/play.js"):
        button(page, "Play now").click()


def test_a_browser_without_webassembly_is_told(host, visit):
    page = visit(host().url, before=lambda page: page.add_init_script("delete window.WebAssembly"))
    expect(page.get_by_text("The game needs WebAssembly")).to_be_visible()
    expect(button(page, "Try again")).to_be_visible()


@pytest.mark.parametrize(
    ("ending", "body"),
    [
        *((name, None) for name in ("worker.js", "pyodide.js", "fzstd.js")),
        *product(["pyodide.bin", "python.bin", "game.bin"], [None, b"<p>Sign in to this Wi-Fi"]),
    ],
)
def test_a_failed_download_is_told_and_can_be_tried_again(host, visit, ending, body):
    site = host()
    whole = site.files
    site.files = whole | {name: body for name in whole if name.endswith(ending)}
    page = visit(site.url)
    expect(page.get_by_text("couldn’t be fetched")).to_be_visible()
    site.files = whole
    with page.expect_navigation():
        button(page, "Try again").click()
    button(page, "Play now").click()
    expect(page.locator(".hand .card")).to_have_count(3)


def test_a_worker_that_dies_without_a_word_is_noticed(host, visit):
    page = visit(host().url, before=lambda page: page.clock.install())
    button(page, "Play now").click()
    expect(button(page, "Draw")).to_be_enabled()
    page.workers[0].evaluate("setTimeout(close)")
    page.clock.run_for(15_000)
    expect(page.get_by_text("The game has stopped")).to_be_visible()
    button(page, "Try again").click()
    expect(page.get_by_text("The game has stopped")).to_have_count(0)
    button(page, "Draw").click()
    expect(button(page, "Discard")).to_have_count(4)


def test_with_no_server_the_friends_button_says_how_to_host(host, visit):
    page = visit(host().url)
    button(page, "Play with friends").click()
    expect(page.get_by_role("dialog")).to_contain_text("thirtyone serve --lan")


def test_with_a_server_the_friends_button_leads_to_a_table_there(host, run_server, visit):
    server = run_server()
    page = visit(host(server=server_address(f"{server.url}/")).url)
    button(page, "Play with friends").click()
    expect(page.get_by_role("textbox", name="Your name")).to_be_visible()
    assert page.url.startswith(f"{server.url}/t/")
