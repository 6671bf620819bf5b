"""Opens the server to this computer, the home network or a tunnel, and says where it is."""

import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import dataclass

from thirtyone.engine.text import BadInput
from thirtyone.server import network
from thirtyone.server.addresses import Addresses, checked_public_url
from thirtyone.server.listening import Listeners
from thirtyone.server.tunnel import Tunnel
from thirtyone.words.refusal import Refusal

_EVERY_ADDRESS = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Options:
    host: str = "127.0.0.1"
    port: int | None = None
    lan: bool = False
    public_url: str | None = None
    at_home: bool = False
    """Started as a bare `thirtyone`: open the browser, and let its lobby invite the household."""


class Sharing:
    def __init__(self, options: Options, listeners: Listeners) -> None:
        self._options, self._listeners = options, listeners
        self.addresses: Addresses = Addresses(
            Tunnel(lambda: self._listen("127.0.0.1", 0)[1], lambda: self.addresses.tell_pages()),
            options.public_url and checked_public_url(options.public_url),
            names={options.host.lower()},
        )

    def open(self) -> None:
        options, public_url = self._options, self.addresses.public_url
        bound_to, self._port = self._listen(options.host, options.port)
        here = network.web_address(
            "127.0.0.1" if options.host in _EVERY_ADDRESS else options.host, self._port
        )
        if options.host in _EVERY_ADDRESS:
            self._share(network.home_address())
        elif not network.is_loopback(bound_to):
            self._share(options.host)
        elif options.lan:
            self._open_to_home()
        where = f"{public_url}, by way of {here}" if public_url else here
        print(f"Thirty-One is at {where}  (Ctrl-C stops it; every game is kept)", flush=True)
        if options.at_home:
            self.addresses.open_to_home = self._open_to_home
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    def close(self) -> None:
        # Pages hear nothing of this, so that after a restart they report the link as lost.
        self.addresses.watchers.clear()
        self.addresses.tunnel.close()

    def _listen(self, host: str, port: int | None) -> tuple[str, int]:
        listener = network.listen_on(host, port)
        self._listeners.add(listener)
        return listener.getsockname()[0], listener.getsockname()[1]

    def _open_to_home(self) -> None:
        address = network.home_address()
        if address is None:
            raise Refusal("refused.noNetwork")
        try:
            self._listen(address, self._port)
        except BadInput:
            raise Refusal("refused.cannotListen", port=self._port) from None
        self._share(address)

    def _share(self, address: str | None) -> None:
        if address and not self.addresses.public_url:
            import segno

            self.addresses.shared_url = url = network.web_address(address, self._port)
            print(f"On a phone on the same network, scan this or open {url}")
            with suppress(UnicodeError):
                segno.make_qr(url).terminal(compact=True, border=2)
            sys.stdout.flush()
