"""The owner's settings, from the environment or `.env`."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import dotenv
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ENV_FILE = Path(".env")


class BadSetting(Exception):
    """Its text is one plain sentence."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HAZARD_",
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",  # Notepad may put a byte order mark first
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias="discord_token")
    database: Path = Path("data/hazard.db")
    backups: int = Field(default=7, ge=0)  # days for which a copy is kept
    backup_folder: Path | None = None  # a second place for each daily copy
    start_afresh: bool = False  # though Discord shows that this bot has run before
    sync_server: int | None = Field(default=None, gt=0)
    shard_count: int = Field(default=1, ge=1)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    computer_pause: float = Field(default=1.5, gt=0, le=5)

    @field_validator("discord_token", "database", "backup_folder", "start_afresh", mode="before")
    @classmethod
    def _trim(cls, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value

    @field_validator("database", "backup_folder")
    @classmethod
    def _as_meant(cls, path: Path | None) -> Path | None:
        if re.search(r"[\x00-\x1f]", str(path)):  # as from Windows's "Copy as path"
            raise ValueError("a backslash means something else in double quotes, so remove those")
        return path and path.expanduser()

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return value.strip().upper() if isinstance(value, str) else value

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        return re.findall(r"[^,;\s]+", value) if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        ids = self.shard_ids
        if ids is not None and not (ids and len({*ids} & {*range(self.shard_count)}) == len(ids)):
            raise ValueError(
                "HAZARD_SHARD_IDS must be different numbers from 0 to one below "
                f"HAZARD_SHARD_COUNT, which is {self.shard_count}"
            )
        return self

    @property
    def share_of_token(self) -> float:
        """Discord's global limit is the token's, however many processes use it."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids else 1

    def shard_of(self, server: int) -> int:
        return (server >> 22) % self.shard_count  # Discord's formula

    def serves(self, server: int) -> bool:
        return self.shard_ids is None or self.shard_of(server) in self.shard_ids


def saved_in(env_file: Path) -> dict[str, str]:
    """Return what a `.env` itself sets, whatever the environment says."""
    saved = dotenv.dotenv_values(env_file, encoding="utf-8-sig", interpolate=False)
    return {name.upper(): value.strip() for name, value in saved.items() if value}


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    try:
        return Settings(_env_file=env_file)
    except ValidationError as invalid:
        # Only the field and the complaint: the input might be the token.
        error = invalid.errors()[0]
        name = f"HAZARD_{str(error['loc'][0]).upper()} is not valid: " if error["loc"] else ""
        raise BadSetting(f"{name}{error['msg'].removeprefix('Value error, ')}.") from None
    except UnicodeError:
        raise BadSetting(".env is not saved as UTF-8; save it again with that encoding.") from None
    except OSError as error:
        raise BadSetting(f".env cannot be read ({error.strerror}).") from None
