"""The owner's settings, from the environment or `.env`."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Literal

import dotenv
from pydantic_core import ValidationError

from bot.schemas import Adapter, Limits

ENV_FILE = Path(".env")
_ENCODING = "utf-8-sig"  # Notepad may put a byte order mark first


class BadSetting(Exception):
    """Its text is one plain sentence."""


@dataclass(frozen=True)
class Settings:
    discord_token: str = field(default="", repr=False)
    database: Path = Path("data/hazard.db")
    backups: Annotated[int, Limits(ge=0)] = 7  # days for which a copy is kept
    backup_folder: Path | None = None  # a second place for each daily copy
    start_afresh: bool = False  # though Discord shows that this bot has run before
    sync_server: Annotated[int, Limits(gt=0)] | None = None
    shard_count: Annotated[int, Limits(ge=1)] = 1
    shard_ids: tuple[int, ...] | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    computer_pause: Annotated[float, Limits(gt=0, le=5)] = 1.5

    def __post_init__(self) -> None:
        ids = self.shard_ids
        if ids is not None and not (ids and len({*ids} & {*range(self.shard_count)}) == len(ids)):
            raise BadSetting(
                "HAZARD_SHARD_IDS must be different numbers from 0 to one below "
                f"HAZARD_SHARD_COUNT, which is {self.shard_count}."
            )

    @property
    def share_of_token(self) -> float:
        """Discord's global limit is the token's, however many processes use it."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids else 1

    def shard_of(self, server: int) -> int:
        return (server >> 22) % self.shard_count  # Discord's formula

    def serves(self, server: int) -> bool:
        return self.shard_ids is None or self.shard_of(server) in self.shard_ids

    def changed(self) -> dict[str, object]:
        """Return what is not at its default, by its variable. The token is never shown."""
        values = {each: getattr(self, each.name) for each in fields(self) if each.repr}
        return {VARIABLES[each.name]: v for each, v in values.items() if v != each.default}


VARIABLES = {each.name: f"HAZARD_{each.name.upper()}" for each in fields(Settings)}
VARIABLES["discord_token"] = "DISCORD_TOKEN"


def saved_in(env_file: Path) -> dict[str, str]:
    """Return what a `.env` itself sets, whatever the environment says."""
    return _tidied(dotenv.dotenv_values(env_file, encoding=_ENCODING, interpolate=False))


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """Read the variables, whose names may be in any case. The environment wins over the file."""
    try:
        given = _tidied(dotenv.dotenv_values(env_file, encoding=_ENCODING)) | _tidied(os.environ)
        given.setdefault("DISCORD_TOKEN", given.get("HAZARD_DISCORD_TOKEN", ""))  # a natural slip
        return Adapter(Settings).validate_python(
            {name: _read(name, given[each]) for name, each in VARIABLES.items() if each in given}
        )
    except ValidationError as invalid:
        # Only the field and the complaint: the input might be the token.
        error = invalid.errors()[0]
        variable = VARIABLES[str(error["loc"][0])]
        raise BadSetting(f"{variable} is not valid: {error['msg']}.") from None
    except UnicodeError:
        raise BadSetting(".env is not saved as UTF-8; save it again with that encoding.") from None
    except OSError as error:
        raise BadSetting(f".env cannot be read ({error.strerror}).") from None


def _tidied(variables: Mapping[str, str | None]) -> dict[str, str]:
    return {name.upper(): value.strip() for name, value in variables.items() if value}


def _read(name: str, text: str) -> str | list[str]:
    if name == "shard_ids":
        return re.findall(r"[^,;\s]+", text)
    return text.upper() if name == "log_level" else text
