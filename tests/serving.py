"""A real server in a process of its own, on loopback."""

import json
import os
import re
import subprocess
import sys
import time
import urllib.request

from thirtyone.words.catalogue import Phrase

SECOND_ADDRESS = "127.0.0.2"

# A second loopback address stands in for the home network, and no browser is opened.
_LAUNCHER = f"""
import sys, webbrowser
from thirtyone.cli import main
from thirtyone.server import network
network.home_address = lambda: "{SECOND_ADDRESS}"
webbrowser.open = lambda url: print("opened", url, flush=True)
{{prelude}}
sys.exit(main())
"""
# Seeded shuffles, and hardly any waiting.
QUICK = """
import itertools
from thirtyone.engine.source import CardSource
from thirtyone.tables import pace, presence
seeds, reseed = itertools.count(1), CardSource.reseed
CardSource.reseed = lambda self, seed: reseed(self, next(seeds))
pace.BOT_SPEED = 0.01
pace.NEXT_ROUND_WAIT = 0.4
presence.HOST_GRACE = 0.5
"""


class RunningServer:
    def __init__(self, data, *flags, command=("serve",), prelude=QUICK):
        self.data, self.port = data, 0
        self._prelude, self._arguments = prelude, [*command, *flags]
        self.log = data.parent / f"{data.name}.log"
        self.start()

    def start(self, prelude=None):
        launcher = _LAUNCHER.format(prelude=prelude or self._prelude)
        call = [sys.executable, "-c", launcher, *self._arguments]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*map(str, call), "--data", self.data, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            )
        self.said = ""
        while "Ctrl-C" not in self.said:
            line = self.process.stdout.readline()
            assert line, self.log.read_text()
            self.said += line
        self.port = int(re.findall(r"127\.0\.0\.1:(\d+)", self.said)[-1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.communicate()

    cut_off, reconnect = kill, start

    def ask(self, kind, token="a" * 32, headers=None, **question):
        """The status and the answer or, of a refusal, its words."""
        status, answer, _ = self.post(
            f"/api/{kind}", {"type": kind, **question}, X_Token=token, **(headers or {})
        )
        return status, str(Phrase(**answer["why"])) if status in (400, 429) else answer

    def post(self, path, body, **headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        return self.fetch(path, data, **headers)

    def fetch(self, path, data=None, **headers):
        """The status, the body (read as JSON if it is that) and the headers."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            response = opener.open(
                urllib.request.Request(self.url + path, data, headers), timeout=60
            )
        except urllib.error.HTTPError as error:
            response = error
        with response:
            body = response.read()
        is_json = "json" in response.headers.get("content-type", "")
        return response.status, json.loads(body) if is_json else body, response.headers


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
