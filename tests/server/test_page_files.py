import json
import subprocess

from thirtyone.server.page import WEB, without_comments

# Prints each script's syntax tree, without the places of its parts.
PARSE = """const scripts = JSON.parse(require("fs").readFileSync(0, "utf8"));
const tree = (text) => require("acorn").parse(text, { ecmaVersion: "latest", sourceType: "module" });
const shape = (key, value) => (key === "start" || key === "end" ? 0 : typeof value === "bigint" ? String(value) : value);
console.log(JSON.stringify(scripts.map(tree), shape));"""


def trees(scripts):
    texts = json.dumps([script.decode() for script in scripts])
    return subprocess.check_output(["node", "-e", PARSE], input=texts.encode())


def test_a_script_is_sent_as_the_same_program_with_its_licence():
    written = [path.read_bytes() for path in WEB.rglob("*.js")]
    sent = [without_comments(script) for script in written]
    assert trees(sent) == trees(written)
    assert sum(map(len, sent)) < 0.9 * sum(map(len, written))
    assert b"Permission to use" in without_comments((WEB / "vendor/idb.js").read_bytes())
