"""All that a release left in a browser opens whole. The fixtures are from real play: never regenerate them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, cards_of, join, stored
from tests.browser.test_children import wears
from tests.relaying import Mosquitto, Stranger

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
RESTORE_STORES = """(kept) => new Promise((done) => {
  Object.assign(localStorage, kept.localStorage);
  const opening = indexedDB.open("thirtyone", kept.version);
  opening.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, rows, keys }] of Object.entries(kept.stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const index of Object.entries(indexes)) store.createIndex(...index);
      rows.forEach((row, place) => store.put(row, keys?.[place]));
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


@pytest.fixture
def returning(host, visit):
    def come_back(release, meanwhile=lambda page: None, path="/games", **options):
        site = host(**options)
        kept = json.loads((FIXTURES / f"site-storage-of-{release}.json").read_bytes())

        def restore(page):
            page.goto(f"{site.origin}/blank.html")
            page.evaluate(RESTORE, kept)
            meanwhile(page)

        return site.url, visit(site.url + path, before=restore)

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


def check_what_ann_played_in_release_1_3(page, url):
    page.goto(f"{url}/games")
    expect(page.locator(".games li b").filter(has_text="You ")).to_have_text(
        ["You lost", "You lost", "You won"]
    )
    page.goto(f"{url}/score")
    expect(page.locator(".news")).to_contain_text("Opa pays one penny")
    page.goto(f"{url}/ladder")
    expect(page.locator(".branch").last).to_contain_text("You have won 0 of 1.")
    button(page, "Continue against Pip").click()
    expect(page.locator(".hand .card")).to_have_count(3)
    assert set(cards_of(page)) == {"The 2 of hearts", "The king of clubs", "The 3 of spades"}
    page.clock.set_fixed_time("2026-12-31T12:00")
    page.goto(f"{url}/daily")
    expect(page.get_by_text("the medium bot, scores 60")).to_be_visible()


@pytest.mark.friends
def test_the_family_table_ladder_and_daily_deal_of_release_1_3(host, visit):
    site, kept = host(), json.loads((FIXTURES / "site-storage-of-1.3.json").read_bytes())

    def come_back(role):
        def restore(page):
            page.goto(f"{site.origin}/blank.html")
            page.evaluate(RESTORE_STORES, kept[role])

        return visit(site.url + kept["invitation"], before=restore)

    ann, zoe = come_back("leader"), come_back("member")
    expect(zoe.locator(".hand .card")).to_have_count(3)
    assert set(cards_of(zoe)) == {"The 10 of clubs", "The 3 of hearts", "The 10 of diamonds"}
    button(zoe, "Knock").click()
    expect(button(ann, "Draw")).to_be_enabled()
    assert [len(stored(page, "results")) for page in (ann, zoe)] == [2, 1]
    zoe.close()
    check_what_ann_played_in_release_1_3(ann, site.url)


def test_the_saved_file_of_release_1_3(host, visit):
    url = host().url
    page = visit(f"{url}/games")
    page.get_by_label("Load a saved file").set_input_files(FIXTURES / "saved-everything-2.json")
    expect(page.get_by_role("status")).to_contain_text("games are here now")
    check_what_ann_played_in_release_1_3(page, url)


def test_a_page_of_release_1_2_that_calls_is_answered(returning, tmp_path):
    """The answer tells it to update. Only its sender could open it."""
    hello = json.loads((FIXTURES / "hello-of-1.2.json").read_bytes())
    broker = Mosquitto(tmp_path)
    stranger, packet = Stranger(broker), bytes.fromhex(hello["packet"])
    _, page = returning("1.2", brokers=[broker])
    address = hello["topic"].replace("host", packet[2:6].hex())
    for _ in range(40):
        stranger.say(hello["topic"], packet)
        page.wait_for_timeout(500)
        if dict(stranger.heard).get(address, b"")[:1] == b"\2":
            return
    raise AssertionError("It was never answered")


def test_games_whose_list_was_lost_in_a_kill_are_listed_again(returning):
    _, page = returning("1.1", lambda page: page.evaluate("localStorage.clear()"))
    expect(page.locator(".games li")).to_have_count(3)
    assert sorted(page.locator(".games li b").all_inner_texts()) == [
        "Not finished",
        *["You lost"] * 2,
    ]


@pytest.mark.parametrize(
    "fault",
    [
        """const { createObjectStore } = IDBDatabase.prototype;
        IDBDatabase.prototype.createObjectStore = function (name) {
          const { transaction } = createObjectStore.call(this, name);
          if (name === "damaged") queueMicrotask(() => transaction.abort());
        }""",
        """const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...row) {
          return this.name === "practice" ? this.transaction.abort() : put.apply(this, row);
        }""",
        "Storage.prototype.removeItem = () => {}",
    ],
    ids=["in the upgrade", "in the move", "before the old values are deleted"],
)
def test_an_upgrade_that_is_cut_off_is_done_again_and_loses_nothing(returning, fault):
    once = f"""if (!sessionStorage.hasFailed && location.hash) {{
      sessionStorage.hasFailed = true;
      {fault}
    }}"""
    url, page = returning("1.1", lambda page: page.add_init_script(once))
    page.reload()
    expect(page.locator(".games li b")).to_have_text(["Not finished", "You lost", "You lost"])
    assert "db6675c1b197dafe84c9107a3f003038" in stored(page, "values")
    assert page.evaluate("localStorage['thirtyone.games']") is None
    page.goto(f"{url}/score")
    expect(page.locator(".news")).to_contain_text("Zoë pays one penny")


def test_an_old_tab_holds_the_upgrade_up_aloud_and_what_it_scores_later_is_kept(host, browser):
    site = host()
    kept = json.loads((FIXTURES / "site-storage-of-1.1.json").read_bytes())
    with browser.new_context() as context:
        old, new = context.new_page(), context.new_page()
        old.goto(f"{site.origin}/blank.html")
        old.evaluate(RESTORE, kept)
        old.evaluate(
            "new Promise((done) => indexedDB.open('thirtyone').onsuccess = (e) => done(!(window.held = e.target.result)))"
        )
        new.goto(f"{site.url}/score")
        expect(new.get_by_text("Close its other tabs")).to_be_visible()
        old.evaluate("held.close()")
        expect(new.locator(".news")).to_contain_text("Zoë pays one penny")
        score = json.loads(kept["localStorage"]["thirtyone.score"])
        score["standings"].append({"pennies": [3, 1, 3], "dealer": 2, "decks": 1, "winner": None})
        old.evaluate("(text) => { localStorage['thirtyone.score'] = text }", json.dumps(score))
        new.wait_for_function("() => localStorage['thirtyone.score']")
        new.reload()
        expect(button(new, "Zoë").get_by_role("img", name="one penny")).to_be_visible()
