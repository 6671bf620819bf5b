"""Play in the terminal."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thirtyone.bots.authored import BotFile, names_a_file
from thirtyone.cli.options import add_data, add_rules, comma_list, data_folder
from thirtyone.coach.children import CHILD_HEAD_START
from thirtyone.engine import Game
from thirtyone.engine.rules import parse_rules, starting_pennies
from thirtyone.engine.text import BadInput, quoted
from thirtyone.terminal.saves import SavedGame, Setup, Tell
from thirtyone.terminal.seating import name_for, seat_bots
from thirtyone.words.names import likeness


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--humans", type=comma_list, metavar="Ann,Bo", help="the people playing (default: you)")
    add(
        "--children",
        type=comma_list,
        metavar="Bo",
        help="which of them get a head start, easy bots, and a question before a hopeless knock",
    )
    add(
        "--bots",
        type=comma_list,
        metavar="medium,easy",
        help="a level or file.py[:callable] for each bot (default: two medium, or none if several people play)",
    )
    add("--seed", type=int, metavar="N", help="repeat the same shuffles")
    add("--record", type=Path, metavar="FILE", help="write the game's record to a new file")
    add("--scoring", choices=("pennies", "bus"), help="show pennies (default) or the bus")
    add("--resume", action="store_true", help="go on with the last unfinished game")
    add("--hints", action="store_true", help="allow hints when several people play")
    add_rules(parser)
    add_data(parser)


def run(options: Namespace) -> None:
    from thirtyone.terminal.screen import Screen
    from thirtyone.terminal.session import Session

    files = {name: BotFile.read(name).fresh for name in options.bots or () if names_a_file(name)}
    for fresh in files.values():
        fresh()
    screen = Screen()
    saved = (_resume if options.resume else _begin)(options, screen.warn)
    seed = options.seed
    while True:
        session = Session(saved, seat_bots(saved.setup.bots, files, seed), screen, options.hints)
        try:
            session.run()
        except (EOFError, KeyboardInterrupt):
            where = f' --data "{options.data}"' if options.data else ""
            bots = f' --bots "{",".join(files)}"' if files else ""
            return screen.suggest("Saved. To go on:", f"thirtyone play --resume{where}{bots}")
        screen.suggest(
            "To see what the coach thinks:", f'thirtyone review "{(saved.copy or saved).path}"'
        )
        if not session.wants_rematch():
            return None
        seed = None if seed is None else seed + 1
        game = Game(
            saved.game.names, rules=saved.game.rules, seed=seed, pennies=saved.game.first_pennies
        )
        saved = SavedGame.begin(
            data_folder(options) / "games", game, saved.setup, None, screen.warn
        )


def _begin(options: Namespace, tell: Tell) -> SavedGame:
    names: list[str] = (
        list(options.children or ["You"]) if options.humans is None else options.humans
    )
    if not all(map(likeness, names)) or len(set(map(likeness, names))) < len(names):
        raise BadInput("Give each person in --humans a name of their own, like Ann,Bo.")
    children = _seats_of(options.children or [], names)
    levels: list[str] = options.bots
    if levels is None:
        levels = [] if len(names) > 1 else ["easy" if children else "medium"] * 2
    seats: list[str | None] = [*[None] * len(names), *levels]
    for level in levels:
        names.append(name_for(level, names))
    rules = parse_rules(options.rule)
    pennies = [
        starting_pennies(rules, CHILD_HEAD_START * (seat in children)) for seat in range(len(names))
    ]
    game = Game(names, rules=rules, seed=options.seed, pennies=pennies)
    setup = Setup(seats, options.scoring == "bus", None, children)
    return SavedGame.begin(data_folder(options) / "games", game, setup, options.record, tell)


def _seats_of(children: list[str], people: list[str]) -> list[int]:
    seats = {likeness(name): seat for seat, name in enumerate(people)}
    for name in children:
        if likeness(name) not in seats:
            raise BadInput(f"--children names {quoted(name)}, who is not in --humans.")
    return [seats[likeness(name)] for name in children]


def _resume(options: Namespace, tell: Tell) -> SavedGame:
    built_ins = [name for name in options.bots or () if not names_a_file(name)]
    kept = {
        "humans": options.humans,
        "children": options.children,
        "bots": built_ins,
        "rule": options.rule,
    }
    for flag, given in kept.items():
        if given:
            raise BadInput(
                f"--resume keeps the saved game's players and rules. Leave out --{flag}."
            )
    saved = SavedGame.resume(data_folder(options) / "games", options.record, tell)
    if options.seed is not None:
        saved.game.source.reseed(options.seed)
    if options.scoring:
        saved.setup.bus = options.scoring == "bus"
    return saved
