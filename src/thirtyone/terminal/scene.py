"""Shows views and results. It is given no card that the person looking may not see."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from thirtyone.engine import Event, Pennies, Result, Rules, View
from thirtyone.engine.scoring import appraise
from thirtyone.engine.turns import Turn, latest_turns
from thirtyone.terminal.pictures import bus_picture, card_row, standing
from thirtyone.terminal.screen import Screen
from thirtyone.words.phrases import printable, score_words
from thirtyone.words.verdict import Narrator

_NARROW = 44
_LONGEST_NAME = 60
"""A name is shown at every turn, so a long one is cut."""


class Scene:
    def __init__(
        self, screen: Screen, names: Sequence[str], rules: Rules, you: int | None, bus: bool
    ) -> None:
        self._screen = screen
        self._names = [
            printable(name[:_LONGEST_NAME]) + "..." * (len(name) > _LONGEST_NAME) for name in names
        ]
        self._narrator = Narrator(self._names, rules, you)
        self._bus = bus

    def name(self, seat: int) -> str:
        return self._names[seat]

    def round_begins(self, number: int, dealer: int) -> None:
        self._screen.show()
        self._screen.console.rule(Text(f"Round {number}", "bold"), style="green")
        self._screen.show(f"{self.name(dealer)} dealt.")

    def events(self, events: Sequence[Event]) -> None:
        """A line for each turn that these events complete."""
        for at, event in enumerate(events):
            if event.action == "reshuffle":
                self._screen.show("The stock ran out, so the pile was shuffled to make a new one.")
            elif event.seat is not None and event.ends_turn:
                opening = events[at - 1] if event.card else event
                deed = self._deed(Turn(opening.action, opening.card, event.card))
                self._screen.show(Text.assemble(f"{self.name(event.seat)} ", deed, "."))

    def table(self, view: View) -> None:
        """Everyone's pennies and latest turn, and the two piles."""
        turns = latest_turns(view.history)
        rows = [
            [self._seat(seat), self._standing(held), self._deed(turns.get(seat))]
            for seat, held in enumerate(view.pennies)
        ]
        self._screen.show()
        self._rows(rows)
        self._screen.show(card_row(self._screen, [None, view.upcard], ["stock", "upcard"]))

    def hand(self, view: View) -> None:
        assert view.seat is not None
        owner = "Your" if view.seat == self._narrator.you else f"{self.name(view.seat)}'s"
        score = f": {score_words(appraise(view.hand, view.rules))}" if len(view.hand) == 3 else ""
        self._screen.show(f"{owner} hand{score}", style="bold")
        numbers = [str(place) for place in range(1, len(view.hand) + 1)]
        self._screen.show(card_row(self._screen, view.hand, numbers))

    def last_turn_warning(self, knocker: int) -> None:
        self._screen.show(
            f"{self.name(knocker)} knocked. This is your last turn!", style="bold red"
        )

    def reveal(self, result: Result) -> None:
        rows = []
        for seat, hand in enumerate(result.hands):
            if hand:
                notes = ["knocked"] * (seat == result.knocker)
                if loss := result.losses[seat]:
                    verb = "owes" if result.pennies[seat] is None else "pays"
                    notes.append(f"{'moves' if self._bus else verb} {loss}")
                cards = Text(" ").join(map(self._screen.card, hand))
                score = Text(str(result.scores[seat]).rjust(2), "bold")
                note = Text(", ".join(notes), "red" if loss else "")
                rows.append(
                    [self._seat(seat), cards, score, self._standing(result.pennies[seat]), note]
                )
        verdict = self._narrator.result(result)
        self._screen.show()
        self._screen.show(str(verdict.headline), style="bold")
        self._rows(rows)
        self._screen.show(verdict.detail(self._bus))
        self.bus(result.pennies)

    def bus(self, pennies: Pennies) -> None:
        if self._bus and (picture := bus_picture(self._screen, self._names, pennies)):
            self._screen.show(picture)

    def winner(self, seat: int) -> None:
        self._screen.show()
        self._screen.show(str(self._narrator.winner(seat)), style="bold green")

    def _seat(self, seat: int) -> Text:
        name = Text(self.name(seat), "bold")
        name.truncate(20, overflow="ellipsis" if self._screen.unicode else "crop")
        return name

    def _standing(self, held: int | None) -> Text:
        return standing(self._screen, held, self._bus)

    def _deed(self, turn: Turn | None) -> Text:
        if turn is None:
            return Text()
        if turn.action == "knock":
            return Text("knocked", "bold red")
        deed = Text.assemble("took ", self._screen.card(turn.took)) if turn.took else Text("drew")
        return (
            Text.assemble(deed, ", discarded ", self._screen.card(turn.threw))
            if turn.threw
            else deed
        )

    def _rows(self, rows: list[list[Text]]) -> None:
        if self._screen.width < _NARROW:
            for row in rows:
                self._screen.show(Text(" ").join(row))
            return
        grid = Table.grid(padding=(0, 2))
        for _ in rows[0]:
            grid.add_column(overflow="fold")
        for row in rows:
            grid.add_row(*row)
        self._screen.show(grid)
