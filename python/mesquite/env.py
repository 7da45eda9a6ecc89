"""The Gymnasium environment of one game."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from mesquite._batch import MOST_SEED, Arrays, Batch, checked_render_mode, task_of
from mesquite._checks import StrPath
from mesquite.snapshot import Snapshot, native_snapshot
from mesquite.task import Task


class Env(gymnasium.Env[Any, Any]):
    """Plays a scenario, by name or as a Task. Keywords change the task's fields. It can be pickled and copied."""

    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, scenario: str | Task | None = None, *, render_mode: str | None = None, **settings: Any) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._batch = Batch(task_of(scenario, settings), 1, 1)
        self._is_seeded = False
        self.task = self._batch.task
        self.content = self._batch.content
        self.observation_space = self._batch.observation_space
        self.action_space = self._batch.actions.space
        self.metadata = self.metadata | {"render_fps": self._batch.steps_per_second}

    def _info(self, arrays: Arrays) -> dict[str, Any]:
        return dict(zip(self._batch.variable_names, arrays["variables"][0].tolist(), strict=True))

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None or not self._is_seeded:
            self._batch.seed(0, int(self.np_random.integers(MOST_SEED, dtype=np.uint64)) if seed is None else seed)
            self._is_seeded = True
        arrays = self._batch.new_arrays()
        self._batch.reset(np.ones(1, bool), arrays)
        return self._batch.observation(arrays, 0), self._info(arrays)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        rows = self._batch.actions.rows(action, ())
        if self._batch.native.has_ended(0):
            raise ResetNeeded("No episode is under way: call reset().")
        arrays = self._batch.new_arrays()
        self._batch.step(rows, arrays)
        reward, terminated, truncated = (arrays[name].item() for name in ("rewards", "terminated", "truncated"))
        return self._batch.observation(arrays, 0), reward, terminated, truncated, self._info(arrays)

    def render(self) -> Any:
        return self._batch.render()[0] if self.render_mode else None

    def observe(self) -> tuple[Any, dict[str, Any]]:
        """The observation and the info, as things stand."""
        arrays = self._batch.observe()
        return self._batch.observation(arrays, 0), self._info(arrays)

    def snapshot(self) -> Snapshot:
        """With the episode's progress, and the seed of those to come."""
        return self._batch.snapshot(0)

    def restore(self, snapshot: Snapshot) -> None:
        self._batch.native.restore(0, native_snapshot(snapshot))
        self._is_seeded = True

    def save_demo(self, path: StrPath) -> None:
        """The episode so far. A scenario's WAD is written beside it."""
        self._batch.save_demo(0, path)
