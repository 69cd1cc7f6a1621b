"""The checks that need no network."""

import os
import platform
import shutil
from importlib.metadata import version
from pathlib import Path

import discord

from bot.cli.doctor.findings import Report
from bot.cli.run import checked_token
from bot.settings import BadSetting, Settings, load_settings
from bot.store import audit, file
from bot.store.file import DatabaseTrouble

MEGABYTE = 1_000_000
SPARE_BYTES = 100 * MEGABYTE


def check_versions(report: Report) -> None:
    # Too old a Python is turned away by the installer, so this line is for a bug report.
    python = f"{platform.python_version()} on {platform.system()} {platform.machine()}"
    ours = f"Hazard {version('hazard-bot')} and discord.py {discord.__version__}"
    report.passed("Python", f"{python}, with {ours}")
    if problem := file.sqlite_problem():
        report.failed("SQLite", f"Hazard {problem}.")
    else:
        report.passed("SQLite", file.sqlite_version())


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
    if len([part for part in token.split(".") if part]) != 3:
        report.failed(
            "token",
            "DISCORD_TOKEN is not three parts joined by dots, so it may be the Client Secret or "
            "the Public Key; copy the token from the Developer Portal's Bot page.",
        )
        return None
    report.passed("token", "DISCORD_TOKEN has the shape of one")
    return token


def check_database(report: Report, path: Path) -> None:
    """It only reads, and so takes no lock that a running bot would mind."""
    if problem := _unsound(path) or _unwritable(path):
        report.failed("database", problem)
    elif _exists(path):
        report.passed("database", f"{path} is sound, at {_size(path) / MEGABYTE:,.1f} MB")
    else:
        report.passed("database", f"{path} will be made by `hazard run`")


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
    if not _exists(path):
        return None
    try:
        with file.reading(path) as db:
            problem = next(audit.problems(db), None)
    except DatabaseTrouble as trouble:
        return str(trouble)
    return problem and f"{path} is not sound. {problem} Run `hazard check`, and restore a backup."


def _unwritable(path: Path) -> str | None:
    folder = _nearest(path.parent)
    if folder.is_dir() and all(os.access(each, os.W_OK) for each in (folder, _nearest(path))):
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
