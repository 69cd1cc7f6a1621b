"""The manual says what the product does."""

import re
import subprocess
import sys

from bot.settings import Settings
from tests.rig.commands import command_tree
from tests.rig.stand_in import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


async def test_the_reference_lists_every_command_with_its_options(sim):
    real = {
        " ".join([name, *(o["name"] if o["required"] else f"[{o['name']}]" for o in c["options"])])
        for name, c in command_tree(sim.bot)
    }
    assert set(re.findall(r"^\| `/([^`]+)` \|", page("docs/commands.md"), re.MULTILINE)) == real


def test_every_variable_is_in_the_manual_and_the_example():
    for name, field in Settings.model_fields.items():
        variable = (field.validation_alias or f"hazard_{name}").upper()
        assert variable in page("docs/hosting.md")
        assert variable in page(".env.example")


def test_the_lines_that_check_a_throw_do_so():
    [code] = re.findall(r"```python\n(.*?)```", page("docs/dice.md"), re.DOTALL)
    ran = subprocess.run(
        [sys.executable, "-I", "-c", code], capture_output=True, text=True, check=True
    )
    assert ran.stdout == "True [2, 6]\n"


def anchors(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_to_a_section_find_it():
    for path in [*PAGES, ROOT / "CHANGELOG.md"]:
        text = path.read_text(encoding="utf-8")
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", text):
            assert anchor in anchors(path.parent / (name or path.name)), (path, name, anchor)


def test_the_readme_leads_to_every_page():
    for path in (ROOT / "docs").glob("*.md"):
        assert f"](docs/{path.name})" in page("README.md")


def test_links_and_the_files_that_the_manual_names_exist():
    for path in PAGES:
        text = path.read_text(encoding="utf-8")
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", text):
            assert (path.parent / link).exists(), (path, link)
        for name in re.findall(r"`((?:bot|cogs|tests|deploy)/[\w/.-]*)`", text):
            assert (ROOT / name).exists(), (path, name)
