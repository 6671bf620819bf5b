"""The `thirtyone` command. Each subcommand imports what it needs only when it runs."""

import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from thirtyone.cli import play, replay
from thirtyone.cli.options import Parser
from thirtyone.words.phrases import printable

_WRONG_CALL = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="thirtyone", description="The card game Thirty-One.")
    parser.add_argument("--version", action="version", version=version("thirtyone"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (play, replay):
        name = command.__name__.rpartition(".")[2]
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
    try:
        options = parser.parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        return _refuse(str(error))
    return 0


def _refuse(cause: str) -> int:
    print(f"thirtyone: {printable(cause)}", file=sys.stderr)
    return _WRONG_CALL
