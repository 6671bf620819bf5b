"""Plays a game at the keyboard."""

import sys
from collections.abc import Sequence

from thirtyone.bots import Bot
from thirtyone.bots.failures import play_move
from thirtyone.coach.advice import advise
from thirtyone.coach.slips import is_hopeless
from thirtyone.engine import KNOCK, View
from thirtyone.engine.scoring import appraise
from thirtyone.engine.text import BadInput
from thirtyone.terminal.coaching import show_advice
from thirtyone.terminal.prompt import help_text, question, understand
from thirtyone.terminal.saves import SavedGame
from thirtyone.terminal.scene import Scene
from thirtyone.terminal.screen import Screen
from thirtyone.words.catalogue import phrase

_LAP_SECONDS = 4.0
_LONGEST_PAUSE = 0.7


class Session:
    def __init__(
        self,
        saved: SavedGame,
        bots: Sequence[Bot | None],
        screen: Screen,
        hints: bool,
    ) -> None:
        self._saved, self._game, self._bots, self._screen = saved, saved.game, bots, screen
        self._people = [seat for seat, bot in enumerate(bots) if bot is None]
        you = self._people[0] if len(self._people) == 1 else None
        self._scene = Scene(screen, self._game.names, self._game.rules, you, saved.setup.bus)
        self._allows_hints = hints or len(self._people) == 1
        self._has_keyboard = sys.stdin.isatty()
        self._is_live = self._has_keyboard and sys.stdout.isatty()

    def run(self) -> None:
        """Play to the end. Raises `EOFError` if the player leaves first."""
        game = self._game
        if not game.rounds:
            self._screen.show(help_text(game.rules), style="dim")
            self._scene.bus(game.pennies)
        if self._allows_hints and len(self._people) > 1:
            self._screen.show("Hints are on.")
        while game.winner is None:
            if self._people and not self._people_in():
                self._let_bots_finish()
                break
            self._play_round()
            if game.winner is None and self._people_in() and self._is_live:
                self._ask("Press Enter for the next round. ")
        assert game.winner is not None
        self._scene.winner(game.winner)
        self._saved.close_finished()

    def wants_rematch(self) -> bool:
        if not (self._people and self._is_live):
            return False
        try:
            return self._agrees("Play again?")
        except (EOFError, KeyboardInterrupt):
            return False

    def _let_bots_finish(self) -> None:
        """Their rounds are in the record, and would bury the people's last one here."""
        game, shown = self._game, len(self._game.results)
        while game.winner is None:
            if game.turn is None:
                game.deal()
                self._saved.save()
            elif bot := self._bots[game.turn]:
                self._bot_turn(game.turn, bot)
        rounds = len(game.results) - shown
        self._screen.show()
        self._screen.show(
            f"The bots played {'one more round' if rounds == 1 else f'{rounds} more rounds'}.",
            style="dim",
        )

    def _play_round(self) -> None:
        game = self._game
        dealer = game.dealer
        if game.turn is None:
            game.deal()
            self._saved.save()
        self._scene.round_begins(len(game.rounds), dealer)
        while (seat := game.turn) is not None:
            view = game.view(seat)
            turn_began = len(view.history) - (len(view.hand) == 4)
            if bot := self._bots[seat]:
                self._bot_turn(seat, bot)
            else:
                self._person_turn(seat)
            self._scene.events(game.view(None).history[turn_began:])
        self._scene.reveal(game.results[-1])

    def _bot_turn(self, seat: int, bot: Bot) -> None:
        if self._people_in():
            self._screen.pause(min(_LONGEST_PAUSE, _LAP_SECONDS / len(self._bots)))
        while self._game.turn == seat:
            play_move(self._game, str(self._saved.setup.bots[seat]), bot)
            self._saved.save()

    def _person_turn(self, seat: int) -> None:
        shared = self._people_in() > 1 and self._has_keyboard
        if shared:
            self._ask(f"Pass the keyboard to {self._scene.name(seat)}, then press Enter. ")
        try:
            self._scene.table(self._game.view(seat))
            while self._game.turn == seat:
                self._person_move(seat)
        finally:
            if shared:
                self._screen.wipe()

    def _person_move(self, seat: int) -> None:
        view = self._game.view(seat)
        self._scene.hand(view)
        if view.knocker is not None and len(view.hand) == 3:
            self._scene.last_turn_warning(view.knocker)
        while True:
            typed = self._ask(question(view))
            if typed.lower() in ("help", "?"):
                self._screen.show(help_text(view.rules))
                continue
            try:
                if typed.lower() in ("hint", "h"):
                    self._hint(view)
                    continue
                move = understand(typed, view)
                if move == KNOCK and not self._means_to_knock(view):
                    continue
                self._game.play(move)
            except BadInput as refusal:
                self._screen.show(self._screen.sentence(str(refusal)), style="yellow")
            else:
                self._saved.save()
                return

    def _means_to_knock(self, view: View) -> bool:
        if not (view.seat in self._saved.setup.children and is_hopeless(view, is_child=True)):
            return True
        doubt = phrase("table.smallHand", score=appraise(view.hand, view.rules).score)
        self._screen.show(str(doubt), style="yellow")
        return self._agrees(str(phrase("table.reallyKnock")))

    def _hint(self, view: View) -> None:
        if not self._allows_hints:
            raise BadInput("Hints are off when several people play, unless you start with --hints.")
        show_advice(self._screen, advise([view], self._game.names))

    def _agrees(self, question: str) -> bool:
        return self._ask(f"{question} [y]es or [n]o: ").lower() in ("y", "yes")

    def _ask(self, prompt: str) -> str:
        typed = self._screen.ask(prompt)
        if typed.lower() in ("quit", "q", "exit"):
            raise EOFError
        return typed

    def _people_in(self) -> int:
        return sum(self._game.pennies[seat] is not None for seat in self._people)
