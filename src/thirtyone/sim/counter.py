"""The compiled twin of `bots.counter`, which is `hard`."""

from typing import Any

from thirtyone.sim.habit import best_swap, worth_of
from thirtyone.sim.jit import inner
from thirtyone.sim.shapes import CARDS, DRAW, KNOCK, NOBODY, PLAIN, TAKE, TOP, Record
from thirtyone.sim.sight import (
    count_cards,
    is_legal_discard,
    is_legal_opening,
    lap_of,
    own_place,
    upcard_at,
    worth_without,
)


@inner
def move_by_counting(sight: Record, tables: Record, habit: Record) -> Any:
    count_cards(sight)
    kind = habit.worth if sight.knocker == NOBODY else PLAIN
    if sight.picked_up:
        return _discard(sight, tables, habit, kind)
    a, b, c = sight.hand[0], sight.hand[1], sight.hand[2]
    taking = worth_of(best_swap(tables, kind, a, b, c, upcard_at(sight, sight.turns)))
    if taking == TOP or not is_legal_opening(sight, tables, DRAW):
        return TAKE
    score = tables.worth[PLAIN, a, b, c]
    if is_legal_opening(sight, tables, KNOCK) and score >= _knock_worth(sight, habit):
        return KNOCK
    margin = habit.take_margin if sight.knocker == NOBODY else habit.last_margin
    better_by = 0
    for card in range(CARDS):
        drawing = max(worth_of(best_swap(tables, kind, a, b, c, card)), tables.worth[kind, a, b, c])
        better_by += sight.unseen[card] * (taking - margin - drawing)
    return TAKE if better_by > 0 else DRAW


@inner
def _knock_worth(sight: Record, habit: Record) -> Any:
    fewest = 3
    for place in range(sight.players):
        if place != own_place(sight):
            fewest = min(fewest, sight.known_count[place])
    least = habit.knock_at[sight.players, lap_of(sight, sight.turns)]
    return min(10 * least + habit.wariness[sight.players] * fewest, TOP - 10)


@inner
def _discard(sight: Record, tables: Record, habit: Record, kind: Any) -> Any:
    following = (own_place(sight) + 1) % sight.players
    best, best_card = -TOP * CARDS, 0
    for slot in range(4):
        if not is_legal_discard(sight, slot):
            continue
        card, worth = sight.hand[slot], 0 + worth_without(sight, tables, kind, slot)
        if following != sight.knocker and worth != TOP:
            for at in range(sight.known_count[following]):
                if sight.known[following, at] % 4 == card % 4:
                    worth -= habit.stinginess[sight.players] * tables.points[card] // 10
        if worth * CARDS - card > best:
            best, best_card = worth * CARDS - card, card
    return best_card
