import pytest

from tests.rig.services import own_computer


@pytest.fixture
def computer(discord, monkeypatch, tmp_path):
    with own_computer(tmp_path / "home", discord.port, monkeypatch) as it:
        yield it
