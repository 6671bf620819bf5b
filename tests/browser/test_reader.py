"""The coach's values, as the page reads and keeps them."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import button
from tests.games import stacked

SAVED = Path(__file__).parent.parent / "fixtures/saved-everything-1.json"


def test_a_released_puzzle_is_judged_and_waits_again_if_it_is_missed(serve, visit):
    puzzle = json.loads(SAVED.read_text(encoding="utf-8"))["contents"]["settings"]["puzzles"][0]
    page = visit(f"{serve().url}/puzzles", puzzles=[puzzle])
    moves = puzzle["position"]["moves"]
    order = ["draw", "take", "knock", *(f"discard {card}" for card in puzzle["position"]["hand"])]
    shown = sorted(moves, key=lambda move: order.index(move["move"]))
    guesses = page.locator(".guesses button")
    guesses.nth(shown.index(moves[-1])).click()
    expect(page.locator(".risks .good")).to_have_count(sum(move["as_good"] for move in moves))
    page.reload()
    guesses.nth(shown.index(moves[0])).click()
    expect(page.get_by_text("Yes, that’s it.")).to_be_visible()


def test_the_last_step_of_a_round_speaks_to_its_reader(seated):
    game = stacked("2S 3D 4H", "9D 8D 7D", stock="3C", pennies=[0, 3])
    for move in ("knock", "draw", "discard 3C"):
        game.play(move)
    _, ann = seated(game, people=1)
    for name in ("Review", "Later turn", "Later turn"):
        button(ann, name).click()
    expect(ann.locator(".steps")).to_contain_text(
        "You knocked and lost with 4. You owe two pennies, and are out."
    )
