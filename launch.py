#!/usr/bin/env python3
"""Run Hazard from a checkout with nothing but Python: it installs what it needs into `.launch/`.

python3 launch.py         choose between the demo and the bot
python3 launch.py demo    play in a browser (any other `hazard` command works too)
python3 launch.py test    run the tests
python3 launch.py lint    run ruff, mypy and the import rules
python3 launch.py catalogues [CODE]    update the translations, or begin a new one
"""

# Python 3.6 must get as far as being told that it is too old, so no newer syntax is used here.

import hashlib
import json
import os
import signal
import subprocess
import sys
import threading
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".launch"
PYTHON = str(HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
LOG = HOME / "install.log"
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130  # the exit status after Ctrl-C

LEVELS = ("bot", "demo", "dev")  # each adds the extra of its name to those before it
NEEDS = {"demo": "demo", "test": "dev", "lint": "dev"}
LINTERS = (
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy", "--strict"],
    ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
)

# Runs a module of ours. Only our two packages are taken from this folder, so that a stray file
# in it, such as `discord.py`, hides no library.
START = """import runpy, sys
sys.path.insert(0, sys.argv.pop(1))
import bot, cogs
del sys.path[0]
runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)"""

# Those of pip's settings that say how packages are reached. Any other could move or break the
# install, and is left out.
PIP_SETTINGS = (
    *("index-url", "pypi-url", "extra-index-url", "no-index", "find-links", "keyring-provider"),
    *("cert", "client-cert", "trusted-host", "use-deprecated", "proxy", "no-proxy-env"),
    *("timeout", "default-timeout", "retries", "resume-retries", "cache-dir", "no-cache-dir"),
)
# `pip config` would itself obey the settings that are to be left out.
READ_PIP_FILES = """import contextlib, json, sys
from pip._internal.configuration import Configuration, ConfigurationError
files, found = Configuration(isolated=False), {}
files.load()
for section in ("global", "install"):
    for name in sys.argv[1:]:
        with contextlib.suppress(ConfigurationError):
            found[name] = files.get_value(f"{section}.{name}") or found.get(name, "")
print(json.dumps(found))"""

MENU = """Hazard, the medieval dice game. What would you like to do?

  1. Try the demo in your browser, with no Discord account
  2. Run the bot in your Discord server
"""
CHOICES = {"1": "demo", "demo": "demo", "2": "run", "run": "run"}


def say(words: str) -> None:
    print(words, end="", file=sys.stderr, flush=True)


@contextmanager
def ticking() -> "Iterator[None]":
    """Show a dot each second, as pip is silent for long stretches."""
    done = threading.Event()

    def tick() -> None:
        while not done.wait(1):
            say(".")

    ticker = threading.Thread(target=tick)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
        say("\n")


def ask_python(code: str, *arguments: str) -> str:
    """Return what some code prints in `.launch/`, which is nothing if that is broken."""
    command = [PYTHON, "-I", "-c", code, *arguments]
    try:
        return subprocess.run(command, capture_output=True, check=True).stdout.decode()
    except (OSError, subprocess.CalledProcessError):
        return ""


def its_version() -> "tuple[int, int] | None":
    """Return that of the Python in `.launch/`, unless it is not whole or its maker has gone."""
    said = ask_python("import pip, sys; print(*sys.version_info[:2])").split()
    return (int(said[0]), int(said[1])) if said else None


def rebuild() -> None:
    try:
        # As `python -m venv` does: some Pythons cannot find their own library from a copy.
        venv.create(HOME, with_pip=True, clear=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit("This Python has no pip. On Debian or Ubuntu, run: sudo apt install python3-venv")
    except OSError as error:
        sys.exit(f"{HOME} cannot be made ({error.strerror}); move Hazard to a folder of your own.")
    except ValueError:
        sys.exit(f"Python cannot use {ROOT}; move Hazard to a path with no {os.pathsep!r} in it.")


def requirements(level: str) -> "list[str]":
    """Hazard itself is not among them. It runs from this folder, with nothing to go stale."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lists = {"bot": project["dependencies"], **project["optional-dependencies"]}
    wanted = [each for name in LEVELS[: LEVELS.index(level) + 1] for each in lists[name]]
    return [each for each in wanted if not each.startswith(project["name"])]


def pip_environment() -> "dict[str, str]":
    variables = {name: f"PIP_{name.upper().replace('-', '_')}" for name in PIP_SETTINGS}
    in_files = json.loads(ask_python(READ_PIP_FILES, *PIP_SETTINGS) or "{}")
    kept = {variables[name]: value for name, value in in_files.items()}
    for name, value in os.environ.items():
        if not name.startswith("PIP_") or (name in variables.values() and value):
            kept[name] = value
    return {**kept, "PIP_CONFIG_FILE": os.devnull}


def run_pip(level: str, before_changes: "Callable[[], None]") -> bool:
    """Return whether it worked. What pip says goes to the log, as a failure can run to pages."""
    # Without UTF-8, pip on Windows falls silent at the first path that its code page lacks.
    command = [PYTHON, "-I", "-u", "-X", "utf8", "-m", "pip", "install", "--prefer-binary"]
    command += ["--no-input", "--disable-pip-version-check", *requirements(level)]
    say("\nFetching")
    pip = subprocess.Popen(
        command, env=pip_environment(), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    with pip, LOG.open("wb") as log:
        for line in pip.stdout or ():
            log.write(line)
            if line.startswith(b"Installing collected"):  # it changes nothing until it has all
                before_changes()
                say("\nUnpacking")
    return pip.returncode == 0


def install(level: str) -> None:
    """Install what is lacking. A receipt says that a level of one `pyproject.toml` is in place."""
    from bot.pythons import too_new

    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:16]
    ours = [HOME / f"installed-{digest}-{each}" for each in LEVELS]
    found, current = set(HOME.glob("installed-*")), sys.version_info[:2]
    version = its_version() if found else None
    if version and version != current and too_new(version):  # they have taken our advice
        version = None
    # If another release has installed here since, even our own receipts may be false.
    doubtful = found if found - set(ours) else set()
    if version and not doubtful and found & set(ours[LEVELS.index(level) :]):
        return

    def drop_doubtful() -> None:
        for receipt in doubtful:
            receipt.unlink(missing_ok=True)

    say("Installing into .launch/, which takes a minute the first time.\nPreparing")
    with ticking():
        if not version:
            rebuild()
        worked = run_pip(level, drop_doubtful)
    if not worked:
        advice = too_new(version or current) or "Is this computer offline, or its disk full?"
        sys.exit(f"The install failed, and {LOG} says why. {advice}")
    drop_doubtful()
    ours[LEVELS.index(level)].touch()


def wait_for(command: "list[str]") -> int:
    """Run a command to its end. Ctrl-C reaches it too, and it needs time to stop cleanly."""
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.call(command)
    finally:
        signal.signal(signal.SIGINT, before)


def ask_and_run() -> int:
    """Do what a double click should. Windows closes the window at the end, so an error waits."""
    print(MENU)
    answer = ""
    while answer not in CHOICES:
        answer = input("Type 1 or 2, and press Enter: ").strip(" .").lower()
    os.chdir(ROOT)  # a file manager may start us anywhere, and the token and counters belong here
    status = wait_for([sys.executable, Path(__file__).name, CHOICES[answer]])
    if status not in (0, INTERRUPTED):
        with suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close.")
    return status


def hand_over(*arguments: str) -> None:
    command = [PYTHON, "-P", *arguments]  # -P: nothing is imported from the current folder
    if os.name == "nt":
        sys.exit(wait_for(command))
    os.execv(PYTHON, command)  # so that Ctrl-C and SIGTERM reach the command itself


def main(arguments: "list[str]") -> None:
    if not arguments:
        sys.exit(ask_and_run() if sys.stdin.isatty() and sys.stdout.isatty() else __doc__)
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hazard needs Python 3.11 or later; get it from python.org.")
    if not (ROOT / "pyproject.toml").exists():  # as after a double click inside the zip file
        sys.exit("The rest of Hazard is missing. Unzip the whole folder, and start it from there.")
    sys.path.append(str(ROOT))  # PYTHONSAFEPATH leaves it out
    for name in ("PYTHONPATH", "PYTHONHOME"):  # they lead to another Python's packages
        os.environ.pop(name, None)
    command, *rest = arguments
    install(NEEDS.get(command, "bot"))
    if command in ("lint", "test"):
        os.chdir(ROOT)
        os.environ["PYTHONPATH"] = str(ROOT)
    if command == "lint":
        codes = [subprocess.call([PYTHON, *linter]) for linter in LINTERS]
        sys.exit(any(codes))
    if command == "test":
        hand_over("-m", "pytest", *rest)
    if command == "catalogues":
        hand_over("-c", START, str(ROOT), "bot.cli.extraction", *rest)
    python = "py" if os.name == "nt" else "python3"
    os.environ["LAUNCHED_AS"] = f"{python} {sys.argv[0]}"  # so that its advice can be typed
    hand_over("-c", START, str(ROOT), "bot", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (EOFError, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
