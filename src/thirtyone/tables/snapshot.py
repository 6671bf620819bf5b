"""What each page is told. Every card in it comes from a `View`, so none can leak.

web/js/types.js describes the same shapes for the page.
"""

from typing import Any

import msgspec

from thirtyone.bots.habit import best_discard
from thirtyone.bots.knowledge import without
from thirtyone.engine import Game, View
from thirtyone.engine.scoring import appraise
from thirtyone.engine.turns import latest_turns
from thirtyone.tables import claims, lesson
from thirtyone.tables.pace import Pace
from thirtyone.tables.presence import Presence
from thirtyone.tables.state import Key, Seat
from thirtyone.tables.table import Table
from thirtyone.words.verdict import Narrator

Json = dict[str, Any]
encode = msgspec.json.Encoder(enc_hook=str).encode
"""Cards and moves are sent as their text."""


def refusal_message(cause: object, *, final: bool = False) -> bytes:
    """After a `final` refusal, there is no use in connecting again."""
    return encode({"type": "refused", "why": str(cause), "final": final})


class Snapshot:
    """One moment of a table. The part that everyone shares is encoded once."""

    def __init__(self, table: Table, presence: Presence, pace: Pace) -> None:
        self._table, self._presence, self._pace = table, presence, pace
        self._host = presence.host(table)
        self._shared = msgspec.Raw(encode(self._table_part()))

    def message_for(self, key: Key, *, first: bool = False) -> bytes:
        """A page keeps the last reveal, so during a round only a new page is sent that."""
        game = self._table.game
        seats = self._table.seats_of(key)
        message = {"type": "table", "table": self._shared, "you": self._own_part(key, seats)}
        if game and game.results and (first or game.result):
            message["reveal"] = _reveal(game, seats[0] if len(seats) == 1 else None)
        return encode(message)

    def _table_part(self) -> Json:
        table, state = self._table, self._table.state
        return {
            "code": table.code,
            "version": state.version,
            "rules": state.rules,
            "settings": state.settings,
            "hints": table.allows_hints(),
            "lastFinished": state.last_finished,
            "isOnePersons": claims.needs_no_judge(table, self._presence),
            "seats": [self._seat(seat) for seat in state.seats],
            "waiting": [self._seat(seat) for seat in state.waiting],
            "game": table.game and self._game(table.game),
        }

    def _seat(self, seat: Seat) -> Json:
        return {
            "id": seat.id,
            "name": seat.name,
            "face": seat.face,
            "bot": seat.bot,
            "host": seat.holder == self._host,
            "missed": self._pace.is_missed(seat, self._table, self._presence),
            "away": bool(seat.holder) and seat.holder not in self._presence,
            "standIn": seat.stand_in,
            "headStart": seat.head_start,
            "wins": seat.wins,
        }

    def _game(self, game: Game) -> Json:
        view = game.view(None)
        moves = [event for event in view.history if event.action != "reshuffle"]
        turns = latest_turns(moves)
        wait = self._pace.wait(self._table, self._presence)
        return {
            "number": self._table.state.games,
            "round": len(game.rounds),
            "dealer": view.dealer,
            "turn": view.turn,
            "knocker": view.knocker,
            "upcard": view.upcard,
            "stock": view.stock_size,
            "pennies": view.pennies,
            "firstPennies": game.first_pennies,
            "turns": [turns.get(seat) for seat in range(len(view.pennies))],
            "moves": len(moves) - 1,
            "latest": moves[-1]._asdict(),
            "winner": game.winner,
            "guide": lesson.guide(game) if self._table.state.scripted else None,
            "onlyBots": self._table.only_bots_left(),
            "skipping": self._pace.skipping,
            "dealing": bool(self._pace.ready),
            "secondsLeft": round(wait, 1) if wait and self._table.state.settings.timer else None,
        }

    def _own_part(self, key: Key, seats: list[int]) -> Json:
        state, game = self._table.state, self._table.game
        note = state.notes.get(key)
        own: Json = {
            "host": key == self._host,
            "seatIds": [seat.id for seat in state.everyone if seat.holder == key],
            "claims": self._claims(key),
            "note": note
            and {"kind": note.kind, "by": note.by, "names": [s.name for s in note.seats]},
            "ready": key in self._pace.ready,
            "seat": None,
            "hand": None,
            "legal": (),
        }
        if not game:
            return own
        # A device that holds several hands is shown only the one whose turn it is.
        dealt_in = [seat for seat in seats if seat in game.rounds[-1].hands] or seats
        if len(dealt_in) == 1 or game.turn in seats:
            view = game.view(game.turn if game.turn in seats else dealt_in[0])
            own |= {"seat": view.seat, "hand": _own_hand(view), "legal": view.legal_moves}
        if state.settings.open_hands:
            own["openHands"] = {seat: game.view(seat).hand for seat in seats}
        own["needsCover"] = self._table.needs_cover(key)
        return own

    def _claims(self, key: Key) -> list[Json]:
        """The one that this person has made, or those that they are asked about."""
        table, shown = self._table, []
        for seat, asker in table.state.claims.items():
            judges = claims.judges(table, self._presence, seat)
            if asker in self._presence and key in (asker, *judges):
                others = [judge for judge in judges if judge != table.seat_by_id(seat).holder]
                shown.append(
                    {
                        "seat": seat,
                        "ticket": claims.ticket(seat, asker),
                        "isMine": key == asker,
                        "judges": [table.name_of(judge) for judge in others],
                    }
                )
        return shown


def _own_hand(view: View) -> Json | None:
    """With four cards, the score is that of the best three that may be kept."""
    if not view.hand:
        return None
    spare = best_discard(view).card if len(view.hand) == 4 else None
    kept = without(view.hand, spare) if spare else view.hand
    return appraise(kept, view.rules)._asdict() | {"cards": view.hand}


def _reveal(game: Game, you: int | None) -> Json:
    *earlier, result = game.results
    return {
        "round": len(game.results),
        "hands": [hand and appraise(hand, game.rules)._asdict() for hand in result.hands],
        "losses": result.losses,
        "before": earlier[-1].pennies if earlier else game.first_pennies,
        "after": result.pennies,
        "knocker": result.knocker,
        "verdict": {
            scoring: Narrator(game.names, you, scoring == "bus").result(result)._asdict()
            for scoring in ("pennies", "bus")
        },
    }
