"""`launcher.py PORT MODULE ARGUMENT…` runs a module with discord.py pointed at loopback.

Each line of its input steps the wall clock by so many seconds, and is answered with the processor
time used so far; or it is Windows's "Ctrl-C" or "Close". The process ends when its input does, so
it cannot outlive whoever started it.
"""

import ctypes
import os
import runpy
import signal
import sys
import threading
import time
from datetime import UTC, datetime
from pathlib import Path

import discord
import yarl

_, port, *sys.argv = sys.argv
discord.http.Route.BASE = f"http://localhost:{port}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://localhost:{port}/gateway")

if setting := os.environ.get("STAND_IN_CLOCK"):
    # By its path, as importing the package would load the whole stand-in.
    runpy.run_path(str(Path(__file__).with_name("clock.py")))["hurry"](setting)
    from bot.connection import gaps, gateway

    # On fast clocks a busy machine must pass neither for a freeze nor for a dead network.
    two_real_seconds = 2 * float(setting.split()[0])
    gaps.GAP_SECONDS = max(gaps.GAP_SECONDS, two_real_seconds)
    gateway.TRY_SECONDS = max(gateway.TRY_SECONDS, two_real_seconds)

if os.name == "posix":  # whether or not the tests themselves run under `nohup`
    signal.signal(
        signal.SIGHUP, signal.SIG_IGN if "STAND_IN_NOHUP" in os.environ else signal.SIG_DFL
    )

true_time, steps = time.time, [float(os.environ.get("STAND_IN_WRONG_BY", 0))]
time.time = lambda: true_time() + sum(steps)
discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)


def obey():
    while line := os.read(0, 100):  # not sys.stdin, whose lock would trouble the exit
        if line.startswith(b"Ctrl-C"):
            signal.raise_signal(signal.SIGINT)  # from another thread, as a Windows console does
        elif line.startswith(b"Close"):
            ctypes.windll.kernelbase.CtrlRoutine(2)  # what a console runs as its window closes
            break
        else:
            steps.append(float(line))
            os.write(1, f"{time.process_time()}\n".encode())
    os._exit(1)


threading.Thread(target=obey, daemon=True).start()
runpy.run_module(sys.argv[0], run_name="__main__")
