import pytest

from bot.answering.permissions import NEEDED
from tests.rig.simulator import private

TABLES = "✅ Tables can run here. Try `/hazard start`."
NIGHTS = "✅ Nights can run here."


@pytest.mark.parametrize(
    ("denied", "said"),
    [
        ([], [TABLES, NIGHTS]),
        (["attach_files"], [TABLES, "⚠️ For pictures, allow me **Attach Files**.", NIGHTS]),
        (
            ["send_messages", "embed_links"],
            ["❌ For a table here, allow me **Send Messages** and **Embed Links**."],
        ),
        (
            ["create_public_threads"],
            [TABLES, "❌ For a night here, allow me **Create Public Threads**."],
        ),
    ],
)
async def test_it_says_privately_what_the_channel_lacks_and_posts_nothing(sim, denied, said):
    sim.channel = sim.channel_denying(*denied)
    assert private(await sim.slash(sim.owner, "hazard-setup check")).splitlines() == said
    assert sim.public == []


async def test_it_mentions_manage_roles_only_to_a_server_that_has_not_given_it(sim):
    sim.env.backend.edit_role(
        sim.server.id, sim.server.me.top_role.id, {"permissions": NEEDED.value}
    )
    await sim.env.settle()
    assert "I need **Manage Roles**" in private(await sim.slash(sim.owner, "hazard-setup check"))


async def test_a_thread_can_hold_a_table_but_no_night(sim):
    sim.env.backend.create_thread(sim.channel.id, "snug", sim.ann.id)
    await sim.env.settle()
    [sim.channel] = sim.channel.threads
    tables, nights = private(await sim.slash(sim.owner, "hazard-setup check")).splitlines()
    assert (tables, "open it in a text channel" in nights) == (TABLES, True)
