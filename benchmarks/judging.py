"""Is what the reviews add up to true, and are habits found? Name the parts to run, or none for both.

Judged games are kept in build/judging, so a run that is stopped goes on. Delete it after a change.
"""

import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import msgspec
from strength import EXPERT, OPPONENTS, play

from thirtyone import Game, Move, View, score
from thirtyone.bots import create
from thirtyone.bots.expert import policy, read
from thirtyone.bots.habit import Habit, best_swap, plain_worth
from thirtyone.bots.knowledge import known_cards, without
from thirtyone.coach.habits import KINDS, habits_in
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
JUDGED_GAMES, ARENA_GAMES = {2: 60, 4: 160}, {2: 10_000, 4: 6000}
POOL, SAMPLES, SAMPLE_GAMES = 60, 1000, 20
STRENGTHS = {"strong": 1.0, "mild": 1 / 3}
"""How often the habit has its way."""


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


def judged_game(player: str, players: int, number: int) -> Judgement:
    dice, (strength, _, kind) = Random(f"{player} {players} {number}"), player.partition(" ")
    bot = KNOWN.get(player) or planted(kind, STRENGTHS[strength], dice)
    game, seat = Game(map(str, range(players)), seed=dice.getrandbits(64)), number % players
    expert, decisions = create("expert", number), []
    while game.winner is None and game.pennies[seat] is not None:
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            move = Move((bot if game.turn == seat else expert)(view))
            if game.turn == seat and len(view.legal_moves) > 1:
                decisions.append(Decision.of(view, move))
            game.play(move)
    return judgement_of(decisions)


def judged(player: str, players: int, games: int) -> list[Judgement]:
    file = KEPT / f"{player}-{players}-{games}.json".replace(":", " ")
    if not file.exists():
        with ProcessPoolExecutor() as pool:
            found = [*pool.map(partial(judged_game, player, players), range(games))]
        KEPT.mkdir(parents=True, exist_ok=True)
        file.write_bytes(msgspec.json.encode(found))
    return msgspec.json.decode(file.read_bytes(), type=list[Judgement])


def totals() -> None:
    """Points of winning chance that each gives up against experts."""
    for players, games in JUDGED_GAMES.items():
        for name, bot in KNOWN.items():
            found = judged(name, players, games)
            costs = [100 * each.cost for each in found]
            rate = 100 * sum(each.pennies for each in found) / sum(e.decisions for e in found)
            truth = 100 * (1 / players - play(bot, EXPERT, players, ARENA_GAMES[players]).share(0))
            is_true = abs(fmean(costs) - truth) <= max(2, truth / 4)
            print(
                f"{players} seats, {name:13} the arena {truth:5.1f}, the reviews {fmean(costs):5.1f} "
                f"±{1.96 * stdev(costs) / games**0.5:.1f}, error rate {rate:.2f}{'' if is_true else '  MISSED'}",
                flush=True,
            )


def habits() -> None:
    """What is named first, in samples of games that are drawn from a pool with replacement."""
    dice = Random(1)
    for player in ("expert", *(f"{strength} {kind}" for strength in STRENGTHS for kind in KINDS)):
        pool, named = judged(player, 2, POOL * (3 if player == "expert" else 1)), Counter[str]()
        for _ in range(SAMPLES):
            found = habits_in([each.leaks for each in dice.choices(pool, k=SAMPLE_GAMES)])
            named[found[0].habit if found else "none"] += 1
        shares = ", ".join(f"{habit} {count / SAMPLES:.0%}" for habit, count in named.most_common())
        print(
            f"{player:21} {100 * fmean(each.cost for each in pool):5.1f} points: {shares}",
            flush=True,
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (totals, habits)}
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
