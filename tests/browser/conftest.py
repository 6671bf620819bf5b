import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import launch, new_page

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens an address in a fresh browser. No page may throw, or ask for anything elsewhere."""
    pages, faults = [], []

    def note_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(url, before=None, **options):
        page = new_page(browser, **options)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note_console)
        pages.append(page)
        if before:
            before(page)
        page.goto(url)
        page.wait_for_selector("main:not(.waiting), main.waiting button")
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert faults == []
