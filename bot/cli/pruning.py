"""`hazard prune`."""

import typer

from bot.cli.output import fail, plain_errors
from bot.cli.progress import progress
from bot.settings import load_settings
from bot.store import file, servers
from bot.store.erasing import purging
from bot.store.file import copying, folder


def prune() -> None:
    with plain_errors():
        settings = load_settings()
        if settings.shard_ids is None:
            fail("Set HAZARD_SHARD_COUNT and HAZARD_SHARD_IDS to the shards that this half keeps.")
        with file.reading(settings.database) as db:
            known = servers.every(db)
        others = [server for server in known if not settings.serves(server)]
        if not others:
            typer.echo("Every server here is on this process's shards; there is nothing to drop.")
            return
        if others == known:
            fail(
                "No server here is on this process's shards, so that would drop them all; check "
                "HAZARD_SHARD_COUNT and HAZARD_SHARD_IDS, or give it a new HAZARD_DATABASE."
            )
        with file.writing(settings.database) as db:
            question = f"Drop {len(others)} of {len(known)} servers from {settings.database}?"
            typer.confirm(question, abort=True)
            copy = folder.unused_path_for(settings.database, "before-prune")
            with progress("Backing up"):
                copying.back_up(settings.database, copy)
            typer.echo(f"Backed up to {copy}.")
            with progress("Dropping", len(others)) as advance, file.transaction(db):
                for server in others:
                    purging.at_once(db, server)
                    advance(1)
    typer.echo(f"Dropped {len(others)}; {len(known) - len(others)} remain.")
