"""Finds Node.js and Chromium for the tests, and installs whichever is missing."""

import os
import shutil
import subprocess
import sys

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Homebrew has no Chromium that macOS will run unprompted, so there Playwright's is used.
PACKAGES = {
    "apt-get": {"node": ["nodejs", "npm"], "chromium": ["chromium", "fonts-dejavu-core"]},
    "dnf": {"node": ["nodejs", "npm"], "chromium": ["chromium"]},
    "brew": {"node": ["node"]},
}


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def install_package(tool: str) -> None:
    manager = next(filter(shutil.which, PACKAGES), None)
    if manager is None or tool not in PACKAGES[manager]:
        return
    needs_sudo = manager != "brew" and os.geteuid() != 0
    if needs_sudo and not shutil.which("sudo"):
        return
    command = ["sudo", manager] if needs_sudo else [manager]
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    print(f"Installing {tool} with {manager}.", flush=True)
    if manager == "apt-get":
        subprocess.run([*command, "update", "-qq"], env=environment)
    flags = {"apt-get": ["-yqq", "--no-install-recommends"], "dnf": ["-y"]}.get(manager, [])
    subprocess.run([*command, "install", *flags, *PACKAGES[manager][tool]], env=environment)


def main() -> None:
    if not shutil.which("npm"):
        install_package("node")
    if not shutil.which("npm"):
        sys.exit("The page's checks need Node.js and npm, and I could not install them.")
    if not find_chromium():
        install_package("chromium")
    if not find_chromium() and subprocess.call(
        [sys.executable, "-m", "playwright", "install", "chromium"]
    ):
        sys.exit("The browser tests need Chromium, and I could not install it.")


if __name__ == "__main__":
    main()
