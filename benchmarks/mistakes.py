"""Are the review's mistakes real? `medium` and `easy` play an expert, and are reviewed.

For each mistake, hands that the expert might have held are weighted by how likely it was to play as
it did with them. Both the move made and the one advised are then played out on those, by experts.
"""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any

import numpy as np
from play_outs import ending, match_at

from thirtyone import Game, Move, Rules
from thirtyone.bots import create, known_cards, lap, unseen_cards
from thirtyone.bots.features import OPTIONS, move_of
from thirtyone.bots.sight import CARDS, DRAW
from thirtyone.bots.standing import penny_worth, winning_chances
from thirtyone.coach.judging import Decision
from thirtyone.engine.moves import ALL_MOVES
from thirtyone.sim import shapes
from thirtyone.sim.games import CompiledGames
from thirtyone.sim.jit import entry
from thirtyone.sim.match import make_move
from thirtyone.sim.network import choose
from thirtyone.sim.round import hold
from thirtyone.sim.sight import look

MISTAKES, IMAGINED, PLAY_OUTS = 300, 6000, 1000
LAST_LAP = 6
"""Later, too few of the imagined hands fit all that the expert did."""
REVIEWED, EXPERT = 0, 1
GAMES = CompiledGames([create("expert")] * 2, Rules(), 0)


@entry
def replay(
    matches: Any, tables: Any, bots: Any, networks: Any, dealt: Any, drawn: Any, moves: Any
) -> Any:
    """From the round's start in `matches[0]` to the mistake in `matches[1]`. Gives the likelihood."""
    matches[1] = matches[0]
    match, round = matches[1], matches[1].round
    theirs = 0 if match.seat[0] == EXPERT else 1
    hold(round, tables, theirs, dealt[0], dealt[1], dealt[2])
    likelihood = 1.0 * (round.scores[theirs] < 310)
    for at in range(len(moves)):
        if round.turn == theirs:
            look(match, tables)
            choose(match.sight, networks[0], match.thought)
            share = 0.0
            for choice in range(OPTIONS):
                share += match.thought.shares[choice] * (move_of(match.sight, choice) == moves[at])
            likelihood *= share
        make_move(match, tables, bots, moves[at])
        if round.is_over or likelihood < 1e-30:
            return 0.0
        if moves[at] == DRAW:
            match.got = drawn[at]
    round.stock_size = 0
    for card in range(CARDS):
        is_out = card == (match.got if match.picked_up else round.upcard)
        for at in range(round.pile_size):
            is_out |= round.pile[at] == card
        for at in range(6):
            is_out |= round.hands[at // 3, at % 3] == card
        round.stock[round.stock_size] = card
        round.stock_size += not is_out
    return likelihood


def imagine(game: Game, known: list[int], unseen: list[int], dice: Random) -> tuple[Any, Any, int]:
    """Back from a hand that the expert may hold now: its deal, each move's card, and the ways to choose."""
    played = game.rounds[-1]
    events, draws = played.history[1:], list(played.drawn)
    hand, drawn, ways = known + dice.sample(unseen, 3 - len(known)), [0] * len(events), 1
    for at, (action, seat, card) in reversed([*enumerate(events)]):
        if action == "draw":
            drawn[at] = draws.pop().number
        if seat != EXPERT or action == "knock":
            continue
        if action == "draw":
            taken = held_by_taking(events[:at])
            free = [number for number in hand if number not in taken]
            drawn[at], ways = dice.choice(free), ways * len(free)
        if action == "discard":
            hand.append(card.number)
        else:
            hand.remove(card.number if card else drawn[at])
    return np.array(hand), np.array(drawn), ways


def held_by_taking(events: list[Any]) -> set[int]:
    held: set[int] = set()
    for action, seat, card in events:
        if seat == EXPERT and card:
            (held.add if action == "take" else held.discard)(card.number)
    return held


def pennies_lost(game: Game, start: Any, made: Move, advised: Move) -> float:
    view, dice = game.view(REVIEWED), Random(1)
    known = [card.number for card in known_cards(view)[EXPERT]]
    unseen = [card.number for card in unseen_cards(view)]
    words = [
        f"discard {card}" if action == "discard" else action for action, _, card in view.history[1:]
    ]
    moves = np.array([ALL_MOVES.index(word) for word in words], int)
    matches = np.array([start, start], shapes.MATCH)

    def likelihood(dealt: Any, drawn: Any, ways: int) -> float:
        return ways * replay(
            matches, GAMES.tables, GAMES.bots, GAMES.networks, dealt, drawn.astype(int), moves
        )

    imagined = [imagine(game, known, unseen, dice) for _ in range(IMAGINED)]
    lost = 0.0
    for one in dice.choices(imagined, [likelihood(*one) for one in imagined], k=PLAY_OUTS):
        likelihood(*one)
        seed = dice.getrandbits(64)
        for move, sign in ((advised, 1), (made, -1)):
            lives = ending(matches[1], GAMES, move, seed, to_the_end=False)[0][:2].tolist()
            lost += (
                sign
                * winning_chances([left - 1 if left else None for left in lives], game.rules)[
                    REVIEWED
                ]
            )
    return lost / PLAY_OUTS / penny_worth(view.pennies, view.rules, REVIEWED)


def checked_mistakes() -> Iterator[tuple[float, float]]:
    """What each was said to cost, and what it did."""
    for seed in count(3 * 10**9):
        game, bots = (
            Game(["reviewed", "expert"], seed=seed),
            [create(["medium", "easy"][seed % 2]), create("expert", seed)],
        )
        while game.winner is None:
            game.deal()
            start = game.turn is not None and match_at(game, GAMES)
            while game.turn is not None:
                view = game.view(game.turn)
                move = Move(bots[game.turn](view))
                is_judged = game.turn == REVIEWED and lap(view) <= LAST_LAP
                if is_judged and (decision := Decision.of(view, move)).is_mistake:
                    yield (
                        decision.played.cost,
                        pennies_lost(game, start, move, decision.options[0].move),
                    )
                game.play(move)


if __name__ == "__main__":
    said, seen = np.array([*islice(checked_mistakes(), MISTAKES)]).T
    print(
        f"Of {MISTAKES} mistakes, {(seen > 0).mean():.1%} were real. "
        f"They were said to cost {said.mean():.2f} pennies, and cost {seen.mean():.2f}."
    )
