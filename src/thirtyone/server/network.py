"""This computer's address on the home network, and sockets to listen on."""

import errno
import os
import re
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

from thirtyone.engine.text import BadInput

DEFAULT_PORT = 3131
_PORTS_TO_TRY = 1000
"""Windows reserves ports by the hundred, and answers "permission denied" for them."""
# Containers, virtual machines and VPNs have private addresses that no phone can reach.
_VIRTUAL = re.compile(
    r"docker|podman|veth|^br-|^bridge\d|virbr|vmnet|vmware|vbox|virtual|^lx[cd]|^cni|^u?tun|^tap|^wg|^zt|tailscale|vpn|wireguard",
    re.IGNORECASE,
)


def home_address() -> str | None:
    """Read from the machine's own interfaces. Nothing is sent anywhere."""
    addresses = [
        IPv4Address(entry.ip)
        for adapter in ifaddr.get_adapters()
        if not _VIRTUAL.search(adapter.nice_name)
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    homely = [a for a in addresses if a.is_private and not (a.is_loopback or a.is_link_local)]
    # Home routers favour 192.168, then 10. Other software favours 172.
    homely.sort(key=lambda address: {192: 0, 10: 1}.get(address.packed[0], 2))
    return str(homely[0]) if homely else None


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def web_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def allow_sockets(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard < 0 else min(hard, wanted)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


def listen_on(host: str, port: int | None) -> socket.socket:
    """With no port named, the usual one, or the next that is free."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for attempt in ports:
        try:
            return _listen(host, attempt)
        except OSError as error:
            is_reserved = port is None and error.errno == errno.EACCES
            if error.errno != errno.EADDRINUSE and not is_reserved:
                raise BadInput(
                    f"Can't listen on {host}, port {attempt}: {error.strerror}."
                ) from None
    raise BadInput(f"Port {ports[0]} is taken by another program. Name another with --port.")


def _listen(host: str, port: int) -> socket.socket:
    # asyncio turns Nagle's delay off only where the protocol is named.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Connections inherit these, so a client that stops reading holds little, and not for long.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)
        if timeout_option := getattr(socket, "TCP_USER_TIMEOUT", None):
            listener.setsockopt(socket.IPPROTO_TCP, timeout_option, 60_000)
        listener.bind((host, port))
        listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener
