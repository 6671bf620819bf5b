"""Ask the coach, and what My progress says to change."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, layout_faults, open_coach
from tests.coach.test_habits import games
from thirtyone.coach.habits import habits_in
from thirtyone.coach.puzzles import judge_game
from thirtyone.coach.steps import finish
from thirtyone.words.catalogue import phrase
from thirtyone.words.wire import encode


def pick(page, group, value):
    page.get_by_role("group", name=group).first.get_by_role(
        "button", name=value, exact=True
    ).click()


def answer(page):
    return page.locator(".answer [role=status]")


def test_a_score_the_players_and_the_lap_give_an_answer_that_a_link_carries(serve, visit):
    page = visit(serve().url)
    open_coach(page, "Ask the coach")
    for group, value in (("Your score", "28"), ("Players", "3"), ("Lap", "2")):
        pick(page, group, value)
    expect(answer(page)).to_contain_text(re.compile(r"^Knock\."))
    expect(answer(page).locator(".risks")).to_be_in_viewport()
    assert (axe_faults(page), layout_faults(page)) == ([], [])
    pick(page, "Your score", "19")
    expect(answer(page)).to_contain_text(re.compile(r"^Draw\."))
    page.get_by_text("The very cards", exact=True).click()
    for label, card in (
        ("Your card 1", "ace"),
        ("Your card 2", "king"),
        ("Your card 3", "2"),
        ("The upcard", "queen"),
    ):
        page.get_by_label(label).select_option(label=f"The {card} of spades")
    expect(answer(page)).to_contain_text("It makes 31!")
    expect(page.get_by_label("Just drawn").get_by_text("The ace of spades")).to_have_count(0)
    assert axe_faults(page) == []
    friend = visit(page.url + ").", language="de")
    expect(answer(friend)).to_contain_text("Damit hast du 31!")


def test_an_impossible_or_damaged_position_is_named(serve, visit):
    url = f"{serve().url}/ask/"
    page = visit(url + "players=2&lap=1&took1=9D-QD", language="es")
    expect(answer(page)).to_contain_text("no puede haber tomado")
    page.goto(url + "hand=AS-AS-4H&players=999&upcard=%3Cimg%3E&rule.decks=__proto__")
    expect(answer(page)).to_contain_text("aparece 2 veces")
    expect(page.locator(".answer")).to_contain_text("no se entiende")


def test_keep_score_leads_to_the_coach_with_its_players_and_pennies_and_back(scoring):
    _, page = scoring("Ann, Bo, Cy, Di")
    button(page, "Bo").click()
    button(page, "Lowest").click()
    expect(page.locator(".news")).to_contain_text("Bo")
    button(page, "Ask the coach").click()
    expect(
        page.get_by_role("group", name="Players").first.locator("[aria-pressed=true]")
    ).to_have_text("4")
    expect(answer(page).locator(".risks li")).to_have_count(2)
    assert "pennies=3-2-3-3" in page.url
    page.get_by_role("group", name="Your pennies").get_by_role("button", name="2").click()
    assert "pennies=2-3-3-3" in page.url
    button(page, "Go back").click()
    expect(page.locator(".news")).to_be_visible()


def test_progress_opens_with_the_habit_that_python_finds_and_leads_to_practice(serve, visit):
    judged = [finish(judge_game(game, 0, frozenset())) for game in games()]
    worst = habits_in([each.judgement for each in judged])[0]
    plain = json.loads(encode(judged))
    played = [
        {"id": f"B/{n}", "outcome": "lost", "level": "expert", "judged": each["judgement"]}
        for n, each in enumerate(plain)
    ]
    own = [each["examples"][worst.habit] for each in plain if worst.habit in each["examples"]]
    page = visit(f"{serve().url}/progress", games=played, examples={worst.habit: own})
    first = page.locator(".panel").first
    expect(first).to_contain_text(str(phrase("habits.advice", habit=worst.habit)).replace("'", "’"))
    expect(first).to_contain_text(
        f"{worst.times} times in your last 8 games, and costs you about {int(100 * worst.cost)}."
    )
    expect(first.locator(".position")).to_have_count(2)
    assert axe_faults(page) == []
    button(page, "Practise this").click()
    expect(page.get_by_role("heading", name="From one of your games")).to_be_visible()
    for _ in range(4):
        page.locator(".guesses button").first.click()
        button(page, "Next puzzle").click()
        page.wait_for_selector(".guesses")
        if page.get_by_role("heading", name="A fresh puzzle").count():
            return
    raise AssertionError("No puzzle had the opposite answer")
