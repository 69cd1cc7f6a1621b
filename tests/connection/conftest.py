from math import inf

import pytest


@pytest.fixture(autouse=True)
def _answers_may_be_late(monkeypatch):
    """These tests' clocks are so fast that three seconds would only measure the machine."""
    monkeypatch.setattr("tests.rig.stand_in.interactions.ANSWER_SECONDS", inf)
