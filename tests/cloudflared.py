"""A stand-in for cloudflared, on loopback alone. It logs and passes requests on as the real one does.

It has no TLS, so a visitor comes to a port of its own, and it gives the server the public name.
"""

import asyncio
import json
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace


def install(folder):
    """A server's prelude after which the stand-in is all that is on its PATH."""
    program = folder / "bin/cloudflared"
    program.parent.mkdir(exist_ok=True)
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n')
    program.chmod(0o755)
    return only_from(folder)


def only_from(folder):
    """The server's resolver is a stand-in too, and notes each name that it is asked for."""
    return f"""
import os, pathlib, socket
from thirtyone.server import tunnel
folder, tunnel.NAME_SECONDS = pathlib.Path({str(folder)!r}), 0.1
os.environ["PATH"] = str(folder / "bin")
def resolve(name, *_):
    with (folder / "lookups").open("a") as lookups:
        print(name, file=lookups)
    if (folder / "nameless").exists():
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
    return []
socket.getaddrinfo = resolve
"""


def latest(folder):
    return SimpleNamespace(**json.loads((folder / "tunnel.json").read_text()))


def has_ended(tunnel):
    try:
        os.kill(tunnel.pid, 0)
    except ProcessLookupError:
        return True
    return False


def log(line):
    print(f"2026-01-01T12:00:00Z {line}", file=sys.stderr, flush=True)


async def pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def main(folder, arguments):
    target = int(arguments[arguments.index("--url") + 1].removeprefix("http://127.0.0.1:"))
    name = f"quiet-otter-{os.getpid()}.trycloudflare.com"

    async def relay(reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()[:-2]
            head = re.sub(r"(?im)^(host: |origin: http)(://)?127\.0\.0\.1:\d+", public, head)
            head = head.replace("Connection: keep-alive", "Connection: close")
            visitor = re.search(r"(?i)x-visitor: (\S+)|$", head)[1] or "203.0.113.1"
            head += f"Cf-Connecting-Ip: {visitor}\r\nX-Forwarded-Proto: https\r\n\r\n"
            from_server, to_server = await asyncio.open_connection("127.0.0.1", target)
            to_server.write(head.encode())
            await asyncio.gather(pipe(reader, to_server), pipe(from_server, writer))

    def public(found):
        return f"{found[1]}s://{name}" if found[2] else f"{found[1]}{name}"

    log("INF Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')
    edge = await asyncio.start_server(relay, "127.0.0.1", 0)
    facts = {"pid": os.getpid(), "name": name, "target": target, "arguments": arguments}
    facts["url"] = f"http://127.0.0.1:{edge.sockets[0].getsockname()[1]}"
    facts["settings"] = [name for name in os.environ if name.startswith("TUNNEL_")]
    (folder / "tunnel.json").write_text(json.dumps(facts))
    protocol = arguments[arguments.index("--protocol") + 1] if "--protocol" in arguments else "quic"
    connected = f"INF Registered tunnel connection connIndex=0 location=fra08 protocol={protocol}"
    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGUSR1, log, "INF Retrying connection in up to 2s connIndex=0")
    loop.add_signal_handler(signal.SIGUSR2, log, connected)
    log(f"INF |  https://{name}                  |")
    is_udp_blocked = (folder / "no-udp").exists() and protocol == "quic"
    if not (folder / "blocked").exists() and not is_udp_blocked:
        log(connected)
    await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
