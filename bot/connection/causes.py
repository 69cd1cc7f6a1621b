"""Why a call to Discord failed, in words for whoever runs the bot."""

import socket

import aiohttp
import discord

from bot.connection.errors import describe

REJECTED = (
    "Discord rejected DISCORD_TOKEN; get a fresh one from the Developer Portal's Bot page, and "
    "give it to `hazard setup`."
)

# The gateway's close codes.
_AUTHENTICATION_FAILED, _INVALID_SHARD, _SHARDING_REQUIRED = 4004, 4010, 4011


class CannotConnect(Exception):
    """Its text is one plain sentence."""


class TokenRejected(CannotConnect):
    def __init__(self) -> None:
        super().__init__(REJECTED)


def why_closed(code: int) -> CannotConnect:
    """Explain a close of the gateway that no second try would mend."""
    if code == _AUTHENTICATION_FAILED:
        return TokenRejected()
    advice = {
        _INVALID_SHARD: "check HAZARD_SHARD_COUNT and HAZARD_SHARD_IDS",
        _SHARDING_REQUIRED: "raise HAZARD_SHARD_COUNT",
    }.get(code, "it no longer takes this release of Hazard, so get the newest")
    return CannotConnect(f"Discord closed the connection (code {code}); {advice}.")


def what_went_wrong(failure: BaseException) -> str:
    match failure:
        case discord.RateLimited(retry_after=seconds):
            return f"Discord asks us to wait {seconds:.0f} s."
        case aiohttp.ClientConnectorCertificateError():
            return (
                "Discord's certificate could not be checked; check this computer's date, and "
                "install its system's updates."
            )
        case aiohttp.ClientConnectorError(os_error=socket.gaierror()):
            return "Discord's address could not be looked up; check that this computer is online."
        case aiohttp.ContentTypeError():
            return "A web page answered in Discord's place; this network may be blocking it."
        case discord.HTTPException(status=403, code=0) | discord.HTTPException(status=429):
            return f"Discord answered {failure.status}; it may be blocking this network's address."
        case discord.HTTPException(code=0) | aiohttp.WSServerHandshakeError():
            return f"Discord answered {failure.status}; it may be down."  # the rest may be HTML
        case discord.Forbidden():
            advice = "check the bot's permissions, and the server's AutoMod rules"
        case discord.HTTPException(status=400):
            advice = "that is a fault of Hazard's, so please report it"
        case discord.HTTPException():
            advice = "try again later"
        case _:
            return f"Discord could not be reached ({describe(failure)}); check the network."
    return f"Discord answered {' '.join(describe(failure).split()).rstrip('.')}; {advice}."
