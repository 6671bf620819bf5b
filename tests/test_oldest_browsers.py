"""The check that `make lint` runs to keep the page within its oldest browsers."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
WEB = "src/thirtyone/web"
TOO_NEW = {
    "tag.css": (".a { .b, p { top: 0 } }", "starts with a tag name"),
    "tag-in-media.css": (".a { @media print { p:hover { top: 0 } } }", "starts with a tag name"),
    "has.css": (".a:not(:has(b)) { top: 0 }", "has is not in firefox 117"),
    "property.css": (".a { field-sizing: content }", "field-sizing"),
    "unprefixed.css": (".a { user-select: none }", "user-select is not in safari"),
    "value.css": (".a { grid-template-rows: subgrid }", "subgrid is not in chrome 112"),
    "function.css": (".a { --b: light-dark(red, tan) }", "light-dark"),
    "relative.css": (".a { color: rgb(from red r g b) }", "relative_syntax"),
    "unit.css": (".a { top: 1lh }", "lh is not in firefox 117"),
    "at-rule.css": ("@starting-style { .a { top: 0 } }", "starting-style"),
    "js/method.js": ("document.body.checkVisibility();", "Element.checkVisibility"),
    "js/mixin.js": ("document.body.ariaLabel;", "Element.ariaLabel is not in firefox 117"),
    "js/static.js": ("AbortSignal.any([]);", "AbortSignal.any_static"),
    "js/global.js": ("requestIdleCallback(() => {});", "requestIdleCallback"),
    "js/intl.js": ("new Intl.Segmenter();", "Intl.Segmenter is not in firefox 117"),
    "js/unguarded.js": ("navigator.wakeLock.request();", "Navigator.wakeLock"),
    "js/selector.js": ("document.querySelector('a:has(b)');", "has is not in firefox 117"),
    "js/syntax.js": ("/[a--b]/v;", "not ES2023"),
    "classic.js": ("let a;", "not ES5"),
}
FINE = {
    "nested.css": ".a { & p, > b, * { top: 1dvh } } p { color: color-mix(in srgb, red, tan) }",
    "prefixed.css": ".a { user-select: none; -webkit-user-select: none }",
    "supports.css": "@supports selector(:has(a)) { .a:has(b) { top: 0 } }",
    "js/old.js": "[1].findLast(Boolean); AbortSignal.timeout(1);",
    "js/own.js": "({ checkVisibility() {} }).checkVisibility();",
    "js/type.js": "/** @type {WakeLockSentinel | undefined} */ let held;",
    "js/optional.js": "navigator.wakeLock?.request().then((lock) => lock.release());",
    "js/asked.js": "if ('requestIdleCallback' in window) requestIdleCallback(() => {});",
}


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    shutil.copy(ROOT / "tsconfig.json", project)
    (project / WEB / "js").mkdir(parents=True)
    for name, text in (FINE | {name: text for name, (text, _) in TOO_NEW.items()}).items():
        (project / WEB / name).write_text(text)
    call = ["node", ROOT / "scripts/oldest_browsers/check.js"]
    check = subprocess.run(call, cwd=project, capture_output=True, text=True)
    assert check.returncode == 1
    return check.stderr.replace("\\", "/").splitlines()


def test_it_refuses_what_is_too_new_and_nothing_else(complaints):
    def about(name):
        return "\n".join(line for line in complaints if line.startswith(f"{WEB}/{name}:1: "))

    assert [name for name, (_, why) in TOO_NEW.items() if why not in about(name)] == []
    assert [about(name) for name in FINE if about(name)] == []
