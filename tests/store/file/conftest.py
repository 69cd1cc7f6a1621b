import pytest

from tests.rig.manager import open_manager


@pytest.fixture
async def played(tmp_path):
    """A stopped bot's database, with one round settled."""
    async with open_manager(tmp_path / "hazard.db") as rig:
        await rig.start(1, 2)
        await rig.round(1, {2: 10}, 7)
    return rig.path
