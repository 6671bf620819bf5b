"""For those who need large text, a screen reader or a voice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, layout_faults, listen, resize, text_size
from tests.browser.looking import enlarge_text
from tests.games import stacked
from tests.staging import KEYS, LONG_NAMES, TOKENS, game_at, table_around

pytestmark = pytest.mark.long


def test_a_new_screen_is_named_and_takes_the_focus(serve, visit):
    page = visit(serve().url)
    button(page, "Keep score").click()
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page).to_have_title("Keep score · Thirty-One")


@pytest.mark.friends
def test_the_table_is_a_list_and_a_key_tells_it_and_no_sheet_hides_a_turn(seated):
    _, ann, bo = seated(stacked("AS KS 4H", "9D 8D 2H", pennies=[3, 1]))
    expect(bo.get_by_role("list", name="The other players").get_by_role("listitem")).to_have_count(
        1
    )
    bo.keyboard.press("s")
    expect(bo.locator("#announcer p").last).to_contain_text(
        re.compile(
            "Ann’s turn. You hold the 9 of diamonds.*Ann: three pennies. You: one penny.", re.I
        )
    )
    button(bo, "Menu").click()
    button(ann, "Draw").click()
    button(ann, "Discard the 4 of hearts").click()
    expect(ann.get_by_role("heading", level=1)).to_be_focused()
    expect(bo.get_by_role("dialog").get_by_role("log")).to_contain_text("Your turn")
    button(ann, "Menu").click()
    button(ann, "Back to the home page").click()
    expect(ann.locator("#announcer")).to_be_empty()


@pytest.mark.friends
def test_a_child_hears_the_move_before_hers_and_a_question_that_tells_the_room_nothing(
    serve, visit
):
    table = table_around(stacked("9D 8D 2H", "AS KS 9S"), holders=KEYS[:2])
    table.state.seats[1].is_child = True
    url = f"{serve(table).url}/t/BBBBBB"
    ann, mia = visit(url, token=TOKENS[0]), visit(url, token=TOKENS[1], before=listen)
    expect(mia.locator(".hand .card")).to_have_count(3)
    button(ann, "Draw").click()
    button(ann, "Discard the 2 of hearts").click()
    button(mia, "Knock").click()
    *_, turn, question = [words for words in mia.evaluate("spoken") if words.strip()]
    assert re.match("Ann .* 2 of hearts.* Your turn", turn)
    assert question == "Really knock? Tap yellow to keep playing, or red to knock."


@pytest.mark.served
@pytest.mark.parametrize("seats", [4, 12])
def test_with_text_twice_the_size_the_others_grow_and_knock_stays_in_sight(serve, visit, seats):
    table = table_around(game_at("turn", ["Ann", *LONG_NAMES][:seats]))
    page = visit(f"{serve(table).url}/t/BBBBBB", token=TOKENS[0], language="de")
    enlarge_text(page, (320, 568))
    assert min(map(text_size, page.locator(".seat :is(.name, .standing)").all())) >= 15
    expect(page.locator(".knock")).to_be_in_viewport(ratio=1)


@pytest.mark.served
def test_four_cards_fit_at_400_percent_and_open_hands_keep_their_animals(serve, visit):
    zoomed = table_around(game_at("last", ["Ann", "Bo", "Cy"]))
    crowd = game_at("turn", ["Ann", *LONG_NAMES][:11])
    url = serve(zoomed, table_around(crowd, "CCCCCC", [KEYS[0]] * 11, open_hands=True)).url
    page = visit(f"{url}/t/CCCCCC", token=TOKENS[0])
    expect(page.locator(".seat :is(.face, .standing, .open):visible")).to_have_count(30)
    assert layout_faults(page) == []
    page.goto(f"{url}/t/BBBBBB")
    resize(page, (320, 256))
    for card in page.locator(".hand .card").all():
        expect(card).to_be_in_viewport(ratio=1)
    expect(page.locator(".hand .card")).to_have_count(4)
