"""Getting a seat back, and being told what has happened to one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, cards_of, join, layout_faults
from tests.games import knock_and_show, stacked
from tests.serving import QUICK
from tests.staging import KEYS, TOKENS, game_at, table_around

HANDS = ("AS KS 4H", "9D 8D 2H")
STILL = QUICK + "pace.BOT_SPEED = 1000"
pytestmark = [pytest.mark.friends, pytest.mark.long]


def ask_for(page, name):
    button(page, "I already have a seat").click()
    button(page, f"I’m {name}").click()


def notice(page):
    return page.locator(".notice")


@pytest.mark.served
def test_for_a_game_begun_alone_the_link_is_enough(serve, visit):
    table = table_around(stacked(*HANDS))
    table.state.is_alone = True
    ann = visit(f"{serve(table).url}/t/BBBBBB", token=TOKENS[0])
    held = cards_of(ann)
    link = ann.url
    ann.close()
    ann = visit(link)
    button(ann, "Continue it here").click()
    expect(button(ann, "Draw")).to_be_enabled()
    assert cards_of(ann) == held


@pytest.mark.parametrize("moment", ["reveal", "end"])
def test_a_seat_can_be_asked_for_between_rounds_and_after_the_game(seated, visit, moment):
    _, ann, bo = seated(game_at(moment, ["Ann", "Bo"]))
    bo.close()
    again = visit(ann.url)
    join(again, "Bo")
    expect(again.get_by_role("alert")).to_contain_text("I already have a seat")
    ask_for(again, "Bo")
    expect(notice(again)).to_contain_text("Waiting for Ann")
    number = re.search(r"\d{3}", notice(again).inner_text())[0]
    expect(notice(ann)).to_contain_text(
        f"Is this Bo, on another browser? Its screen shows {number}"
    )
    button(ann, "Yes").click()
    expect(button(again, "(Next round|Play again)")).to_be_visible()


@pytest.mark.served
def test_the_host_is_let_in_by_another_and_whoever_lost_the_seat_can_take_it_back(serve, visit):
    url = f"{serve(table_around(stacked(*HANDS), holders=KEYS[:2]), prelude=STILL).url}/t/BBBBBB"
    other = visit(url)
    ask_for(other, "Ann")
    expect(notice(other)).to_contain_text("Nobody is here to let you in. Ask Bo to open")
    bo = visit(url, token=TOKENS[1])
    expect(notice(other)).to_contain_text("Waiting for Bo")
    button(bo, "Yes").click()
    expect(other.get_by_text("your cards come with the next deal")).to_be_visible()
    assert (cards_of(other), layout_faults(other)) == ([], [])
    ann = visit(url, token=TOKENS[0])
    expect(notice(ann)).to_contain_text("Bo gave your seat to another browser.")
    assert axe_faults(ann) == []
    button(ann, "Take my seat back").click()
    expect(button(ann, "Draw")).to_be_enabled()
    expect(notice(other)).to_contain_text("Ann took that seat back")
    assert cards_of(other) == []


def test_a_refusal_an_ended_game_and_a_removal_are_told(seated, visit):
    _, ann, bo, cy = seated(stacked(*HANDS, "3C 4D 5H"), people=3)
    stranger = visit(ann.url)
    ask_for(stranger, "Bo")
    expect(notice(stranger)).to_contain_text(re.compile(r"browser that has your seat.* \d{3}"))
    button(bo, "No").click()
    expect(notice(stranger)).to_contain_text("Bo didn’t give you that seat. You can ask again")
    button(ann, "Menu").click()
    for _ in range(2):
        button(ann, "End this game").click()
    expect(notice(bo)).to_contain_text("Ann ended the game")
    button(bo, "OK").click()
    expect(notice(bo)).to_have_count(0)
    button(ann, "Remove Cy").click()
    expect(notice(cy)).to_contain_text("Ann took you off this table. You can join again.")


@pytest.mark.served
def test_becoming_host_is_told(lobby):
    ann, bo = lobby("Ann", "Bo")
    ann.close()
    expect(bo.get_by_role("alert")).to_contain_text("You’re the host now")
    expect(bo.locator(".players li.away")).to_have_text(re.compile("Ann.*away"))


def test_the_last_review_stays_in_reach_and_its_reader_is_called_to_their_turn(seated):
    _, ann, bo = seated(game_at("end", ["Ann", "Bo"]))
    button(bo, "Review").click()
    expect(bo.get_by_text("The figures")).to_be_visible()
    button(ann, "Play again").click()
    expect(notice(bo)).to_be_visible()
    if "your turn" not in notice(bo).inner_text():
        button(ann, "Knock").click()
    expect(notice(bo)).to_contain_text("It’s your turn")
    button(notice(bo), "Back to the table").click()
    expect(button(bo, "Draw")).to_be_enabled()
    button(ann, "Menu").click()
    button(ann, "Review the last game").click()
    expect(ann.get_by_text("The figures")).to_be_visible()


def test_the_timer_stands_until_a_hand_is_opened_and_running_out_is_told(serve, visit):
    table = table_around(stacked(*HANDS, stock="2S"), holders=KEYS[:1] * 2, timer=2)
    page = visit(f"{serve(table).url}/t/BBBBBB", token=TOKENS[0])
    page.wait_for_timeout(2500)
    expect(page.get_by_role("timer")).to_have_text("2s")
    button(page, "I’m Ann").click()
    expect(notice(page)).to_contain_text("Your time ran out")


def test_a_host_who_has_not_joined_is_asked_before_the_game_starts(serve, visit):
    host = visit(serve().url)
    button(host, "Play with friends").click()
    for level in ("easy", "hard"):
        button(host, f"Add a bot: {level}").click()
    expect(host.locator(".players .name")).to_have_count(2)
    button(host, "Start").click()
    sheet = host.get_by_role("dialog", name="Are you playing?")
    join(sheet, "Ann")
    expect(sheet).to_contain_text("You have a seat")
    button(sheet, "Start").click()
    expect(host.locator(".hand .card")).to_have_count(3)


def test_a_name_being_typed_outlasts_a_join_a_start_and_a_reveal(lobby, visit):
    [ann] = lobby("Ann")
    typist, bo = visit(ann.url), visit(ann.url)
    box = typist.get_by_role("textbox", name="Your name")
    box.press_sequentially("Grand")
    join(bo, "Bo")
    expect(typist.locator(".players .name")).to_have_count(2)
    typist.keyboard.type("ma")
    button(ann, "Start").click()
    expect(typist.get_by_text("This game has begun")).to_be_visible()
    typist.keyboard.type(" Jo")
    expect(box).to_have_value("Grandma Jo")


@pytest.mark.served
def test_a_link_opens_with_a_full_stop_after_it_or_pasted_as_a_code(serve, visit):
    game = stacked(*HANDS)
    knock_and_show(game)
    server = serve(table_around(game))
    link = f"{server.url}/t/BBBBBB"
    for tail in (".", ").", "”"):
        page = visit(link + tail, token=TOKENS[0])
        expect(button(page, "Next round")).to_be_visible()
        expect(page).to_have_url(link)
    page.goto(server.url)
    button(page, "Join a table").click()
    page.get_by_label("Link or code").press_sequentially(f"Come play: {link}.")
    page.keyboard.press("Enter")
    expect(button(page, "Next round")).to_be_visible()


def test_a_host_who_is_reading_the_review_is_asked_for_a_seat(seated, visit):
    _, ann, bo = seated(game_at("end", ["Ann", "Bo"]))
    link = bo.url
    bo.close()
    button(ann, "Review").click()
    expect(ann.get_by_text("The figures")).to_be_visible()
    again = visit(link)
    ask_for(again, "Bo")
    button(ann, "Yes, give the seat").click()
    expect(button(again, "Play again")).to_be_visible()


def test_a_name_is_changed_a_watcher_mutes_and_anyone_leaves(seated, visit):
    _, ann, bo, cy = seated(stacked(*HANDS, "3C 4D 5H"), people=3)
    button(bo, "Menu").click()
    button(bo, "Change my name").click()
    bo.get_by_role("textbox", name="Your name").fill("Robert")
    bo.keyboard.press("Enter")
    expect(ann.get_by_role("alert")).to_have_text("Bo is now called Robert.")
    watcher = visit(ann.url)
    button(watcher, "Menu").click()
    watcher.get_by_label("Mute the others").check()
    button(cy, "Menu").click()
    for _ in range(2):
        button(cy, "Leave this table").click()
    expect(button(cy, "Play now")).to_be_visible()
    expect(button(cy, "Continue")).to_have_count(0)
    expect(ann.get_by_role("alert")).to_have_text("Cy has left the table.")


def test_those_who_are_away_are_left_out_with_a_word(seated, visit):
    _, ann, bo, cy = seated(game_at("end", ["Ann", "Bo", "Cy"]), people=3)
    cy.close()
    button(ann, "Change the table").click()
    expect(ann.locator(".players li.away")).to_have_count(1)
    button(ann, "Start").click()
    button(ann, "Start with those who are here").click()
    expect(bo.get_by_role("alert")).to_contain_text("Cy is away")
    expect(notice(visit(ann.url, token=TOKENS[2]))).to_contain_text("began without you")


def test_after_joining_by_keyboard_the_focus_is_on_what_comes_next(serve, visit):
    host = visit(serve().url)
    button(host, "Play with friends").press("Enter")
    host.get_by_role("textbox", name="Your name").fill("Ann")
    host.keyboard.press("Enter")
    expect(button(host, "Start")).to_be_focused()


def test_a_move_made_while_the_server_is_away_is_shown_until_it_is_played(seated):
    game = stacked(*HANDS[::-1])
    for move in ("draw", None):
        game.play(move or game.legal_moves()[-1])
    server, _, bo = seated(game)
    button(bo, "Take").click()
    expect(button(bo, "Discard")).to_have_count(4)
    server.cut_off()
    button(bo, "Discard the 4 of hearts").click()
    button(bo, "Discard the ace of spades").click()
    expect(notice(bo)).to_contain_text("Your move is kept")
    expect(bo.locator(".hand .waiting")).to_have_accessible_name("Discard the 4 of hearts")
    server.reconnect()
    expect(button(bo, "Take the 4 of hearts")).to_be_visible()
    expect(bo.locator(".hand .waiting")).to_have_count(0)
