"""Linux: a unit of the user's own systemd."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from bot.cli.autostart.starter import (
    FLAG,
    RESTART_SECONDS,
    STOP_SECONDS,
    Starter,
    call,
    command_for_here,
    home,
    succeeds,
    write_whole,
)

NAME = "hazard.service"
_SYSTEMCTL = "systemctl", "--user"

# By way of `sh`, as systemd refuses a program with a quote or a backslash in its path.
_UNIT = """# Written by `hazard autostart on`.
[Unit]
Description=Hazard, a Discord bot

[Service]
ExecStart=/bin/sh -c 'exec "$$@"' sh {command}
SyslogIdentifier=hazard
Restart=on-failure
RestartSec={restart}
TimeoutStopSec={stop}

[Install]
WantedBy=default.target
"""


class UserUnit(Starter):
    def __init__(self) -> None:
        config = os.environ.get("XDG_CONFIG_HOME") or home() / ".config"
        self.path = Path(config, "systemd/user", NAME)

    def obstacle(self) -> str | None:
        if succeeds(*_SYSTEMCTL, "show-environment"):
            return None
        return (
            "Autostart needs systemd, which does not answer. If you used sudo or su, try without; "
            "otherwise, start the bot with `hazard run` after each reboot."
        )

    def folder(self) -> Path | None:
        with suppress(OSError, ValueError):
            if last := re.search(rf'"{FLAG}" (".*")$', self.path.read_text("utf-8"), re.MULTILINE):
                return Path(json.loads(last[1].replace("%%", "%").replace("$$", "$")))
        return None

    def register(self) -> str:
        line = " ".join(map(_quoted, command_for_here()))
        unit = _UNIT.format(command=line, restart=RESTART_SECONDS, stop=STOP_SECONDS)
        write_whole(self.path, unit.encode(errors="surrogateescape"))
        call(*_SYSTEMCTL, "enable", NAME)
        if succeeds("loginctl", "--no-ask-password", "enable-linger"):
            return "The bot starts whenever this computer does."
        return (
            "The bot starts whenever you log in, and stops when you log out. To have it start "
            "with the computer, run: sudo loginctl enable-linger $USER"
        )

    def remove(self) -> None:
        call(*_SYSTEMCTL, "disable", NAME)
        self.path.unlink()

    def start(self) -> None:
        call(*_SYSTEMCTL, "daemon-reload")
        call(*_SYSTEMCTL, "start", NAME)

    def stop(self) -> None:
        call(*_SYSTEMCTL, "stop", NAME)


def _quoted(word: str) -> str:
    """systemd reads JSON's escapes, and gives % and $ meanings of its own."""
    return json.dumps(word, ensure_ascii=False).replace("%", "%%").replace("$", "$$")
