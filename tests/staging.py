"""Tables set up at a chosen moment, and stored where a server will find them."""

from contextlib import closing

from thirtyone import Game, record
from thirtyone.bots import create
from thirtyone.server.database import Database, Write
from thirtyone.session.visitor import key_of
from thirtyone.tables.state import Settings, State
from thirtyone.tables.table import Table

TOKENS = [letter * 32 for letter in "abcd"]
KEYS = [key_of(token) for token in TOKENS]
LONG_NAMES = [
    *("Grandma Josephine", "Bartholomew", "Christopher-James Wumble", "Auntie Wilhelmina", "Bo"),
    *("Maximiliana", "Uncle Konstantin", "Oluwaseun", "Great-Grandpa Joe", "Anastasia", "Cy"),
    *("Mohammed", "Guinevere", "Siobhán", "Little Theodore", "Priyadarshini", "Francesca"),
    *("Xiaoming", "Evangeline Rose"),
]


def table_around(game, code="BBBBBB", holders=KEYS[:1], bot="medium", **settings):
    """A table at which this game is being played: people in the first seats, then bots."""
    table = Table(code, State(holders[0], game.rules, Settings(**settings)))
    for seat, name in enumerate(game.names):
        if seat < len(holders):
            table.add_person(name, holders[seat])
        else:
            table.add_bot(bot)
            table.state.seats[-1].name = name
    table.state.in_lobby, table.state.games = False, 1
    return Table(code, table.state, record.dumps(game))


def game_at(moment, names):
    """A real game, past its first round, at seat 0's "turn" or "last" turn, a "reveal", or its "end"."""
    bot = create("greedy:0" if moment == "reveal" else "greedy:28")
    for seed in range(2000):
        game = Game(names, seed=seed, pennies=[2 + seat % 2 for seat in range(len(names))])
        while game.winner is None and (moment == "end" or None not in game.pennies):
            if game.turn is None:
                game.deal()
            else:
                game.play(bot(game.view(game.turn)))
            if len(game.rounds) > 1 and _is_at(moment, game):
                return game
    raise AssertionError(f"No game reached {moment}")


def _is_at(moment, game):
    view = game.view(0)
    if moment == "turn":
        everyone_moved = len(view.history) > 2 * len(game.names) - 2
        return "knock" in view.legal_moves and everyone_moved
    if moment == "last":
        return len(view.hand) == 4 and view.knocker is not None
    if moment == "reveal":
        return game.winner is None and game.result and 2 in game.result.losses
    return game.winner is not None


def keep(folder, *tables):
    with closing(Database(folder)) as database:
        database.write(Write(table.code, table.to_stored(), 0) for table in tables)
