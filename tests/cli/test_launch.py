"""`launch.py` in a folder of its own, with a pip and a `hazard` that only say what they did."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.stand_in import ROOT
from tests.rig.terminal import CTRL_C, at_a_terminal

# In place of `ensurepip`, which is slow. The environment itself is a real one.
VENV = """
import shutil, sysconfig, venv
def set_up_pip(self, context):
    packages = sysconfig.get_path("purelib", "venv", {"base": context.env_dir})
    shutil.copytree("pip", f"{packages}/pip")
venv.EnvBuilder._setup_pip = set_up_pip
"""
PIP = """
import shutil
print("pip installs")
shutil.copy("hazard", ".launch/bin")
"""
HAZARD = f"""#!{sys.executable}
import os, sys, time
try:
    print("hazard", *sys.argv[1:], "as", os.environ["LAUNCHED_AS"], flush=True)
    time.sleep(60 * (sys.argv[1] == "demo"))
    sys.exit("It went wrong.")
except KeyboardInterrupt:
    time.sleep(1)
    print("Stopped cleanly")
"""


@pytest.fixture(autouse=True)
def _checkout(monkeypatch, tmp_path):
    for name in ("launch.py", "pyproject.toml"):
        shutil.copy(ROOT / name, name)
    files = {"site/sitecustomize.py": VENV, "pip/__init__.py": "", "pip/__main__.py": PIP}
    for name, text in (files | {"hazard": HAZARD}).items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    Path("hazard").chmod(0o755)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))


def launch(*arguments):
    command = [sys.executable, "launch.py", *arguments]
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=60)
    return done.stdout + done.stderr


def double_click(tmp_path):
    os.chdir("pip")  # a file manager may start it in any folder
    return at_a_terminal(str(tmp_path / "launch.py"), PYTHONPATH=str(tmp_path / "site"))


async def test_with_no_arguments_it_asks_and_an_error_stays_on_screen(tmp_path):
    async with double_click(tmp_path) as terminal:
        await terminal.answer("Type 1 or 2", "7")
        await terminal.answer("Type 1 or 2", " 2. ")
        await terminal.shows("hazard run as python3 launch.py")
        await terminal.shows("It went wrong.")
        await terminal.answer("Press Enter to close")
        assert await terminal.ended() == 1


async def test_ctrl_c_lets_what_was_chosen_stop_in_its_own_time(tmp_path):
    async with double_click(tmp_path) as terminal:
        await terminal.answer("Type 1 or 2", "1")
        await terminal.shows("hazard demo")
        terminal.type(CTRL_C)
        assert (await terminal.ended(), "Stopped cleanly" in terminal.screen) == (0, True)


async def test_ctrl_c_at_the_question_installs_nothing(tmp_path):
    async with double_click(tmp_path) as terminal:
        await terminal.shows("Type 1 or 2")
        terminal.type(CTRL_C)
        assert (await terminal.ended(), list(tmp_path.glob(".launch"))) == (130, [])


def test_with_no_terminal_it_lists_its_commands():
    said = launch()
    assert ("launch.py demo" in said, "Type 1 or 2" in said) == (True, False)


def test_taken_alone_out_of_its_zip_file_it_says_to_unzip_the_rest():
    Path("pyproject.toml").unlink()
    assert "Unzip the whole folder" in launch("run")


@pytest.mark.parametrize("remains", [None, "#!/bin/sh\necho No module named encodings; exit 1"])
def test_it_installs_once_and_again_when_its_python_has_gone(remains):
    assert ["pip installs" in launch("run") for _ in range(2)] == [True, False]
    (python := Path(".launch/bin/python")).unlink()
    if remains:
        python.write_text(remains)
        python.chmod(0o755)
    said = launch("run")
    assert ("pip installs" in said, "hazard run" in said) == (True, True)
