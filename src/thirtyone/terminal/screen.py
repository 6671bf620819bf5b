"""The console, and what it can show."""

import io
import sys
import time

from rich.console import Console, RenderableType
from rich.text import Text

from thirtyone.engine import Card
from thirtyone.words.phrases import printable

# Clears the scrollback too, or the last hand would be one flick of the wheel away.
_ERASE_SCROLLBACK = "\x1b[3J"


class Screen:
    def __init__(self) -> None:
        tolerate_any_text()
        # Names are text: nothing in them may be read as markup or as an emoji code.
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.unicode = not self.console.options.ascii_only

    @property
    def width(self) -> int:
        return self.console.width

    def show(self, *parts: RenderableType, style: str | None = None) -> None:
        self.console.print(*parts, style=style)

    def warn(self, text: str) -> None:
        self.console.print(
            self.sentence(text), style="yellow", soft_wrap=True
        )  # It may hold a path.

    def suggest(self, purpose: str, command: str) -> None:
        self.show(f"\n{purpose}")
        self.console.print(printable(command), soft_wrap=True)  # Unwrapped, to be copied.

    def ask(self, prompt: str) -> str:
        """One line of input. Raises `EOFError` at its end."""
        self.console.print(Text(prompt, "bold"), end="")
        answer = input()
        if not (sys.stdin.isatty() and self.console.is_terminal):
            self.show(printable(answer[:80]))
        return answer.strip().lstrip("\ufeff")

    def pause(self, seconds: float) -> None:
        if sys.stdout.isatty():
            time.sleep(seconds)

    def wipe(self) -> None:
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
            if not self.console.legacy_windows:
                self.console.file.write(_ERASE_SCROLLBACK)
        else:
            self.console.line(self.console.height)

    def card(self, card: Card) -> Text:
        """A card within a line of text."""
        colour = "bold red" if card.suit in "DH" else "bold"
        return Text(card.symbol if self.unicode else str(card), colour)

    def sentence(self, text: str) -> str:
        """The engine's words, with suits that this console can print."""
        return printable(text if self.unicode else text.translate(str.maketrans("♣♦♥♠", "CDHS")))


def tolerate_any_text() -> None:
    """A name that the console can't encode, or a stray byte typed at it, is no reason to stop."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
