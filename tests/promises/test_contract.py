"""What a release offered keeps working. Add to `commands.txt`; never change or remove a line."""

from pathlib import Path

import typer.main

from bot.cli.commands import app
from bot.settings import Settings
from tests.rig.commands import command_tree

HERE = Path(__file__).parent
BOUNDS = ("min_value", "max_value", "min_length", "max_length")


def contract(bot):
    for name, command in command_tree(bot):
        yield f"/{name}"
        for option in command["options"]:
            facts = [f"type={option['type']}", "required" if option["required"] else "optional"]
            facts += [f"{bound}={option[bound]}" for bound in BOUNDS if bound in option]
            yield " ".join((f"/{name} {option['name']}:", *facts))
            yield from (f"/{name} {option['name']}:{c['value']}" for c in option.get("choices", []))
    hazard = typer.main.get_command(app)
    yield from (f"hazard {flag}" for parameter in hazard.params for flag in parameter.opts)
    for name, command in hazard.commands.items():
        yield f"hazard {name}"
        flags = (flag for parameter in command.params for flag in parameter.opts)
        yield from (f"hazard {name} {flag}" for flag in flags if flag.startswith("-"))
    for name, field in Settings.model_fields.items():
        yield (field.validation_alias or f"hazard_{name}").upper()


async def test_commands_options_flags_and_variables_are_as_promised(sim):
    promised = (HERE / "commands.txt").read_text(encoding="utf-8")
    assert sorted(contract(sim.bot)) == promised.splitlines()
