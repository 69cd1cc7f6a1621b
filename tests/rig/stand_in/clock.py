"""Running a process's clocks fast, so that minutes of waiting take seconds and nothing is cut."""

import asyncio
import os
import selectors
import time

SPEED = 1
_Waiter = asyncio.IocpProactor if os.name == "nt" else selectors.DefaultSelector  # the event loop's


def hurry(setting, patch=setattr):
    """Two processes with one setting keep one time, as the steady clock is the machine's."""
    speed, steady_zero, wall_zero = map(float, setting.split())
    steady, select = time.monotonic, _Waiter.select

    def elapsed():
        return (steady() - steady_zero) * speed

    def select_briefly(selector, timeout=None):
        return select(selector, timeout and timeout / speed)

    patch(time, "monotonic", lambda: steady_zero + elapsed())
    patch(time, "time", lambda: wall_zero + elapsed())
    patch(_Waiter, "select", select_briefly)


def hurry_test(monkeypatch, speed):
    """For the rest of a test, and in each bot that it launches."""
    setting = f"{speed} {time.monotonic()} {time.time()}"
    monkeypatch.setitem(globals(), "SPEED", speed)
    monkeypatch.setenv("STAND_IN_CLOCK", setting)
    hurry(setting, monkeypatch.setattr)


def real(seconds):
    """Return so many real seconds in the clocks' own. Patience is for the machine, so is real."""
    return seconds * SPEED
