"""Uses the page as a person would, in whichever browser `launching` started."""

import base64
import time

from tests.other_browsers.launching import PATIENCE, DriverError

# The page ignores a tap that might be the tail of the last one, so a tap may need repeating.
_TAP_AGAIN_AFTER = 1
# The page moved on between finding a control and touching it.
_MISSED = ("stale element reference", "element click intercepted", "element not interactable")
_FIND = """
const [selector, start] = arguments;
const name = (node) => node.getAttribute("aria-label") ?? (node.labels[0] ?? node).textContent;
const usable = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)];
return usable.find((node) => !node.disabled && name(node).trim().startsWith(start)) ?? null;
"""
_WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


class Page:
    def __init__(self, send):
        self._send = send

    def run(self, script, *arguments):
        return self._send("ExecuteScript", script=script, args=arguments)

    def open(self, url):
        self._send("Navigate", url=url)
        self.run(_WATCH)

    def close(self):
        """Leaves the page, and returns whatever it threw."""
        faults = self.run("return window.faults ?? []")
        self._send("Navigate", url="about:blank")
        return faults

    def resize(self, width, height):
        across, down = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._send("SetWindowRect", width=width + across, height=height + down)

    def screenshot(self):
        return base64.b64decode(self._send("TakeScreenshot", full=False))

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)"
        return self.run(script, selector)

    def labels(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((n) => n.ariaLabel)"
        return self.run(script, selector)

    def offers(self, name):
        """Whether there is an enabled button whose accessible name starts so."""
        return self._find("button", name) is not None

    def wait_for(self, outcome):
        deadline = time.monotonic() + PATIENCE
        while not (result := outcome()):
            assert time.monotonic() < deadline, f"The page is stuck at: {self.texts('#app')}"
            time.sleep(0.05)
        return result

    def fill(self, name, text):
        box = self.wait_for(lambda: self._find("input, textarea", name))
        self._send("ElementClear", id=box)
        self._send("ElementSendKeys", id=box, text=text)

    def press(self, name, until=None):
        """Taps a button until the outcome is seen: by default, that it is no longer on offer."""
        until = until or (lambda: not self.offers(name))
        self.wait_for(lambda: self.offers(name))
        due = 0

        def has_worked():
            nonlocal due
            if time.monotonic() >= due and self._tap(name):
                due = time.monotonic() + _TAP_AGAIN_AFTER
            return until()

        self.wait_for(has_worked)

    def _tap(self, name):
        button = self._find("button", name)
        try:
            if button:
                self._send("ElementClick", id=button)
        except DriverError as error:
            if error.args[0] not in _MISSED:
                raise
            return False
        return button is not None

    def _find(self, selector, name):
        reference = self.run(_FIND, selector, name)
        return reference and next(iter(reference.values()))
