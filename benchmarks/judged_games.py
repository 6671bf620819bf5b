"""Games in which one player's every decision is judged.

They are kept in build/judging, so a run that is stopped goes on. Delete it after a change.
"""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
from strength import OPPONENTS

from thirtyone import Game, Move, View, score
from thirtyone.bots import create
from thirtyone.bots.expert import policy, read
from thirtyone.bots.habit import Habit, best_swap, plain_worth
from thirtyone.bots.knowledge import known_cards, without
from thirtyone.coach.judging import Decision, Judgement, judgement_of
from thirtyone.engine import DRAW, KNOCK, TAKE
from thirtyone.engine.settlement import seats_after

KEPT = Path(__file__).parent.parent / "build/judging"
NAMED = ("expert", "hard", "medium", "easy", *(f"greedy:{n}" for n in (19, 22, 25, 28, 30)))
KNOWN = {name: create(name, 1) for name in NAMED} | {
    "by lap": OPPONENTS["by lap"],
    "waits for 30": OPPONENTS["waits for 30"],
    "any gain, 28": Habit(lambda players, lap: 28),
}
STRENGTHS = {"strong": 1.0, "mild": 1 / 3}
"""How often a planted habit has its way."""


class Series(NamedTuple):
    player: str
    """One that is `KNOWN`, or the expert with a habit planted in it, such as "mild gift"."""
    opponent: str
    sizes: tuple[int, ...]
    """Of the tables, by turns."""
    seed: int = 0


def habitual(kind: str, view: View, ranked: list[Move], dice: Random) -> Move:
    """The move of someone with this habit. `ranked` has the expert's own choice first."""
    usual = ranked[0]
    if len(view.hand) == 3:
        now, taking = score(view.hand), best_swap(view, plain_worth, view.upcard) / 10
        if kind == "early-knock" and KNOCK in ranked and now >= 20 and taking < 31:
            return KNOCK
        if kind == "late-knock" and now < 28:
            return next(move for move in ranked if move is not KNOCK)
        if kind == "needless-take" and usual is DRAW and taking > now:
            return TAKE
        is_missed = kind == "missed-take" and usual is TAKE and taking < min(now + 8, 31)
        return DRAW if is_missed else usual
    left = {move: score(without(view.hand, move.card)) for move in ranked}
    if kind == "wrong-keep" and left[usual] < 31 and dice.random() < 0.25:
        return ranked[1]
    theirs = {card.suit for card in known_cards(view)[seats_after(view.seat, view.pennies)[0]]}
    gifts = [m for m in ranked if m.card.suit in theirs and left[m] >= left[usual] - 5]
    if kind == "gift" and gifts and left[usual] < 31 and view.knocker is None:
        return max(gifts, key=lambda move: move.card.points)
    return usual


def planted(kind: str, strength: float, dice: Random) -> Callable[[View], Move]:
    def bot(view: View) -> Move:
        shares = policy(read(view))
        [usual] = dice.choices([*shares], [*shares.values()])
        ranked = sorted(shares, key=lambda move: (move is not usual, -shares[move]))
        return habitual(kind, view, ranked, dice) if dice.random() < strength else usual

    return bot


def judged_game(series: Series, number: int) -> Judgement:
    dice, (strength, _, kind) = Random(f"{series} {number}"), series.player.partition(" ")
    bot = KNOWN.get(series.player) or planted(kind, STRENGTHS[strength], dice)
    players = series.sizes[number % len(series.sizes)]
    game, seat = Game(map(str, range(players)), seed=dice.getrandbits(64)), dice.randrange(players)
    opponent, decisions = create(series.opponent, number), []
    while game.winner is None and game.pennies[seat] is not None:
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            move = Move((bot if game.turn == seat else opponent)(view))
            if game.turn == seat and len(view.legal_moves) > 1:
                decisions.append(Decision.of(view, move))
            game.play(move)
    return judgement_of(decisions)


def judged(series: Series, games: int) -> list[Judgement]:
    file = KEPT / ("-".join(map(str, (*series, games))).replace(":", " ") + ".json")
    if not file.exists():
        with ProcessPoolExecutor() as pool:
            found = [*pool.map(partial(judged_game, series), range(games))]
        KEPT.mkdir(parents=True, exist_ok=True)
        file.write_bytes(msgspec.json.encode(found))
    return msgspec.json.decode(file.read_bytes(), type=list[Judgement])
