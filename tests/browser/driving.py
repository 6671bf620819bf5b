"""Drives the page in a real Chromium."""

import json
import os
import re
import signal
import time
from contextlib import contextmanager
from pathlib import Path

from scripts.find_tools import find_chromium

HERE = Path(__file__).parent
AXE = HERE.parent.parent / "node_modules/axe-core/axe.min.js"
PHONE = (360, 640)
NO_OUTSIDE_TRAFFIC = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
]
NEVER_ASKS = "try { localStorage['thirtyone.asksFirst'] ??= 'false' } catch {}  // If blocked."
_READ_STORE = """(name) => new Promise((done) => {
  const opening = indexedDB.open("thirtyone");
  opening.onsuccess = () => {
    const reading = opening.result.transaction(name).objectStore(name).getAll();
    reading.onsuccess = () => done(reading.result);
    opening.result.close();
  };
})"""


def launch(playwright, *flags, find=find_chromium):
    return playwright.chromium.launch(executable_path=find(), args=[*NO_OUTSIDE_TRAFFIC, *flags])


def new_page(
    browser,
    size=PHONE,
    scale=1,
    reduced_motion="reduce",
    locale="en-US",
    saves_data=True,
    asks_first=False,
    **prefs,
):
    """A page in a browser of its own, whose localStorage starts out with `prefs`.

    They may be any that a release stored there, so games and a token reach the database too.
    A guest that `saves_data` fetches no Python, which spares most tests some seconds for each.
    Most tests play badly on purpose, so a poor move is asked about only if it `asks_first`.
    """
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        reduced_motion=reduced_motion,
        locale=locale,
    )
    context.set_default_timeout(20_000)
    if saves_data:
        context.add_init_script(
            "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
        )
    if not asks_first:
        context.add_init_script(NEVER_ASKS)
    if prefs:
        stored = {f"thirtyone.{key}": json.dumps(value) for key, value in prefs.items()}
        context.add_init_script(
            "if (location.host && !localStorage.isStaged)"
            f"  Object.assign(localStorage, {json.dumps(stored)}, {{ isStaged: true }})"
        )
    return context.new_page()


def stored(page, store):
    """The rows of one of the database's stores, as they are on the disk."""
    return page.evaluate(_READ_STORE, store)


def wait_until_stored(page, store, condition):
    deadline = time.monotonic() + 20
    while not condition(rows := stored(page, store)):
        assert time.monotonic() < deadline, rows
        page.wait_for_timeout(50)


def open_coach(page, screen):
    button(page, "Coach").click()
    button(page, screen).click()


def more_rules(page):
    page.get_by_role("button", name="More", exact=True).click()


def processes_of(browser, kind=""):
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return [each["id"] for each in found["processInfo"] if each["type"].startswith(kind)]


@contextmanager
def frozen(browser):
    """Its pages and their workers stand still, as those of a phone that has changed app do."""
    pages = processes_of(browser, "renderer")
    try:
        for process in pages:
            os.kill(process, signal.SIGSTOP)
        yield
    finally:
        for process in pages:
            os.kill(process, signal.SIGCONT)


def button(page, name):
    """By the start of its accessible name, as the interface promises."""
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def join(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    button(page, "Join").click()


def listen(page):
    page.add_init_script("window.spoken = []; speechSynthesis.speak = (it) => spoken.push(it.text)")


def said(page, words):
    page.wait_for_function("(words) => spoken.join(' ').includes(words)", arg=words)


def cards_of(page):
    return [card.get_attribute("aria-label") for card in page.locator(".hand .card").all()]


def pause(page):
    """End a gesture, so that the next tap is one of its own."""
    page.keyboard.press("Shift")


def tap_twice(control, once):
    """A double tap, whose second half lands `once` the page has changed, however long that takes."""
    page = control.page
    control.hover()
    box, devtools = control.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    began = time.time()

    def tap(at):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": at}
            devtools.send("Input.dispatchMouseEvent", spot | event)

    tap(began)
    once.wait_for()
    tap(began + 0.2)
    page.wait_for_timeout(300)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def text_size(part):
    return part.evaluate("part => parseFloat(getComputedStyle(part).fontSize)")


def settle(page):
    page.evaluate("Promise.allSettled(document.getAnimations().map(motion => motion.finished))")


def layout_faults(page):
    return page.evaluate((HERE / "layout-faults.js").read_text())


def axe_faults(page):
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run()")["violations"]
    return [
        (fault["id"], fault["nodes"][0]["html"], fault["nodes"][0]["failureSummary"])
        for fault in violations
    ]


def act_once(page):
    """Press the first button that moves the game on, if there is one. Knock when it can."""
    page.evaluate(
        """() => {
          const pick = (selector) => document.querySelector(selector);
          const next = pick(".play:not(.knocked) .knock") ?? pick(".tap:enabled")
            ?? pick(".skip:enabled")
            ?? [...document.querySelectorAll(".go")].find((b) => /^(Next round|See who won)$/.test(b.textContent));
          next?.click();
        }"""
    )


def play_until(outcome):
    deadline = time.monotonic() + 90
    while not outcome.count():
        assert time.monotonic() < deadline, outcome.page.inner_text("#app")
        act_once(outcome.page)
        outcome.page.wait_for_timeout(50)


def play_to_the_end(*pages, seconds=120):
    for _ in range(seconds * 20):
        if all(button(page, "Play again").count() for page in pages):
            return
        for page in pages:
            act_once(page)
        pages[0].wait_for_timeout(50)
    raise AssertionError("The game did not end")
