"""The catalogue, against the code that names its sentences. The type checker does so for the page."""

import ast
import json
import re
from pathlib import Path

import pytest

from scripts.page_types import is_sentence, values_in
from thirtyone.engine.rules import CHOICES
from thirtyone.words.catalogue import ENGLISH, entry_for, phrase

SOURCE = Path(__file__).parent.parent.parent / "src/thirtyone"
CATALOGUE = json.loads(ENGLISH.read_text(encoding="utf-8"))
SENT = ("refused", "lesson", "verdict", "hint", "position", "beyondGuide")


def is_code(node):
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_text and re.fullmatch(rf"({'|'.join(SENT)})\.\w+", node.value)


def python_nodes():
    for path in SOURCE.rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def test_the_codes_that_python_sends_are_those_of_the_catalogue():
    used = {node.value for node in python_nodes() if is_code(node)}
    assert used == {f"{group}.{name}" for group in SENT for name in CATALOGUE[group]}


def test_each_code_is_given_the_values_that_its_sentence_has():
    calls = [node for node in python_nodes() if isinstance(node, ast.Call)]
    given = [
        (code.value, {keyword.arg for keyword in call.keywords})
        for call in calls
        if getattr(call.func, "id", None) in ("phrase", "Refusal", "Busy")
        for code in ast.walk(call.args[0])
        if is_code(code)
    ]
    assert len(given) > 50
    assert [code for code, names in given if names != values_in(entry_for(code))] == []


def test_the_page_uses_every_other_sentence():
    scripts = "".join(path.read_text(encoding="utf-8") for path in SOURCE.glob("web/**/*.js"))
    used = set(re.findall(r"[.\"](\w+)", scripts))
    walked = (*SENT, "terms", "houseRules", "howToPlay")
    groups = {key: entry for key, entry in CATALOGUE.items() if key not in walked}
    names = {
        name for key, entry in groups.items() for name in ([key] if is_sentence(entry) else entry)
    }
    assert names - used == set()


@pytest.mark.parametrize("rule", CHOICES)
def test_each_choice_of_a_house_rule_has_words_of_its_own(rule):
    answers = {str(phrase(f"houseRules.{rule}.answer", value=value)) for value in CHOICES[rule]}
    assert len(answers) == len(CHOICES[rule])
    sections = CATALOGUE["howToPlay"].values()
    assert any(rule in values_in(entry) for section in sections for entry in section.values())
