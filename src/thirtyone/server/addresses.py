"""Where this server can be reached, and so which links it offers and which requests it trusts."""

import socket
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from ipaddress import IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from thirtyone.engine.text import BadInput
from thirtyone.server.messages import Reach, TunnelShown
from thirtyone.server.network import is_loopback
from thirtyone.server.tunnel import Tunnel, find_cloudflared
from thirtyone.session.visitor import Visitor

_MARKS_OF_A_PROXY = ("forwarded", "x-forwarded-for", "x-real-ip", "cf-connecting-ip")


@dataclass
class Addresses:
    tunnel: Tunnel
    public_url: str | None = None
    shared_url: str | None = None
    """The lasting address for links, if there is one that another device can reach."""
    open_to_home: Callable[[], None] | None = None
    """Set where the person at this computer may open the server to the home network."""
    names: set[str] = field(default_factory=set)
    watchers: set[Callable[[], None]] = field(default_factory=set)
    """Each is called when a page would be told something new."""

    def __post_init__(self) -> None:
        machine = socket.gethostname().lower()
        self.names |= {"localhost", machine, f"{machine}.local"}
        if self.public_url:
            self.shared_url = self.public_url
            self.names.add(_host_name(urlsplit(self.public_url).netloc))

    def trusts(self, request: HTTPConnection) -> bool:
        """A name that isn't ours may be another site's, pointed at this machine."""
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        name = _host_name(host)
        if self.is_far(request):
            is_ours = f"https://{host}" == self.tunnel.url
        else:
            is_ours = name in self.names or _is_address(name)
        origins = (f"http://{host}", f"https://{host}", self.public_url)
        return is_ours and (origin is None or origin.lower() in origins)

    def is_far(self, request: HTTPConnection) -> bool:
        """Known by the port that it came in at, which no visitor can choose."""
        return bool(request.scope["server"] == ("127.0.0.1", self.tunnel.port))

    def is_local(self, request: HTTPConnection) -> bool:
        """From someone at this computer. Those who come by a tunnel or a proxy only seem so."""
        is_relayed = any(mark in request.headers for mark in _MARKS_OF_A_PROXY)
        if self.public_url or self.is_far(request) or is_relayed or not request.client:
            return False
        return is_loopback(request.client.host) or request.client.host == request.scope["server"][0]

    def reach_for(self, request: HTTPConnection) -> Reach:
        tunnel, is_far, is_local = self.tunnel, self.is_far(request), self.is_local(request)
        lasting = None if is_far else self.shared_url
        is_installed = is_local and find_cloudflared() is not None
        return Reach(
            shared_url=lasting or tunnel.url,
            is_public=bool(self.public_url or (tunnel.url and not lasting)),
            can_open=is_local and self.open_to_home is not None and self.shared_url is None,
            is_far=is_far,
            tunnel=TunnelShown(tunnel.status, tunnel.url, is_installed, sys.platform)
            if is_local
            else None,
        )

    def tell_pages(self) -> None:
        for watcher in self.watchers:
            watcher()


def visitor_of(request: HTTPConnection) -> Visitor:
    """One home has a whole IPv6 /64, so that counts as one address."""
    host = request.client.host if request.client else ""
    if _is_address(host) and isinstance(address := ip_address(host), IPv6Address):
        host = str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return Visitor.stranger(host)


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
