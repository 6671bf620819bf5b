"""Turns away other sites and outdated pages, and tells browsers to load nothing from elsewhere."""

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from thirtyone.server.addresses import Addresses
from thirtyone.server.page import build_id

SECURITY_HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
]
_REFUSAL = "This server doesn't answer to that address. Its owner can allow it with --public-url."


class Guard:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app, self._addresses = app, addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        headers = request.headers
        if self._addresses.is_far(request):
            # Cloudflare sets this header itself, where it only adds to X-Forwarded-For.
            scope["client"] = (headers.get("cf-connecting-ip", "far"), 0)
        if self._addresses.trusts(request):
            is_outdated = headers.get("x-edition", build_id()) != build_id()
            app = PlainTextResponse("Reload the page.", 409) if is_outdated else self._app
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(_REFUSAL, 403)(scope, receive, send)
