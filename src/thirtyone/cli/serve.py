"""Serve the browser game."""

from argparse import ArgumentParser, Namespace

from thirtyone.bots.authored import BotFile
from thirtyone.bots.catalog import LEVELS
from thirtyone.cli.options import add_data, data_folder, positive
from thirtyone.engine.text import BadInput, quoted

_LONGEST_NAME = 20


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to listen on (default: this computer only)",
    )
    add("--port", type=int, metavar="N", help="the port (default: 3131, or the next free one)")
    add("--lan", action="store_true", help="open the game to the home network")
    add(
        "--public-url", metavar="URL", help="the address that players use, behind a proxy or tunnel"
    )
    add(
        "--bot",
        action="append",
        default=[],
        metavar="NAME=file.py[:callable]",
        help="offer a bot of your own (repeatable)",
    )
    add(
        "--keep-days",
        type=positive,
        metavar="N",
        help="delete a table, with its games, N days after its last move (default: keep every game)",
    )
    add_data(parser)


def run(options: Namespace) -> None:
    from thirtyone.server.run import serve
    from thirtyone.server.sharing import Options

    if options.port is not None and not 0 <= options.port <= 65535:
        raise BadInput(f"--port must be 0 to 65535, not {options.port}.")
    where = Options(options.host, options.port, options.lan, options.public_url, options.is_bare)
    serve(data_folder(options), where, _bot_files(options.bot), options.keep_days)


def _bot_files(offers: list[str]) -> dict[str, BotFile]:
    files: dict[str, BotFile] = {}
    for offer in offers:
        name, equals, file = (part.strip() for part in offer.partition("="))
        if not (equals and 0 < len(name) <= _LONGEST_NAME and name.isprintable()):
            raise BadInput(f"Write --bot as NAME=file.py, with a short name, not {quoted(offer)}.")
        if name in files or name.lower() in LEVELS:
            raise BadInput(f"There is already a bot called {name}.")
        files[name] = BotFile.read(file)
    return files
