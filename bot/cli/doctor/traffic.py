"""The delay and the rate limits of calls about messages, read from beneath discord.py.

From above, a call's time would include the wait for its bucket, and a 429 would not show at all.
"""

import time
from statistics import median
from types import SimpleNamespace

import aiohttp

from bot.cli.doctor.findings import Report

SLOW_SECONDS = 1  # beyond this, an answer that was put off risks Discord's three seconds

_VERBS = {"POST": "post", "PATCH": "edit", "DELETE": "delete"}


class Traffic:
    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_start.append(self._began)
        trace.on_request_end.append(self._ended)
        self._delays: list[float] = []
        self._limits: dict[str, str] = {}
        self._too_many = 0

    def tell(self, report: Report) -> None:
        if not self._delays:
            return
        usual, worst = median(self._delays), max(self._delays)
        delay = f"{usual * 1000:,.0f} ms a call, and {worst * 1000:,.0f} ms at worst"
        if usual > SLOW_SECONDS:
            report.failed("delay", f"{delay}, so taps may fail; try later, or on another network.")
        else:
            report.passed("delay", delay)
        limits = ", ".join(f"{verb} {limit}" for verb, limit in self._limits.items())
        waits = f"calls told to wait: {self._too_many} of {len(self._delays)}"
        report.passed("rate limits", f"{limits or 'none given'}; {waits}")

    async def _began(self, _: object, call: SimpleNamespace, __: object) -> None:
        call.began = time.monotonic()

    async def _ended(
        self, _: object, call: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        if not (verb := _VERBS.get(ended.method)):
            return
        self._delays.append(time.monotonic() - call.began)
        self._too_many += ended.response.status == 429
        headers = ended.response.headers
        calls, seconds = headers.get("X-RateLimit-Limit"), headers.get("X-RateLimit-Reset-After")
        if calls and seconds:  # the first call opens the window, and so sees the whole of it
            self._limits.setdefault(verb, f"{calls} in {float(seconds):.2g} s")
