"""A home folder of a test's own, where autostart meets a made-up system and starts a real bot."""

import os
import shlex
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.rig.stand_in import ROOT
from tests.rig.systems import WINDOWS
from tests.rig.terminal import ON_LOOPBACK, own_home

MANAGER = sys.executable, "-IS", str(Path(__file__).with_name("manager.py"))

needs_systemd = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has systemd.")


class Computer:
    def __init__(self, home, port):
        self.home = home
        (programs := home / ".bin").mkdir(parents=True)
        for name in ("systemctl", "loginctl", "launchctl"):
            (programs / name).write_text(f'#!/bin/sh\nexec {shlex.join(MANAGER)} {name} "$@"\n')
            (programs / name).chmod(0o755)
        (programs / "sitecustomize.py").write_text(ON_LOOPBACK.format(port=port))
        self.variables = own_home(home) | {
            "PATH": os.pathsep.join((str(programs), os.environ["PATH"])),
            "PYTHONPATH": os.pathsep.join((str(programs), str(ROOT))),
        }

    @property
    def journal(self):
        """What the bots in the background have said."""
        with suppress(FileNotFoundError):
            return (self.home / "journal").read_text()
        return ""

    @property
    def runs_a_bot(self):
        return self._manage("launchctl", "print", "it") == 0

    def cut_power(self):
        self._manage("power", "cut")

    def reboot(self):
        self.cut_power()
        self._manage("power", "on")

    def _manage(self, *arguments):
        return subprocess.call([*MANAGER, *arguments], env=os.environ | self.variables, timeout=60)


@contextmanager
def own_computer(home, port, monkeypatch):
    computer = Computer(home, port)
    for name, value in computer.variables.items():
        monkeypatch.setenv(name, value)
    for name in ("LAUNCHED_AS", "LAUNCHED_BY"):
        monkeypatch.delenv(name, raising=False)
    if WINDOWS:
        key = rf"Software\Hazard's tests\{port}"
        monkeypatch.setattr("bot.cli.autostart.run_key.WINDOWS_KEY", key)
    try:
        yield computer
    finally:
        if WINDOWS:
            subprocess.run(["reg", "delete", rf"HKCU\{key}", "/f"], capture_output=True, timeout=60)
        else:
            computer.cut_power()
            print(computer.journal, file=sys.stderr)  # pytest shows it on a failure
