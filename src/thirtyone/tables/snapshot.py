"""What each page is told of its table. Every card in it comes from a `View`, so none can leak."""

from thirtyone.bots.habit import best_discard
from thirtyone.bots.knowledge import without
from thirtyone.coach.slips import slips
from thirtyone.engine import Game, View
from thirtyone.engine.scoring import Appraisal, appraise
from thirtyone.engine.turns import latest_turns
from thirtyone.tables import claims, past_games, results
from thirtyone.tables.guessing import guesser
from thirtyone.tables.pace import Pace
from thirtyone.tables.people import Key, Person
from thirtyone.tables.presence import Presence
from thirtyone.tables.replies import (
    ClaimShown,
    GamePlayed,
    GameShown,
    Latest,
    NoteShown,
    Reacted,
    Reveal,
    SeatShown,
    Snapshot,
    TableShown,
    You,
)
from thirtyone.tables.state import Seat
from thirtyone.tables.table import Table
from thirtyone.words.verdict import Narrator
from thirtyone.words.wire import Hand


class Moment:
    """One moment of a table. The part that everyone shares is made once."""

    def __init__(self, table: Table, presence: Presence, pace: Pace) -> None:
        self._table, self._presence, self._pace = table, presence, pace
        self._host, self._settings = presence.host(), table.state.settings_in_force
        self._placed = {table.state.host, *(seat.holder for seat in table.staying())}
        self._shared = self._table_part()

    def snapshot_for(self, key: Key, *, first: bool = False) -> Snapshot:
        game, person = self._table.game, self._table.state.people.at(key)
        seats = self._table.seats_of(person)
        snapshot = Snapshot(self._shared, self._own_part(key, person, seats))
        if game and game.results and (first or game.result):
            snapshot.reveal = _reveal(
                game, self._table.names(), seats[0] if len(seats) == 1 else None
            )
            if game.result and self._table.state.guesses:
                snapshot.reveal.guessed_right = self._table.guessed_right()
            if game.result and (reaction := self._table.script.reaction(game)):
                seat, mood = reaction
                snapshot.reveal.reacted = Reacted(self._table.state.seats[seat].id, mood)
        return snapshot

    def _table_part(self) -> TableShown:
        table, state = self._table, self._table.state
        return TableShown(
            code=table.code,
            version=state.version,
            rules=table.game.rules if table.game else state.rules,
            settings=self._settings,
            hints=table.allows_hints(),
            daily=table.script.date,
            rung=table.script.rung,
            allows_timer=table.script.allows_help,
            is_alone=state.is_alone,
            seats=[self._seat(seat) for seat in state.seats],
            waiting=[self._seat(seat) for seat in state.waiting],
            game=self._game(table.game) if table.game else None,
            games=state.games,
            gaps=state.gaps,
        )

    def _seat(self, seat: Seat) -> SeatShown:
        return SeatShown(
            id=seat.id,
            name=seat.name,
            face=seat.face,
            bot=seat.bot,
            host=seat.holder == self._host,
            away=bool(seat.holder) and seat.holder not in self._presence,
            missed=self._pace.is_missed(seat, self._table, self._presence),
            stand_in=seat.stand_in or bool(seat.cards_with),
            is_leaving=seat.is_leaving,
            is_child=seat.is_child,
            head_start=seat.extra_pennies,
            who=results.who(self._table, seat),
            earlier_wins=seat.wins,
        )

    def _game(self, game: Game) -> GameShown:
        state, view = self._table.state, game.view(None)
        moves = [event for event in view.history if event.action != "reshuffle"]
        turns = latest_turns(moves)
        wait = self._pace.wait(self._table, self._presence) if self._table.timer() else None
        right = {} if game.winner is None else state.right_guesses
        most = max(right.values(), default=0)
        return GameShown(
            number=state.games,
            round=len(game.rounds),
            dealer=view.dealer,
            turn=view.turn,
            knocker=view.knocker,
            upcard=view.upcard,
            stock=view.stock_size,
            pennies=view.pennies,
            first_pennies=game.first_pennies,
            turns=[turns.get(seat) for seat in range(len(view.pennies))],
            moves=len(moves) - 1,
            latest=Latest(*moves[-1]),
            winner=game.winner,
            places=None if game.winner is None else results.places(game),
            best_guessers=[guesser for guesser, count in right.items() if count == most],
            most_guessed=most,
            guide=self._table.script.guide(game),
            only_bots=self._table.only_bots_left(),
            skipping=self._pace.skipping,
            dealing=bool(self._pace.ready),
            seconds_left=round(wait, 1) if wait else None,
        )

    def _own_part(self, key: Key, person: Person, seats: list[int]) -> You:
        state, game = self._table.state, self._table.game
        note, last = state.notes.get(person), state.last_finished
        you = You(
            host=person == self._host,
            has_place=key == self._presence.leader or person in self._placed,
            seat_ids=[seat.id for seat in self._table.held_by(person)],
            claims=self._claims(key, person),
            note=NoteShown(note.kind, note.by, [s.name for s in note.seats]) if note else None,
            ready=person in self._pace.ready,
            last_game=last if last and state.people.has_played(key, last) else None,
            played=self._played(key),
        )
        if not game:
            return you
        if own := guesser(self._table, person):
            you.may_guess, you.guess = True, state.guesses.get(own.id)
        if any(state.seats[seat].cards_with for seat in seats):
            you.seat, you.awaits_deal = seats[0], True
            return you
        # A device that holds several hands is shown only the one whose turn it is.
        dealt_in = [seat for seat in seats if seat in game.rounds[-1].hands] or seats
        if len(dealt_in) == 1 or game.turn in seats:
            view = game.view(game.turn if game.turn in seats else dealt_in[0])
            you.seat, you.hand, you.legal = view.seat, _own_hand(view), view.legal_moves
            if view.legal_moves:
                found = slips(view, state.seats[view.seat or 0].is_child)
                you.slips = {str(move): score for move, score in found.items()}
        if self._settings.open_hands:
            you.open_hands = {seat: game.view(seat).hand for seat in seats}
        you.needs_cover = len(seats) > 1 and self._table.needs_cover(person)
        return you

    def _played(self, key: Key) -> GamePlayed | None:
        table, number = self._table, self._table.state.games
        if not table.game or not table.script.counts:
            return None
        is_theirs = past_games.is_theirs(table, key, number, self._presence.leader)
        return past_games.summary(table, key, number, table.game) if is_theirs else None

    def _claims(self, key: Key, person: Person) -> list[ClaimShown]:
        """The one that this person has made, or those that they are asked about."""
        table, shown = self._table, []
        for seat, asker in table.state.claims.items():
            judges = claims.judges(table, self._presence, seat)
            if self._presence.is_open(asker) and (key == asker or person in judges):
                asks_holder = table.seat_by_id(seat).holder in judges
                names, ticket = [*map(table.name_of, judges)], claims.ticket(seat, asker)
                shown.append(ClaimShown(seat, ticket, key == asker, asks_holder, names))
        return shown


def _own_hand(view: View) -> Hand | None:
    """With four cards, the score is that of the best three that may be kept."""
    if not view.hand:
        return None
    spare = best_discard(view).card if len(view.hand) == 4 else None
    kept = appraise(without(view.hand, spare) if spare else view.hand, view.rules)
    return Hand(view.hand, kept.score, kept.counting)


def _shown(hand: Appraisal) -> Hand:
    return Hand(hand.cards, hand.score, hand.counting)


def _reveal(game: Game, names: tuple[str, ...], you: int | None) -> Reveal:
    *earlier, result = game.results
    return Reveal(
        round=len(game.results),
        hands=[_shown(appraise(hand, game.rules)) if hand else None for hand in result.hands],
        losses=result.losses,
        before=earlier[-1].pennies if earlier else game.first_pennies,
        after=result.pennies,
        knocker=result.knocker,
        verdict=Narrator(names, game.rules, you).result(result),
    )
