"""A slow and strict Discord on loopback, for the real `hazard run` in its own process.

Start with `server.py`. `faults.py` makes its calls go wrong, and `../players/` play on it.
"""

from tests.rig.stand_in import install_api  # noqa: F401 (it adds its routes)
from tests.rig.stand_in.process import ROOT
from tests.rig.stand_in.server import StandIn, serve_stand_in, until
from tests.rig.stand_in.world import APPLICATION, TOKEN

__all__ = ["APPLICATION", "ROOT", "TOKEN", "StandIn", "serve_stand_in", "until"]
