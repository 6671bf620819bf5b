"""Shows a recorded game, round by round."""

from thirtyone.engine import Game
from thirtyone.engine.settlement import seats_after
from thirtyone.terminal.scene import Scene
from thirtyone.terminal.screen import Screen


def show_game(game: Game) -> None:
    screen = Screen()
    scene = Scene(screen, game.names, game.rules, you=None, bus=False)
    dealer = game.first_dealer
    for number, played in enumerate(game.rounds):
        scene.round_begins(number + 1, dealer)
        scene.events(played.history)
        if number < len(game.results):
            scene.reveal(game.results[number])
            dealer = seats_after(dealer, game.results[number].pennies)[0]
    if game.winner is None:
        screen.show("\nEvery move is legal. The game is not finished.")
    else:
        scene.winner(game.winner)
