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
const found = usable.find((node) => !node.disabled && name(node).trim().startsWith(start));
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
        return self.run(f"{_FIND} return Boolean(found);", "button", name)

    def wait_for(self, outcome):
        deadline = time.monotonic() + PATIENCE
        while not (result := outcome()):
            assert time.monotonic() < deadline, f"The page is stuck at: {self.texts('#app')}"
            time.sleep(0.05)
        return result

    def fill(self, name, text):
        self.wait_for(lambda: self._use("input, textarea", name, "ElementClear"))
        self.wait_for(lambda: self._use("input, textarea", name, "ElementSendKeys", text=text))

    def press(self, name, until=None):
        """Taps a button until the outcome is seen: by default, that it is no longer on offer."""
        until = until or (lambda: not self.offers(name))
        self.wait_for(lambda: self.offers(name))
        due = 0

        def has_worked():
            nonlocal due
            if time.monotonic() >= due and self._use("button", name, "ElementClick"):
                due = time.monotonic() + _TAP_AGAIN_AFTER
            return until()

        self.wait_for(has_worked)

    def _use(self, selector, name, command, **parameters):
        """Whether the control was there to be used."""
        try:
            reference = self.run(f"{_FIND} return found ?? null;", selector, name)
            if reference:
                self._send(command, id=next(iter(reference.values())), **parameters)
        except DriverError as error:
            if error.args[0] not in _MISSED:
                raise
            return False
        return bool(reference)
