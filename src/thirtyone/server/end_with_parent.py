"""Runs a command, and ends it when standard input closes: when the server ends, however it ends."""

import os
import signal
import subprocess
import sys
import threading


def main() -> None:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def outlive_nobody() -> None:
        os.read(0, 1)
        child.kill()

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: child.kill())
    threading.Thread(target=outlive_nobody, daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main()
