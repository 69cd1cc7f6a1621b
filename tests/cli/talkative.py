"""`hazard`, with more to log than a pipe can hold."""

import logging

from bot.__main__ import main
from bot.app import HazardBot


async def on_ready(self):
    for _ in range(1000):
        logging.warning("." * 1000)


HazardBot.on_ready = on_ready
main()
