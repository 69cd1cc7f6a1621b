"""The slips of pasting a token, which Discord would only call a wrong one. None is ever quoted."""

import re

from bot.settings import BadSetting, Settings

_QUOTES = "\"'`"
_CTRL_V = "\x16"

# What else the Developer Portal offers to copy.
_LOOKALIKES = {
    r"\d{17,20}": "the Application ID",
    r"[0-9a-f]{64}": "the Public Key",
    r"[\w-]{32}": "the Client Secret",
}


def token_of(settings: Settings) -> str:
    return settings.discord_token.get_secret_value() if settings.discord_token else ""


def checked_token(settings: Settings) -> str:
    """Return the token, unless it could not even be sent."""
    if not (token := token_of(settings)):
        raise BadSetting("DISCORD_TOKEN is not set; run `hazard setup`, or put the token in .env.")
    if slip := stray_characters(token):
        raise BadSetting(f"DISCORD_TOKEN {slip}.")
    return token


def stray_characters(token: str) -> str | None:
    """Return what came along with a token, as the end of a sentence about it."""
    if _CTRL_V in token:
        return "has a Ctrl-V in it, which does not paste here; right-click, or use the Edit menu"
    if token.strip(_QUOTES) != token:
        return "has quotes round it; remove them"
    if not (token.isascii() and token.isprintable()):
        return "has characters that no token has; paste it again"
    if " " in token:
        return "has a space in it; give the token alone, with no `Bot` or comment"
    return None


def wrong_shape(token: str) -> str | None:
    """Return why this is no token, as the end of a sentence about it."""
    if re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token):
        return None
    if token.count(".") == 4:
        return "seems to have been pasted twice; paste it once"
    alike = (name for shape, name in _LOOKALIKES.items() if re.fullmatch(shape, token))
    what = f"looks like {name}" if (name := next(alike, None)) else "is not shaped like a token"
    return f"{what}; copy the token from the Developer Portal's Bot page, under Reset Token"
