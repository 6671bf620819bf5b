"""The hands that an opponent can have held, and picking among them by their likelihood."""

from typing import Any

from thirtyone.sim.chance import below, fraction
from thirtyone.sim.jit import inline, inner
from thirtyone.sim.shapes import CARDS, POOL, Record


@inline
def candidate(search: Record, at: Any) -> Any:
    return search.candidates[at, 0], search.candidates[at, 1], search.candidates[at, 2]


@inner
def list_candidates(search: Record, sight: Record, place: Any, first: Any) -> Any:
    """Every hand that this opponent can have held since turn `first`."""
    copies = search.cards
    for card in range(CARDS):
        copies[card] = sight.unseen[card]
    for at in range(sight.known_count[place]):
        copies[sight.known[place, at]] += 1
    for turn in range(first, sight.turns, sight.players):
        copies[sight.threw[turn]] += 1
    count = 0
    for a in range(CARDS):
        for b in range(a, CARDS):
            if copies[a] == 0 or copies[b] <= (a == b):
                continue
            for c in range(b, CARDS):
                if copies[c] > (a == c) + (b == c):
                    hand = search.candidates
                    hand[count, 0], hand[count, 1], hand[count, 2] = a, b, c
                    count += 1
    return count


@inner
def sample_hands(
    search: Record, sight: Record, tables: Record, count: Any, now: Any, place: Any
) -> None:
    total = 0.0
    for at in range(count):
        a, b, c = candidate(search, at)
        # The trace keeps a position that makes no sense from having no hands at all.
        likelihood = search.likelihood[now, tables.hand_number[a, b, c]] + 1e-30
        search.weights[at] = likelihood * _ways_to_hold(sight, place, a, b, c)
        total += search.weights[at]
    # Evenly spaced picks from the running total, each put at a random spot in the pool.
    pool, step = search.pools, total / POOL
    filled, passed = 0, step * (0.001 + 0.998 * fraction(search))
    for at in range(count):
        passed += search.weights[at]
        while passed >= step and filled < POOL:
            spot = below(search, filled + 1)
            for slot in range(3):
                pool[place, filled, slot] = pool[place, spot, slot]
                pool[place, spot, slot] = search.candidates[at, slot]
            filled += 1
            passed -= step


@inline
def _ways_to_hold(sight: Record, place: Any, a: Any, b: Any, c: Any) -> Any:
    """The ways to make this hand from the player's known cards and unseen ones."""
    free_a = free_b = free_c = True
    for at in range(sight.known_count[place]):
        card = sight.known[place, at]
        if free_a and card == a:
            free_a = False
        elif free_b and card == b:
            free_b = False
        elif free_c and card == c:
            free_c = False
        else:
            return 0.0
    ways = 1.0 * sight.unseen[a] if free_a else 1.0
    if free_b:
        twins = free_a and a == b
        ways *= (sight.unseen[b] - 1.0) / 2 if twins else sight.unseen[b]
    if free_c:
        earlier = 0.0 + (free_a and a == c) + (free_b and b == c)
        ways *= (sight.unseen[c] - earlier) / (earlier + 1)
    return max(ways, 0.0)
