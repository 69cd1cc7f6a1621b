#!/usr/bin/env python3
"""Run Hazard from a checkout with nothing but Python: it installs what it needs into `.launch/`.

python3 launch.py         run the bot; with no token yet, choose between that and the demo
python3 launch.py demo    play in a browser (any other `hazard` command works too)
python3 launch.py test    run the tests
python3 launch.py lint    run ruff, mypy and the import rules
python3 launch.py catalogues [CODE]    update the translations, or begin a new one
"""

# Python 3.6 must get as far as being told that it is too old, so no newer syntax is used here.

import hashlib
import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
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
RETRY_SECONDS = 60  # between tries at an install that nobody is watching

TAKE_A_FILE = ("backup", "restore", "verify")
SAVED_TOKEN = re.compile(r"""^(export)?[ \t]*DISCORD_TOKEN[ \t]*=[ \t"']*[^\s"'#]""", re.I | re.M)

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


def install(level: str, keep_trying: bool) -> None:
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
    while keep_trying and not worked:  # after a reboot, the network may come later than we do
        say(f"The install failed, and {LOG} says why. Trying again in a minute.")
        time.sleep(RETRY_SECONDS)
        worked = run_pip(level, drop_doubtful)
        say("\n")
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


def owners_folder() -> Path:
    """Return where the token and the counters are: in Hazard's folder, unless they are here."""
    database = Path(os.environ.get("HAZARD_DATABASE", "").strip() or "data/hazard.db")
    signs = [Path(".env")] if database.is_absolute() else [Path(".env"), database]
    with suppress(OSError):  # the current folder is closed to us
        if any(sign.is_file() for sign in signs):
            return Path.cwd()
    return ROOT


def has_token(folder: Path) -> bool:
    if any(name.upper() == "DISCORD_TOKEN" and value.strip() for name, value in os.environ.items()):
        return True
    with suppress(OSError):
        return bool(SAVED_TOKEN.search((folder / ".env").read_text("utf-8-sig", "replace")))
    return False


def from_here(argument: str, command: str) -> str:
    """Return the name by which a file is found once we have moved to Hazard's folder."""
    # `restore` lists the backups by their names in that folder.
    is_listed = (
        command == "restore" and not os.access(argument, os.F_OK) and (ROOT / argument).is_file()
    )
    return argument if is_listed or argument.startswith("-") else str(Path(argument).absolute())


def as_typed() -> str:
    """Return how this script was started, so that advice can be typed."""
    script = f'"{sys.argv[0]}"' if " " in sys.argv[0] else sys.argv[0]
    return f"py {script}" if os.name == "nt" else f"python3 {script}"


def choose() -> str:
    print(MENU)
    answer = ""
    while answer not in CHOICES:
        answer = input("Type 1 or 2, and press Enter: ").strip(" .").lower()
    return CHOICES[answer]


def run_in_window(command: str) -> int:
    """After a double click, Windows closes the window at the end, so an error waits."""
    script = Path(__file__).name if Path.cwd() == ROOT else str(ROOT / Path(__file__).name)
    status = wait_for([sys.executable, script, command])
    if status not in (0, INTERRUPTED):
        with suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close.")
    return status


def start_with_no_arguments() -> None:
    """Do what a double click should, or a hosting panel."""
    at_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    folder = owners_folder()
    # A file manager may start us anywhere, even beside another program's `.env`.
    os.chdir(folder if has_token(folder) else ROOT)
    if not has_token(Path.cwd()):
        sys.exit(run_in_window(choose()) if at_a_terminal else __doc__)
    say(f"Running the bot. For the demo, type: {as_typed()} demo\n")
    if at_a_terminal and os.name == "nt":
        sys.exit(run_in_window("run"))
    start("run", [])  # in this very process, which a panel stops with a signal


def hand_over(*arguments: str) -> None:
    command = [PYTHON, "-P", *arguments]  # -P: nothing is imported from the current folder
    if os.name == "nt":
        sys.exit(wait_for(command))
    os.execv(PYTHON, command)  # so that Ctrl-C and SIGTERM reach the command itself


def start(command: str, rest: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hazard needs Python 3.11 or later; get it from python.org.")
    if not (ROOT / "pyproject.toml").exists():  # as after a double click inside the zip file
        sys.exit("The rest of Hazard is missing. Unzip the whole folder, and start it from there.")
    sys.path.append(str(ROOT))  # PYTHONSAFEPATH leaves it out
    for name in ("PYTHONPATH", "PYTHONHOME"):  # they lead to another Python's packages
        os.environ.pop(name, None)
    install(NEEDS.get(command, "bot"), keep_trying="--autostart" in rest)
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
    folder = owners_folder()
    if command in TAKE_A_FILE and folder != Path.cwd():
        rest = [from_here(argument, command) for argument in rest]
    os.chdir(folder)
    os.environ["LAUNCHED_AS"] = as_typed()
    os.environ["LAUNCHED_BY"] = sys.executable  # for autostart: it outlasts the one in `.launch/`
    hand_over("-c", START, str(ROOT), "bot", command, *rest)


if __name__ == "__main__":
    try:
        if sys.argv[1:]:
            start(sys.argv[1], sys.argv[2:])
        else:
            start_with_no_arguments()
    except (EOFError, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
