import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from thirtyone import record
from thirtyone.cli import main
from thirtyone.engine.rules import CHOICES

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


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


def prose_of(page):
    return re.sub(r"```.*?```", "", text_of(page), flags=re.S)


def links_in(page):
    return re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose_of(page))


def anchors_in(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def leads_somewhere(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors_in(target))

    assert [link for link in links_in(page) if not leads_somewhere(link)] == []


def test_the_readme_leads_to_every_page():
    readme = ROOT / "README.md"
    assert {readme, *(ROOT / link for link in links_in(readme))} >= set(PAGES)


def test_every_picture_is_shown_and_has_a_script():
    shown = {Path(link).name for page in PAGES for link in links_in(page)}
    scripts = text_of(ROOT / "scripts/pictures.py") + text_of(ROOT / "benchmarks/calibration.py")
    for picture in ROOT.glob("docs/images/*"):
        assert picture.name in shown
        assert picture.name in scripts or f'"{picture.stem}")' in scripts


def test_the_rules_name_every_house_rule():
    named = re.findall(r"^\|[^|]*\| `(\w+)` \|", text_of(ROOT / "docs/rules.md"), re.M)
    assert sorted(named) == sorted(CHOICES)


def test_the_files_that_the_architecture_names_exist():
    named = re.findall(r"`(\w+/[\w/.-]+)`", prose_of(ROOT / "docs/architecture.md"))
    folders = (ROOT, ROOT / "src/thirtyone", ROOT / "src/thirtyone/web/js")
    assert [name for name in named if not any((at / name).exists() for at in folders)] == []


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
