"""The site in Chromium, beside the served page and a stock start of Pyodide. It needs `make tools`."""

import gzip
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))
from scripts.site.build import PYODIDE
from tests.browser.driving import button, launch, new_page
from tests.hosting import FOLDER, StaticHost, site_files
from tests.serving import RunningServer
from tests.staging import TOKENS, game_at, table_around

RUNS = 7
NAMES = ["Ann", "Bo", "Cy", "Di"]
STOCK = {
    "stock.html": b"<script>new Worker('stock.js', {type: 'module'}).onmessage = () => "
    b"document.documentElement.append(document.createElement('hr'))</script>",
    "stock.js": b"import {loadPyodide} from './pyodide.mjs'; await loadPyodide(); postMessage(0)",
}
# Milliseconds from the page's opening until something is first on it; and its long tasks.
WATCH = """window.seen = {}; window.blocked = [];
new MutationObserver(() => {
  for (const what of [".first", ".hand .card", "hr", ".habit", ".games"])
    if (document.querySelector(what)) seen[what] ??= performance.now();
}).observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => blocked.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });"""
TAP = """async ([control, outcome]) => {
  const start = performance.now();
  document.querySelector(control).click();
  while (!document.querySelector(outcome)) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}"""


def opening(page: Page, url: str, selector: str) -> float:
    """In a new tab of the same browser, which for the site means a new start of Python."""
    tab = page.context.new_page()
    tab.add_init_script(WATCH)
    tab.goto(url)
    took = tab.wait_for_function("what => seen[what]", arg=selector, polling=50).json_value()
    tab.close()
    return float(took)


def starts(page: Page, site: StaticHost, stock: StaticHost, server: RunningServer) -> None:
    addresses = {
        "The served home page": (server.url, ".first"),
        "The site's home page": (site.url, ".first"),
        "A stock start of Pyodide": (f"{stock.origin}{FOLDER}stock.html", "hr"),
        "A return visit, to cards on the table": (f"{site.url}/t/BBBBBB", ".hand .card"),
    }
    runs = [[opening(page, *each) for each in addresses.values()] for _ in range(RUNS + 1)][1:]
    medians = [median(times) for times in zip(*runs, strict=True)]
    for name, took in zip(addresses, medians, strict=True):
        print(f"{name:40} {took:6.0f} ms")
    print(f"A return visit takes {medians[3] / medians[2]:.2f} of a stock start")


def answers(page: Page, site: StaticHost) -> None:
    page.add_init_script(WATCH)
    page.goto(f"{site.url}/t/BBBBBB")
    times: dict[str, list[float]] = {"A hint": [], "A tap on the stock": [], "A review": []}
    for table in site.tables[1:]:
        page.goto(f"{site.url}/t/{table.code}")
        if table.game.winner is None:
            button(page, "Draw").hover()
            page.wait_for_timeout(700)
            times["A hint"].append(page.evaluate(TAP, [".hint", ".advice"]))
            page.wait_for_timeout(700)
            times["A tap on the stock"].append(
                page.evaluate(TAP, [".cloth .tap", ".hand > :nth-child(4) .card"])
            )
        else:
            page.wait_for_timeout(2500)  # The page has a finished game rated, by itself.
            times["A review"].append(page.evaluate(TAP, [".finale .button:has(svg)", ".reviewed"]))
    for name, found in times.items():
        worst = quantiles(found, n=10, method="inclusive")[-1]
        print(f"{name:40} {median(found):6.0f} ms, {worst:.0f} at the 90th percentile")
    print("Tasks of over 50 ms on the page's thread:", page.evaluate("blocked"))


def main() -> None:
    files = site_files()
    sent = sum(len(gzip.compress(data)) for data in files.values())
    print(f"The first visit, all files, gzipped: {sent / 1e6:.1f} MB")
    moments = ["turn"] * 11 + ["end"] * 5
    tables = [
        table_around(game_at(moment, NAMES), code * 6, bot="expert")
        for moment, code in zip(moments, "BCDFGHJKLMNPQRST", strict=True)
    ]
    site = StaticHost(files, tables)
    stock = StaticHost(STOCK | {path.name: path.read_bytes() for path in PYODIDE.glob("p*.*")})
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = RunningServer(Path(folder, "data"), prelude="")
        try:
            page = new_page(launch(playwright))
            site.stage(page, TOKENS[0])
            page.goto(site.url)
            page.wait_for_function("() => navigator.serviceWorker.controller")
            page.goto("about:blank")
            starts(page, site, stock, server)
            answers(page, site)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
