"""What `hazard run` does to keep the database safe from a slip, at its start and while it runs."""

from bot.cli.safeguards.backing_up import back_up_daily, watch_disk
from bot.cli.safeguards.starting import require_not_lost, require_own_shards
from bot.cli.safeguards.watching import watch_files

__all__ = ["back_up_daily", "require_not_lost", "require_own_shards", "watch_disk", "watch_files"]
