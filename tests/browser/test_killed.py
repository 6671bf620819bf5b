"""A real browser is killed the moment that it shows something. None of that is missing afterwards."""

import os
import signal
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import Error, expect

from scripts.find_tools import find_chromium
from tests.browser.conftest import SEPARATE_TAPS
from tests.browser.driving import (
    NEVER_ASKS,
    NO_OUTSIDE_TRAFFIC,
    button,
    cards_of,
    join,
    play_until,
    processes_of,
)

pytestmark = pytest.mark.long


class Phone:
    """One profile on the disk, and the browser that has it open."""

    def __init__(self, playwright, folder, url):
        self._playwright, self._folder, self.url = playwright, folder, url
        self.start()

    def start(self, path=""):
        self._context = self._playwright.chromium.launch_persistent_context(
            self._folder,
            executable_path=find_chromium(),
            args=NO_OUTSIDE_TRAFFIC,
            reduced_motion="reduce",
            viewport={"width": 390, "height": 720},
        )
        self._context.add_init_script(SEPARATE_TAPS)
        self._context.add_init_script(NEVER_ASKS)
        self.page = self._context.new_page()
        self.page.goto(self.url + path)
        self._processes = processes_of(self._context.browser)

    def kill(self):
        for process in self._processes:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
        with suppress(Error):
            self._context.close()

    def kill_and_start(self, path=""):
        self.kill()
        self.start(path)
        return self.page


@pytest.fixture
def phone(playwright, serve, tmp_path):
    started = Phone(playwright, tmp_path / "profile", serve().url)
    yield started
    started.kill()


def test_every_game_and_every_card_outlasts_a_kill(phone):
    page, dice = phone.page, Random(1)
    for games in (1, 2, 3):
        page.goto(phone.url)
        button(page, "Play now").click()
        for _ in range(2):
            # The hand is looked at when it is her turn, since only then does it stand still.
            play_until(page.locator(".play .tap:enabled"))
            for _ in range(dice.randrange(3)):
                page.locator(".play .tap:enabled").first.click()
                expect(page.locator(".tap.waiting")).to_have_count(0)
                play_until(page.locator(".play .tap:enabled"))
            held = cards_of(page)
            page = phone.kill_and_start()
            button(page, "Continue").click()
            expect(page.locator(".hand .card")).to_have_count(len(held))
            page.wait_for_function(
                "(held) => held.every((name) => document.querySelector(`.hand [aria-label='${name}']`))",
                arg=held,
            )
        page.goto(f"{phone.url}/games")
        expect(page.locator(".games li b")).to_have_text(["Not finished"] * games)


def test_a_loss_its_puzzle_and_the_answer_outlast_a_kill(phone):
    button(phone.page, "Play now").click()
    play_until(phone.page.get_by_text("and are out"))
    page = phone.kill_and_start("/games")
    expect(page.locator(".games li b")).to_have_text(["You lost"])
    page.goto(f"{phone.url}/puzzles")
    waiting = page.get_by_text("still to be put right")
    before = waiting.inner_text()
    page = phone.kill_and_start("/puzzles")
    expect(page.get_by_text("still to be put right")).to_have_text(before)
    hand = page.locator(".position").inner_html()
    page.locator(".guesses button").first.click()
    expect(page.locator(".risks")).to_be_visible()
    page = phone.kill_and_start("/puzzles")
    expect(page.locator(".guesses")).to_be_visible()
    assert page.locator(".position").inner_html() != hand


def test_the_scorekeepers_tally_outlasts_a_kill_after_each_round(phone):
    page = phone.page
    button(page, "Keep score").click()
    page.get_by_label("Names").fill("Ann, Bo, Cy")
    button(page, "Start").click()
    expect(page.locator(".news")).to_contain_text("deals first")
    for name in ("Ann", "Bo", "Cy"):
        page = phone.kill_and_start("/score")
        button(page, name).click()
        button(page, "Lowest").click()
        expect(page.locator(".news")).to_contain_text(f"{name} pays")
    page = phone.kill_and_start("/score")
    expect(page.locator(".tile").get_by_role("img", name="two pennies")).to_have_count(3)


@pytest.mark.friends
def test_a_link_that_was_shown_works_after_a_kill_and_so_does_a_seat(phone, visit):
    page = phone.page
    button(page, "Play with friends").click()
    expect(page.get_by_role("heading", name="Invite the others")).to_be_visible()
    link = page.url
    page = phone.kill_and_start()
    join(visit(link), "Bo")
    button(page, "Continue").click()
    join(page, "Ann")
    expect(page.locator(".players .name")).to_have_text(["Bo", "Ann"])
    page = phone.kill_and_start()
    button(page, "Continue with Bo").click()
    expect(page.locator(".players li").last).to_contain_text("you, host")
    assert page.url == link


@pytest.mark.friends
def test_a_guest_who_is_killed_as_she_sits_down_keeps_her_seat(phone, visit):
    ann = visit(phone.url)
    button(ann, "Play with friends").click()
    join(ann, "Ann")
    expect(ann.get_by_role("heading", name="Invite the others")).to_be_visible()
    phone.page.goto(ann.url)
    join(phone.page, "Bo")
    expect(phone.page.locator(".players .name")).to_have_text(["Ann", "Bo"])
    page = phone.kill_and_start()
    button(page, "Continue with Ann").click()
    expect(page.locator(".players li").last).to_contain_text("you")
