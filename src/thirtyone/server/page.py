"""The page's own files, compressed once and then served from memory."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from thirtyone.words.languages import languages_attribute

WEB = Path(__file__).parent.parent / "web"
# Not `mimetypes`: some Windows registries call JavaScript plain text, and modules then won't load.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_COMMENT = re.compile(rb"/\*\*.*?\*/|^ *//[^\n]*|^ +", re.DOTALL | re.MULTILINE)
_CSS_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)
_STYLESHEET = re.compile(rb'<link rel="stylesheet" href="/web/(.*?)">\s*')


def without_comments(script: bytes) -> bytes:
    """Comments, types and indents are over a third of a script. Each line keeps its number."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


async def page(request: Request) -> Response:
    """Every screen is the one page. It says nothing of whether a table's code exists."""
    return _respond(request, "index.html")


async def asset(request: Request) -> Response:
    name = request.path_params["name"]
    return _respond(request, name) if name in _files() else PlainTextResponse("Not found", 404)


def _respond(request: Request, name: str) -> Response:
    plain, packed, tag = _content(name)
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        plain, headers["Content-Encoding"] = packed, "gzip"
    return Response(plain, headers=headers, media_type=_TYPES[Path(name).suffix])


@cache
def build_id() -> str:
    """Changes with any file of the page, so that a tab can tell that its scripts are old."""
    stamp = hashlib.sha256()
    for name in sorted(_files()):
        stamp.update(_files()[name])
    return stamp.hexdigest()[:16]


@cache
def _files() -> dict[str, bytes]:
    """Read all at once, so that an upgrade under a running server can't mix two builds."""
    paths = (path for path in WEB.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
    return files | _with_one_stylesheet(files)


def _with_one_stylesheet(files: dict[str, bytes]) -> dict[str, bytes]:
    """Joined, the stylesheets compress to little over half, and take one request."""
    page = files["index.html"]
    sheets = [files[name.decode()] for name in _STYLESHEET.findall(page)]
    link = b'<link rel="stylesheet" href="/web/css/all.css"></head>'
    return {
        "css/all.css": _CSS_COMMENT.sub(b"", b"".join(sheets)),
        "index.html": _STYLESHEET.sub(b"", page).replace(b"</head>", link),
    }


@cache
def _content(name: str) -> tuple[bytes, bytes, str]:
    plain = _files()[name]
    if name.endswith(".js"):
        plain = without_comments(plain)
    if name == "index.html":
        marks = f'data-build="{build_id()}" {languages_attribute()}'
        plain = plain.replace(b"<html ", f"<html {marks} ".encode())
    return plain, gzip.compress(plain), f'"{hashlib.sha256(plain).hexdigest()[:16]}"'
