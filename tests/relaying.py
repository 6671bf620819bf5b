"""The site with relays, all on loopback: brokers, a listener in, and staged tables with guests."""

import json
import socket
import subprocess
import threading
from contextlib import ExitStack, suppress
from functools import cache

from scripts.find_tools import find_mosquitto
from scripts.site.run import local_broker
from tests.hosting import StaticHost
from tests.serving import wait_until
from tests.staging import KEYS, TOKENS

SECRET = "5ec2e7" * 5 + "00"
_IDENTITIES = """import("./src/thirtyone/web/js/protocol/sealing.js").then(async ({ newIdentity }) =>
  console.log(JSON.stringify(await Promise.all([1, 2, 3, 4].map(newIdentity)))))"""
_STAGE = """async ([module, keys, isLeader]) => {
  const { acceptInvitation, invitationIn, invitationPath } = await import(module);
  const { changeKeys, tableKeys } = await import(module.replace("relay/invitations", "storage/keys"));
  const { commit } = await import(module.replace("relay/invitations", "storage/mirror"));
  const leaders = { ...keys, code: "BBBBBB", role: "leader" };
  tableKeys.hold("BBBBBB", leaders);
  const path = invitationPath("BBBBBB");
  tableKeys.hold("BBBBBB", undefined);
  if (isLeader) await commit(tableKeys.change("BBBBBB", () => leaders));
  else if (keys.own && (await acceptInvitation(path)))
    await changeKeys(invitationIn(path).code, () => ({ own: keys.own }));
  return path;
}"""


@cache
def identities():
    """By token. The first is the host's."""
    made = json.loads(subprocess.check_output(["node", "-e", _IDENTITIES]))
    return dict(zip(TOKENS, made, strict=True))


class Aedes:
    """The broker of `make site-run`."""

    def __init__(self):
        self.url, self._running = "ws://127.0.0.1:0", ExitStack()
        self.start()

    def start(self):
        self.url = self._running.enter_context(local_broker(int(self.url.rpartition(":")[2])))

    def kill(self):
        self._running.close()


class Mosquitto:
    def __init__(self, folder, password=None):
        with (
            socket.create_server(("127.0.0.1", 0)) as a,
            socket.create_server(("127.0.0.1", 0)) as b,
        ):
            self.port, self._web_port = a.getsockname()[1], b.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self._web_port}"
        self._settings = folder / f"mosquitto-{self.port}.conf"
        lines = [
            "user root",
            "set_tcp_nodelay true",
            f"allow_anonymous {str(not password).lower()}",
        ]
        if password:
            users = folder / "users"
            subprocess.run(["mosquitto_passwd", "-c", "-b", users, "family", password], check=True)
            lines.append(f"password_file {users}")
        lines += [f"listener {self.port} 127.0.0.1", f"listener {self._web_port} 127.0.0.1"]
        self._settings.write_text("\n".join([*lines, "protocol websockets", "socket_domain ipv4"]))
        self.start()

    def start(self):
        command = [find_mosquitto(), "-c", self._settings]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)

        def is_listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", self._web_port)) == 0

        wait_until(is_listening)

    def kill(self):
        self._process.kill()
        self._process.wait()


class Stranger:
    """Someone with no link, who hears all that a Mosquitto carries, and can say anything."""

    def __init__(self, broker):
        self.heard = []
        self._socket = socket.create_connection(("127.0.0.1", broker.port))
        self._reader = self._socket.makefile("rb")
        self._send(0x10, _text("MQTT") + b"\4\2\0\0" + _text(""))
        self._read()
        self._send(0x82, b"\0\1" + _text("#") + b"\0")
        self._read()
        threading.Thread(target=self._listen, daemon=True).start()

    def say(self, topic, packet, retain=False):
        self._send(0x30 | retain, _text(topic) + packet)

    def _send(self, kind, body):
        size, head = len(body), [kind]
        while size > 127:
            head.append(size & 127 | 128)
            size >>= 7
        self._socket.sendall(bytes([*head, size]) + body)

    def _read(self):
        self._reader.read(1)
        size, shift = 0, 0
        while (byte := self._reader.read(1)[0]) > 127:
            size, shift = size | (byte & 127) << shift, shift + 7
        return self._reader.read(size | byte << shift)

    def _listen(self):
        with self._socket, self._reader, suppress(IndexError, OSError):
            while body := self._read():
                end = 2 + int.from_bytes(body[:2])
                self.heard.append((body[2:end].decode(), body[end:]))


def _text(text):
    return len(text).to_bytes(2) + text.encode()


class SharedSite(StaticHost):
    """Its staged table is on the phone of the first token. Any other comes by the invitation."""

    def __init__(self, files, tables, brokers):
        self.brokers = brokers
        super().__init__(files, tables)

    def cut_off(self):
        for broker in self.brokers:
            broker.kill()

    def reconnect(self):
        for broker in self.brokers:
            broker.start()

    def kill(self):
        super().kill()
        self.cut_off()

    def stage(self, page, token, url=""):
        if not self.tables:
            return url
        host, *guests = identities().values()
        keys = {key: each["publicKey"][2:34] for key, each in zip(KEYS[1:], guests, strict=True)}
        if token == TOKENS[0]:
            super().stage(page, token, renamed=keys)
        else:
            page.goto(f"{self.origin}/blank.html")
        keys = {"founderKey": host["publicKey"], "secret": SECRET, "own": identities().get(token)}
        given = [self.module("relay/invitations.js"), keys]
        return url.replace("/t/BBBBBB", page.evaluate(_STAGE, [*given, token == TOKENS[0]]))
