"""`launch.py` in a folder of its own, with the real pip, local wheels, and a dummy bot."""

import ast
import os
import shutil
import socket
import subprocess
import sys
import tarfile
import threading
import tomllib
import venv
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from select import select
from zipfile import ZipFile

import pytest

from bot import pythons
from tests.rig.stand_in import ROOT, until
from tests.rig.systems import WINDOWS
from tests.rig.terminal import CTRL_C, at_a_terminal

pytestmark = pytest.mark.xdist_group("launch")  # on one worker, so that pip is installed once

PYTHON = Path(".launch/Scripts/python.exe" if os.name == "nt" else ".launch/bin/python")
TYPED = "py launch.py" if os.name == "nt" else "python3 launch.py"

PROJECT = """
[project]
name = "hazard-bot"
dependencies = ["{}"]
[project.optional-dependencies]
demo = ["page"]
dev = ["hazard-bot[demo]", "tools"]
"""
HAZARD = """
import os, sys, time, cup, die
try:
    print("hazard", *sys.argv[1:], "as", os.environ["LAUNCHED_AS"], flush=True)
    print("with cup", cup.VERSION, "in", os.path.relpath(cup.__file__).split(os.sep)[0], flush=True)
    time.sleep(60 * (sys.argv[1:] == ["demo"] and sys.stdout.isatty()))
    sys.exit("It went wrong.")
except KeyboardInterrupt:
    time.sleep(1)
    print("Stopped cleanly")
"""
RAN = "with cup 1 in .launch"
TOOL = "import sys, bot, cogs; print(__spec__.name, 'is given', sys.argv[1:])\n"

# In place of `ensurepip`, which is slow: the environment is lent a pip that it installed earlier.
LEND_PIP = """
import pathlib, sysconfig, venv
def set_up_pip(self, context):
    packages = sysconfig.get_path("purelib", "venv", {{"base": context.env_dir}})
    pathlib.Path(packages, "lent.pth").write_text("import sys; sys.path.append(%a)" % {!r})
venv.EnvBuilder._setup_pip = set_up_pip
"""


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def wheel(name, version, needs=None, files=None):
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    info = {
        "METADATA": about + (f"Requires-Dist: {needs}\n" if needs else ""),
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    with ZipFile(f"../wheels/{name}-{version}-py3-none-any.whl", "w") as archive:
        for path, text in (files or {f"{name}.py": f"VERSION = {version}"}).items():
            archive.writestr(path, text)
        for path, text in info.items():
            archive.writestr(f"{name}-{version}.dist-info/{path}", text)


def source_that_needs_a_compiler(name, version):
    system = '[build-system]\nrequires = []\nbuild-backend = "build"\nbackend-path = ["."]'
    write("../source/pyproject.toml", system)
    write("../source/build.py", "raise SystemExit('cc: error\\n' * 500)")
    with tarfile.open(f"../wheels/{name}-{version}.tar.gz", "w:gz") as archive:
        archive.add("../source", f"{name}-{version}")


@pytest.fixture(scope="module")
def pip(tmp_path_factory):
    """The folder of the pip that comes with this Python."""
    venv.create(home := tmp_path_factory.mktemp("pip"), with_pip=True, symlinks=os.name != "nt")
    return next(home.glob("**/site-packages"))


@pytest.fixture(autouse=True)
def checkout(monkeypatch, tmp_path, pip):
    for folder in ("José 李", "wheels"):
        Path(folder).mkdir()
    monkeypatch.chdir("José 李")
    write("pyproject.toml", PROJECT.format("cup"))
    write("bot/__main__.py", HAZARD)
    write("bot/cli/extraction.py", TOOL)
    for package in ("bot", "cogs"):
        write(f"{package}/__init__.py", "")
    for name in ("launch.py", "bot/pythons.py"):
        shutil.copy(ROOT / name, name)
    wheel("cup", 1, needs="die")
    wheel("die", 1)
    wheel("page", 1)
    tools = dict.fromkeys(("pytest.py", "ruff.py", "mypy.py"), TOOL)
    wheel("tools", 1, files=tools | {"importlinter/cli.py": f"{TOOL}lint_imports_command = str"})
    write("../site/sitecustomize.py", LEND_PIP.format(str(pip)))
    for name in [name for name in os.environ if name.upper().endswith("_PROXY") or "PIP_" in name]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", (tmp_path / "wheels").as_uri())
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    return Path.cwd()


def launch(*arguments, script="launch.py", **variables):
    done = subprocess.run(
        [sys.executable, script, *arguments],
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | variables,
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
    )
    print(done.stdout)  # pytest shows it on a failure
    return done.stdout


@pytest.fixture
def _installed(checkout, tmp_path_factory):
    """For a test that begins after the first install. All get a copy of one."""
    if not (kept := tmp_path_factory.getbasetemp() / "installed").exists():
        launch("run")
        Path(".launch").rename(kept)
    shutil.copytree(kept, ".launch", symlinks=True)


installed = pytest.mark.usefixtures("_installed")


def installs(*arguments):
    return "Installing" in launch(*arguments)


def double_click(checkout):
    os.chdir("cogs")  # a file manager may start it in any folder
    return at_a_terminal(str(checkout / "launch.py"), PYTHONPATH=os.environ["PYTHONPATH"])


async def test_with_no_arguments_it_asks_and_an_error_stays_on_screen(checkout):
    async with double_click(checkout) as terminal:
        await terminal.answer("Type 1 or 2", "7")
        await terminal.answer("Type 1 or 2", " 2. ")
        await terminal.shows(f"hazard run as {TYPED}")
        await terminal.shows("It went wrong.")
        await terminal.answer("Press Enter to close")
        assert await terminal.ended() == 1


@installed
async def test_ctrl_c_lets_what_was_chosen_stop_in_its_own_time(checkout):
    async with double_click(checkout) as terminal:
        await terminal.answer("Type 1 or 2", "1")
        await terminal.shows(RAN)
        terminal.type(CTRL_C)
        assert (await terminal.ended(), "Stopped cleanly" in terminal.screen) == (0, True)


async def test_ctrl_c_at_the_question_installs_nothing(checkout):
    async with double_click(checkout) as terminal:
        await terminal.shows("Type 1 or 2")
        terminal.type(CTRL_C)
        assert (await terminal.ended(), list(checkout.glob(".launch"))) == (130, [])


def test_with_no_terminal_it_lists_its_commands():
    said = launch()
    assert ("launch.py demo" in said, "Type 1 or 2" in said) == (True, False)


@pytest.mark.parametrize(
    ("saved", "variables", "runs"),
    [
        ("DISCORD_TOKEN=a.b.c", {}, True),
        ("\ufeffexport discord_token = 'a.b.c'\r\n", {}, True),
        ("", {"DISCORD_TOKEN": "a.b.c"}, True),
        ("DISCORD_TOKEN=\nOTHER=1", {"DISCORD_TOKEN": " "}, False),
        ('# DISCORD_TOKEN=a.b.c\nDISCORD_TOKEN="" # none yet', {}, False),
    ],
)
def test_with_no_arguments_and_a_token_it_runs_the_bot(saved, variables, runs):
    write(".env", saved)
    Path("pyproject.toml").unlink()  # so that it stops where it would install
    said = launch(**variables)
    assert (f"For the demo, type: {TYPED} demo" in said, "Unzip" in said) == (runs, runs)


@installed
async def test_a_double_click_with_a_token_saved_asks_nothing(checkout):
    write(".env", "DISCORD_TOKEN=a.b.c")
    write("cogs/.env", "SOME_OTHER_PROGRAM=1")
    async with double_click(checkout) as terminal:
        await terminal.shows("hazard run as")
        await terminal.shows(RAN)
        if WINDOWS:  # where the window would close
            await terminal.answer("Press Enter to close")
        assert (await terminal.ended(), "Type 1 or 2" in terminal.screen) == (1, False)


@installed
def test_from_elsewhere_it_uses_its_own_folder_but_finds_files_from_the_current_one(checkout):
    write("bot/__main__.py", "import os, sys; print(os.getcwd(), *sys.argv[2:], sep='\\n')")
    write("data/backups/old.db", "")
    write("copy.db", "")
    os.chdir(here := checkout.parent)

    def given(*arguments, **variables):
        said = launch(*arguments, script=str(checkout / "launch.py"), **variables)
        return [Path(line) for line in said.splitlines()[-len(arguments) :]]

    assert given("backup", "copy.db") == [checkout, here / "copy.db"]
    assert given("restore", "data/backups/old.db") == [checkout, Path("data/backups/old.db")]
    write("copy.db", "")
    assert given("restore", "copy.db") == [checkout, here / "copy.db"]
    assert given("run", HAZARD_DATABASE="copy.db") == [here]
    assert given("run", HAZARD_DATABASE=str(here / "copy.db")) == [checkout]
    for sign in (".env", "data/hazard.db"):
        write(sign, "")
        assert given("backup", "new.db") == [here, Path("new.db")]
        Path(sign).unlink()


async def test_under_autostart_an_install_is_tried_until_the_network_is_there():
    write("launch.py", Path("launch.py").read_text().replace("SECONDS = 60", "SECONDS = 0.5"))
    away = Path("../wheels/die-1-py3-none-any.whl").rename("../die.whl")
    arguments = "launch.py", "run", "--autostart", "."
    async with at_a_terminal(*arguments, PYTHONPATH=os.environ["PYTHONPATH"]) as terminal:
        await terminal.shows("Trying again in a minute")
        away.rename("../wheels/die-1-py3-none-any.whl")
        await terminal.shows(RAN)


def test_taken_alone_out_of_its_zip_file_it_says_to_unzip_the_rest():
    Path("pyproject.toml").unlink()
    shutil.rmtree("bot")
    assert "Unzip the whole folder" in launch("run")


def test_an_old_python_can_read_it_and_is_told_which_to_get():
    ast.parse(Path("launch.py").read_bytes(), feature_version=(3, 7))
    write("../site/sitecustomize.py", "import sys; sys.version_info = (3, 10, 13)")
    assert launch("run") == "Hazard needs Python 3.11 or later; get it from python.org.\n"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert (project["requires-python"], pythons.OLDEST) == (">=3.11", (3, 11))


def test_the_first_install_shows_its_steps_and_that_it_is_alive():
    with Path("../site/sitecustomize.py").open("a", encoding="utf-8") as site:
        site.write("import time; venv.EnvBuilder.post_setup = lambda *_: time.sleep(2.5)")
    _, *steps, ran, _, _ = launch("run").splitlines()
    assert [step.rstrip(".") for step in steps] == ["Preparing", "Fetching", "Unpacking"]
    assert (steps[0].startswith("Preparing.."), ran) == (True, f"hazard run as {TYPED}")


@pytest.mark.parametrize("remains", [None, "#!/bin/sh\necho No module named encodings; exit 1"])
def test_it_installs_once_and_again_when_its_python_has_gone(remains):
    assert [installs("run") for _ in range(2)] == [True, False]
    PYTHON.unlink()
    if remains:
        PYTHON.write_text(remains)
        PYTHON.chmod(0o755)
    said = launch("run")
    assert ("Installing" in said, RAN in said) == (True, True)


def test_what_one_command_has_installed_serves_those_that_need_no_more():
    commands = "demo", "run", "test", "run", "demo", "lint"
    assert [installs(each) for each in commands] == [True, False, True, False, False, False]


def test_going_back_to_an_earlier_release_installs_what_that_needs():
    wheel("cup", 2, needs="die")
    for version in (1, 2, 1):
        write("pyproject.toml", PROJECT.format(f"cup=={version}"))
        assert f"with cup {version}" in launch("run")


def test_an_install_by_a_release_that_deletes_no_receipts_is_noticed():
    write("pyproject.toml", PROJECT.format("cup==1"))
    launch("demo")
    wheel("cup", 2, needs="die")
    subprocess.run([PYTHON, "-m", "pip", "install", "cup==2"], check=True)
    (theirs := Path(".launch/installed-71c0aa97e6f88305")).touch()  # as 1.2.0 does
    assert (RAN in launch("run"), theirs.exists(), installs("run")) == (True, False, False)


@installed
def test_an_upgrade_that_cannot_be_fetched_leaves_the_earlier_release_as_it_was():
    write("pyproject.toml", PROJECT.format("cup==2"))
    assert launch("run").endswith("says why. Is this computer offline, or its disk full?\n")
    write("pyproject.toml", PROJECT.format("cup"))
    said = launch("run")
    assert ("Installing" in said, RAN in said) == (False, True)


@installed
def test_an_upgrade_that_fails_while_unpacking_is_not_taken_for_the_earlier_release():
    wheel("cup", 2, needs="die", files={"cup.py": "VERSION = 2", "taken/more.py": ""})
    (next(Path(".launch").glob("**/site-packages")) / "taken").touch()
    write("pyproject.toml", PROJECT.format("cup==2"))
    assert "The install failed" in launch("run")
    Path("../wheels/cup-2-py3-none-any.whl").unlink()
    write("pyproject.toml", PROJECT.format("cup"))
    said = launch("run")
    assert ("Installing" in said, RAN in said) == (True, True)


@installed
async def test_ctrl_c_while_an_upgrade_is_fetched_leaves_the_earlier_release_as_it_was():
    write("pyproject.toml", PROJECT.format("cup==2"))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        index = {
            "PIP_NO_INDEX": "0",
            "PIP_INDEX_URL": f"http://127.0.0.1:{silent.getsockname()[1]}",
        }
        async with at_a_terminal("launch.py", "run", **index) as terminal:
            await until(lambda: select([silent], [], [], 0)[0])
            terminal.type(CTRL_C)
            assert await terminal.ended() == 130
    write("pyproject.toml", PROJECT.format("cup"))
    assert not installs("run")


def test_every_command_finds_our_code_though_the_folder_has_moved(checkout):
    launch("test")
    os.chdir("..")
    script = str(checkout.rename("moved") / "launch.py")
    assert launch("test", "-x", script=script) == "pytest is given ['-x']\n"
    assert launch("catalogues", "it", script=script) == "bot.cli.extraction is given ['it']\n"
    linters = [line.split()[0] for line in launch("lint", script=script).splitlines()]
    assert linters == ["ruff", "ruff", "mypy", "importlinter.cli"]
    assert RAN in launch("run", script=script)


def test_no_stray_file_is_taken_for_ours_or_for_a_library(checkout):
    strays = "cup.py", "pip.py", "runpy.py", "../site/cup.py", "../bot/__init__.py", "../die.py"
    for stray in strays:
        write(stray, "raise SystemExit('A stray file was run.')")
    assert RAN in launch("run", PYTHONSAFEPATH="1")
    os.chdir("..")
    write(".env", "")  # so that it stays among the strays
    assert "hazard run" in launch("run", script=str(checkout / "launch.py"))


def test_an_older_wheel_is_preferred_to_a_newer_source():
    source_that_needs_a_compiler("cup", 2)
    assert RAN in launch("run")


def test_with_no_wheel_for_a_new_python_it_names_those_that_work():
    Path("../wheels/cup-1-py3-none-any.whl").unlink()
    source_that_needs_a_compiler("cup", 2)
    with Path("bot/pythons.py").open("a", encoding="utf-8") as known:
        known.write("OLDEST, NEWEST = (3, 8), (3, 10)")
    *_, last = said = launch("run").splitlines()
    assert (len(said), "known to work on 3.8 to 3.10; get 3.10 from" in last) == (4, True)
    assert "cc: error" in Path(".launch/install.log").read_text(errors="replace")


@pytest.mark.parametrize(("maker", "kept"), [(pythons.OLDEST, True), ((3, 99), False)])
@installed
def test_only_an_install_by_too_new_a_python_is_given_up_for_another(maker, kept):
    packages = next(Path(".launch").glob("**/site-packages"))
    write(packages / "maker.pth", f"import sys; sys.version_info = {maker}")
    said = launch("run")
    assert (RAN in said, (packages / "maker.pth").exists()) == (True, kept)


# Each alone would move the install or break it.
AWKWARD = {
    **dict.fromkeys(("target", "prefix", "root"), "../elsewhere"),
    **dict.fromkeys(("user", "dry-run", "no-deps", "require-hashes", "require-virtualenv"), "yes"),
    **dict.fromkeys(("python", "constraint", "requirement", "editable"), "absent"),
    **{"no-binary": ":all:", "platform": "other", "quiet": "3", "isolated": "yes", "pre": "bad"},
}


@pytest.mark.parametrize("where", ["environment", "global", "install"])
def test_no_setting_of_pips_moves_or_breaks_the_install(where, monkeypatch):
    if where == "environment":
        settings = {f"PIP_{k.upper().replace('-', '_')}": v for k, v in AWKWARD.items()}
    else:
        # The wheels are named there too, so the file cannot just be ignored.
        lines = AWKWARD | {"find-links": f"\n  absent\n  {os.environ['PIP_FIND_LINKS']}"}
        monkeypatch.delenv("PIP_FIND_LINKS")
        write("../pip.ini", "\n".join((f"[{where}]", *(f"{k} = {v}" for k, v in lines.items()))))
        settings = {"PIP_CONFIG_FILE": "../pip.ini"}
    assert (RAN in launch("run", **settings), Path("../elsewhere").exists()) == (True, False)


@contextmanager
def proxy_to_an_index():
    """Yield its address, and what it is asked for. It answers for any host, from local files."""
    asked = []

    class Proxy(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            asked.append(path)
            return super().translate_path(path.rpartition("/")[2])  # any page lists every wheel

    with HTTPServer(("127.0.0.1", 0), partial(Proxy, directory=Path.cwd().parent / "wheels")) as it:
        threading.Thread(target=it.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{it.server_port}", asked
        finally:
            it.shutdown()


def test_pips_index_and_proxy_still_apply_in_pips_own_order(monkeypatch):
    for name in ("PIP_NO_INDEX", "PIP_FIND_LINKS"):
        monkeypatch.delenv(name)
    with proxy_to_an_index() as (proxy, asked):
        overruled = f"index-url = {proxy}/global\nextra-index-url = {proxy}/file"
        sections = f"[install]\nindex-url = {proxy}/install\n[global]\n{overruled}"
        write("../pip.ini", f"{sections}\nproxy = {proxy}")
        said = launch("run", PIP_CONFIG_FILE="../pip.ini", PIP_EXTRA_INDEX_URL=f"{proxy}/variable")
    # Only a proxy is asked for a whole address.
    pages = {path for path in asked if path.endswith("/cup/")}
    assert (RAN in said, pages) == (True, {f"{proxy}/install/cup/", f"{proxy}/variable/cup/"})


def test_pips_certificate_still_applies(monkeypatch):
    for name in ("PIP_NO_INDEX", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    launch("run", PIP_CERT="absent.pem", PIP_INDEX_URL="https://127.0.0.1:1", PIP_RETRIES="0")
    assert "absent.pem" in Path(".launch/install.log").read_text(errors="replace")
