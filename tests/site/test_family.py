"""A table outlives the phone that runs it, in real browsers over Mosquitto."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    axe_faults,
    button,
    cards_of,
    join,
    layout_faults,
    play_to_the_end,
    stored,
    wait_until_stored,
)
from tests.browser.test_children import wears
from tests.games import stacked
from tests.hosting import FOLDER
from tests.relaying import Mosquitto
from tests.staging import KEYS, TOKENS, table_around
from thirtyone import Rules
from thirtyone.tables.state import Look, State
from thirtyone.tables.table import Table

HANDS = ("2S 3D 4H", "9D 8D 2H", "AC KC 5H")


@pytest.fixture
def family(host, tmp_path, visit):
    """Ann's phone runs the table, and the others are members. They wait 3 s for it, and not 20."""

    def gather(table, saving=()):
        site = host(table, brokers=[Mosquitto(tmp_path)])
        file = site.module("protocol/follower.js").removeprefix(FOLDER)
        assert b"SILENCE_MS = 20_000" in site.files[file]
        site.files[file] = site.files[file].replace(b"SILENCE_MS = 20_000", b"SILENCE_MS = 3000")
        pages = [
            visit(f"{site.url}/t/BBBBBB", token=token, saves_data=place in saving)
            for place, token in enumerate(TOKENS[: len(table.holders())])
        ]
        for page in pages:
            wait_until_stored(page, "replicas", lambda rows: rows and rows[0]["chain"])
        return site, *pages

    return gather


def roles(*pages):
    return [stored(page, "keys")[0]["role"] for page in pages]


def standings(page):
    button(page, "Standings").click()
    rows = page.locator(".standings tbody tr")
    expect(rows.first).to_be_visible()
    texts = rows.all_inner_texts()
    page.keyboard.press("Escape")
    return texts


def test_whoever_is_out_puts_her_phone_away_and_later_finds_who_won(family, visit):
    game = stacked(*HANDS, pennies=[0, 0, 0])
    site, ann, bo, cy = family(table_around(game, holders=KEYS[:3]), saving=[1])
    link = ann.url
    button(ann, "Knock").click()
    for page, card in ((bo, "2 of hearts"), (cy, "5 of hearts")):
        button(page, "Draw").click()
        button(page, f"Discard the {card}").click()
    wait_until_stored(ann, "keys", lambda rows: rows[0]["role"] == "guest")
    assert (roles(bo, cy), bo.workers) == (["guest", "leader"], [])
    assert [row["state"] for row in stored(ann, "tables")] == [""]
    ann.goto("about:blank")
    play_to_the_end(bo, cy)
    expect(bo.locator(".order li").last).to_have_text("3Ann")
    expect(bo.locator(".notice")).to_have_count(0)
    tally = standings(cy)
    ann.goto(link)
    play_to_the_end(ann)
    assert (standings(ann), standings(bo), len(tally)) == (tally, tally, 3)

    # Bo's browser has been cleared.
    bo.close()
    bo = visit(link)
    button(bo, "I already have a seat").click()
    button(bo, "I’m Bo").click()
    button(ann, "Yes, give the seat").click()
    wait_until_stored(bo, "results", len)
    play_to_the_end(bo)
    assert standings(bo) == tally
    cy.goto("about:blank")
    ann.goto(f"{site.url}/games")
    expect(ann.locator(".games li b")).to_have_text(["You lost"])
    button(ann, "Review").click()
    expect(ann.get_by_role("heading", name="You made")).to_be_visible()


def test_two_go_on_at_once_without_a_phone_that_vanished_and_it_comes_back(family):
    _, ann, bo, cy = family(table_around(stacked(*HANDS), holders=KEYS[:3]))
    link, held = ann.url, cards_of(bo)
    button(ann, "Draw").click()
    ann.goto("about:blank")
    for page in (bo, cy):
        expect(button(page, "Go on without Ann")).to_be_visible()
    assert (axe_faults(bo), layout_faults(bo)) == ([], [])
    for page in (bo, cy):
        page.evaluate("document.querySelector('.notice button')?.click()")
    for page in (bo, cy):
        expect(page.locator(".notice")).to_contain_text("A stand-in plays for Ann")
    wait_until_stored(bo, "keys", lambda _: sorted(roles(bo, cy)) == ["guest", "leader"])
    expect(button(bo, "Draw")).to_be_enabled()
    assert cards_of(bo) != held
    ann.goto(link)
    expect(ann.locator(".notice")).to_contain_text("went on without you")
    expect(ann.locator(".hand .card")).to_have_count(3)
    expect(ann.locator("#announcer")).to_contain_text(cards_of(ann)[0][1:])
    expect(ann.locator("#announcer")).not_to_contain_text("Your turn")
    assert roles(ann) == ["guest"]
    assert "round" not in stored(ann, "records")[0]["text"]
    button(bo, "Draw").click()
    expect(button(bo, "Discard")).to_have_count(4)


def test_on_a_sunday_without_ann_the_link_works_for_a_member_and_a_newcomer(family, visit):
    table = Table("BBBBBB", State(KEYS[0], Rules(pennies=1)))
    table.add_person("Ann", KEYS[0], Look(7, is_child=True))
    table.add_person("Bo", KEYS[1])
    table.state.seats[0].wins = 4
    _, ann, bo = family(table, saving=[1])
    link = ann.url
    for page in (ann, bo):
        page.goto("about:blank")
    di = visit(link)
    join(di, "Di")
    bo.goto(link)
    button(bo, "Go on without Ann").click()
    for page in (bo, di):
        expect(page.locator(".players .name")).to_have_text(["Ann", "Bo", "Di"])
    expect(di.locator(".players li").first).to_contain_text("child")
    wears(di.locator(".players li").first, 7)
    assert roles(bo, di) == ["leader", "guest"]
    assert (bo.url, di.url) == (link, link)
    button(bo, "Start").click()
    button(bo, "Start with those who are here").click()
    expect(di.locator(".hand .card")).to_have_count(3)
    play_to_the_end(bo, di)
    assert "and 4 earlier wins" in "".join(tally := standings(di))
    ann.goto(link)
    play_to_the_end(ann)
    assert standings(ann) == tally
    bo.goto(link.partition("#")[0] + "#/games")
    expect(bo.locator(".games li")).to_have_count(1)


def test_a_leader_who_leaves_for_good_hands_the_table_on(family):
    table = Table("BBBBBB", State(KEYS[0]))
    for name, key in zip(("Ann", "Bo"), KEYS, strict=False):
        table.add_person(name, key)
    _, ann, bo = family(table)
    button(ann, "Menu").click()
    for _ in range(2):
        button(ann, "Leave this table").last.click()
    wait_until_stored(bo, "keys", lambda rows: rows[0]["role"] == "leader")
    expect(bo.locator(".players .name")).to_have_text(["Bo"])
    expect(button(ann, "Play now")).to_be_visible()
    expect(button(ann, "Continue")).to_have_count(0)


def test_a_phone_that_cannot_keep_its_screen_on_says_so(host, tmp_path, visit):
    table = table_around(stacked(*HANDS[:2]), holders=KEYS[:2])
    url = f"{host(table, brokers=[Mosquitto(tmp_path)]).url}/t/BBBBBB"
    no_lock = "delete Navigator.prototype.wakeLock"
    ann = visit(url, token=TOKENS[0], before=lambda page: page.add_init_script(no_lock))
    visit(url, token=TOKENS[1])
    expect(ann.locator(".notice")).to_contain_text("can’t keep its own screen on")
