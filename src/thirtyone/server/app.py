"""The routes."""

import io

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from thirtyone.server import messages
from thirtyone.server.coaching import coach_routes
from thirtyone.server.guard import Guard
from thirtyone.server.limits import Limits, client_address
from thirtyone.server.page import asset, page
from thirtyone.server.scorekeeper import keep_score
from thirtyone.server.site import Site
from thirtyone.server.sockets import Connection
from thirtyone.tables.hall import CODE_LENGTH, Hall
from thirtyone.tables.state import Busy, Refusal


def make_app(hall: Hall, site: Site, limits: Limits) -> Starlette:
    async def health(request: Request) -> Response:
        return PlainTextResponse("ok")

    async def about(request: Request) -> Response:
        return JSONResponse(
            {
                "bots": hall.minds.names,
                "sharedUrl": site.shared_url,
                "isPublic": site.public_url is not None,
                "canSearch": hall.minds.warm_up.is_ready,
                "canOpen": site.may_open_to_home(request),
            },
            headers={"Cache-Control": "no-store"},
        )

    async def open_to_home(request: Request) -> Response:
        if site.open_to_home and site.may_open_to_home(request):
            await site.open_to_home()
        elif not site.shared_url:
            raise Refusal("Only the person who started this server can open it.")
        return await about(request)

    async def new_table(request: Request) -> Response:
        wish = await messages.read_request(messages.NEW_TABLE, request)
        if not limits.new_tables[client_address(request)].spend():
            raise Busy("Too many new tables came from your network. Wait a minute.")
        return JSONResponse({"code": await hall.add(wish.table(hall.minds))})

    async def qr_code(request: Request) -> Response:
        import segno  # Slow to import, and most games never need it.

        code = request.path_params["code"]
        if not site.shared_url or len(code) != CODE_LENGTH:
            return PlainTextResponse("No other device can reach that address.", 404)
        picture = io.BytesIO()
        segno.make_qr(f"{site.shared_url}/t/{code}").save(
            picture, "svg", light="#fff", omitsize=True
        )
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def socket(websocket: WebSocket) -> None:
        await Connection(websocket, hall, limits).run()

    return Starlette(
        routes=[
            WebSocketRoute("/t/{code}/socket", socket),
            Route("/", page),
            *(Route(f"/{screen}", page) for screen in ("progress", "review", "pass", "score")),
            Route("/api/score", keep_score, methods=["POST"]),
            Route("/t/{code}", page),
            Route("/t/{code}/review/{game}", page),
            Route("/t/{code}/qr.svg", qr_code),
            Route("/web/{name:path}", asset),
            Route("/healthz", health),
            Route("/api/server", about),
            Route("/api/lan", open_to_home, methods=["POST"]),
            Route("/api/tables", new_table, methods=["POST"]),
            *coach_routes(hall, limits),
        ],
        middleware=[Middleware(Guard, site)],
        exception_handlers={Refusal: _refused},
    )


async def _refused(request: Request, refusal: Exception) -> Response:
    return JSONResponse({"why": str(refusal)}, 429 if isinstance(refusal, Busy) else 400)
