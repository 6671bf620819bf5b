"""Finds Node.js, Chromium and what Playwright needs, and installs whichever is missing.

With the argument `node` it does that for Node.js alone, and with `other-browsers` for WebKit,
Firefox and Mosquitto.
"""

import os
import shutil
import subprocess
import sys

SHELL = "chromium-headless-shell"
"""Chromium without its windows, in which the tests take a third less time."""
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Homebrew has no Chromium that macOS will run unprompted, so there Playwright's is used.
PACKAGES = {
    "apt-get": {
        "node": ["nodejs", "npm"],
        SHELL: [SHELL, "fonts-dejavu-core"],
        "chromium": ["chromium", "fonts-dejavu-core"],
        "libatomic": ["libatomic1"],
        "webkit": ["webkit2gtk-driver", "xvfb", "fonts-dejavu-core"],
        "firefox": ["firefox-esr"],
        "mosquitto": ["mosquitto"],
    },
    "dnf": {"node": ["nodejs", "npm"], "chromium": ["chromium"], "libatomic": ["libatomic"]},
    "brew": {"node": ["node"]},
}


def find_chromium() -> str | None:
    return shutil.which(SHELL) or find_whole_chromium()


def find_whole_chromium() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_mosquitto() -> str | None:
    return shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")


def has_webkit() -> bool:
    return all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))


def playwright(*arguments: str, quiet: bool = False) -> bool:
    command = [sys.executable, "-m", "playwright", *arguments]
    return subprocess.run(command, capture_output=quiet).returncode == 0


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


def other_browsers() -> None:
    if not find_whole_chromium():
        install_package("chromium")
    if not has_webkit():
        install_package("webkit")
    if not has_webkit():
        sys.exit(
            "These tests need WebKitGTK, which runs on Linux, and I could not install it. "
            "Install the packages that hold WebKitWebDriver, its MiniBrowser, and Xvfb."
        )
    if not find_firefox():
        install_package("firefox")
    if not find_firefox():
        sys.exit("These tests need Firefox, and I could not install it. Put `firefox` on the PATH.")
    if not find_mosquitto():
        install_package("mosquitto")
    if not find_mosquitto():
        sys.exit("These tests need the MQTT broker Mosquitto, and I could not install it.")


def node() -> None:
    if not shutil.which("npm"):
        install_package("node")
    if not shutil.which("npm"):
        sys.exit("This needs Node.js and npm, and I could not install them.")


def main() -> None:
    node()
    if not playwright("--version", quiet=True):
        install_package("libatomic")  # Playwright's driver links to it, and a bare system lacks it.
        if not playwright("--version"):
            sys.exit("The browser tests need Playwright, and it won't start.")
    for package in (SHELL, "chromium"):
        if not find_chromium():
            install_package(package)
    if not find_chromium() and not playwright("install", "chromium"):
        sys.exit("The browser tests need Chromium, and I could not install it.")


if __name__ == "__main__":
    {"node": node, "other-browsers": other_browsers, "": main}["".join(sys.argv[1:])]()
