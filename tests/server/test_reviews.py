"""Long reviews share one thread. An endless one, of seat 1, stands in for a long one."""

import base64
import json
import socket

import pytest

from tests.games import knock_and_show, stacked
from tests.serving import wait_until
from thirtyone import record

ENDLESS = """
import sys, time
from thirtyone.tables import coaching
review = coaching.review_in_steps
def endless():
    try:
        print("begun", file=sys.stderr, flush=True)
        while True:
            yield time.sleep(0.001)
    finally:
        print("dropped", file=sys.stderr, flush=True)
coaching.review_in_steps = lambda game, seats, marked: endless() if seats == [1] else review(game, seats, marked)
"""


def short_record():
    game = stacked("AS KS 4H", "9D 8D 2H")
    knock_and_show(game)
    return base64.b64encode(record.dumps(game).encode()).decode()


@pytest.fixture
def busy(serve):
    server = serve(prelude=ENDLESS)
    with socket.create_connection(("127.0.0.1", server.port)) as asker:
        body = json.dumps({"type": "review", "record": short_record(), "seat": 1})
        head = f"Host: localhost\r\nX-Token: {'a' * 32}\r\nContent-Length: {len(body)}"
        asker.sendall(f"POST /api/review HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        wait_until(lambda: "begun" in server.log.read_text())
        yield server, asker


def test_reviews_take_turns_and_one_that_nobody_awaits_is_dropped(busy):
    server, asker = busy
    assert server.ask("review", record=short_record(), seat=0)[0] == 200
    assert "dropped" not in server.log.read_text()
    asker.close()
    wait_until(lambda: "dropped" in server.log.read_text())


def test_a_review_does_not_hold_up_a_server_that_is_stopping(busy):
    server, asker = busy
    server.process.terminate()
    server.process.communicate(timeout=20)
    assert server.process.returncode == 0
    assert b"refused.stopping" in asker.makefile("rb").read()
