"""What a reader can make out on the page."""

from tests.browser.driving import resize


def cut_names(page):
    return page.locator(".name").evaluate_all(
        """(names) => names
          .filter((name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 4)
          .map((name) => name.textContent)"""
    )


def enlarge_text(page, size):
    """As the browser's own setting does. The page follows it when the window takes this size."""
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    resize(page, size)
