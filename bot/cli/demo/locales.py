"""Giving simcord's people a Discord language, where it has them all read American English."""

from collections.abc import Callable
from typing import Any

from discord import Locale
from simcord import Env


def set_locales(env: Env, locale_of: Callable[[int], Locale]) -> None:
    """`locale_of` is given a user's id."""
    emit = env.backend.emit

    def emit_with_locale(event: str, payload: dict[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload["locale"] = locale_of(int(user["id"])).value
        emit(event, payload)

    vars(env.backend).update(emit=emit_with_locale)
