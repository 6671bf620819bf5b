import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, join, layout_faults, listen, resize, text_size
from tests.games import stacked
from tests.staging import KEYS, LONG_NAMES, TOKENS, game_at, table_around

pytestmark = pytest.mark.long


def type_names(page, names):
    page.get_by_label("Names").fill(names)


def shared_table(game, people=2, **settings):
    return table_around(game, holders=KEYS[:1] * people, **settings)


def test_the_lesson_teaches_by_doing_and_ends_in_a_game_against_easy(serve, visit):
    page = visit(serve().url, before=listen)
    button(page, "Learn to play").click()
    expect(page.locator(".lesson")).to_contain_text("The aim is to get near 31")
    button(page, "Take").click()
    expect(page.get_by_role("alert")).to_contain_text("That 2 is no heart")
    assert axe_faults(page) == []
    for name in (
        *("Draw", "Discard the 3", "Take the 10", "Discard the king", "Knock", "Next round"),
        *("Take the 5", "Discard the 4", "Next round", "Draw", "Discard the 6"),
    ):
        expect(button(page, name)).to_be_enabled()
        if name == "Next round":
            expect(page.locator(".lesson")).to_be_visible()
        else:
            expect(button(page, name)).to_have_class(re.compile("suggested"))
        if name.startswith("Discard"):
            expect(button(page, name)).to_be_focused()
        assert layout_faults(page) == []
        button(page, name).click()
    expect(page.locator(".lesson")).to_contain_text("Pip has no penny to pay")
    assert axe_faults(page) == []
    page.wait_for_function("() => spoken.join().includes('31 ends')")
    spoken = " ".join(page.evaluate("spoken"))
    for taught in ("Only one suit counts", "Knock when", "costs two", "floating"):
        assert taught in spoken
    button(page, "See who won").click()
    button(page, "Play again").click()
    expect(button(page, "Hint")).to_be_visible()
    expect(page.locator(".seat .name")).to_have_text("Pip")
    expect(page.locator(".lesson")).to_have_count(0)


def test_a_lesson_that_was_left_goes_on(serve, visit):
    page = visit(serve().url)
    for name in ("Learn to play", "Draw"):
        button(page, name).click()
    expect(button(page, "Discard")).to_have_count(4)
    page.go_back()
    button(page, "Learn to play").click()
    expect(button(page, "Discard")).to_have_count(4)


def test_the_sum_is_shown_and_the_turn_is_read_aloud(serve, visit):
    server = serve(table_around(stacked("10H 7H KC", "9D 8D 2H")))
    page = visit(f"{server.url}/t/BBBBBB", before=listen, token=TOKENS[0], speech=True)
    page.wait_for_function("() => spoken.join().includes('Your turn. You have 17 in hearts.')")
    button(page, "Menu").click()
    page.get_by_label("Show the sum").check()
    button(page, "Close").click()
    expect(page.locator(".score")).to_have_text("10 + 7 = 17 in hearts")
    expect(page.locator(".counts")).to_have_count(2)
    for size in ((360, 560), (640, 300), (1280, 800)):
        resize(page, size)
        assert layout_faults(page) == []
        assert text_size(page.locator(".score b")) >= 24


@pytest.mark.served
def test_the_host_gives_a_head_start(serve, visit):
    page = visit(serve().url)
    button(page, "Play with friends").click()
    join(page, "Ann")
    button(page, "Add a bot: easy").click()
    button(page, "Change").click()
    button(page, "More: Ann").click()
    button(page, "Done").click()
    button(page, "Start").click()
    expect(page.locator(".bar").get_by_role("img", name="four pennies")).to_be_visible()


def test_pass_and_play_is_set_up_with_names_and_bots(serve, visit):
    page = visit(serve().url)
    button(page, "Pass and play").click()
    type_names(page, "Ann, ann")
    button(page, "Start").click()
    expect(page.get_by_role("alert")).to_contain_text("Two players are called ann")
    type_names(page, "Ann, Bo\nCy")
    button(page, "More: Bots").click()
    assert axe_faults(page) == []
    button(page, "Start").click()
    button(page, "I’m").click()
    expect(page.locator(".seat")).to_have_count(3)


def test_no_hand_is_in_the_page_until_its_owner_taps(serve, visit):
    server = serve(shared_table(stacked("AS KS 4H", "9D 8D 2H", upcard="7S")))
    page = visit(f"{server.url}/t/BBBBBB", before=listen, token=TOKENS[0], speech=True)

    def assert_covered(name):
        expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
        expect(page.get_by_role("log")).to_contain_text(f"Pass to {name}")
        assert not re.search(
            r"(ace|king) of spades|[98] of diamonds|rank-|score is", page.content()
        )

    assert_covered("Ann")
    button(page, "I’m Ann").click()
    expect(page.locator(".hand .card")).to_have_count(3)
    button(page, "Hide my cards").click()
    expect(page.get_by_role("heading", name="Pass to Ann")).to_be_visible()
    assert not re.search(r"(ace|king) of spades|rank-|score is", page.content())
    button(page, "I’m Ann").click()
    button(page, "Take").click()
    expect(button(page, "Discard")).to_have_count(4)
    assert not re.search(r"21|ace", " ".join(page.evaluate("spoken")))
    page.reload()
    assert_covered("Ann")
    button(page, "I’m Ann").click()
    button(page, "Discard the 4").click()
    assert_covered("Bo")
    assert axe_faults(page) == []
    button(page, "I’m Bo").click()
    expect(page.locator(".seat .deeds")).to_have_text("took 7threw 4")
    expect(page.get_by_role("button", name="The 9 of diamonds")).to_be_visible()


def test_the_last_person_in_is_still_handed_the_device_before_their_cards_show(serve, visit):
    game = stacked(None, "9D 8D 2H", "3C 4D 5H", pennies=[None, 3, 3])
    page = visit(f"{serve(shared_table(game)).url}/t/BBBBBB", token=TOKENS[0])
    expect(page.get_by_role("heading", name="Pass to Bo")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)


def test_open_hands_show_the_peoples_cards_and_no_bots(serve, visit):
    game = game_at("turn", ["Ann", *LONG_NAMES[:5]])
    page = visit(
        f"{serve(shared_table(game, people=4, open_hands=True)).url}/t/BBBBBB", token=TOKENS[0]
    )
    expect(page.locator(".hand .card")).to_have_count(3)
    expect(page.locator(".open .chip")).to_have_count(9)
    assert (axe_faults(page), layout_faults(page)) == ([], [])


def test_keep_score_with_ties_a_knock_a_31_undo_and_a_restart(serve, visit):
    server = serve()
    page = visit(server.url)
    button(page, "Keep score").click()
    type_names(page, "Ann, Bo, Cy")
    button(page, "Start").click()
    news = page.locator(".news")
    expect(news).to_contain_text("deals first, with one deck.")

    def score(*taps, knocker=None, said):
        for name in taps:
            button(page, name).click()
        if knocker:
            button(page.get_by_role("dialog", name="Who knocked?"), knocker).click()
        expect(news).to_contain_text(said)

    score("Cy", "Lowest", said="Cy is lowest. Cy pays one penny.")
    score("Cy", "Knocked", said="Cy pays two pennies, and is floating.")
    score(
        "Ann",
        "Bo",
        "Knocked",
        knocker="Bo",
        said="Bo pays two pennies for knocking. Ann pays one penny.",
    )
    assert axe_faults(page) == []
    server.kill()
    server.start()
    page.reload()
    score("Ann", "Had 31", said="Bo is floating. Cy is out.")
    score("Bo", "Lowest", said="Ann wins!")
    score(*["Undo"] * 4, said="Cy is lowest.")
    expect(button(page, "Cy")).to_have_accessible_name(re.compile("Cy two pennies"))


def test_keep_score_for_a_hundred_on_the_bus(serve, visit):
    page = visit(f"{serve().url}/score", bus=True)
    type_names(page, ", ".join(f"Player number {n}" for n in range(100)))
    button(page, "Start").click()
    expect(page.locator(".news")).to_contain_text("deals first")
    button(page, "Player number 99").click()
    button(page, "Lowest").click()
    expect(page.locator(".news")).to_contain_text("moves up one, to the middle.")
    expect(page.locator(".news")).to_contain_text("ten decks")
    assert layout_faults(page) == []
