from bot.i18n import catalogues


async def test_every_catalogue_is_parsed_at_start(sim):
    # A process without shard 0 leaves the commands to another, so translating those loads none.
    sim.settings |= {"shard_count": 2, "shard_ids": (1,)}
    catalogues.language.cache_clear()
    await sim.restart()
    parsed = catalogues.language.cache_info().misses
    for code in catalogues.FILES:
        catalogues.language(code)
    assert catalogues.language.cache_info().misses == parsed
