"""Writes the site: the page, Pyodide and the game's Python, as plain files for any static host."""

import argparse
import base64
import hashlib
import html
import json
import posixpath
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from scripts.site.friends import Friends, origins_of, relays_in, server_address
from thirtyone.words.languages import catalogues, languages_attribute

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PACKAGE, PYODIDE = ROOT / "src/thirtyone", ROOT / "node_modules/pyodide"
MQTT, FZSTD = ROOT / "node_modules/mqtt", ROOT / "node_modules/fzstd"
MSGSPEC = "0.23.0"
# Not every host knows that .mjs is JavaScript.
RUNTIME = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'"

_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.M)

Files = dict[str, bytes]


def msgspec_wheel(build: dict[str, str]) -> Path:
    folder = ROOT / "build" / f"msgspec-{MSGSPEC}-{build['abi_version']}"
    if not any(folder.glob("*.whl")):
        fitting = ["--python-version", build["python"], "--only-binary", ":all:", "--platform"]
        fitting.append(f"pyemscripten_{build['abi_version']}_wasm32")
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder]
        subprocess.run([*pip, *fitting, f"msgspec=={MSGSPEC}"], check=True)
    return next(folder.glob("*.whl"))


def licences(version: str, wheel: Path) -> bytes:
    with zipfile.ZipFile(wheel) as archive:
        msgspec = archive.read(f"msgspec-{MSGSPEC}.dist-info/licenses/LICENSE").decode()
    texts = {
        f"Pyodide {version}, whose source is at https://github.com/pyodide/pyodide": (
            HERE / "licences/pyodide.txt"
        ).read_text("utf-8"),
        "Python, with its library cut down and compiled": (HERE / "licences/python.txt").read_text(
            "utf-8"
        ),
        f"msgspec {MSGSPEC}": msgspec,
        "fzstd": (FZSTD / "LICENSE").read_text("utf-8"),
        "idb": (ROOT / "node_modules/idb/LICENSE").read_text("utf-8"),
        "uqr": (ROOT / "node_modules/uqr/LICENSE").read_text("utf-8"),
        "MQTT.js if it names a relay, with the parts that the end of that file lists": (
            MQTT / "LICENSE.md"
        ).read_text("utf-8"),
    }
    return "\n\n".join(
        f"This site includes {what}.\n\n{text}" for what, text in texts.items()
    ).encode()


def python_files() -> tuple[Files, Files]:
    """Pyodide, in a folder of its own that outlasts our updates; and what goes beside the page."""
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    build = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    wheel, folder = msgspec_wheel(build), f"pyodide-{version}"
    with tempfile.TemporaryDirectory() as out:
        subprocess.run(["node", HERE / "bundle.js", PACKAGE, PYODIDE, wheel, out], check=True)
        listing = json.loads(Path(out, "python.json").read_bytes())
        packs = {name: Path(out, name).read_bytes() for name in listing}
        engine = Path(out, "pyodide.bin").read_bytes()
    contents = {
        "pyodide": f"../{folder}/",
        "lock": {"info": build, "packages": {}},
        "bytes": sum(map(len, [engine, *packs.values()])),
        "files": listing,
    }
    runtime = {f"{folder}/{new}": (PYODIDE / name).read_bytes() for name, new in RUNTIME.items()}
    runtime[f"{folder}/pyodide.bin"] = engine
    return runtime, packs | {
        "vendor/fzstd.js": (FZSTD / "esm/index.mjs").read_bytes(),
        "python.json": json.dumps(contents).encode(),
        "licences.txt": licences(version, wheel),
    }


def page_files() -> Files:
    web = PACKAGE / "web"
    files = {
        path.relative_to(web).as_posix(): path.read_bytes()
        for path in sorted(web.rglob("*.*"))
        if path.suffix != ".ts" and path.parent.name != "served"
    }
    return files | {f"art/{path.name}": path.read_bytes() for path in sorted(HERE.glob("*.png"))}


def imported_by(*modules: str) -> list[str]:
    found = list(modules)
    for module in found:
        text = (PACKAGE / "web/js" / module).read_text("utf-8")
        paths = (posixpath.normpath(f"{module}/../{path}") for path in _IMPORT.findall(text))
        found += [path for path in dict.fromkeys(paths) if path not in found]
    return found


def front_page(served: bytes, folder: str, friends: Friends) -> bytes:
    data = {
        "server": friends.server,
        "relays": friends.relays and json.dumps(friends.relays),
        "wire": friends.wire,
    }
    marks = " ".join(
        [
            "data-static",
            *(f'data-{name}="{html.escape(value)}"' for name, value in data.items() if value),
        ]
    )
    policy = "; ".join([POLICY, " ".join(["connect-src 'self'", *origins_of(friends.relays)])])
    # Every screen needs these, and one by one they would take a round trip for each level.
    preloads = "".join(
        f'<link rel="modulepreload" href="{folder}/js/{name}">'
        for name in imported_by("main.js", "standalone/way.js")
    )
    head = f"""<meta http-equiv="Content-Security-Policy" content="{policy}">
    <link rel="manifest" href="manifest-en.json">
    <link rel="apple-touch-icon" href="{folder}/art/app-192.png">
    {preloads}
    <title>"""
    page = (
        served.decode()
        .replace("<html ", f"<html {marks} {languages_attribute()} ")
        .replace("<title>", head)
    )
    return page.replace('"/web/', f'"{folder}/').encode()


def manifest(folder: str, language: str) -> bytes:
    words = catalogues()[language]
    icons = [
        {"src": f"{folder}/art/app-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {"name": words["title"], "description": words["motto"], "lang": language, "icons": icons}
    looks = {"display": "standalone", "theme_color": "#2b5a3c", "background_color": "#2b5a3c"}
    return json.dumps(app | looks | {"start_url": "./", "scope": "./"}).encode()


def digests(files: Files) -> dict[str, str]:
    return {
        name: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in files.items()
    }


def build_id(files: Files) -> str:
    return hashlib.sha256(json.dumps(digests(files)).encode()).hexdigest()[:10]


def assemble(runtime: Files, page: Files, friends: Friends) -> Files:
    """Each build has a folder of its own, so that no cache on the way can mix two."""
    if friends.relays:
        page = page | {"vendor/mqtt.js": (MQTT / "dist/mqtt.esm.js").read_bytes()}
    folder = f"game-{build_id(page)}"
    files = runtime | {f"{folder}/{name}": page[name] for name in page if name != "index.html"}
    files["index.html"] = front_page(page["index.html"], folder, friends)
    files["404.html"] = (HERE / "404.html").read_bytes()
    files |= {f"manifest-{code}.json": manifest(folder, code) for code in catalogues()}
    known = f'const BUILD = "{build_id(files)}";\nconst FILES = {json.dumps(digests(files))};\n'
    return files | {"service-worker.js": known.encode() + (HERE / "service-worker.js").read_bytes()}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="It is replaced.")
    parser.add_argument(
        "--server", type=server_address, default="", help="for playing with friends"
    )
    parser.add_argument("--relay", type=relays_in, default="", help='"URL URL", or public')
    options = parser.parse_args(arguments)
    if any(options.folder.glob("*")) and not (options.folder / "service-worker.js").exists():
        parser.error(f"{options.folder} holds something other than a site, so I won't replace it")
    runtime, compiled = python_files()
    friends = Friends(options.server, [] if options.server else options.relay)
    files = assemble(runtime, page_files() | compiled, friends)
    shutil.rmtree(options.folder, ignore_errors=True)
    for name, data in reversed(files.items()):
        (options.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (options.folder / name).write_bytes(data)
    print(
        f"Wrote {options.folder}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB."
    )


if __name__ == "__main__":
    main()
