"""Takes the README's picture. Run it from the project's folder: python -m scripts.screenshot"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driving import button, launch, new_page
from tests.serving import RunningServer
from tests.staging import TOKENS, keep, table_around
from thirtyone import Game

MOVES = "take, discard 2S, draw, discard 3S, draw, discard 5D, draw, discard 8H, draw, discard 9H"
game = Game(["Ann", "Bruno", "Lily", "Truffle"], dealer=0)
game.deal(hands=["AS KS QS", "2C 3C 4C", "AD KD QD", "5C 6C 7C"], upcard="2H")
game.deal(hands=["AS KS QS", "AH KH QH", "2D 3D 4D", "5C 6C 7C"], upcard="2H")
game.deal(hands=["AH KH QC", "2C 8C 5D", "JS 4S 8H", "10D 3D 2S"], upcard="9D", stock="3S 7C 6S 9H")
for move in MOVES.split(","):
    game.play(move)

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    keep(Path(folder, "data"), table_around(game))
    server = RunningServer(Path(folder, "data"))
    try:
        page = new_page(launch(playwright), (1280, 760), token=TOKENS[0])
        page.goto(f"{server.url}/t/BBBBBB")
        button(page, "Knock").click(trial=True)
        page.screenshot(path="docs/images/table.png")
    finally:
        server.kill()
