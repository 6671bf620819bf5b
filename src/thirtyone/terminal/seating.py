"""Gives the bots of a terminal game their names, and makes them."""

from collections.abc import Callable
from pathlib import Path

from thirtyone.bots import Bot, create
from thirtyone.bots.authored import names_a_file, parts_of
from thirtyone.bots.cast import built_in_name
from thirtyone.bots.catalog import STAND_IN
from thirtyone.words.phrases import printable


def name_for(bot: str, names_taken: list[str]) -> str:
    if names_a_file(bot):
        return f"{Path(parts_of(bot)[0]).stem} {len(names_taken)}"
    create(bot)  # A wrong name is refused before any game is saved.
    return built_in_name(bot, names_taken)


def seat_bots(
    names: list[str | None], files: dict[str, Callable[[], Bot]], seed: int | None
) -> list[Bot | None]:
    bots: list[Bot | None] = []
    for seat, name in enumerate(names):
        if name and names_a_file(name):
            if name not in files:
                # A saved game is no authority to run a file.
                print(
                    f"A stand-in plays for {printable(name)}. To have it back, name it again with --bots."
                )
            bots.append(files[name]() if name in files else create(STAND_IN))
        else:
            bots.append(create(name, None if seed is None else seed + seat) if name else None)
    return bots
