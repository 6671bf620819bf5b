"""Asks a bot for its move, and tells its author what went wrong if it fails."""

import functools
import os
import traceback
from pathlib import Path
from pprint import pformat

from thirtyone.bots.catalog import Bot
from thirtyone.engine import Game, Move, View
from thirtyone.engine.text import quoted
from thirtyone.record import dumps
from thirtyone.record.files import keep_new

_OURS = (f"{Path(__file__).parent.parent}{os.sep}", "<frozen", functools.__file__)


def is_ours(filename: str) -> bool:
    return filename.startswith(_OURS)


def authors_traceback(error: BaseException) -> traceback.TracebackException:
    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [frame for frame in told.stack if not is_ours(frame.filename)]
    return told


def keep_record(record: str, data_folder: Path, prefix: str) -> str:
    """Save it, and say where. If it can't be saved, it is shown."""
    try:
        path = keep_new(record, data_folder / "failures", prefix)
    except OSError:
        return f"This record replays to that moment:\n\n{record}"
    return f'This record replays to that moment: thirtyone replay "{path}"'


class BotFailure(Exception):
    """A bot raised, or made a move that isn't legal. `record` replays to that moment."""

    def __init__(self, report: str, record: str = "") -> None:
        super().__init__(report, record)
        self.report, self.record = report, record

    def told(self, data_folder: Path) -> str:
        """The report for the author, with the record saved and named."""
        return f"{self.report}\n\n{keep_record(self.record, data_folder, 'bot')}"


def checked_move(name: str, bot: Bot, view: View) -> Move:
    try:
        answer = bot(view)
    except (Exception, SystemExit) as error:
        trace = "".join(authors_traceback(error).format())
        raise failure(name, f"raised an exception.\n\n{trace}", view) from None
    if move := legal_move(answer, view):
        return move
    legal = ", ".join(view.legal_moves)
    raise failure(name, f"played {quoted(answer)}, but its legal moves were: {legal}.\n", view)


def legal_move(answer: str, view: View) -> Move | None:
    try:
        move = Move(answer)
    except ValueError:
        return None
    return move if move in view.legal_moves else None


def failure(name: str, what: str, view: View) -> BotFailure:
    return BotFailure(
        f"The bot {name} {what}\nIt was given this view:\n\n{pformat(view, width=100, compact=True)}"
    )


def play_move(game: Game, name: str, bot: Bot) -> None:
    """Have a bot make the next move."""
    try:
        move = checked_move(name, bot, game.view(game.turn))
    except BotFailure as failed:
        raise BotFailure(failed.report, dumps(game)) from None
    game.play(move)
