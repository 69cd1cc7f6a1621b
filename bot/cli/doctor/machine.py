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
from bot.store.file import DatabaseTrouble, contents, copying, daily, folder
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


def check_database(report: Report, settings: Settings) -> None:
    """It only reads, and so takes no lock that a running bot would mind."""
    path = settings.database
    if problem := _unsound(settings) or _unwritable(path):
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
    _check_folder(report, "backups", settings, None)
    if (second := settings.backup_folder) and settings.backups:
        if folder.is_away(second):
            report.noted("backup folder", f"{second.absolute()} is away; connect it, or make it.")
        else:
            _check_folder(report, "backup folder", settings, second)


def check_disk(report: Report, path: Path) -> None:
    needed = daily.room_needed(path)
    free = shutil.disk_usage(_nearest(path.parent)).free
    words = f"{free // MEGABYTE:,} MB free"
    if free < needed:
        advice = f"make {needed // MEGABYTE:,} MB free, or move HAZARD_DATABASE"
        report.failed("disk", f"Only {words}; {advice}.")
    else:
        report.passed("disk", words)


def _check_folder(report: Report, check: str, settings: Settings, second: Path | None) -> None:
    place = (second or folder.folder_of(settings.database)).absolute()
    copies = folder.copies(settings.database, second)
    with progress("Checking the backups"):
        newest = contents.newest_sound(copies)
    # A second folder is new to a bot that has yet to use it. So is `backups/`, until it is made.
    is_in_use = settings.backups and (copies if second else _exists(place))
    if settings.backups and _exists(place) and not (place.is_dir() and os.access(place, os.W_OK)):
        report.failed(check, f"{place} cannot be written; check its permissions.")
    elif (
        is_in_use and (days := _days_played_since(settings.database, newest)) >= daily.OVERDUE_DAYS
    ):
        advice = "Start the bot: it makes one, or its log says why not"
        report.failed(
            check, f"{place} has no sound backup of the last {days} days of play. {advice}."
        )
    elif newest:
        report.passed(check, f"{len(copies)}, and the newest is {newest.path.absolute()}")
    elif second and settings.backups and folder.copies(settings.database):
        report.noted(check, f"{place} has none yet. The bot makes one, or its log says why not.")
    else:
        report.passed(check, "none yet" if settings.backups else "none, as HAZARD_BACKUPS is 0")


def _days_played_since(database: Path, backup: folder.Copy | None) -> int:
    """By the database's own dates, as the computer's may be wrong and the bot may have been off."""
    with suppress(DatabaseTrouble):
        held = contents.summary(database)
        if held.first_move and held.last_move:
            since = backup.day if backup else folder.day_of(held.first_move)
            return (folder.day_of(held.last_move) - since).days if since else 0
    return 0


def _unsound(settings: Settings) -> str | None:
    try:
        safeguards.require_not_lost(settings)
        if _exists(path := settings.database):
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
