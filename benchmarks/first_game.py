"""A first visit to the site on a slow line, beside an earlier release. It needs `make tools`.

A browser that has never seen the site opens the home page, and presses Play now at once.
"""

import argparse
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))
from benchmarks.earlier import site_of
from tests.browser.driving import launch, new_page
from tests.hosting import FOLDER, StaticHost, site_files, zipped

RELEASE, TARGET = "c17e37f", 0.75
BYTES_A_SECOND, PIECE = 10e6 / 8, 8192
# A published site names a relay. A game alone never calls it, so none is running.
RELAY = "ws://127.0.0.1:3133"
PLAY_AT_ONCE = """window.seen = {};
new MutationObserver(() => {
  const play = document.querySelector(".first");
  if (play && !seen.home) {
    seen.home = performance.now();
    setTimeout(() => play.click());
  }
  if (document.querySelector(".hand .card")) seen.cards ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""


class SlowHost(StaticHost):
    """It gzips and allows caching as GitHub Pages does, and all its answers share one line."""

    compresses = True

    def __init__(self, files: dict[str, bytes], round_trip: float) -> None:
        super().__init__(files)
        self.round_trip = round_trip
        self.sent: list[tuple[float, int]] = []
        self._line, self._free_at = threading.Lock(), 0.0
        for data in files.values():
            zipped(data)  # Now, so that no visit waits for it.

    def send(self, handler: BaseHTTPRequestHandler, body: bytes) -> None:
        time.sleep(self.round_trip)
        handler.send_header("Cache-Control", "max-age=600")
        handler.end_headers()
        ready_at = time.time()
        for start in range(0, len(body), PIECE):
            piece = body[start : start + PIECE]
            # Time is booked from when the piece was due, so a thread that wakes late loses none.
            with self._line:
                self._free_at = max(self._free_at, ready_at) + len(piece) / BYTES_A_SECOND
                ready_at = self._free_at
            time.sleep(max(0, ready_at - time.time()))
            handler.wfile.write(piece)
            self.sent.append((ready_at, len(piece)))


class Visit(NamedTuple):
    home: float
    cards: float
    megabytes: float


def first_visit(playwright: Playwright, host: SlowHost) -> Visit:
    """In a new browser, so that no compiled code is left from the visit before."""
    browser = launch(playwright)
    page = new_page(browser, saves_data=False)
    page.add_init_script(PLAY_AT_ONCE)
    host.sent.clear()
    page.goto(f"{host.origin}{FOLDER}", wait_until="commit")
    page.wait_for_function("() => window.seen?.cards", polling=250, timeout=60_000)
    opened, home, cards = page.evaluate("[performance.timeOrigin, seen.home, seen.cards]")
    browser.close()
    sent = sum(size for moment, size in host.sent if moment * 1000 <= opened + cards)
    return Visit(home / 1000, cards / 1000, sent / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--round-trip", type=float, default=0, help="in ms, added to each answer")
    options = parser.parse_args()
    sites = {"This checkout": site_files(relay=RELAY), RELEASE: site_of(RELEASE, RELAY)}
    hosts = [SlowHost(files, options.round_trip / 1000) for files in sites.values()]
    with sync_playwright() as playwright:
        runs = [[first_visit(playwright, host) for host in hosts] for _ in range(options.runs)]
    times = []
    for name, visits in zip(sites, zip(*runs, strict=True), strict=True):
        home, cards, megabytes = map(median, zip(*visits, strict=True))
        each = sorted(visit.cards for visit in visits)
        print(
            f"{name:14} home page {home:.2f} s, first cards {cards:.2f} s "
            f"({each[0]:.2f} to {each[-1]:.2f}), {megabytes:.2f} MB sent by then"
        )
        times.append(cards)
    print(f"The first cards take {times[0] / times[1]:.2f} of the time. The target is {TARGET}.")


if __name__ == "__main__":
    main()
