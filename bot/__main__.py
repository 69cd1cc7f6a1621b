"""Where the `hazard` command begins."""

import sys

from bot import __version__, pythons


def main() -> None:
    if sys.argv[1:] == ["--version"]:  # it needs no library, so it works on a broken install too
        print(f"Hazard {__version__}")
        return
    try:
        from bot.cli.commands import app  # a library may break on a new Python as it is imported

        app(prog_name="hazard")
    except Exception as error:  # a refusal that we foresaw is a SystemExit, with its own sentence
        if not (advice := pythons.too_new(sys.version_info[:2])):
            raise
        # Not the `traceback` module, which may import the broken package again, and raise.
        sys.__excepthook__(type(error), error, error.__traceback__)
        sys.exit(f"\n{advice}")


if __name__ == "__main__":
    main()
