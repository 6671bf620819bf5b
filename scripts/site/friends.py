"""How a site's players reach their friends: by a server, by relays, or not at all."""

import hashlib
import re
from argparse import ArgumentTypeError
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from scripts.page_types import Protocol

PUBLIC_RELAYS = (
    "wss://test.mosquitto.org:8081/mqtt wss://broker.emqx.io:8084/mqtt "
    "wss://public:public@public.cloud.shiftr.io"  # On port 443, for networks that allow no other.
)
_PACKAGE = Path(__file__).parent.parent.parent / "src/thirtyone"
_LOOPBACK = re.compile(r"localhost|127(\.\d{1,3}){3}")
_HOST_AND_PORT = re.compile(r"[a-z0-9.-]+(:\d{1,5})?", re.I)

Relay = dict[str, str]


def _wire() -> str:
    """The protocol's version: builds with the same one can play together, whatever their sentences."""
    protocol = sorted((_PACKAGE / "web/js/protocol").iterdir())
    travelling = [
        _PACKAGE / "tables" / name for name in ("state.py", "moving.py", "arrangements.py")
    ]
    forms = "".join(file.read_text("utf-8") for file in protocol + travelling)
    return hashlib.sha256((forms + repr(Protocol().declared)).encode()).hexdigest()[:10]


class Friends(NamedTuple):
    server: str
    relays: list[Relay]
    wire: str = _wire()


def server_address(text: str) -> str:
    parts = urlsplit(text.strip())
    is_address = parts.scheme in ("http", "https") and parts.hostname
    if text and (not is_address or parts.path.strip("/") or parts.query or parts.fragment):
        raise ArgumentTypeError("SERVER must be like https://cards.example.org, with no path")
    return text and f"{parts.scheme}://{parts.netloc}"


def relays_in(text: str) -> list[Relay]:
    """`none` is for where an empty setting can't be given, as in a repository's variables."""
    named = {"public": PUBLIC_RELAYS.split(), "none": []}
    urls = [url for word in text.split() for url in named.get(word.lower(), [word.rstrip(",")])]
    return [_relay(url) for url in dict.fromkeys(urls)]


def _relay(url: str) -> Relay:
    scheme, _, rest = url.partition("://")
    login, _, place = rest.rpartition("@")
    host = place.partition("/")[0]
    is_safe = scheme == "wss" or (scheme == "ws" and _LOOPBACK.fullmatch(host.partition(":")[0]))
    if not is_safe or not _HOST_AND_PORT.fullmatch(host):
        raise ArgumentTypeError(
            "RELAY is public, or addresses like wss://name:password@relay.example.org:8884/mqtt "
            f"(ws:// only on loopback), not {f'{scheme}://{place}' if rest else scheme}"
        )
    name, _, password = login.partition(":")
    parts = {"url": f"{scheme}://{place}", "username": unquote(name), "password": unquote(password)}
    return {key: value for key, value in parts.items() if value}


def origins_of(relays: list[Relay]) -> list[str]:
    return ["{0.scheme}://{0.netloc}".format(urlsplit(relay["url"])) for relay in relays]
