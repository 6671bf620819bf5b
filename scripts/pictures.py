"""Takes the screenshots in docs/images, of the site with a relay on loopback: `make pictures`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.driving import button, join, launch, new_page, pause, settle, wait_until_stored
from tests.hosting import site_files
from tests.relaying import Aedes, SharedSite
from tests.staging import KEYS, TOKENS, table_around
from thirtyone import Game
from thirtyone.tables.table import Table

IMAGES = Path(__file__).parent.parent / "docs/images"
PHONE, LAPTOP = (375, 700), (1280, 760)
MOVES = "take, discard 2S, draw, discard 3S, draw, discard 5D, draw, discard 8H, draw, discard 9H"
SEEDED_SHUFFLES = """
from thirtyone.engine.source import CardSource
reseed = CardSource.reseed
CardSource.reseed = lambda self, seed: reseed(self, 1)
"""


@contextmanager
def site_with(*tables: Table) -> Iterator[SharedSite]:
    broker = Aedes()
    files = site_files(SEEDED_SHUFFLES, relay=broker.url)
    del files["service-worker.js"]
    site = SharedSite(files, tables, [broker])
    try:
        yield site
    finally:
        site.kill()


def sit(browser: Browser, site: SharedSite, token: str, size: tuple[int, int] = PHONE) -> Page:
    page = new_page(browser, size, token=token)
    page.goto(site.stage(page, token, f"{site.url}/t/BBBBBB"))
    return page


def press(page: Page, name: str) -> None:
    pause(page)
    button(page, name).click()


def take(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    settle(page)
    page.screenshot(path=IMAGES / f"{name}.png")


def against_bots(browser: Browser) -> None:
    game = Game(["Ann", "Bruno", "Lily", "Truffle"], dealer=0)
    game.deal(hands=["AS KS QS", "2C 3C 4C", "AD KD QD", "5C 6C 7C"], upcard="2H")
    game.deal(hands=["AS KS QS", "AH KH QH", "2D 3D 4D", "5C 6C 7C"], upcard="2H")
    hands = ["AH KH QC", "2C 8C 5D", "JS 4S 8H", "10D 3D 2S"]
    game.deal(hands=hands, upcard="9D", stock="3S 7C 6S 9H")
    for move in MOVES.split(","):
        game.play(move)
    with site_with(table_around(game)) as site, (ann := sit(browser, site, TOKENS[0], LAPTOP)):
        expect(button(ann, "Knock")).to_be_enabled()
        take(ann, "table")


def inviting(browser: Browser) -> None:
    with site_with() as site, new_page(browser, PHONE) as ann, new_page(browser, PHONE) as bo:
        ann.goto(site.url)
        button(ann, "Play now").wait_for()
        expect(ann.get_by_role("progressbar")).to_have_count(0)
        take(ann, "home")
        press(ann, "Play with friends")
        join(ann, "Ann")
        expect(ann.locator(".players .name")).to_have_text(["Ann"])
        bo.goto(ann.locator(".address").inner_text())
        expect(bo.locator(".players .name")).to_have_text(["Ann"])
        bo.get_by_role("textbox", name="Your name").fill("Bo")
        take(bo, "join")
        take(ann, "invite")


def among_friends(browser: Browser) -> None:
    game = Game(["Ann", "Bo", "Cy"], dealer=0)
    game.deal(hands=["JS 9S 8H", "KH 7H 3C", "8D 6D 2S"], upcard="9H")
    with site_with(table_around(game, holders=KEYS[:3])) as site:
        ann, bo, cy = (sit(browser, site, token) for token in TOKENS[:3])
        for page in (bo, cy):
            wait_until_stored(page, "replicas", lambda rows: rows and rows[0]["chain"])
        expect(bo.get_by_role("img", name="Away")).to_have_count(0)
        take(bo, "turn")
        press(bo, "Take")
        button(bo, "Discard the 3 of clubs").wait_for()
        take(bo, "discard")
        press(bo, "Discard the 3 of clubs")
        press(cy, "Knock")
        for page, card in ((ann, "8 of hearts"), (bo, "7 of hearts")):
            press(page, "Take")
            press(page, f"Discard the {card}")
        expect(button(bo, "Next round")).to_be_enabled()
        take(bo, "reveal")
        for page in (ann, bo, cy):
            press(page, "Next round")
        expect(bo.get_by_text("Round 2").first).to_be_visible()
        ann.close()
        button(bo, "Go on without").wait_for(timeout=60_000)
        take(bo, "go-on")


if __name__ == "__main__":
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        for scene in (against_bots, inviting, among_friends):
            with launch(playwright) as chromium:
                scene(chromium)
