"""What an environment plays, shows and rewards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from mesquite._checks import StrPath
from mesquite.actions import Action
from mesquite.content import Content, Mod
from mesquite.game import Options


def _usual_rewards() -> dict[str, float]:
    return {"kills": 1, "finished": 10, "dead": -1}


@dataclass(frozen=True, kw_only=True)
class Task:
    """Each field is also a keyword of Env and VectorEnv."""

    game: Content | StrPath | None = None
    mods: Sequence[StrPath | Mod] = ()
    map: str | int | Sequence[str | int] | None = None
    """Of several, the seed chooses one for each episode."""
    skill: int | None = None
    options: Options | None = None

    observe: str | Sequence[str] = "colour"
    """colour, grey, depth, labels, automap or variables. With a list of them, an observation is a dict."""
    size: tuple[int, int] = (160, 120)
    """Width and height."""
    status_bar: bool = False
    variables: Sequence[str] = ("health", "ammo")
    """Those observed as "variables". All of them are in `info`."""

    actions: str | Sequence[Action] | Sequence[str] = "discrete"
    """ "discrete" or a list of Action; "continuous" or a list of the names of its fields."""
    frame_skip: int = 4
    """Tics in each step. Only the last is drawn."""

    rewards: Mapping[str, float] = field(default_factory=_usual_rewards)
    """A step earns the change in each of these variables, times its weight."""
    goals: Mapping[str, float] = field(default_factory=dict)
    """An episode terminates when one of these variables reaches its figure, the map is finished, or the player dies."""
    max_steps: int | None = 4500
    """It is truncated after this many."""

    max_idle_tics: int = 30
    """The seed chooses how long the player waits before an episode, and with `random_facing`, how far they turn."""
    random_facing: bool = False
    record: bool = True
