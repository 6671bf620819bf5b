"""A control that has just appeared under a finger or the focus ignores the last gesture's tail."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, pause, tap_twice
from tests.games import stacked
from tests.staging import KEYS, TOKENS, table_around
from thirtyone.tables.state import State
from thirtyone.tables.table import Table

pytestmark = pytest.mark.long

HANDS = ("AS KS 4H", "9D 8D 2H", "3C 4D 5H")


class Hand:
    """Its taps and keys carry the times that it gives them, whatever the machine's speed."""

    def __init__(self, page):
        self._devtools, self._now = page.context.new_cdp_session(page), time.time()

    def tap(self, box, after):
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self._send("Mouse", spot | {"type": kind, "button": "left", "clickCount": 1}, after)

    def press_enter(self, after):
        for kind in ("keyDown", "keyUp"):
            self._send("Key", {"type": kind, "key": "Enter", "text": "\r"}, after)

    def _send(self, device, event, after):
        self._now += after / 2
        self._devtools.send(f"Input.dispatch{device}Event", event | {"timestamp": self._now})


def test_a_double_tap_on_see_who_won_does_not_play_again(seated):
    _, ann = seated(stacked("AS KS 9S", HANDS[2], pennies=[3, 0]), 1, clumsy=True, speech=True)
    button(ann, "Knock").click()
    expect(button(ann, "See who won")).to_be_enabled()
    pause(ann)
    tap_twice(button(ann, "See who won"), once=button(ann, "Play again"))
    expect(ann.get_by_role("heading", name="You win!")).to_be_visible()
    pause(ann)
    button(ann, "Play again").click()
    expect(ann.get_by_role("heading", name="Round 1")).to_be_visible()


def test_a_double_tap_on_the_last_answer_starts_no_game_and_play_again_is_undone(scoring):
    _, page = scoring("Ann, Bo", clumsy=True, rules={"pennies": 1})
    button(page, "Bo").click()
    pause(page)
    tap_twice(button(page, "Knocked"), once=button(page, "Play again"))
    expect(page.locator(".news")).to_contain_text("Ann wins!")
    pause(page)
    button(page, "Play again").click()
    expect(page.locator(".news")).to_contain_text("deals first")
    button(page, "Undo").click()
    expect(page.locator(".news")).to_contain_text("Ann wins!")
    button(page, "Undo").click()
    expect(button(page, "Lowest")).to_be_visible()


@pytest.mark.friends
def test_a_double_tap_removes_one_person_and_that_can_be_undone(serve, visit):
    table = Table("BBBBBB", State(KEYS[0]))
    for name, key in zip(("Ann", "Bo", "Cy"), KEYS, strict=False):
        table.add_person(name, key)
    ann = visit(f"{serve(table).url}/t/BBBBBB", token=TOKENS[0], clumsy=True)
    tap_twice(button(ann, "Remove Bo"), once=button(ann, "Undo"))
    expect(ann.locator(".players .name")).to_have_text(["Ann", "Cy"])
    pause(ann)
    button(ann, "Undo").click()
    expect(ann.locator(".players .name")).to_have_text(["Ann", "Bo", "Cy"])


def test_a_double_tap_on_what_opens_a_sheet_leaves_it_open(serve, visit):
    page = visit(serve().url, clumsy=True)
    tap_twice(button(page, "Two bots"), once=page.get_by_role("dialog"))
    expect(page.get_by_role("dialog")).to_be_visible()


def test_enter_twice_does_not_open_the_next_hand(serve, visit):
    game = stacked(*HANDS[:2])
    game.play("draw")
    table = table_around(game, holders=KEYS[:1] * 2)
    page = visit(f"{serve(table).url}/t/BBBBBB", token=TOKENS[0], clumsy=True)
    button(page, "I’m Ann").click()
    expect(button(page, "Discard the ace of spades")).to_be_focused()
    hand = Hand(page)
    hand.press_enter(after=0.2)
    expect(button(page, "I’m Bo")).to_be_focused()
    hand.press_enter(after=0.2)
    expect(page.locator(".card")).to_have_count(0)
    hand.press_enter(after=2)
    expect(page.locator(".hand .card")).to_have_count(3)


def test_a_slow_double_tap_on_show_my_cards_only_shows_them(serve, visit):
    table = table_around(stacked(*HANDS[:2]), holders=KEYS[:1] * 2)
    page = visit(f"{serve(table).url}/t/BBBBBB", token=TOKENS[0], clumsy=True)
    button(page, "I’m Ann").click()
    stock = button(page, "Draw").bounding_box()
    button(page, "Hide my cards").click()
    cover = button(page, "I’m Ann").bounding_box()
    top = max(stock["y"], cover["y"])
    both = stock | {"y": top + 2, "height": 2}
    pause(page)
    hand = Hand(page)
    hand.tap(both, after=0.1)
    expect(button(page, "Draw")).to_be_enabled()
    hand.tap(both, after=0.9)
    hand.tap(button(page, "Take").bounding_box(), after=2)
    expect(page.locator(".hand .pill").last).to_have_text("Taken")


def test_drumming_to_hurry_the_bots_does_not_open_the_next_hand(serve, visit):
    game = stacked(*HANDS, stock="2S 2D")
    for move in ("draw", "discard 2S", "take", "discard 2H"):
        game.play(move)
    table = table_around(game, holders=KEYS[:1] * 2)
    stalled = "from thirtyone.tables import pace\npace.BOT_SPEED = 1000"
    page = visit(f"{serve(table, prelude=stalled).url}/t/BBBBBB", token=TOKENS[0], clumsy=True)
    hand, cloth = Hand(page), page.locator(".cloth").bounding_box()
    hand.tap(cloth, after=0.3)
    expect(button(page, "I’m Ann")).to_be_enabled()
    cover = button(page, "I’m Ann").bounding_box()
    for step in [*range(1, 11), *[10] * 10]:
        hand.tap({k: cloth[k] + (cover[k] - cloth[k]) * step / 10 for k in cloth}, after=0.3)
    expect(page.locator(".card")).to_have_count(0)
    hand.tap(cover, after=2)
    expect(page.locator(".hand .card")).to_have_count(3)


@pytest.mark.served
def test_a_move_is_marked_while_the_server_is_away(seated):
    server, ann, _ = seated(stacked(*HANDS[:2]))
    server.kill()
    button(ann, "Draw").click()
    expect(button(ann, "Draw")).to_have_css("outline-style", "dashed")
    server.start()
    expect(button(ann, "Discard")).to_have_count(4)
    expect(ann.locator(".waiting")).to_have_count(0)


def test_a_quick_player_loses_no_tap(seated, visit):
    server, ann, _ = seated(stacked(*HANDS[:2]), clumsy=True)
    hand = Hand(ann)
    hand.tap(button(ann, "Draw").bounding_box(), after=0.05)
    hand.tap(button(ann, "Discard the 4").first.bounding_box(), after=0.05)
    expect(ann.get_by_role("heading", name="Bo’s turn")).to_be_visible()
    page = visit(f"{server.url}/pass", clumsy=True)
    button(page, "More: Bots").click(click_count=3)
    expect(page.locator("output")).to_have_text("3")


def test_hands_are_opened_in_mid_round_only_after_asking(serve, visit):
    table = table_around(stacked(*HANDS[:2]), holders=KEYS[:1] * 2)
    page = visit(f"{serve(table).url}/t/BBBBBB", token=TOKENS[0])
    button(page, "Menu").click()
    page.get_by_label("Open hands").click()
    expect(page.get_by_role("dialog", name="Open every hand?")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)
    button(page, "Show all our cards").click()
    expect(page.locator(".open .card")).to_have_count(3)
