"""Where the `hazard` command begins."""

import sys
import traceback

from bot import pythons


def main() -> None:
    try:
        from bot.cli.commands import app  # a library may break on a new Python as it is imported

        app(prog_name="hazard")
    except Exception:  # a refusal that we foresaw has said its own sentence, and is a SystemExit
        if not (advice := pythons.too_new(sys.version_info[:2])):
            raise
        traceback.print_exc()
        sys.exit(f"\n{advice}")


if __name__ == "__main__":
    main()
