"""A browser with 5,000 games stored, beside release 1.2 with none. It needs `make tools`."""

import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from earlier import ROOT, site_of
from playwright.sync_api import BrowserContext, Playwright, sync_playwright
from site_speed import opening

sys.path.insert(0, str(ROOT))
from scripts.find_tools import find_chromium
from tests.browser.driving import NO_OUTSIDE_TRAFFIC
from tests.hosting import StaticHost, site_files
from tests.staging import game_at, table_around
from thirtyone.coach.puzzles import judge_game
from thirtyone.coach.steps import finish
from thirtyone.standalone.door import OWN_KEY
from thirtyone.words.wire import encode

RELEASE, GAMES, RUNS = "c17e37f", 5000, 15
# Each game has a table, a record and a judgement of its own. One in twenty was left unfinished.
STORE = """async ([module, count, state, text, { judgement: judged, examples }]) => {
  const codes = Array.from({ length: count }, (_, n) => `Z${n}`);
  const isOpen = (n) => n % 20 === 0;
  const game = (code, n) => ({ id: `${code}/1`, at: n, level: "expert", players: 4, names: ["Bo", "Cy", "Di"],
    ...(!isOpen(n) && { outcome: "won", judged }) });
  const many = (puzzle, count) => Array.from({ length: count }, (_, round) => ({ ...puzzle, position: { ...puzzle.position, round } }));
  await (await import(module)).takeIn({
    prefs: {},
    tables: codes.map((code) => ({ code, state, game: 1 })),
    records: codes.map((code) => ({ code, game: 1, text })),
    games: codes.map(game),
    listings: [],
    practice: {
      waiting: many(Object.values(examples)[0], 60),
      solved: [],
      examples: Object.fromEntries(Object.entries(examples).map(([kind, one]) => [kind, many(one, 6)])),
    },
  });
  const { listings } = await import(module.replace("merging", "tables"));
  const listed = (code, at) => listings.change(code, () => ({ code, at, kind: "alone", doing: "playing", canGoOn: true }));
  await (await import(module.replace("merging", "mirror"))).commit(...codes.filter((_, n) => isOpen(n)).map(listed));
}"""


def returning(playwright: Playwright, profile: Path, site: StaticHost) -> BrowserContext:
    """A browser with a profile on the disk, which has been to the site before."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=NO_OUTSIDE_TRAFFIC
    )
    context.pages[0].goto(site.url)
    context.pages[0].wait_for_function("() => navigator.serviceWorker.controller")
    context.pages[0].goto(f"{site.origin}/blank.html")
    return context


def main() -> None:
    table = table_around(game_at("end", ["Ann", "Bo", "Cy", "Di"]), holders=[OWN_KEY], bot="expert")
    judged = json.loads(encode(finish(judge_game(table.game, 0, frozenset()))))
    before, now = StaticHost(site_of(RELEASE)), StaticHost(site_files())
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        empty = returning(playwright, Path(folder, "before"), before).pages[0]
        full = returning(playwright, Path(folder, "now"), now).pages[0]
        state = table.to_stored().state.decode()
        full.evaluate(STORE, [now.module("storage/merging.js"), GAMES, state, table.record, judged])
        openings = {
            "The home page of release 1.2, empty": (empty, before.url, ".first"),
            f"The home page, with {GAMES:,} games": (full, now.url, ".first"),
            f"My progress, with {GAMES:,} games": (full, f"{now.url}/progress", ".habit"),
            f"My games, with {GAMES:,} games": (full, f"{now.url}/games", ".games"),
        }
        runs = [[opening(*each) for each in openings.values()] for _ in range(RUNS + 1)][1:]
    medians = [median(times) for times in zip(*runs, strict=True)]
    for name, took in zip(openings, medians, strict=True):
        print(f"{name:40} {took:6.0f} ms")
    print(f"The home page takes {medians[1] / medians[0]:.2f} of the time")


if __name__ == "__main__":
    main()
