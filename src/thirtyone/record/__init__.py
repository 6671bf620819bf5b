"""The game record: plain text that replays in every later release. See docs/record.md."""

from thirtyone.record.files import load, save
from thirtyone.record.read import RecordError, loads
from thirtyone.record.write import dumps

__all__ = ["RecordError", "dumps", "load", "loads", "save"]
