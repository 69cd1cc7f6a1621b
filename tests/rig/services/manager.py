"""`manager.py systemctl|loginctl|launchctl ARGUMENT…`: enough of each to start and stop one bot.

It reads the entry from the home folder, and keeps what it knows there. It restarts nothing.
"""

import fcntl
import os
import plistlib
import re
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

HOME = Path.home()
UNIT = HOME / ".config/systemd/user/hazard.service"
ENABLED, PID = HOME / "enabled", HOME / "pid"


def is_running():
    """The bot inherits a lock on this file, so an id that has been reused misleads nobody."""
    with PID.open("a") as held:
        try:
            fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


def start(command):
    if is_running():
        return
    with PID.open("w") as held, (HOME / "journal").open("a") as journal:
        fcntl.flock(held, fcntl.LOCK_EX)
        bot = subprocess.Popen(
            command,
            cwd=HOME,
            stdin=subprocess.DEVNULL,
            stdout=journal,
            stderr=journal,
            pass_fds=[held.fileno()],
            start_new_session=True,
            preexec_fn=lambda: signal.alarm(120),  # so that it ends, whatever becomes of the test
        )
        held.write(str(bot.pid))


def stop(by=signal.SIGTERM):
    if is_running():
        with suppress(ProcessLookupError):
            os.kill(int(PID.read_text()), by)
    while is_running():
        time.sleep(0.02)


def start_unit():
    line = re.search("ExecStart=(.*)", UNIT.read_text())[1]
    start(shlex.split(line.replace("%%", "%").replace("$$", "$")))


if (HOME / f"no-{sys.argv[1]}").exists():
    sys.exit("Failed to connect to bus.")
match sys.argv[1:]:
    case ["systemctl", "--user", "show-environment" | "daemon-reload"]:
        pass
    case ["systemctl", "--user", "enable", "hazard.service"]:
        ENABLED.touch()
    case ["systemctl", "--user", "disable", "hazard.service"]:
        ENABLED.unlink()
    case ["systemctl", "--user", "start", "hazard.service"]:
        start_unit()
    case ["systemctl", "--user", "stop", "hazard.service"] | ["launchctl", "bootout", _]:
        stop()
    case ["loginctl", "--no-ask-password", "enable-linger"] | ["launchctl", "enable", _]:
        pass
    case ["launchctl", "bootstrap", _, agent]:
        start(plistlib.loads(Path(agent).read_bytes())["ProgramArguments"])
    case ["launchctl", "print", _]:
        sys.exit(not is_running())
    case ["power", "cut"]:
        stop(signal.SIGKILL)
    case ["power", "on"]:
        if ENABLED.exists():
            start_unit()
    case unknown:
        sys.exit(f"Unknown: {unknown}")
