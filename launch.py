#!/usr/bin/env python3
"""Run Hazard from a checkout with nothing but Python: it installs what it needs into `.launch/`.

python3 launch.py         choose between the demo and the bot
python3 launch.py demo    play in a browser (any other `hazard` command works too)
python3 launch.py test    run the tests
python3 launch.py lint    run ruff, mypy and the import rules
python3 launch.py catalogues [CODE]    update the translations, or begin a new one
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import hashlib
import os
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".launch"
TOOLS = HOME / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130  # the exit status after Ctrl-C

EXTRAS = {"demo": "[demo]", "test": "[dev]", "lint": "[dev]"}
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy", "--strict"], ["lint-imports"])

MENU = """Hazard, the medieval dice game. What would you like to do?

  1. Try the demo in your browser, with no Discord account
  2. Run the bot in your Discord server
"""
CHOICES = {"1": "demo", "demo": "demo", "2": "run", "run": "run"}


def still_works() -> bool:
    """Return whether `.launch/` is whole, and the Python that made it is still there."""
    probe = [str(TOOLS / "python"), "-I", "-c", "import pip"]
    try:
        return subprocess.run(probe, capture_output=True).returncode == 0
    except OSError:
        return False


def rebuild() -> None:
    try:
        venv.create(HOME, with_pip=True, clear=True)
    except subprocess.CalledProcessError:
        sys.exit("This Python has no pip. On Debian or Ubuntu, run: sudo apt install python3-venv")
    except OSError as error:
        sys.exit(f"{HOME} cannot be made ({error.strerror}); move Hazard to a folder of your own.")


def install(extra: str) -> None:
    """Install once for each extra, and again when the dependencies change."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{extra}".encode()
    receipt = HOME / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    usable = any(HOME.glob("installed-*")) and still_works()
    if usable and receipt.exists():
        return
    print("Installing into .launch/, which takes a minute the first time.", file=sys.stderr)
    if not usable:
        rebuild()
    pip = [str(TOOLS / "python"), "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    if subprocess.call([*pip, "--editable", f".{extra}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The install failed; see pip's message above.")
    receipt.touch()


def wait_for(command: list[str]) -> int:
    """Run a command to its end. Ctrl-C reaches it too, and it needs time to stop cleanly."""
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.call(command)
    finally:
        signal.signal(signal.SIGINT, before)


def ask_and_run() -> int:
    """Do what a double click should. Windows closes the window at the end, so an error waits."""
    print(MENU)
    while (answer := input("Type 1 or 2, and press Enter: ").strip(" .").lower()) not in CHOICES:
        pass
    os.chdir(ROOT)  # a file manager may start us anywhere, and the token and counters belong here
    status = wait_for([sys.executable, Path(__file__).name, CHOICES[answer]])
    if status not in (0, INTERRUPTED):
        with suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close.")
    return status


def hand_over(tool: str, arguments: list[str]) -> None:
    command = [str(TOOLS / tool), *arguments]
    if os.name == "nt":
        sys.exit(wait_for(command))
    os.execv(command[0], command)  # so that Ctrl-C and SIGTERM reach the tool itself


def main(arguments: list[str]) -> None:
    if not arguments:
        sys.exit(ask_and_run() if sys.stdin.isatty() and sys.stdout.isatty() else __doc__)
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hazard needs Python 3.11 or later; get it from python.org.")
    if not (ROOT / "pyproject.toml").exists():  # as after a double click inside the zip file
        sys.exit("The rest of Hazard is missing. Unzip the whole folder, and start it from there.")
    install(EXTRAS.get(arguments[0], ""))
    if arguments[0] == "lint":
        codes = [subprocess.call([str(TOOLS / tool), *rest], cwd=ROOT) for tool, *rest in LINTERS]
        sys.exit(any(codes))
    if arguments[0] == "test":
        os.chdir(ROOT)
        hand_over("pytest", arguments[1:])
    if arguments[0] == "catalogues":
        hand_over("python", ["-m", "bot.cli.extraction", *arguments[1:]])
    python = "py" if os.name == "nt" else "python3"
    os.environ["LAUNCHED_AS"] = f"{python} {sys.argv[0]}"  # so that its advice can be typed
    hand_over("hazard", arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (EOFError, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
