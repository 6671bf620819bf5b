"""The `thirtyone` command. Each subcommand imports what it needs only when it runs."""

import sys
from collections.abc import Sequence

from thirtyone.bots.failures import BotFailure
from thirtyone.cli import arena, habits, hint, play, replay, review, serve, tournament
from thirtyone.cli.options import Parser, ShowVersion, data_folder
from thirtyone.cli.streams import drop_stuck_output, fill_closed_streams
from thirtyone.engine.text import BadInput
from thirtyone.words.phrases import printable

_OWN_FLAGS = ("--help", "--version")
_WRONG_CALL = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    has_output = sys.stdout is not None
    fill_closed_streams()
    parser = Parser(
        prog="thirtyone",
        description="The card game Thirty-One. With no command, it opens the game in your browser.",
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (serve, play, replay, hint, review, habits, arena, tournament):
        name = command.__name__.rpartition(".")[2]
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
    arguments = sys.argv[1:] if arguments is None else arguments
    is_bare = not arguments or (arguments[0].startswith("--") and arguments[0] not in _OWN_FLAGS)
    try:
        options = parser.parse_args(["serve", *arguments] if is_bare else arguments)
        options.is_bare = is_bare
        if not has_output and options.run is not serve.run:
            return _refuse("Standard output is closed, so there is nowhere to show anything.")
        options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        drop_stuck_output()  # The reader has gone, as `head` does.
        return 1
    except BotFailure as failed:
        print(failed.told(data_folder(options)), file=sys.stderr)
        return 1
    except OSError as error:
        if drop_stuck_output():
            return _refuse(f"Standard output can't be written: {error.strerror}.")
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except BadInput as error:
        return _refuse(str(error))
    return 0


def _refuse(cause: str) -> int:
    print(f"thirtyone: {printable(cause)}", file=sys.stderr)
    return _WRONG_CALL
