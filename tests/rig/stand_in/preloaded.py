"""What each forked bot begins with."""

import gc

import bot.cli.commands
import bot.cli.starting  # noqa: F401
from bot.drawing import pillow
from bot.i18n import catalogues

catalogues.load_all()
pillow.fault()  # which loads it
gc.freeze()  # or each fork's collector would copy every page
