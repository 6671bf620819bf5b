import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import button, launch, new_page
from tests.serving import QUICK
from tests.staging import KEYS, TOKENS, table_around
from thirtyone.tables.state import State
from thirtyone.tables.table import Table

expect.set_options(timeout=20_000)
SEPARATE_TAPS = """let late = 0;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => (late += 1000) })"""


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def visit(browser, hosts):
    """Opens an address in a fresh browser. No page may throw, or ask for anything elsewhere."""
    pages, faults = [], []

    def note_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(url, before=None, clumsy=False, **options):
        page = new_page(browser, **options)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note_console)
        pages.append(page)
        # A script taps faster than any hand, so each of its taps is made a gesture of its own.
        if not clumsy:
            page.context.add_init_script(SEPARATE_TAPS)
        for host in hosts:
            if url.startswith(host.url):
                url = host.stage(page, options.get("token"), url)
        if before:
            before(page)
        page.goto(url)
        page.wait_for_selector("main:not(.waiting), main.waiting button")
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture
def seated(serve, visit):
    """A server, and a page for each person at a staged game."""

    def sit(game, people=2, prelude=QUICK, settings=None, **options):
        table = table_around(game, holders=KEYS[:people], **(settings or {}))
        server = serve(table, prelude=prelude)
        return server, *(
            visit(f"{server.url}/t/BBBBBB", token=token, **options) for token in TOKENS[:people]
        )

    return sit


@pytest.fixture
def lobby(serve, visit):
    """A page for each of these people, who have all joined. The first is the host."""

    def gather(*names):
        table = Table("BBBBBB", State(KEYS[0]))
        for name, key in zip(names, KEYS, strict=False):
            table.add_person(name, key)
        url = f"{serve(table).url}/t/BBBBBB"
        return [visit(url, token=token) for token in TOKENS[: len(names)]]

    return gather


@pytest.fixture
def scoring(serve, visit):
    """A server, and a page that keeps the score of a new game."""

    def start(names, **options):
        server = serve()
        page = visit(f"{server.url}/score", roster=names, **options)
        button(page, "Start").click()
        expect(page.locator(".news")).to_contain_text("deals first")
        return server, page

    return start
