"""Shows hints and reviews."""

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from thirtyone.bots.cast import is_character
from thirtyone.coach.advice import Hint
from thirtyone.coach.habits import Report
from thirtyone.coach.judging import Mistake
from thirtyone.coach.review import Reviewed
from thirtyone.terminal.screen import Screen
from thirtyone.words.catalogue import phrase
from thirtyone.words.phrases import printable

_MISTAKES_SHOWN = 5


def show_advice(screen: Screen, advice: Hint) -> None:
    screen.show(printable(str(advice.reason)), style="bold green")
    table = Table("Move", box=None, pad_edge=False)
    for heading in ("Chance of winning", "Chance of paying"):
        table.add_column(heading, justify="right")
    for move in advice.moves:
        table.add_row(str(move.name), f"{move.win:.1%}", f"{move.risk:.0%}")
    screen.show(table)


def show_review(screen: Screen, review: Reviewed) -> None:
    names = [printable(name) for name in review.names]
    bars = "▁▂▃▄▅▆▇█" if screen.unicode else "_.:-=+*#"
    screen.show("Chance of winning, round by round", style="bold")
    chart = Table.grid(padding=(0, 2))
    chart.add_column(overflow="fold", max_width=28)
    chart.add_column(overflow="fold")
    for seat, chances in enumerate(zip(*review.chances, strict=True)):
        line = "".join(bars[round(chance * 7)] if chance else " " for chance in chances)
        chart.add_row(f"Seat {seat}, {names[seat]}", line)
    screen.show(chart)
    for player in sorted(review.players, key=lambda player: is_character(names[player.seat])):
        screen.show()
        screen.show(f"{names[player.seat]} {player.summary}.", style="bold")
        for mistake in player.mistakes[:_MISTAKES_SHOWN]:
            _show_mistake(screen, mistake)
        if player.inaccuracies:
            screen.show("The costliest of the smaller losses, which are less sure:")
        for mistake in player.inaccuracies:
            _show_mistake(screen, mistake)
        screen.show(
            f"Points of winning chance, over all the rounds: {100 * player.luck:+.0f} from the cards, "
            f"and {0 - 100 * player.cost:.1f} from decisions. "
            f"Sure mistakes: {len(player.mistakes)} in {player.decisions} decisions."
        )
        for each in player.kinds:
            screen.show(f"{-100 * each.cost:+7.1f}  {phrase('coach.kind', kind=each.kind)}")


def show_habits(screen: Screen, player: str, report: Report, with_trends: bool = True) -> None:
    screen.show(
        f"{printable(player)} gives away {100 * report.cost:.1f} points of winning chance a game. "
        f"Games: {report.games:,}. Decisions: {report.decisions:,}.",
        style="bold",
    )
    table = Table("Habit", box=None, pad_edge=False)
    for heading in ("Times", "Points a game"):
        table.add_column(heading, justify="right")
    if with_trends:
        table.add_column("Trend")
    for each in report.habits:
        trend = [each.trend] if with_trends else []
        table.add_row(each.habit, f"{each.times:,}", f"{100 * each.cost:.1f}", *trend)
    if report.habits:
        screen.show(table)
        screen.show(str(phrase("habits.advice", habit=report.habits[0].habit)), style="green")
    else:
        screen.show(str(phrase("habits.none")))


def _show_mistake(screen: Screen, mistake: Mistake) -> None:
    hand = Text(" ").join(map(screen.card, mistake.hand))
    where = f" Round {mistake.round}, lap {mistake.lap}, holding "
    cost = (f"  {-100 * mistake.cost:.1f}", "red")
    screen.show(Text.assemble(cost, where, hand, f": {str(mistake.played_name).lower()}."))
    lesson = f"Better: {mistake.reason} {mistake.beyond_guide or ''}".strip()
    screen.show(Padding(printable(lesson), (0, 0, 0, 4), expand=False), style="green")
