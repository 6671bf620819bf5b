import subprocess
from pathlib import Path

CHECK = Path(__file__).parent.parent.parent / "scripts/loose_english.js"
LOOSE = [
    'h("p", {}, ready ? "waiting" : say.ok)',
    'h("button", { "aria-label": "close" })',
    "const line = `${name} has knocked`",
    'let title = "Players"',
]
FINE = 'h("p.note.big", { role: "status" }, say.ok, " ", node.closest("main p"), `/t/${code}`)'


def test_the_check_finds_english_in_the_code_and_nothing_else(tmp_path):
    (tmp_path / "screen.js").write_text(";\n".join([*LOOSE, FINE]))
    said = subprocess.run(["node", CHECK, tmp_path], capture_output=True, text=True)
    assert [line.split(":")[1] for line in said.stderr.splitlines()] == ["1", "2", "3", "4"]
    assert said.returncode == 1
