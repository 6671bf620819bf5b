"""All that a release left in a browser opens whole. The fixtures are from real play: never regenerate them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, cards_of, join
from tests.browser.test_children import wears

FIXTURES = Path(__file__).parent.parent / "fixtures"
INVITATION = "1gg7fs5ymzc4hrbdwq9wn1m44vgb5weua7hy8vlcxmygi54hnahwn1i7neyvuisjn6yc5thi6ypuzh8su4lms84vtygom0dphl6uvox6wln0etd7wglpcut0z07h4"
# By hand, as version 1 made it, so that none of today's code has a part in it.
RESTORE = """(kept) => new Promise((done) => {
  Object.assign(localStorage, kept.localStorage);
  const opening = indexedDB.open("thirtyone", kept.version);
  opening.onupgradeneeded = () => {
    for (const [name, keyPath] of [["tables", "code"], ["records", ["code", "game"]]]) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const row of kept[name]) store.put(row);
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


@pytest.fixture
def returning(host, visit):
    def come_back(release):
        site = host()
        kept = json.loads((FIXTURES / f"site-storage-of-{release}.json").read_bytes())

        def restore(page):
            page.goto(f"{site.origin}/blank.html")
            page.evaluate(RESTORE, kept)

        return site.url, visit(f"{site.url}/games", before=restore)

    return come_back


def test_the_games_puzzles_and_scores_of_release_1_1(returning):
    url, page = returning("1.1")
    expect(page.locator(".games li b")).to_have_text(["Not finished", "You lost", "You lost"])
    button(page, "Continue").click()
    button(page, "Discard the 7 of diamonds").click()
    expect(page.locator(".hand .card")).to_have_count(3)
    assert set(cards_of(page)) == {"The queen of clubs", "The king of clubs", "The 9 of spades"}
    page.goto(f"{url}/games")
    button(page, "Review").last.click()
    expect(page.get_by_role("heading", name="You made")).to_be_visible()
    page.goto(f"{url}/puzzles")
    expect(page.get_by_role("heading", name="your games")).to_be_visible()
    page.goto(f"{url}/score")
    expect(page.locator(".news")).to_contain_text("Zoë pays one penny")


@pytest.mark.friends
def test_the_child_habits_and_invitation_of_release_1_2(returning, visit):
    url, page = returning("1.2")
    expect(page.locator(".games li b")).to_have_text(["Not finished", "You lost"])
    page.goto(f"{url}/pass")
    expect(page.get_by_role("switch", name="Mia is a child")).to_be_checked()
    expect(page.get_by_label("Open hands")).not_to_be_checked()
    wears(button(page, "Mia’s animal"), 2)
    page.goto(f"{url}/puzzles/missed-take")
    expect(button(page, "Take the queen of spades")).to_be_visible()
    page.goto(url)
    button(page, "Continue").click()
    expect(page.locator(".players .name")).to_have_text(["Ann", "Bo"])
    join(visit(f"{url}/join/{INVITATION}"), "Cy")
    expect(page.locator(".players .name")).to_have_text(["Ann", "Bo", "Cy"])
