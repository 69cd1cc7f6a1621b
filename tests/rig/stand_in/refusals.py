"""How Discord turns a call down."""

import math


class Refusal(Exception):
    def __init__(self, status, code, message, headers=(), **more):
        self.status, self.code, self.headers = status, code, dict(headers)
        self.body = {"message": message, "code": code, **more}


def too_many(seconds, scope, headers=(), code=0):
    # Without Via, discord.py takes a 429 for Cloudflare's ban and does not try again.
    more = {"X-RateLimit-Scope": scope, "Retry-After": str(math.ceil(seconds)), "Via": "1.1 google"}
    body = {"retry_after": seconds, "global": scope == "global"}
    return Refusal(429, code, "You are being rate limited.", dict(headers) | more, **body)


def require(permitted):
    if not permitted:
        raise Refusal(403, 50013, "Missing Permissions")
