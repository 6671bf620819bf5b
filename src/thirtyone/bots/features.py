"""What the network is told of a position. Changing any of it means training again.

The simulator compiles this very code, so it keeps to what Numba takes: numbers, indexing, and
tuples of floats. Suits are ordered by the player's own totals, so their names don't matter.
"""

from typing import Any

from thirtyone.bots.sight import (
    DRAW,
    KNOCK,
    KNOCK_MOST,
    KNOCK_SHORTFALL,
    KNOCK_TOTAL,
    KNOCKS,
    NOBODY,
    PAST,
    ROUNDS,
    SHOWN_TOTAL,
    STEPS,
    TAKE,
    TOP,
    TOPS,
    WAITED,
    Sight,
)

FEATURES = 248
OPTIONS = 7
"""The network's outputs: discarding each of `sight.slots`, and then draw, take and knock."""
_ACE = 12
_LAPS_READ = 8


def describe(sight: Sight, out: Any) -> int:
    """Add the features to `out`, which is all zeros, and give their number."""
    _put_in_order(sight)
    unseen = _sum_up_unseen(sight)
    own = sight.turns % sight.players
    following = (own + 1) % sight.players
    at = 0
    for slot in range(4):
        at = _card(sight, sight.slots[slot], unseen, following, out, at)
    at = _one_of(out, at, sight.scores[3] // 10 - 12, 19)
    at = _one_of(out, at, _best_score(sight) // 10 - 12, 20)
    at = _unseen(sight, out, at)
    at = _moment(sight, own, out, at)
    at = _rules(sight.rules, out, at)
    return _opponents(sight, own, following, out, at)


def move_of(sight: Sight, choice: int) -> int:
    return sight.hand[sight.slots[choice]] if choice < 4 else DRAW + choice - 4


def is_legal(sight: Sight, choice: int) -> bool:
    """Of twin cards, only the first counts."""
    if choice >= 4:
        is_open = choice == 5 or (sight.may_draw if choice == 4 else sight.may_knock)
        return sight.picked_up == 0 and is_open
    is_twin = False
    for earlier in range(choice):
        is_twin |= move_of(sight, earlier) == move_of(sight, choice)
    return sight.picked_up != 0 and not is_twin and (choice < 3 or sight.picked_up == DRAW)


def _points(card: int) -> int:
    return 11 if card // 4 == _ACE else min(card // 4 + 2, 10)


def _best_score(sight: Sight) -> int:
    return max(sight.scores[0], sight.scores[1], sight.scores[2], sight.scores[3])


def _put(out: Any, at: int, weight: float, values: Any) -> int:
    for value in values:
        out[at] += weight * value
        at += 1
    return at


def _one_of(out: Any, at: int, which: int, count: int) -> int:
    out[at + min(max(which, 0), count - 1)] = 1.0
    return at + count


def _suit_weight(sight: Sight, suit: int) -> int:
    total = 0
    for slot in range(4):
        if sight.hand[slot] % 4 == suit:
            total += _points(sight.hand[slot]) * (64 if slot < 3 else 4)
    return total - suit


def _card_weight(sight: Sight, slot: int) -> int:
    return 4 * (sight.hand[slot] // 4 - 16 * sight.suit_place[sight.hand[slot] % 4]) - slot


def _put_in_order(sight: Sight) -> None:
    weights = (
        _suit_weight(sight, 0),
        _suit_weight(sight, 1),
        _suit_weight(sight, 2),
        _suit_weight(sight, 3),
    )
    for suit in range(4):
        sight.suit_place[suit] = 0
        for other in weights:
            sight.suit_place[suit] += other > weights[suit]
    held = (_card_weight(sight, 0), _card_weight(sight, 1), _card_weight(sight, 2))
    for slot in range(3):
        ahead = 0
        for other in held:
            ahead += other > held[slot]
        sight.slots[ahead] = slot
    sight.slots[3] = 3


def _sum_up_unseen(sight: Sight) -> int:
    """For each suit and number, by how much the unseen cards exceed it in all. Gives their count."""
    unseen = 0
    for suit in range(4):
        count, excess = 0, 0
        for card in range(4 * _ACE + suit, -1, -4):
            count += sight.unseen[card]
            if not 8 < card // 4 < _ACE:  # The pictures are counted with the ten.
                excess += count
                sight.excess[STEPS * suit + _points(card) - 1] = excess
        sight.excess[STEPS * suit] = excess + count
        unseen += count
    return unseen


def _excess(sight: Sight, suit: int, points: int) -> int:
    return sight.excess[STEPS * suit + min(points, STEPS - 1)]


def _at_least(sight: Sight, suit: int, points: int) -> int:
    """How many unseen cards of the suit are worth that much."""
    return _excess(sight, suit, points - 1) - _excess(sight, suit, points)


def _card(sight: Sight, slot: int, unseen: int, following: int, out: Any, at: int) -> int:
    """One of the four cards: what is left without it, and what it would do for the next player."""
    card, left = sight.hand[slot], sight.scores[slot]
    points = _points(card)
    gain, outs = _prospects(sight, slot, unseen)
    wanted, count = 0, 0
    for held in range(0 if following == sight.knocker else sight.known_count[following]):
        if sight.known[3 * following + held] % 4 == card % 4:
            wanted += _points(sight.known[3 * following + held])
            count += 1
    could_give_31 = wanted + points + 11 * (2 - count) >= 31 and count > 0
    at = _one_of(out, at, sight.suit_place[card % 4], 4)
    own = ((points - 7) / 4, 1.0 * (points == 11), 1.0 * (points == 10), (left - 200) / 60)
    at = _put(out, at, 1.0, own)
    behind = (_best_score(sight) - left) / 50
    at = _put(out, at, 1.0, (min(behind, 2.0), 1.0 * (left == TOP), gain / 2, 15 * outs))
    gift = (wanted * points / 100, 1.0 * count * could_give_31, 1.0 * (count > 0))
    return _put(out, at, 1.0, gift)


def _prospects(sight: Sight, slot: int, unseen: int) -> tuple[float, float]:
    """Without that card: the points that a draw adds on average, and its chance of making 31."""
    a, b, c = sight.hand[(slot + 1) % 4], sight.hand[(slot + 2) % 4], sight.hand[(slot + 3) % 4]
    # What a drawn card would join: the best two of each suit, in a byte for each.
    is_flush = (a % 4 == b % 4) & (b % 4 == c % 4)
    dropped = min(_points(a), _points(b), _points(c)) * is_flush
    kept = _in_byte(_points(a) - dropped, a) + _in_byte(_points(b), b) + _in_byte(_points(c), c)
    score, gain = sight.scores[slot] // 10, 0
    for suit in range(4):
        gain += _excess(sight, suit, score - (kept >> 8 * suit & 255))
    longest = b % 4 if b % 4 == c % 4 else a % 4
    lacking = 31 - (kept >> 8 * longest & 255)
    gain -= _excess(sight, longest, lacking)
    outs = _at_least(sight, longest, lacking) * (score < 31)
    pair = a // 4 if a // 4 in (b // 4, c // 4) else b // 4 if b // 4 == c // 4 else NOBODY
    trio = 31 if pair == _ACE and sight.rules.three_aces else 30 * (sight.rules.three_of_a_kind > 0)
    if pair != NOBODY and trio > score:
        for card in range(4 * pair, 4 * pair + 4):
            gain += sight.unseen[card] * (trio - score)
            outs += sight.unseen[card] * (trio == 31)
    return gain / max(unseen, 1), outs / max(unseen, 1)


def _in_byte(points: int, card: int) -> int:
    return points << 8 * (card % 4)


def _unseen(sight: Sight, out: Any, at: int) -> int:
    """The share that has been seen of each suit's small cards, sevens to nines, tens and aces."""
    for suit in range(4):
        aces, tens = _at_least(sight, suit, 11), _at_least(sight, suit, 10)
        sevens, twos = _at_least(sight, suit, 7), _at_least(sight, suit, 2)
        decks = sight.rules.decks
        seen = (5 * decks - twos + sevens, 3 * decks - sevens + tens, 4 * decks - tens + aces)
        after = _put(out, at + 4 * sight.suit_place[suit], 0.5 / decks, seen)
        out[after] = 1 - aces / decks
    return at + 16


def _moment(sight: Sight, own: int, out: Any, at: int) -> int:
    players, lap = sight.players, sight.turns // sight.players
    is_last = sight.knocker != NOBODY
    still_to_play = (sight.knocker - own - 1) % players if is_last else 0
    at = _one_of(out, at, lap, 8)
    at = _one_of(out, at, (players > 2) + (players > 3) + (players > 4) + (players > 6), 5)
    at = _one_of(out, at, sight.lives[own] - 1, 5)
    turn = (1.0 * (sight.picked_up == DRAW), 1.0 * (sight.picked_up == TAKE), 1.0 * sight.may_knock)
    at = _put(out, at, 1.0, turn)
    knock = (1.0 * is_last, 1.0 * (is_last and still_to_play == 0), min(still_to_play, 9) / 4)
    at = _put(out, at, 1.0, knock)
    seat = (1.0 * (own == 0), own / (players - 1), min(players, 20) / 8, min(lap, 20) / 10)
    at = _put(out, at, 1.0, seat)
    laps_in_stock = sight.stock_size / players
    running_out = sight.rules.empty_stock * max(0.0, 1.5 - laps_in_stock / 2)
    return _put(out, at, 1.0, (running_out, sight.lives[own] / 5))


def _rules(rules: Any, out: Any, at: int) -> int:
    """All are zero for the usual game."""
    knocker = (
        2.0 - rules.knocker_pays,
        1.0 - rules.tied_knocker_pays / 2,
        rules.knocker_pays_on_31 - 1.0,
    )
    at = _put(out, at, 1.0, knocker)
    at = _put(out, at, 1.0, (1.0 * rules.who_pays, 1.0 * rules.knocker_covers_tie))
    at = _put(out, at, 1.0, (max(rules.min_knock - 15.0, 0.0) / 10, 1.0 - rules.first_lap_knock))
    cards = (rules.three_of_a_kind / 30, 1.0 * rules.three_aces, 1.0 - 1 / rules.decks)
    return _put(out, at, 1.0, cards)


def _opponents(sight: Sight, own: int, following: int, out: Any, at: int) -> int:
    """The next player; the knocker or else the previous one; the mean of the rest; the weakest."""
    players = sight.players
    second = (own - 1) % players if sight.knocker in (NOBODY, following) else sight.knocker
    size = _opponent(sight, following, out, at, 1.0) - at
    fewest_known, fewest_lives, most_lives = 3, 99, 0
    for place in range(players):
        if place == own:
            continue
        if place == second and place != following:
            _opponent(sight, place, out, at + size, 1.0)
        elif place != following:
            _opponent(sight, place, out, at + 2 * size, 1 / (players - 3))
        fewest_known = min(fewest_known, sight.known_count[place])
        fewest_lives = min(fewest_lives, sight.lives[place])
        most_lives = max(most_lives, sight.lives[place])
    lead = (sight.lives[own] - most_lives) / 3
    return _put(out, at + 3 * size, 1.0, (fewest_known / 2, 1 / fewest_lives, lead))


def _opponent(sight: Sight, place: int, out: Any, at: int, weight: float) -> int:
    at = _holdings(sight, place, out, at, weight)
    at = _doings(sight, place, out, at, weight)
    lives = sight.lives[place]
    at = _put(out, at, weight, (lives / 4, 1.0 * (lives == 1), 1.0 * (lives == 2)))
    return _character(sight.past, PAST * place, out, at, weight)


def _holdings(sight: Sight, place: int, out: Any, at: int, weight: float) -> int:
    """What they took and have kept."""
    best = 0
    for held in range(sight.known_count[place]):
        card, suited = sight.known[3 * place + held], 0
        out[at + sight.suit_place[card % 4]] += weight * _points(card) / 12
        for other in range(sight.known_count[place]):
            if sight.known[3 * place + other] % 4 == card % 4:
                suited += _points(sight.known[3 * place + other])
        best = max(best, suited)
    return _put(out, at + 4, weight, (sight.known_count[place] / 2, best / 15))


def _doings(sight: Sight, place: int, out: Any, at: int, weight: float) -> int:
    """What they discarded and passed over, by suit, with the latest turns counting most."""
    latest = sight.turns - 1 - (sight.turns - 1 - place) % sight.players
    last_thrown, highest_thrown, takes, since_take, fading = 0, 0, 0, 0, 1.0
    for turn in range(latest, max(-1, latest - _LAPS_READ * sight.players), -sight.players):
        if sight.opened[turn] == KNOCK:
            continue
        thrown = sight.threw[turn]
        upcard = sight.threw[turn - 1] if turn else sight.first_upcard
        out[at + sight.suit_place[thrown % 4]] += weight * fading * _points(thrown) / 10
        if sight.opened[turn] == DRAW:
            out[at + 4 + sight.suit_place[upcard % 4]] += weight * fading * _points(upcard) / 10
        takes += sight.opened[turn] == TAKE
        since_take += takes == 0
        last_thrown = last_thrown or _points(thrown)
        highest_thrown = max(highest_thrown, _points(thrown))
        fading *= 0.8
    has_just_taken = 1.0 * (takes > 0 and since_take == 0)
    recent = (last_thrown / 10, highest_thrown / 10, takes / 2, since_take / 4, has_just_taken)
    return _put(out, at + 8, weight, recent)


def _character(past: Any, first: int, out: Any, at: int, weight: float) -> int:
    """What kind of player earlier rounds have shown. Few rounds count for little."""
    rounds, knocks = past[first + ROUNDS], past[first + KNOCKS]
    others = rounds - knocks
    knocking = (
        rounds / (rounds + 3),
        2 * knocks / (rounds + 2),
        (past[first + KNOCK_TOTAL] - 250 * knocks) / (30 * (knocks + 0.5)),
        (60 - past[first + KNOCK_SHORTFALL]) / 50 * (knocks > 0),
        (past[first + KNOCK_MOST] - 250) / 50 * (knocks > 0),
    )
    at = _put(out, at, weight, knocking)
    showing = (
        (past[first + SHOWN_TOTAL] - 230 * others) / (50 * (others + 1)),
        2 * past[first + WAITED] / (rounds + 2),
        3 * past[first + TOPS] / (rounds + 2),
    )
    return _put(out, at, weight, showing)
