"""Starts WebKit and Firefox. Each yields `send(command, **parameters)`, in WebDriver's terms.

Playwright drives only its own builds of them, and Debian has no geckodriver.
"""

import json
import os
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager

from scripts.find_tools import find_firefox

PATIENCE = 60
# By Marionette's name for each command, its method and path over HTTP.
_ROUTES = {
    "Navigate": "POST url",
    "ExecuteScript": "POST execute/sync",
    "ElementClick": "POST element/{id}/click",
    "ElementClear": "POST element/{id}/clear",
    "ElementSendKeys": "POST element/{id}/value",
    "SetWindowRect": "POST window/rect",
    "TakeScreenshot": "GET screenshot",
}
_FIREFOX_PREFS = {
    "marionette.port": 0,
    # The server has a number for an address, so nothing that the tests need has to be looked up.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.unified": False,
}


class DriverError(Exception):
    """Its arguments are WebDriver's name for the error, and the message."""


@contextmanager
def webkit(home):
    port = _free_port()
    with (
        _screen(home) as display,
        _running(home, ["WebKitWebDriver", f"--port={port}"], DISPLAY=display, GDK_BACKEND="x11"),
    ):
        _once_up(home, lambda: _http("GET", f"http://127.0.0.1:{port}/status"))
        url = f"http://127.0.0.1:{port}/session"
        url += "/" + _http("POST", url, {"capabilities": {}})["sessionId"]

        def send(command, **parameters):
            method, path = _ROUTES[command].format(**parameters).split()
            return _http(method, f"{url}/{path}", parameters if method == "POST" else None)

        try:
            yield send
        finally:
            _http("DELETE", url)


@contextmanager
def firefox(home):
    """Over Marionette, which is built in: WebDriver's commands, each sent as `length:JSON`."""
    prefs = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _FIREFOX_PREFS.items())
    (home / "user.js").write_text("\n".join(prefs))
    call = [find_firefox(), "--headless", "--marionette", "--no-remote", "--profile", home]

    def connect():
        port = int((home / "MarionetteActivePort").read_text())
        return socket.create_connection(("127.0.0.1", port), PATIENCE)

    with (
        _running(home, call, MOZ_CRASHREPORTER_DISABLE="1"),
        _once_up(home, connect) as connection,
        connection.makefile("rb") as replies,
    ):

        def receive():
            length = b""
            while (digit := replies.read(1)).isdigit():
                length += digit
            return json.loads(replies.read(int(length)))

        def send(command, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = receive()
            if error:
                raise DriverError(error["error"], error["message"])
            return result.get("value", result)

        receive()  # Its greeting.
        send("NewSession")
        yield send


@contextmanager
def _running(home, call, stdout=None, **variables):
    """A program that keeps its files and its log in `home`, and knows of no proxy."""
    kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    with (home / "log").open("a") as log:
        environment = kept | {"HOME": str(home)} | variables
        with subprocess.Popen(call, stdout=stdout or log, stderr=log, env=environment) as process:
            try:
                yield process
            finally:
                process.terminate()


@contextmanager
def _screen(home):
    """WebKitGTK can't run without one."""
    call = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with _running(home, call, stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _once_up(home, attempt):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except (OSError, ValueError):
            assert time.monotonic() < deadline, (home / "log").read_text()
            time.sleep(0.1)


def _http(method, url, body=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"}, method=method)
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]
    except urllib.error.HTTPError as refusal:
        error = json.load(refusal)["value"]
        raise DriverError(error["error"], error["message"]) from None
