import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from thirtyone import record
from thirtyone.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in text_of(p)], ids=lambda p: p.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(
        text_of(page).replace("```", ""), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_the_sample_record_is_what_the_library_writes():
    sample = re.search(r"```\n(Thirty-One record.*?)```", text_of(ROOT / "docs/record.md"), re.S)[1]
    assert record.dumps(record.loads(sample)) == sample


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", text_of(page), flags=re.S)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_bot_in_the_docs_is_the_example():
    assert text_of(ROOT / "examples/simple.py") in text_of(ROOT / "docs/your-own-bot.md")


def public_rows(pattern):
    rows = re.findall(rf"^\| {pattern} \| (`.*`) \|$", text_of(ROOT / "docs/library.md"), re.M)
    return {key: set(re.findall("`(.*?)`", names)) for key, names in rows}


def test_the_docs_list_exactly_the_public_names():
    listed = public_rows(r"`(thirtyone[.\w]*)`")
    modules = ("thirtyone", "thirtyone.record", "thirtyone.bots", "thirtyone.env")
    assert listed == {module: set(import_module(module).__all__) for module in modules}


def test_the_docs_list_exactly_the_commands_and_their_flags(capsys):
    def found_in_help(pattern, *command):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
        return set(re.findall(pattern, capsys.readouterr().out, re.M))

    offered = {
        command: found_in_help(r"^  (--[\w-]+)", command)
        for command in found_in_help(r"^    (\w+)\s")
    }
    assert public_rows(r"\[`(\w+)`\]\(.*\)") == offered
