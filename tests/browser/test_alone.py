import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, more_rules, play_to_the_end
from tests.games import stacked
from tests.staging import TOKENS, table_around


def test_one_tap_to_cards_in_hand_and_a_whole_game(serve, visit):
    page = visit(serve().url, quick=True)
    button(page, "Play now").dblclick()
    expect(page.locator(".hand .card")).to_have_count(3)
    expect(page.locator(".seat .name")).to_have_text(["Bruno", "Lily"])
    play_to_the_end(page)
    expect(page.locator(".order b").first).to_have_text("1")
    button(page, "Play again").click()
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    expect(page.locator(".seat .name")).to_have_text(["Bruno", "Lily"])


def test_choices_are_remembered_and_an_unfinished_game_is_offered(serve, visit):
    server = serve()
    page = visit(server.url)
    button(page, "Two bots").click()
    button(page, "More: Bots").click()
    button(page, "Easy").click()
    page.get_by_label("Four-colour").check()
    more_rules(page)
    page.get_by_label("Score needed to knock").select_option(label="21")
    page.reload()
    expect(button(page, "Three bots, easy, house rules")).to_be_visible()
    button(page, "Play now").click()
    expect(page.locator(".seat .name")).to_have_text(["Pip", "Bun", "Nibbles"])
    expect(page.locator("html.four-colour")).to_have_count(1)
    button(page, "Rules").click()
    expect(page.get_by_text("You need 21 to knock.")).to_be_visible()
    table = page.url
    page.goto(server.url)
    button(page, "Continue your game").click()
    expect(page).to_have_url(table)


def test_a_whole_game_by_keyboard_is_told_to_a_screen_reader(serve, visit):
    game = stacked("AS KS 4H", "3C 4D 5H", upcard="9S", pennies=[3, 0])
    page = visit(f"{serve(table_around(game, bot='easy')).url}/t/BBBBBB", token=TOKENS[0])
    told = page.get_by_role("log")
    expect(page).to_have_title("Your turn · Thirty-One")
    expect(told).to_contain_text("Your score is 21. The upcard is the 9 of spades.")
    expect(button(page, "Draw")).to_be_focused()
    page.keyboard.press("Tab")
    expect(button(page, "Take the 9 of spades")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Discard the ace of spades")).to_be_focused()
    expect(button(page, "Discard the 9 of spades")).to_be_disabled()
    page.keyboard.press("3")
    expect(told).to_contain_text("You took the 9 of spades and discarded the 4 of hearts.")
    expect(button(page, "Knock")).to_be_enabled()
    page.keyboard.press("k")
    expect(told).to_contain_text("Bo owes one penny, and is out.")
    expect(button(page, "See who won")).to_be_focused()
    page.keyboard.press("Space")
    expect(told).to_contain_text("You win!")
    expect(button(page, "Play again")).to_be_focused()


def test_a_held_enter_key_draws_and_does_not_go_on_to_discard(serve, visit):
    game = stacked("AS KS 4H", "3C 4D 5H")
    page = visit(f"{serve(table_around(game)).url}/t/BBBBBB", token=TOKENS[0])
    expect(button(page, "Draw")).to_be_focused()
    page.keyboard.down("Enter")
    expect(button(page, "Discard the ace of spades")).to_be_focused()
    page.keyboard.down("Enter")  # A key that is already down repeats.
    page.keyboard.press("3")
    expect(page.get_by_role("log")).to_contain_text("discarded the 4 of hearts")


def test_a_player_who_is_out_can_skip_to_the_end(serve, visit):
    game = stacked(None, "3C 4D 5H", "9D 8D 2H", pennies=[None, 3, 3])
    page = visit(f"{serve(table_around(game), prelude='').url}/t/BBBBBB", token=TOKENS[0])
    button(page, "Skip to the end").click()
    expect(page.get_by_role("heading", name="wins!")).to_be_visible()


def test_the_focus_is_not_lost_on_a_screen_of_panels(serve, visit):
    page = visit(serve().url)
    button(page, "Keep score").press("Enter")
    expect(page.get_by_label("Names")).to_be_focused()
    page.keyboard.type("Ann, Bo")
    button(page, "Start").press("Enter")
    expect(button(page, "Ann")).to_be_focused()


def test_back_closes_a_sheet_and_stays_at_the_table(serve, visit):
    page = visit(serve().url)
    button(page, "Play now").click()
    button(page, "Rules").click()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, "Menu")).to_be_visible()
    page.go_back()
    expect(button(page, "Play now")).to_be_visible()


@pytest.mark.served
def test_a_wrong_code_is_explained(serve, visit):
    page = visit(serve().url)
    button(page, "Join a table").click()
    page.get_by_label("Link or code").fill("zzz zzz")
    page.keyboard.press("Enter")
    expect(page.get_by_text("There is no table with that code")).to_be_visible()


def test_damaged_settings_fall_back_to_the_usual(serve, visit):
    page = visit(serve().url, bots="many", rules=[], unfinished=7, token="x")
    button(page, "Play now").click()
    expect(page.locator(".seat")).to_have_count(2)


def test_the_daily_deal_has_no_timer_and_says_what_ending_it_loses(serve, visit):
    page = visit(f"{serve().url}/daily")
    button(page, "Play today").click()
    button(page, "Menu").click()
    expect(page.get_by_text("Bots’ pace")).to_be_visible()
    expect(page.get_by_text("Turn timer")).to_have_count(0)
    button(page, "End this game").click()
    expect(page.get_by_text("no score, and you can’t try it again")).to_be_visible()
    button(page, "End this game").click()
    expect(page.get_by_role("heading", name="Daily deal")).to_be_visible()


def test_a_game_alone_that_is_ended_offers_no_way_to_lose_the_seat(serve, visit):
    page = visit(serve().url)
    button(page, "Play now").click()
    button(page, "Menu").click()
    for _ in range(2):
        button(page, "End this game").click()
    expect(button(page, "Remove")).to_have_count(2)
    expect(page.get_by_text("Invite the others")).to_have_count(0)


def test_a_review_opened_from_my_games_is_plain_and_leads_back_to_the_list(serve, visit):
    game = stacked("3C 4D 5H", "9D 8D 2H", "AS KS 4H", pennies=[1, 3, 3], stock="2S 2D")
    for move in ("knock", "draw", "discard 2S", "draw", "discard 2D"):
        game.play(move)
    server = serve(table_around(game))
    page = visit(f"{server.url}/t/BBBBBB", token=TOKENS[0])
    page.goto(f"{server.url}/games")
    button(page, "Review").click()
    expect(page.get_by_role("heading", name="You made a costly move")).to_be_visible()
    expect(page.locator(".notice:not(.starting)")).to_have_count(0)
    button(page, "Go back").click()
    expect(page.get_by_role("heading", name="My games")).to_be_visible()
