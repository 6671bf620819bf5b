"""The site on a plain static host, on loopback and under a sub-path."""

import gzip
import json
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type

from scripts.site import build
from scripts.site.friends import Friends, relays_in
from thirtyone.session.visitor import key_of
from thirtyone.standalone.door import OWN_KEY

FOLDER = "/family/cards/"
_START = b"  const door = python"
_STAGE = """async (keys) => {
  const { module, tables, records } = await (await fetch("/staged")).json();
  const nothing = { prefs: {}, games: [], listings: [], practice: { waiting: [], solved: [], examples: {} } };
  for (const table of tables)
    for (const key in keys) table.state = table.state.replaceAll(key, keys[key]);
  await (await import(module)).takeIn({ ...nothing, tables, records });
}"""
# As iOS 18: the worker dies of any small module that has the instruction `ref.test`.
_FRAGILE = b"""
const dieOf = (code) =>
  code.length < 4096 && code.join().includes(",251,20,") && postMessage({ failure: "stopped" });
for (const name of ["compile", "Module"])
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (real, _, [code]) => (dieOf(code), real(code)),
    construct: (Real, [code]) => (dieOf(code), new Real(code)),
  });
"""
_compiled, zipped = cache(build.python_files), cache(gzip.compress)


def site_files(prelude="", server="", ending="", relay="", **wire):
    """Its Python runs `prelude` first, and `ending` is added to the page's main script."""
    runtime, compiled = _compiled()
    page = build.page_files() | compiled
    worker = page["js/standalone/worker.js"]
    assert _START in worker
    running = f"python.runPython({json.dumps(prelude)});".encode()
    page["js/standalone/worker.js"] = worker.replace(_START, running + _START)
    page["js/main.js"] += ending.encode()
    return build.assemble(runtime, page, Friends(server, relays_in(relay), **wire))


class StaticHost:
    """Its `url` and a screen's path make an address, as a server's do."""

    compresses = False
    """And keeps its connections open, as GitHub Pages does."""

    def __init__(self, files, tables=()):
        self.files, self.tables, self.port, self.asked = files, tables, 0, []
        self.start()

    def start(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            disable_nagle_algorithm = True
            protocol_version = property(lambda _: "HTTP/1.1" if host.compresses else "HTTP/1.0")

            def do_GET(self):
                host.asked.append(self.path)
                name, body = host._find(self.path.partition("?")[0])
                self.send_response(404 if body is None else 200)
                if body is None:  # As GitHub Pages does.
                    name, body = "404.html", host.files.get("404.html")
                self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
                if body and host.compresses:
                    body = zipped(body)
                    self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", len(body or b""))
                host.send(self, body or b"")

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler, False)
        self._server.request_queue_size, self._server.handle_error = 128, lambda *_: None
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.origin}{FOLDER}#"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def send(self, handler, body):
        handler.end_headers()
        handler.wfile.write(body)

    def kill(self):
        self._server.shutdown()
        self._server.server_close()

    def crash_as_ios_18_does(self):
        worker = self.module("standalone/worker.js").removeprefix(FOLDER)
        self.files[worker] = _FRAGILE + self.files[worker]

    def module(self, name):
        return FOLDER + next(path for path in self.files if path.endswith(f"/js/{name}"))

    def stage(self, page, token, url="", renamed=None):
        """SqliteStorage the tables in this page's browser, with that token's seats as its own. Gives where to go."""
        if self.tables:
            page.goto(f"{self.origin}/blank.html")
            page.evaluate(_STAGE, {key_of(token or "0" * 32): OWN_KEY, **(renamed or {})})
        return url

    def _find(self, path):
        if path == "/blank.html":
            return path, b"<link rel=icon href=data:,>"
        if path == "/staged":
            stored = {table.code: table.to_stored() for table in self.tables}.items()
            tables = [{"code": c, "state": s.state.decode(), "game": s.game} for c, s in stored]
            records = [{"code": c, "game": s.game, "text": s.record} for c, s in stored]
            module = self.module("storage/merging.js")
            return path, json.dumps(
                {"module": module, "tables": tables, "records": records}
            ).encode()
        name = path.removeprefix(FOLDER) or "index.html"
        return name, self.files.get(name)
