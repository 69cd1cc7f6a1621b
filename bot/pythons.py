"""The Pythons that Hazard has been run on. `launch.py` asks this before anything is installed."""

import os

OLDEST, NEWEST = (3, 11), (3, 15)


def too_new(version: tuple[int, int]) -> str | None:
    """Return what to tell someone whose install or start failed, if their Python may be why."""
    if version <= NEWEST:
        return None
    theirs, oldest, newest = (f"{major}.{minor}" for major, minor in (version, OLDEST, NEWEST))
    command = f"py -{newest}" if os.name == "nt" else f"python{newest}"
    return (
        f"Python {theirs} may be too new for Hazard, which is known to work on {oldest} to "
        f"{newest}; get {newest} from python.org, and start Hazard with `{command} launch.py`."
    )
