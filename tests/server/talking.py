"""A page's side of a socket, without the page."""

import json
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosedOK
from websockets.sync.client import connect

from thirtyone.words.catalogue import Phrase


class Client:
    def __init__(self, server, token, code="BBBBBB", headers=None, **options):
        url = f"{server.url.replace('http', 'ws')}/t/{code}/socket"
        self._closing = ExitStack()
        options |= {"proxy": None, "additional_headers": headers, "close_timeout": 0.1}
        self.socket = self._closing.enter_context(connect(url, **options))
        # A server that is full refuses at once, without waiting to be greeted.
        with suppress(ConnectionClosedOK):
            self.socket.send(json.dumps({"type": "greeting", "token": token}))
        self.first = self.hear()

    def hear(self):
        """A refusal comes with its words."""
        message = json.loads(self.socket.recv(timeout=20))
        return message | {"why": str(Phrase(**message["why"]))} if "why" in message else message

    def ask(self, kind, **details):
        self.socket.send(json.dumps({"type": kind, **details}))
        return self.hear()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.close()


def greeting(server, token, code="BBBBBB", **options):
    with Client(server, token, code, **options) as client:
        return client.first
