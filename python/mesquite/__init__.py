"""Doom, Heretic, Hexen, Strife, Wolfenstein 3D and Quake, as values that step, copy and draw into NumPy arrays."""

from importlib.metadata import version

import gymnasium

from mesquite._native import Error
from mesquite.actions import Action
from mesquite.content import Content, DataWarning, Mod
from mesquite.demos import Level, Verdict, verify_demos
from mesquite.env import Env
from mesquite.game import Game
from mesquite.scenarios import SCENARIOS
from mesquite.snapshot import Snapshot
from mesquite.task import Task
from mesquite.vector import VectorEnv

__version__ = version("mesquite")
__all__ = [
    "SCENARIOS",
    "Action",
    "Content",
    "DataWarning",
    "Env",
    "Error",
    "Game",
    "Level",
    "Mod",
    "Snapshot",
    "Task",
    "VectorEnv",
    "Verdict",
    "verify_demos",
]

for _scenario in (None, *SCENARIOS):
    gymnasium.register(
        f"mesquite/{(_scenario or 'map').title()}-v0",
        entry_point="mesquite:Env",
        vector_entry_point="mesquite:VectorEnv",
        kwargs={"scenario": _scenario},
    )
