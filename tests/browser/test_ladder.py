import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, layout_faults, play_until, resize
from thirtyone.bots.ladder import RUNGS

pytestmark = pytest.mark.long


def won(*rungs):
    return [{"id": f"B/{n}", "rung": rung, "outcome": "won"} for n, rung in enumerate(rungs, 1)]


def test_a_game_on_the_ladder_can_be_left_and_tells_the_temperament_once_it_is_over(serve, visit):
    page = visit(serve().url)
    button(page, "Ladder").click()
    expect(page.locator(".branch.next")).to_be_in_viewport()
    expect(page.get_by_text("Pip can’t wait")).to_have_count(0)
    button(page, "Play Pip").click()
    expect(page.locator(".seat .name")).to_have_text(["Pip"])
    expect(button(page, "Hint")).to_have_count(0)
    page.go_back()
    button(page, "Continue against Pip").click()
    play_until(button(page, "Play again"))
    expect(page.get_by_text("Pip can’t wait")).to_be_visible()
    has_won = "You" in page.locator(".winner h2").inner_text()
    assert (axe_faults(page), layout_faults(page)) == ([], [])
    button(page, "Ladder").click()
    expect(page.locator(".branch").last).to_contain_text(f"You have won {has_won:d} of 1.")
    expect(page.locator(".bar button")).to_have_text("Play Puddle" if has_won else "Play Pip")


@pytest.mark.parametrize("climbed", [3, len(RUNGS)])
def test_progress_is_worked_out_from_the_games(serve, visit, climbed):
    page = visit(f"{serve().url}/ladder", games=won(*[*RUNGS][:climbed]))
    expect(page.locator(".branch.won")).to_have_count(climbed)
    expect(page.locator(".branch button")).to_have_count(climbed)
    expect(page.get_by_text("reached the tree house")).to_have_count(climbed // len(RUNGS))
    assert axe_faults(page) == []
    for size in ((320, 560), (640, 360), (1280, 800)):
        resize(page, size)
        assert (size, layout_faults(page)) == (size, [])
