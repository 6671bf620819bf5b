"""Options that several commands share."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any, NoReturn

from platformdirs import user_data_path

from thirtyone.engine.text import BadInput, quoted


class Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a later release adds a flag.
        super().__init__(**options, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See: {self.prog} --help")


class ShowVersion(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # Too slow to import for every command.

        print(version("thirtyone"))
        parser.exit()


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="set a house rule, like pennies=5 or free_ride=false (repeatable)",
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def add_data(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, metavar="DIR", help="where games are kept (default: your data folder)"
    )


def data_folder(options: Namespace) -> Path:
    folder: Path = getattr(options, "data", None) or user_data_path("thirtyone", appauthor=False)
    return folder.expanduser()


def comma_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")] if text.strip() else []


def positive(text: str) -> int:
    if not text.strip().isdecimal() or not 0 < int(text) < 2**62:
        raise ArgumentTypeError(f"must be a whole number from 1 up, not {quoted(text)}")
    return int(text)
