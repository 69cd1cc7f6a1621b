"""The checks that need no network."""

import os
import platform
import shutil
from contextlib import suppress
from pathlib import Path

import discord

from bot import __version__
from bot.cli import safeguards
from bot.cli.doctor.findings import Report
from bot.cli.progress import progress
from bot.cli.tokens import checked_token, wrong_shape
from bot.drawing import pillow
from bot.settings import BadSetting, Settings, load_settings
from bot.store import applications, file, servers
from bot.store.file import DatabaseTrouble, copying, folder
from bot.store.file.daily import SPARE_BYTES
from bot.store.file.trouble import sqlite_problem, sqlite_version

MEGABYTE = 1_000_000


def check_versions(report: Report) -> None:
    # Too old a Python is turned away by the installer, so this line is for a bug report.
    python = f"{platform.python_version()} on {platform.system()} {platform.machine()}"
    ours = f"Hazard {__version__} and discord.py {discord.__version__}"
    report.passed("Python", f"{python}, with {ours}")
    if problem := sqlite_problem():
        report.failed("SQLite", f"Hazard {problem}.")
    else:
        report.passed("SQLite", sqlite_version())
    if fault := pillow.fault():
        report.failed("pictures", fault)


def check_settings(report: Report) -> Settings | None:
    try:
        settings = load_settings()
    except BadSetting as bad:
        report.failed("settings", f"{bad} Put that right in .env or the environment.")
        return None
    given = settings.model_dump(exclude={"discord_token"}, exclude_defaults=True)
    listed = ", ".join(f"HAZARD_{name.upper()}={value}" for name, value in given.items())
    report.passed("settings", listed or "the defaults")
    return settings


def check_token(report: Report, settings: Settings) -> str | None:
    try:
        token = checked_token(settings)
    except BadSetting as bad:
        report.failed("token", str(bad))
        return None
    if slip := wrong_shape(token):
        report.failed("token", f"DISCORD_TOKEN {slip}.")
        return None
    report.passed("token", "DISCORD_TOKEN has the shape of one")
    return token


def check_database(report: Report, path: Path) -> None:
    """It only reads, and so takes no lock that a running bot would mind."""
    if problem := _unsound(path) or _unwritable(path):
        report.failed("database", problem)
    elif _exists(path):
        size = f"{_size(path) / MEGABYTE:,.1f} MB"
        report.passed("database", f"{path.absolute()} passes the quick check, at {size}")
    else:
        report.passed("database", f"{path.absolute()} will be made by `hazard run`")


def check_shards(report: Report, settings: Settings) -> None:
    if settings.shard_ids is None:
        return
    # The database's own check has told of any trouble with it.
    with suppress(DatabaseTrouble), file.reading(settings.database) as db:
        try:
            safeguards.require_own_shards(settings, servers.every(db))
        except BadSetting as bad:
            report.failed("shards", str(bad))
        else:
            report.passed("shards", "every server in the database is on this process's")


def check_application(report: Report, path: Path, application: int) -> None:
    with suppress(DatabaseTrouble), file.reading(path) as db:
        census = applications.census(db, application)
        words = f"has not been in {census.unvisited} of the database's {census.servers} servers"
        if census.unvisited * 2 > census.servers:
            report.failed(
                "application",
                f"This one {words}, so DISCORD_TOKEN may be another bot's. If you meant to change "
                "it, invite the new bot to each. Their records are kept.",
            )
        elif census.unvisited:
            report.passed("application", f"it {words}, whose records are kept")


def check_backups(report: Report, settings: Settings) -> None:
    if copies := folder.copies(settings.database):
        report.passed("backups", f"{len(copies)}, and the newest is {copies[-1].path.absolute()}")
    else:
        report.passed("backups", "none yet" if settings.backups else "none, as HAZARD_BACKUPS is 0")


def check_disk(report: Report, path: Path) -> None:
    needed = SPARE_BYTES + 2 * _size(path)  # an upgrade keeps a copy, and may rewrite the whole
    free = shutil.disk_usage(_nearest(path.parent)).free
    words = f"{free // MEGABYTE:,} MB free"
    if free < needed:
        advice = f"make {needed // MEGABYTE:,} MB free, or move HAZARD_DATABASE"
        report.failed("disk", f"Only {words}; {advice}.")
    else:
        report.passed("disk", words)


def _unsound(path: Path) -> str | None:
    try:
        safeguards.require_not_lost(path)
        if _exists(path):
            with progress("Checking the database"):
                copying.check_quickly(path)
    except DatabaseTrouble as trouble:
        return str(trouble)
    return None


def _unwritable(path: Path) -> str | None:
    parent = _nearest(path.parent)
    if parent.is_dir() and all(os.access(each, os.W_OK) for each in (parent, _nearest(path))):
        return None
    return f"{path} cannot be written; check HAZARD_DATABASE, its permissions and its folder's."


def _nearest(path: Path) -> Path:
    """The path, or the folder in which `hazard run` would begin to make it."""
    path = path.absolute()
    return next(filter(_exists, (path, *path.parents)), Path.cwd())


def _size(path: Path) -> int:
    return path.stat().st_size if _exists(path) else 0


def _exists(path: Path) -> bool:
    return os.access(path, os.F_OK)  # `Path.exists` raises inside a folder that is closed to us
