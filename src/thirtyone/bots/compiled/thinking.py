"""Runs the search on a `View`."""

import threading

from thirtyone.bots.compiled.lookups import hand_tables, search_habits, set_rules, strengths
from thirtyone.bots.knowledge import discard_pile
from thirtyone.engine import Game, Move, View
from thirtyone.engine.moves import ALL_MOVES
from thirtyone.engine.settlement import seats_after
from thirtyone.engine.text import BadInput
from thirtyone.sim import shapes
from thirtyone.sim.search import think
from thirtyone.sim.shapes import Record

EXPERT_SAMPLES = 2048
_OPENINGS = {"draw": shapes.DRAW, "take": shapes.TAKE, "knock": shapes.KNOCK}
_per_thread = threading.local()


def best_move(view: View, seed: int) -> Move:
    return run_search(view, seed, EXPERT_SAMPLES, races=True)[0]


def run_search(view: View, seed: int, samples: int, races: bool) -> tuple[Move, Record]:
    """The best move, and the search's figures, which hold until this thread's next search."""
    if not view.legal_moves:
        raise BadInput("There is no move to find: it isn't this seat's turn.")
    if not hasattr(_per_thread, "search"):
        _per_thread.search = new_search()
    search = _per_thread.search
    search["random"], search["most_samples"], search["races"] = seed, samples, races
    move = think(
        search,
        sight_of(view),
        hand_tables(view.rules.three_of_a_kind, view.rules.three_aces),
        search_habits(),
    )
    return ALL_MOVES[move], search


def new_search() -> Record:
    search = shapes.new(shapes.SEARCH)
    search["strength"], search["most_samples"], search["races"] = strengths(), EXPERT_SAMPLES, True
    return search


def load_search() -> None:
    game = Game(["Ann", "Bo"], dealer=1)
    game.deal(hands=["2C 3D 4H", "5C 6D 7H"], upcard="8S")
    best_move(game.view(0), 0)


def sight_of(view: View) -> Record:
    sight = shapes.new(shapes.SIGHT)
    order = seats_after(view.dealer, view.pennies)
    set_rules(sight["rules"], view.rules, len(view.pennies))
    sight["players"] = len(order)
    sight["knocker"] = shapes.NOBODY if view.knocker is None else order.index(view.knocker)
    sight["hand"][: len(view.hand)] = [card.number for card in view.hand]
    pile = [card.number for card in discard_pile(view)]
    sight["pile"][: len(pile)], sight["pile_size"] = pile, len(pile)
    sight["lives"][: len(order)] = [view.rules.lives(view.pennies[seat]) for seat in order]
    showings = sight["showings"]
    for result in view.results:
        for place, seat in enumerate(order):
            showing = int(result.scores[seat] or 0) + shapes.KNOCKED * (seat == result.knocker)
            showings[place, showing] += 1
    opened: list[int] = []
    upcards: list[int] = []
    for action, _, card in view.history:
        if action in _OPENINGS:
            opened.append(_OPENINGS[action])
        if action == "knock":
            upcards.append(upcards[-1])
        elif card and action != "take":
            upcards.append(card.number)
    sight["first_upcard"], *threw = upcards
    sight["picked_up"] = opened.pop() if len(view.hand) == 4 else 0
    sight["turns"] = len(opened)
    sight["opened"][: len(opened)], sight["threw"][: len(threw)] = opened, threw
    return sight
