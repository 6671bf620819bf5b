"""A saved file meets a browser that has its games already, or other versions of them."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import button, stored
from tests.games import stacked
from tests.site.test_keeping import SAVED, load
from tests.staging import TOKENS, table_around

JUDGED = {"decisions": 0, "pennies": 0, "leaks": {}}


def table_after(*moves):
    game = stacked("AS KS 4H", "9D 8D 2H", upcard="QS", stock="2D 3C 4C", pennies=[3, 0])
    for move in moves:
        game.play(move)
    return table_around(game)


def at_my_games(visit, site, **game):
    listed = {"id": "BBBBBB/1", "at": 1, "level": "medium", "players": 2} | game
    return visit(f"{site.url}/games", token=TOKENS[0], games=[listed])


def saved(page):
    with page.expect_download() as download:
        button(page, "Save everything").click()
    return Path(download.value.path()).read_bytes()


def load_whole(page, data):
    saved(page)  # So that what is said next is about this file.
    expect(page.get_by_role("status")).to_contain_text("downloads")
    load(page, data)
    expect(page.get_by_role("status")).to_contain_text("are here now")


def sorted_again(data):
    return json.dumps(json.loads(data), sort_keys=True).encode()


def test_copies_that_have_parted_are_both_kept_once_however_often_files_cross(host, visit):
    won = at_my_games(visit, host(table_after("take", "discard 4H")), outcome="won")
    longer = table_after("draw", "discard 2D", "draw", "discard 3C")
    other = at_my_games(visit, host(longer))
    load_whole(won, saved(other))
    expect(won.get_by_role("status")).to_contain_text("both versions are kept")
    expect(won.locator(".games li b")).to_have_text(["Not finished", "You won"])
    load_whole(won, saved(other))
    load_whole(other, saved(won))
    button(other, "Continue").click()
    button(other, "Draw").click()
    expect(button(other, "Discard")).to_have_count(4)
    other.go_back()
    load_whole(won, saved(other))
    for page in (won, other):
        expect(page.locator(".games li")).to_have_count(2)
    button(won, "Continue").click()
    expect(button(won, "Discard")).to_have_count(4)
    won.go_back()
    button(won, "Review").click()
    expect(won.get_by_text("No sure mistake in 2 decisions")).to_be_visible()


def test_a_copy_that_went_on_from_the_one_here_takes_its_place(host, visit):
    here = at_my_games(visit, host(table_after("take")), hinted=True)
    won = at_my_games(visit, host(table_after("take", "discard 4H")), outcome="won")
    load_whole(here, saved(won))
    expect(here.locator(".games li")).to_contain_text(["with hints"])
    expect(here.locator(".games li b")).to_have_text(["You won"])


def test_a_file_with_its_keys_sorted_loads_and_brings_no_solved_puzzle_back(host, visit):
    site = host()
    page = visit(f"{site.url}/games")
    load_whole(page, SAVED.read_bytes())
    expect(page.locator(".games li b")).to_have_text(["Not finished", "You lost"])
    unsolved = saved(page)
    page.goto(f"{site.url}/puzzles")
    button(page, "Take the queen").click()
    page.go_back()
    for data in (SAVED.read_bytes(), sorted_again(unsolved)):
        load_whole(page, data)
    expect(page.locator(".games li")).to_have_count(2)
    page.goto(f"{site.url}/puzzles")
    expect(page.locator(".guesses")).to_be_visible()
    expect(page.get_by_role("heading", name="fresh")).to_be_visible()


def test_sorting_its_keys_does_not_pass_off_a_broken_file(host, visit):
    page = visit(f"{host().url}/games", name="Ann")
    edited = saved(page).replace(b"Ann", b"Bob")
    # Release 1.1 summed its keys as they stood, so its file can't be checked once they are sorted.
    for data in (edited, SAVED.read_bytes()):
        saved(page)
        expect(page.get_by_role("status")).to_contain_text("downloads")
        load(page, sorted_again(data))
        expect(page.get_by_role("status")).to_contain_text("damaged")


def test_the_word_that_many_games_were_loaded_is_in_sight(host, visit):
    url = f"{host().url}/games"
    many = visit(url, games=[{"id": f"BBBBBB/{n}", "outcome": "over"} for n in range(40)])
    page = visit(url)
    load_whole(page, saved(many))
    expect(page.locator(".games li")).to_have_count(30)
    expect(page.get_by_role("status")).to_be_in_viewport(ratio=1)


def test_a_saved_file_is_named_by_the_users_date(host, browser):
    with browser.new_context(timezone_id="America/Chicago") as context:
        context.clock.set_fixed_time("2026-12-26T03:00:00Z")
        page = context.new_page()
        page.goto(f"{host().url}/games")
        with page.expect_download() as download:
            button(page, "Save everything").click()
        assert download.value.suggested_filename == "thirty-one-2026-12-25.json"


def score_rounds(page, url, *names):
    page.goto(f"{url}/score")
    for name in names:
        button(page, name).click()
        button(page, "Lowest").click()
        expect(page.locator(".news")).to_contain_text(f"{name} pays")
    page.goto(f"{url}/games")


def test_an_old_file_undoes_no_round_and_no_setting_and_a_newer_one_brings_its_rounds(host, visit):
    url = host().url
    page = visit(f"{url}/score", roster="Ann, Bo, Cy", bots=5)
    button(page, "Start").click()
    expect(page.locator(".news")).to_contain_text("deals first")
    score_rounds(page, url, "Ann")
    old = saved(page)
    score_rounds(page, url, "Bo", "Cy")
    page.evaluate("localStorage['thirtyone.bots'] = 1; dispatchEvent(new Event('focus'))")
    load_whole(page, old)
    other = visit(f"{url}/games")
    for data in (old, saved(page), old):
        load_whole(other, data)
    for each, bots in ((page, "One bot"), (other, "Five bots")):
        each.goto(f"{url}/score")
        expect(each.locator(".news")).to_contain_text("Cy pays")
        each.goto(url)
        expect(button(each, bots)).to_be_visible()
    page.goto(f"{url}/games")
    expect(page.get_by_role("status")).to_have_text("")


def test_a_files_old_puzzles_push_out_no_newer_one(host, visit):
    [puzzle] = json.loads(SAVED.read_bytes())["contents"]["settings"]["puzzles"]
    sixty = [puzzle | {"position": puzzle["position"] | {"round": n}} for n in range(2, 62)]
    page = visit(f"{host().url}/games", puzzles=sixty)
    load_whole(page, SAVED.read_bytes())
    [practice] = stored(page, "practice")
    assert [each["position"]["round"] for each in practice["waiting"]] == [*range(2, 62)]


def test_whatever_save_writes_load_reads(host, visit):
    table = table_after("take", "discard 4H")
    table.record += f"# {'x' * 60_000_000}\n"
    large = at_my_games(visit, host(table), outcome="won", judged=JUDGED)
    with large.expect_download() as download:
        button(large, "Save everything").click()
    page = visit(f"{host().url}/games")
    page.get_by_label("Load a saved file").set_input_files(download.value.path())
    expect(page.locator(".games li b")).to_have_text(["You won"])
