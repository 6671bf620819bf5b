"""Reads a saved game whose last write was cut off."""

from thirtyone.engine import Game
from thirtyone.record import RecordError, loads
from thirtyone.record.files import decode


def last_whole_moment(data: bytes) -> Game:
    """The game without its unfinished last move or deal. Damage before that still raises."""
    lines = data[: data.rfind(b"\n") + 1]
    earlier, _, last_round = lines.rpartition(b"\nround ")
    is_dealing = earlier and all(b": hand " in line for line in last_round.splitlines()[1:])
    # A draw is a move of its own, though it shares its line with the discard.
    drawn, comma, _ = data[len(lines) :].partition(b",")
    if comma:
        try:
            return loads(decode(lines + drawn))
        except RecordError:
            pass
    return loads(decode(earlier if is_dealing else lines))
