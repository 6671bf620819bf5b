"""Several browsers at one table, and what goes wrong at real ones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import act_once, button, cards_of, join, more_rules, play_to_the_end
from tests.games import stacked
from tests.serving import QUICK, SECOND_ADDRESS
from tests.staging import KEYS, TOKENS, table_around
from thirtyone.tables.state import State
from thirtyone.tables.table import Table

HANDS = ("AS KS 4H", "9D 8D 2H", "3C 4D 5H")
WATCH_SCREENS = """() => {
  window.screens = [];
  const note = () => {
    const main = document.querySelector("main");
    const screen = `${main.classList[0]} ${main.querySelector(".top .card")?.ariaLabel ?? main.querySelector(".dish").textContent}`;
    if (screens.at(-1) !== screen) screens.push(screen);
  };
  new MutationObserver(note).observe(document.getElementById("app"), { subtree: true, childList: true, attributes: true, characterData: true });
}"""
pytestmark = [pytest.mark.friends, pytest.mark.long]


def test_three_browsers_play_a_whole_game_through_a_reload_and_a_kill(serve, visit):
    server = serve(flags=["--lan"])
    host = visit(server.url)
    button(host, "Play with friends").click()
    join(host, "Ann")
    link = host.locator(".address").inner_text()
    assert link in (host.url.replace("127.0.0.1", SECOND_ADDRESS), host.url)
    guests = [visit(link), visit(link, size=(640, 360))]
    for guest, name in zip(guests, ("Bo", "<b>Cy</b>"), strict=True):
        join(guest, name)
        expect(host.get_by_text(name, exact=True)).to_be_visible()
    button(host, "Add a bot: easy").click()
    button(host, "Remove Pip").click()
    button(host, "Move Bo up").click()
    button(host, "Change").click()
    host.get_by_label("Pennies each").select_option(label="1")
    button(host, "Done").click()
    expect(guests[0].get_by_text("Pennies each: 1.")).to_be_visible()
    expect(guests[0].locator(".players .name")).to_have_text(["Bo", "Ann", "<b>Cy</b>"])
    expect(button(guests[0], "Start")).to_have_count(0)
    button(host, "Start").click()
    pages = [host, *guests]
    for page in pages:
        expect(page.locator(".hand .card")).to_have_count(3)
    held = cards_of(guests[0])
    guests[0].reload()
    guests[0].wait_for_selector(".card")
    assert cards_of(guests[0]) in (held, [])  # None, if a 31 was dealt.
    for page in pages * 2:
        act_once(page)
    server.cut_off()
    expect(host.get_by_text(re.compile("Reconnecting|No relay answers"))).to_be_visible()
    server.reconnect()
    play_to_the_end(*pages)
    for page in pages:
        expect(page.locator(".order li")).to_have_count(3)


@pytest.mark.served
def test_a_link_is_offered_only_once_phones_can_reach_it(serve, visit):
    server = serve(command=())
    page = visit(server.url, before=lambda page: page.clock.install())
    button(page, "Play with friends").click()
    expect(page.get_by_text("only this computer can reach")).to_be_visible()
    expect(page.locator(".address, .invite")).to_have_count(0)
    button(page, "Let phones on this Wi-Fi join").click()
    expect(page.locator(".address")).to_contain_text(SECOND_ADDRESS)
    page.wait_for_function("() => document.querySelector('.invite .qr path').getBBox().width > 20")
    page.evaluate("delete Navigator.prototype.clipboard")
    button(page, "Copy the link").click()
    expect(page.get_by_role("alert")).to_contain_text("The link is")
    page.clock.fast_forward(21_000)
    expect(page.get_by_text("firewall")).to_be_visible()
    join(visit(page.locator(".address").inner_text()), "Bo")
    expect(page.get_by_text("firewall")).to_have_count(0)


def test_the_last_discard_then_the_reveal_then_the_payment_and_then_hands_are_hidden(seated):
    game = stacked(*HANDS[:2], stock="3S")
    for move in ("knock", "draw"):
        game.play(move)
    _, ann, bo = seated(game, reduced_motion="no-preference")
    for page in (ann, bo):
        page.evaluate(WATCH_SCREENS)
    button(bo, "Discard the 3 of spades").click()
    for page in (ann, bo):
        expect(page.locator(".reveal .dish")).to_have_text("1 paid")
        shown = page.evaluate("screens")[-3:]
        assert shown == ["play The 3 of spades", "reveal 0 paid", "reveal 1 paid"]
    for page in (ann, bo):
        page.evaluate("document.querySelector('.bar .go')?.click()")
    for page in (ann, bo):
        expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
        expect(page.locator(".result, .toast, .seat .card[role=img]")).to_have_count(0)
    bo.reload()
    button(bo, "Menu").click()
    button(bo, "Last round").click()
    expect(bo.get_by_text("You are lowest with 17")).to_be_visible()


def test_a_dealt_31_is_dealt_then_shown_then_paid(seated):
    game = stacked("AS KS QS", HANDS[1])
    stack_every_deal = """
from thirtyone import Game
deal = Game.deal
Game.deal = lambda game, **named: deal(game, **(named or dict(hands=["AH KH QH", "2S 3S 4S"], upcard="5S")))
"""
    _, ann = seated(game, people=1, prelude=QUICK + stack_every_deal)
    ann.evaluate(WATCH_SCREENS)
    button(ann, "Next round").click()
    expect(ann.locator(".reveal .dish")).to_have_text("2 paid")
    assert ann.evaluate("screens")[-3:] == [
        "play The 5 of spades",
        "reveal 1 paid",
        "reveal 2 paid",
    ]


def test_a_double_tap_on_the_stock_draws_one_card_and_shows_no_error(seated):
    _, ann, _ = seated(stacked(*HANDS[:2]))
    button(ann, "Draw").evaluate("stock => { stock.click(); stock.click(); }")
    expect(button(ann, "Discard")).to_have_count(4)
    button(ann, "Discard").first.click()
    expect(ann.get_by_role("heading", name="Bo’s turn")).to_be_visible()
    expect(ann.locator(".toast")).to_have_count(0)


class Line:
    """Stands between a page and its server, and can go dead without closing."""

    def __init__(self):
        self.opened, self.dead_up_to = 0, 0

    def install(self, page):
        page.clock.install()
        page.route_web_socket(re.compile("socket"), self._route)

    def _route(self, socket):
        self.opened += 1
        number, server = self.opened, socket.connect_to_server()
        socket.on_message(lambda message: number > self.dead_up_to and server.send(message))
        server.on_message(lambda message: number > self.dead_up_to and socket.send(message))


@pytest.mark.served
def test_a_heartbeat_notices_a_dead_socket_and_the_lost_move_is_sent_again(serve, visit):
    line = Line()
    server = serve(table_around(stacked(*HANDS[:2])))
    page = visit(f"{server.url}/t/BBBBBB", before=line.install, token=TOKENS[0])
    line.dead_up_to = 1
    button(page, "Draw").click()
    page.clock.run_for(8500)
    expect(button(page, "Discard")).to_have_count(4)
    assert line.opened == 2


@pytest.mark.served
def test_quick_changes_on_a_slow_line_all_count(serve, visit):
    held = []

    def slow_line(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda message: held.append((server, message)) if held else server.send(message)
        )

    table = Table("BBBBBB", State(KEYS[0]))
    for name, key in zip(("Ann", "Bo"), KEYS, strict=False):
        table.add_person(name, key)
    url = f"{serve(table).url}/t/BBBBBB"
    ann = visit(
        url,
        token=TOKENS[0],
        before=lambda page: page.route_web_socket(re.compile("socket"), slow_line),
    )
    bo = visit(url, token=TOKENS[1])
    button(ann, "Change").click()
    held.append(None)
    more_rules(ann)
    ann.get_by_label("Three aces").select_option(index=1)
    ann.get_by_label("Who pays at a showdown").select_option(label="All but the highest")
    ann.get_by_role("switch", name="hints").click()
    for name in ("30", "More: Bo", "More: Bo"):
        button(ann, name).click()
    button(ann, "Done").click()
    while len(held) > 1:
        server, message = held.pop(1)
        server.send(message)
    for sentence in ("Bo starts with", "Three aces", "All but the highest", "Hints are"):
        expect(ann.locator("main")).to_contain_text(sentence)
    expect(bo.locator("main")).to_contain_text("five pennies")


@pytest.mark.served
def test_a_page_that_becomes_visible_reconnects_without_waiting(serve, visit):
    server = serve(table_around(stacked(*HANDS[:2])))
    page = visit(f"{server.url}/t/BBBBBB", token=TOKENS[0])
    page.evaluate("window.setTimeout = () => 0")  # So that no back-off ever ends.
    server.kill()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("Reconnecting")).to_have_count(0)


def test_a_seat_is_reclaimed_from_another_browser_with_its_holders_approval(seated, visit):
    _, ann, bo = seated(stacked(*HANDS[:2]))
    held = cards_of(bo)
    again = visit(ann.url)
    button(again, "I already have a seat").click()
    button(again, "I’m Bo").click()
    expect(again.get_by_text("Say yes in the browser that has your seat")).to_be_visible()
    assert cards_of(again) == []
    expect(button(ann, "Yes, give the seat")).to_have_count(0)
    button(bo, "Yes, give the seat").click()
    expect(again.locator(".hand .card")).to_have_count(3)
    assert cards_of(again) == held
    expect(bo.locator(".hand .card")).to_have_count(0)


@pytest.mark.served
def test_when_the_host_leaves_on_their_turn_a_stand_in_plays_and_hosting_passes(seated):
    _, ann, bo = seated(stacked("3C 4D 5H", HANDS[1]))
    link = ann.url
    ann.goto("about:blank")
    button(bo, "Seat a stand-in").click()
    expect(button(bo, "Draw")).to_be_enabled()
    button(bo, "Menu").click()
    expect(button(bo, "End this game")).to_be_visible()
    ann.goto(link)
    expect(button(bo, "End this game")).to_have_count(0)
    expect(bo.locator(".absence")).to_have_count(0)


def test_a_player_who_drops_after_others_are_out_returns_to_the_same_hand(seated):
    _, ann, bo, cy = seated(stacked(HANDS[0], None, HANDS[2], pennies=[1, None, 2]), people=3)
    held = cards_of(cy)
    for page in (bo, cy):
        page.reload()
    expect(cy.locator(".hand .card")).to_have_count(3)
    assert cards_of(cy) == held
    expect(bo.get_by_text("You’re out")).to_be_visible()
    expect(ann.locator(".seat.out .name")).to_have_text("Bo")


def test_a_latecomer_is_told_watches_and_is_in_the_next_game(seated, visit):
    _, ann = seated(stacked("AS KS 9S", HANDS[2], pennies=[3, 0]), people=1)
    late = visit(ann.url)
    expect(late.get_by_text("This game has begun")).to_be_visible()
    join(late, "Zed")
    expect(late.get_by_text("in the next game")).to_be_visible()
    late.get_by_label("Child").click()
    expect(late.get_by_label("Child")).to_be_checked()
    button(ann, "Knock").click()
    button(ann, "Play again").click()
    expect(late.locator(".hand .card")).to_have_count(3)
    expect(ann.get_by_text("Zed starts with five pennies")).to_be_visible()
    expect(late.locator(".seat .name")).to_have_text(["Ann", "Bo"])
