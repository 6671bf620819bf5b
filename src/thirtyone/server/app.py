"""The routes."""

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from thirtyone.server import questions, sockets
from thirtyone.server.addresses import Addresses
from thirtyone.server.guard import Guard
from thirtyone.server.page import asset, page
from thirtyone.session.reception import Reception
from thirtyone.tables.replies import Refused
from thirtyone.words.refusal import Refusal

_SCREENS = (
    "",
    "friends",
    "progress",
    "review",
    "pass",
    "score",
    "games",
    "daily",
    "ladder",
    "puzzles",
    "ask",
)


def make_app(reception: Reception, addresses: Addresses) -> Starlette:
    async def health(request: Request) -> Response:
        return PlainTextResponse("ok")

    async def about(request: Request) -> Response:
        return questions.respond(addresses.reach_for(request))

    async def open_to_home(request: Request) -> Response:
        if addresses.open_to_home and addresses.reach_for(request).can_open:
            addresses.open_to_home()
        elif not addresses.shared_url:
            raise Refusal("refused.ownerOnly")
        return await about(request)

    async def work_tunnel(request: Request) -> Response:
        if not addresses.is_local(request):
            raise Refusal("refused.ownerOnly")
        if request.method == "POST":
            addresses.tunnel.open()
        else:
            addresses.tunnel.close()
        return await about(request)

    async def question(request: Request) -> Response:
        return await questions.answer(request, reception)

    async def socket(websocket: WebSocket) -> None:
        await sockets.carry(websocket, reception, addresses)

    return Starlette(
        routes=[
            WebSocketRoute("/t/{code}/socket", socket),
            *(Route(f"/{screen}", page) for screen in _SCREENS),
            Route("/ask/{position}", page),
            Route("/puzzles/{habit}", page),
            Route("/t/{code}", page),
            Route("/t/{code}/review/{game}", page),
            Route("/web/{name:path}", asset),
            Route("/healthz", health),
            Route("/api/server", about),
            Route("/api/lan", open_to_home, methods=["POST"]),
            Route("/api/tunnel", work_tunnel, methods=["POST", "DELETE"]),
            Route("/api/{kind}", question, methods=["POST"]),
            Route("/t/{code}/{kind}", question, methods=["POST"]),
        ],
        middleware=[Middleware(Guard, addresses)],
        exception_handlers={Refusal: _refused},
    )


async def _refused(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return questions.respond(Refused.of(refusal))
