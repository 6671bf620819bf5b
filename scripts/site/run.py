"""Builds the site with a relay on loopback, and serves both. Give the site's port and the relay's."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from scripts.site import build


class QuietHandler(SimpleHTTPRequestHandler):
    error_message_format = (build.HERE / "404.html").read_text("utf-8").replace("%", "%%")

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def local_broker(port: int = 0) -> Iterator[str]:
    """Its address."""
    command = ["node", str(Path(__file__).with_name("broker.js")), str(port)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as broker:
        assert broker.stdout
        if not (said := broker.stdout.readline()):
            sys.exit(f"The relay can't use port {port}. Name another: RELAY_PORT=3134")
        yield f"ws://127.0.0.1:{int(said)}"


def main() -> None:
    port, relay_port = map(int, sys.argv[1:])
    handler = partial(QuietHandler, directory="build/site-run")
    try:
        host = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        sys.exit(f"The site can't use port {port}: {error.strerror}. Name another: PORT=3135")
    with host, local_broker(relay_port) as local, suppress(KeyboardInterrupt):
        server, relay = os.environ.get("SERVER", ""), os.environ.get("RELAY") or local
        build.main(["build/site-run", "--server", server, "--relay", relay])
        print(
            f"Open http://127.0.0.1:{port}, and its invitation in a private window. Ctrl-C stops.",
            flush=True,
        )
        host.serve_forever()


if __name__ == "__main__":
    main()
