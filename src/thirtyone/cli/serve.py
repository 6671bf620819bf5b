"""Serve the browser game."""

from argparse import ArgumentParser, Namespace

from thirtyone.cli.options import add_data, data_folder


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
    add_data(parser)


def run(options: Namespace) -> None:
    from thirtyone.server.run import Options, serve
    from thirtyone.tables.minds import Minds

    if options.port is not None and not 0 <= options.port <= 65535:
        raise ValueError(f"--port must be 0 to 65535, not {options.port}.")
    serve(
        Options(
            data_folder(options),
            options.host,
            options.port,
            options.lan,
            options.public_url,
            options.is_bare,
        ),
        Minds(),
    )
