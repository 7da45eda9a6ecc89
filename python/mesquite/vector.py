"""The Gymnasium environment of many games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from mesquite._batch import MOST_SEED, Arrays, Batch, checked_render_mode, task_of
from mesquite._checks import StrPath, whole
from mesquite.snapshot import Snapshot, native_snapshot
from mesquite.task import Task


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, NDArray[Any]]):
    """Steps all its games in one call, on `threads` threads (0 for one a processor), without the GIL.

    A game whose episode has ended is reset by the next step. With `copy=False`, each call overwrites the arrays that
    the last one returned. The other arguments are Env's. It can be pickled and copied.
    """

    metadata = {"render_modes": ["rgb_array"], "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        scenario: str | Task | None = None,
        num_envs: int = 1,
        *,
        threads: int = 0,
        copy: bool = True,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        if "max_episode_steps" in settings:  # As gymnasium.make_vec calls it.
            settings["max_steps"] = settings.pop("max_episode_steps")
        self.render_mode = checked_render_mode(render_mode)
        self._batch = Batch(task_of(scenario, settings), num_envs, threads)
        self._kept = None if copy else self._batch.new_arrays()
        self._is_seeded = False
        self.num_envs = self._batch.count
        self.task = self._batch.task
        self.content = self._batch.content
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = self._batch.actions.space
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = _batched(self.single_observation_space, self.num_envs)
        self.metadata = self.metadata | {"render_fps": self._batch.steps_per_second}

    def _infos(self, arrays: Arrays) -> dict[str, Any]:
        infos = dict(zip(self._batch.variable_names, arrays["variables"].T, strict=True))
        everywhere = np.ones(self.num_envs, bool)
        return infos | {f"_{name}": everywhere for name in infos}

    def _number(self, index: int) -> int:
        return whole("The game's index", index, 0, self.num_envs - 1)

    def _seed(self, seed: int | Sequence[int | None] | None, chosen: NDArray[np.bool_]) -> None:
        seeds: Sequence[int | None]
        if isinstance(seed, Sequence | np.ndarray):
            seeds = seed
        else:
            first = None if seed is None else whole("seed", seed, 0, 2**127)
            super().reset(seed=first)
            seeds = [None] * self.num_envs if first is None else range(first, first + self.num_envs)
        if len(seeds) != self.num_envs:
            raise ValueError(f"There are {len(seeds)} seeds for {self.num_envs} games.")
        for number, own in enumerate(seeds):
            if own is not None and chosen[number]:
                self._batch.seed(number, own)
            elif not self._is_seeded:
                self._batch.seed(number, int(self.np_random.integers(MOST_SEED, dtype=np.uint64)))
        self._is_seeded = True

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Game N gets `seed + N`, and plays as an Env with that seed does. The option "reset_mask" chooses games."""
        chosen = np.ascontiguousarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise ValueError(f"reset_mask must be {self.num_envs} bools.")
        self._seed(seed, chosen)
        arrays = self._kept or self._batch.new_arrays()
        self._batch.reset(chosen, arrays)
        return self._batch.observation(arrays, slice(None)), self._infos(arrays)

    def step(self, actions: Any) -> tuple[Any, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        rows = self._batch.actions.rows(actions, (self.num_envs,))
        if not self._is_seeded:
            raise ResetNeeded("No episode is under way: call reset().")
        arrays = self._kept or self._batch.new_arrays()
        self._batch.step(rows, arrays)
        observation = self._batch.observation(arrays, slice(None))
        return observation, arrays["rewards"], arrays["terminated"], arrays["truncated"], self._infos(arrays)

    def render(self) -> tuple[Any, ...] | None:
        return tuple(self._batch.render()) if self.render_mode else None

    def observe(self) -> tuple[Any, dict[str, Any]]:
        """The observations and the infos, as things stand."""
        arrays = self._batch.observe()
        return self._batch.observation(arrays, slice(None)), self._infos(arrays)

    def snapshot(self) -> list[Snapshot]:
        """One for each game, with its episode's progress and the seed of those to come."""
        return [self._batch.snapshot(number) for number in range(self.num_envs)]

    def restore(self, snapshots: Snapshot | Sequence[Snapshot], index: int | None = None) -> None:
        """With one for each game; or with one alone, for all the games or that at `index`."""
        numbers = range(self.num_envs) if index is None else [self._number(index)]
        listed = snapshots if isinstance(snapshots, list | tuple) else [snapshots] * len(numbers)
        if len(listed) != len(numbers):
            raise ValueError(f"There are {len(listed)} snapshots for {len(numbers)} games.")
        for number, native in zip(numbers, list(map(native_snapshot, listed)), strict=True):
            self._batch.native.restore(number, native)
        self._is_seeded = True

    def save_demo(self, index: int, path: StrPath) -> None:
        """That game's episode so far. One that has just ended can be saved until the next step."""
        self._batch.save_demo(self._number(index), path)


def _batched(space: gymnasium.Space[Any], count: int) -> gymnasium.Space[Any]:
    """As batch_space does, but a Box's bounds, which would outweigh the games, are views of a single game's."""
    if isinstance(space, gymnasium.spaces.Dict):
        return gymnasium.spaces.Dict({name: _batched(part, count) for name, part in space.items()})
    batched = batch_space(space, 1)
    shape = (count, *(space.shape or ()))
    for bounds in ("low", "high", "bounded_below", "bounded_above"):
        setattr(batched, bounds, np.broadcast_to(getattr(batched, bounds), shape))
    batched._shape = shape
    return batched
