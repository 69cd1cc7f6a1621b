"""Refusing a start that would leave counters behind."""

from bot.settings import BadSetting, Settings
from bot.store.file import DatabaseTrouble, contents, folder
from bot.store.file.connecting import is_blank


def require_not_lost(settings: Settings) -> None:
    """Refuse to start afresh beside backups: the new database's copies would replace them."""
    database = settings.database
    if (copies := folder.all_copies(database, settings.backup_folder)) and is_blank(database):
        if newest := contents.newest_sound(copies):
            advice = f"put the newest back with `hazard restore {folder.as_typed(newest.path)}`"
        else:
            advice = "choose one with `hazard restore`"
        places = " and ".join(dict.fromkeys(str(copy.path.parent) for copy in copies))
        problem = f"is missing or empty, but has backups; {advice}"
        raise DatabaseTrouble(
            database.absolute(), f"{problem}, or move them out of {places} to start afresh"
        )


def require_own_shards(settings: Settings, servers: list[int]) -> None:
    """Refuse to run while another process would take these servers up with no record of them."""
    if strays := [server for server in servers if not settings.serves(server)]:
        raise BadSetting(
            f"Servers in the database are outside HAZARD_SHARD_IDS ({len(strays)} of "
            f"{len(servers)}), and would start afresh elsewhere. Put the shard settings back; or, "
            "to split this process, double HAZARD_SHARD_COUNT, give each half a copy from "
            "`hazard backup`, and run `hazard prune` on each (see Sharding in docs/hosting.md)."
        )
