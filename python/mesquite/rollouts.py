"""Runs of many steps under a policy, which are worth sending between machines as single steps are not."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mesquite._checks import whole
from mesquite.snapshot import Snapshot
from mesquite.task import Task
from mesquite.vector import VectorEnv

Policy: TypeAlias = Callable[[Any, np.random.Generator], ArrayLike]
"""Gives an action for each game's observation. To be repeatable, it takes all its chance from the generator."""


@dataclass(frozen=True)
class Rollout:
    """Each array has a row for each step, and in it an entry for each game.

    `observations` has one row more: action N answers observation N, and leads to observation N + 1. The step after one
    that ended an episode only resets that game.
    """

    observations: Any
    actions: NDArray[Any]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


@dataclass(frozen=True)
class Checkpoint:
    """All that decides a collector's next rollout."""

    rollouts: int
    snapshots: list[Snapshot]
    observation: Any


def _stacked(rows: list[Any]) -> Any:
    return (
        {name: np.stack([row[name] for row in rows]) for name in rows[0]}
        if isinstance(rows[0], dict)
        else np.stack(rows)
    )


class Collector:
    """Owns a vector environment, whose episodes run on from one rollout into the next."""

    def __init__(
        self, scenario: str | Task | None = None, num_envs: int = 1, *, seed: int = 0, threads: int = 0, **settings: Any
    ) -> None:
        self.env = VectorEnv(scenario, num_envs, threads=threads, copy=True, **settings)
        self.rollouts = 0
        self._seed = seed
        self._observation, _ = self.env.reset(seed=seed)

    def collect(self, policy: Policy, steps: int) -> Rollout:
        chance = np.random.default_rng([self._seed, self.rollouts])
        observations, rest = [self._observation], []
        for _ in range(whole("steps", steps, 1)):
            actions = np.array(policy(self._observation, chance))
            self._observation, rewards, terminated, truncated, _ = self.env.step(actions)
            observations.append(self._observation)
            rest.append((actions, rewards, terminated, truncated))
        self.rollouts += 1
        return Rollout(_stacked(observations), *(np.stack(column) for column in zip(*rest, strict=True)))

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.rollouts, self.env.snapshot(), self._observation)

    def resume(self, checkpoint: Checkpoint) -> None:
        self.env.restore(checkpoint.snapshots)
        self.rollouts, self._observation = checkpoint.rollouts, checkpoint.observation
