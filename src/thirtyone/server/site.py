"""Where this server can be reached, and so which links it offers and which requests it trusts."""

import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from thirtyone.engine.text import BadInput
from thirtyone.server.network import is_loopback


@dataclass
class Site:
    public_url: str | None = None
    shared_url: str | None = None
    """The address for links, if there is one that another device can reach."""
    open_to_home: Callable[[], Awaitable[None]] | None = None
    """Set where the person at this computer may open the server to the home network."""
    names: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        machine = socket.gethostname().lower()
        self.names |= {"localhost", machine, f"{machine}.local"}
        if self.public_url:
            self.shared_url = self.public_url
            self.names.add(_host_name(urlsplit(self.public_url).netloc))

    def trusts(self, host: str, origin: str | None) -> bool:
        """A name that isn't ours may be another site's, pointed at this machine."""
        name = _host_name(host)
        if name not in self.names and not _is_address(name):
            return False
        ours = (f"http://{host}".lower(), f"https://{host}".lower(), self.public_url)
        return origin is None or origin.lower() in ours

    def may_open_to_home(self, request: HTTPConnection) -> bool:
        is_here = request.client is not None and is_loopback(request.client.host)
        return is_here and self.open_to_home is not None and self.shared_url is None


def checked_public_url(url: str) -> str:
    """The address as a browser would name it in `Origin`."""
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    if not name or parts.scheme not in ("http", "https"):
        raise BadInput("--public-url must be an address like https://cards.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise BadInput(
            "--public-url can't have a path: give the game a host name or port of its own."
        )
    host = f"[{name}]" if ":" in name else name
    if port not in (None, {"http": 80, "https": 443}[parts.scheme]):
        host += f":{port}"
    return f"{parts.scheme}://{host}"


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
