"""Friends from the link, in Chromium and over Mosquitto on loopback. It needs `make test-browsers`' tools.

Name the parts to run, or none for all.
"""

import os
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))
from benchmarks.earlier import site_of
from scripts.find_tools import find_chromium
from tests.browser.driving import (
    NO_OUTSIDE_TRAFFIC,
    act_once,
    button,
    frozen,
    join,
    launch,
    new_page,
    processes_of,
    stored,
)
from tests.hosting import site_files
from tests.relaying import Mosquitto, SharedSite, Stranger
from tests.serving import RunningServer

RUNS = 7
WATCH = """window.bytes = window.publishes = 0;
new MutationObserver(() => {
  if (document.querySelector(".sit-down")) window.lobbyAt ??= performance.now();
  if (window.tappedAt && document.querySelector(".hand > :nth-child(4) .card")) {
    taps.push(performance.now() - tappedAt);
    [window.tappedAt, window.answeredAt] = [0, Date.now()];
  }
}).observe(document, { childList: true, subtree: true });
window.taps = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => (bytes += data.byteLength ?? 0));
  }
  send(data) {
    bytes += data.byteLength ?? 0;
    publishes += new Uint8Array(data.buffer ?? data)[data.byteOffset ?? 0] === 0x30;
    super.send(data);
  }
};
// It draws, keeps its suit, and knocks at 26.
window.move = () => {
  const find = (selector) => document.querySelector(selector);
  const score = parseInt(find(".score b")?.textContent);
  const control = find(".hand .tap:enabled:not(.counts)") ?? find(".hand .tap:enabled")
    ?? (score >= 26 && find(".play:not(.knocked) .stock:enabled") ? find(".knock") : find(".stock:enabled"))
    ?? [...document.querySelectorAll(".go")].find((go) => /Next round|See who/.test(go.textContent));
  if (control?.matches(".stock")) window.tappedAt ||= performance.now();
  control?.click();
  return Boolean(find(".finale"));
};"""
FETCHED = "performance.getEntries().filter((e) => e.startTime < lobbyAt).reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"


RELEASE = "c17e37f"
# Each snapshot is stored as the last view, so this times the first and the last once the host is out.
ROUND_ENDS = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...row) {
  const game = this.name === "views" && row[0].snapshot?.table.game;
  if (game && game.pennies[0] === null) {
    window.endedAt ??= Date.now();
    window.backAt = Date.now();
  }
  return put.apply(this, row);
}; 0"""


def opened(browser: Browser, url: str, saves_data: bool = True) -> Page:
    page = new_page(browser, saves_data=saves_data)
    page.add_init_script(WATCH)
    page.goto(url)
    return page


def hosting(browser: Browser, url: str) -> Page:
    host = opened(browser, url)
    button(host, "Play with friends").click()
    join(host, "Ann")
    host.wait_for_selector(".players li")
    host.wait_for_timeout(1000)
    return host


def in_play(host: Page, browser: Browser, count: int, saves_data: bool = True) -> list[Page]:
    guests = [opened(browser, host.url, saves_data) for _ in range(count)]
    for number, guest in enumerate(guests):
        join(guest, f"Guest {number}")
    host.get_by_text(f"Guest {count - 1}").wait_for()
    button(host, "Start").click()
    return guests


def first_visit(host: Page, browser: Browser, site: SharedSite) -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = RunningServer(Path(folder, "data"), prelude="")
        try:
            links = {"served": hosting(browser, server.url).url, "by relay": host.url}
            runs: dict[str, list[tuple[float, int]]] = {name: [] for name in links}
            for name in [*links] * RUNS:
                guest = opened(browser, links[name])
                guest.wait_for_function("() => window.lobbyAt", polling=100)
                runs[name].append((guest.evaluate("lobbyAt"), guest.evaluate(FETCHED)))
                guest.context.close()
        finally:
            server.kill()
    times = {name: median(took for took, _ in found) for name, found in runs.items()}
    for name, found in runs.items():
        print(
            f"From the link to the lobby, {name}: {times[name]:.0f} ms, {found[-1][1] / 1000:.0f} KB"
        )
    print(f"That is {times['by relay'] / times['served']:.2f} times as long")


def taps(host: Page, browser: Browser, site: SharedSite) -> None:
    """The seven other guests draw their screens with whatever time is left, as on phones of their own."""
    timed = opened(browser, host.url)
    join(timed, "Timed")
    with closing(
        browser.browser_type.launch(executable_path=find_chromium(), args=NO_OUTSIDE_TRAFFIC)
    ) as crowd:
        others = in_play(host, crowd, 7)
        for process in processes_of(crowd):
            for thread in Path(f"/proc/{process}/task").glob("*"):
                os.setpriority(os.PRIO_PROCESS, int(thread.name), 19)
        while len(times := timed.evaluate("taps")) < 9:
            for page in (host, *others):
                page.evaluate("move()")
            if timed.locator(".play.mine, .reveal .go").count():
                timed.wait_for_timeout(1000)
                timed.evaluate("move()")
                timed.wait_for_timeout(400)
    stranger, echoes = Stranger(site.brokers[0]), []
    for _ in range(21):
        start, before = time.perf_counter(), len(stranger.heard)
        stranger.say("echo", b"echo")
        while len(stranger.heard) == before:
            time.sleep(0)
        echoes.append(1000 * (time.perf_counter() - start))
    print(
        f"A tap to its answer, with eight guests: {median(times):.0f} ms, and "
        f"{quantiles(times, n=10)[-1]:.0f} at the 90th percentile. "
        f"Of that, the relay's two trips are {2 * median(echoes):.1f} ms"
    )


def traffic(host: Page, browser: Browser, site: SharedSite) -> None:
    pages = [host, *in_play(host, browser, 3)]
    while not all([page.evaluate("move()") for page in pages]):  # noqa: C419
        host.wait_for_timeout(60)
    host.wait_for_timeout(4000)
    game = [page.evaluate("bytes") for page in pages]
    moves = stored(host, "views")[0]["snapshot"]["table"]["version"]
    host.wait_for_timeout(30_000)
    print(
        f"A game of four over two relays, {moves} moves and deals: {game[0] / 1000:.0f} KB at the "
        f"host, and {max(game[1:]) / 1000:.0f} KB at a guest. "
        f"At rest, {(host.evaluate('bytes') - game[0]) / 30:.0f} bytes a second at the host"
    )


def waking(host: Page, browser: Browser, site: SharedSite) -> None:
    """The host sleeps until its guest has given it up, and loses its sockets meanwhile."""
    [guest] = in_play(host, browser, 1)
    times = []
    while len(times) < 3:
        guest.wait_for_timeout(300)
        if not button(guest, "Draw").count() or not button(guest, "Draw").is_enabled():
            host.evaluate("move()")
            guest.evaluate("document.querySelector('.stock:enabled') || move()")
            continue
        with frozen(host.context.browser):
            site.cut_off()
            site.reconnect()
            guest.evaluate("tappedAt = 1; document.querySelector('.stock').click()")
            guest.get_by_text("has gone quiet").wait_for()
        woke = time.time()
        guest.wait_for_function("() => !tappedAt")
        times.append(guest.evaluate("answeredAt") / 1000 - woke)
    print(f"Going on after the host wakes: {median(times):.2f} s, and {max(times):.2f} at worst")


def publishes(host: Page, browser: Browser, site: SharedSite) -> None:
    """Beside release 1.2. Everyone moves at the bots' normal pace."""
    now, before = site.files, site_of(RELEASE, " ".join(broker.url for broker in site.brokers))
    del before["service-worker.js"]
    for name, site.files in (("Release 1.2", before), ("Now", now)):
        for count in (1, 5):
            leader = hosting(browser, site.url)
            pages = [leader, *in_play(leader, browser, count)]
            leader.wait_for_timeout(4000)
            first, moves = leader.evaluate("publishes"), 0
            while moves < 30 and not leader.locator(".finale, .reveal").count():
                for page in pages:
                    if page.locator(".play.mine").count():
                        page.evaluate(
                            "document.querySelector('.hand .tap:enabled, .stock:enabled')?.click()"
                        )
                        moves += 1
                        break
                leader.wait_for_timeout(700)
            each = (leader.evaluate("publishes") - first) / len(site.brokers) / moves
            print(f"{name}, with {count} guests: {each:.1f} publishes a move at each relay")
            for page in pages:
                page.context.close()


def moving(host: Page, browser: Browser, site: SharedSite) -> None:
    """The host knocks at once until she is out. Then the next phone to run the table vanishes."""
    guests = in_play(host, browser, 3, saves_data=False)
    host.wait_for_timeout(15_000)  # For the guests to fetch Python.
    for guest in guests:
        guest.evaluate(ROUND_ENDS)
    while stored(host, "keys")[0]["role"] == "leader":
        if (
            not host.locator(".reveal").count()
            or stored(host, "views")[0]["snapshot"]["table"]["game"]["pennies"][0] is not None
        ):
            act_once(host)
            for guest in guests:
                guest.evaluate("move()")
        host.wait_for_timeout(100)
    host.wait_for_timeout(5000)
    took = max(guest.evaluate("backAt - endedAt") for guest in guests) / 1000
    print(f"A planned move, from the round's end until every guest is back: {took:.1f} s")
    host.close()
    [leader] = [guest for guest in guests if stored(guest, "keys")[0]["role"] == "leader"]
    one, other = (guest for guest in guests if guest is not leader)
    leader.close()
    button(one, "Go on without").wait_for(timeout=40_000)
    tapped = time.time()
    button(one, "Go on without").click()
    for page, who in ((one, "whoever tapped"), (other, "another guest")):
        page.locator(".play .hand .card").first.wait_for()
        print(
            f"From the tap on Go on without to new cards, for {who}: {time.time() - tapped:.1f} s"
        )


def main() -> None:
    measures = (first_visit, taps, traffic, waking, publishes, moving)
    parts = {part.__name__: part for part in measures}
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        playwright = running.enter_context(sync_playwright())
        brokers = [Mosquitto(folder), Mosquitto(folder)]
        files = site_files(relay=" ".join(broker.url for broker in brokers))
        del files["service-worker.js"]
        site = SharedSite(files, (), brokers)
        site.compresses = True
        running.callback(site.kill)
        for name in sys.argv[1:] or parts:
            with closing(launch(playwright)) as hosts, closing(launch(playwright)) as guests:
                parts[name](hosting(hosts, site.url), guests, site)


if __name__ == "__main__":
    main()
