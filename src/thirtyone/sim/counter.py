"""The compiled twin of `bots.counter`, which is `hard`."""

from typing import Any

from thirtyone.bots.sight import CARDS, DRAW, KNOCK, NOBODY, TAKE, TOP
from thirtyone.sim.habit import best_swap, worth_of
from thirtyone.sim.jit import inner
from thirtyone.sim.shapes import PLAIN, Record
from thirtyone.sim.sight import is_legal_discard, own_place, worth_without


@inner
def move_by_counting(sight: Record, tables: Record, habit: Record) -> Any:
    kind = habit.worth if sight.knocker == NOBODY else PLAIN
    if sight.picked_up:
        return _discard(sight, tables, habit, kind)
    a, b, c = sight.hand[0], sight.hand[1], sight.hand[2]
    taking = worth_of(best_swap(tables, kind, a, b, c, sight.hand[3]))
    if taking == TOP or not sight.may_draw:
        return TAKE
    if sight.may_knock and sight.scores[3] >= _knock_worth(sight, habit):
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
    least = habit.knock_at[sight.players, sight.turns // sight.players + 1]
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
                if sight.known[3 * following + at] % 4 == card % 4:
                    worth -= habit.stinginess[sight.players] * tables.points[card] // 10
        if worth * CARDS - card > best:
            best, best_card = worth * CARDS - card, card
    return best_card
