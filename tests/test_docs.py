import doctest
import re
from pathlib import Path

import pytest

from thirtyone import record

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
