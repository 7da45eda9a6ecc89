"""What the single and the vector environment share: a task's games, its spaces, and the arrays that they fill."""

from __future__ import annotations

import dataclasses
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from mesquite import _native
from mesquite._checks import StrPath, path_bytes, picture_size, several, whole
from mesquite._pictures import LAYERS, SKY_DEPTH
from mesquite.actions import action_kind
from mesquite.content import Content, pass_on
from mesquite.game import MOST_TICS, native_setup
from mesquite.scenarios import scenario_named
from mesquite.snapshot import Snapshot
from mesquite.task import Task

Arrays: TypeAlias = dict[str, NDArray[Any]]

MOST_SEED = 2**64 - 1
VARIABLE_BOUND = 2.0**31
RENDER_SIZE = (640, 480)


def task_of(scenario: str | Task | None, changes: dict[str, Any]) -> Task:
    task = scenario if isinstance(scenario, Task) else Task() if scenario is None else scenario_named(scenario)
    known = [field.name for field in dataclasses.fields(Task)]
    if unknown := [name for name in changes if name not in known]:
        raise TypeError(f"There is no setting {unknown[0]!r}. There are: {', '.join(known)}.")
    return dataclasses.replace(task, **changes)


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "rgb_array"):
        raise ValueError(f'render_mode must be None or "rgb_array", not {mode!r}. To watch, save a demo and play it.')
    return mode


def _native_task(task: Task) -> _native.Task:
    return _native.Task(
        native_setup(None, task.skill, task.options, task.record),
        whole("frame_skip", task.frame_skip, 1, MOST_TICS),
        [] if task.map is None else list(map(str, several(task.map))),
        whole("max_idle_tics", task.max_idle_tics, 0, MOST_TICS),
        bool(task.random_facing),
        {name: float(weight) for name, weight in dict(task.rewards).items()},
        {name: float(figure) for name, figure in dict(task.goals).items()},
        0 if task.max_steps is None else whole("max_steps", task.max_steps, 1),
    )


class Batch:
    """Its arrays have a row for each game."""

    def __init__(self, task: Task, count: int, threads: int) -> None:
        self.task = task
        self.count = whole("num_envs", count, 1, 100_000)
        self.threads = whole("threads", threads, 0, 256)
        self.content = Content.shared(task.game, task.mods)
        self.native = _native.Batch(self.content._native, _native_task(task), self.count, self.threads)
        self.variable_names = self.native.variable_names()
        self.actions = action_kind(task.actions, self.native.tic_seconds())
        self.steps_per_second = 1 / (self.native.tic_seconds() * task.frame_skip)

        self._canvas = picture_size(task.size), bool(task.status_bar)
        self._observed = several(task.observe)
        self._places = [self._place_of(name) for name in several(task.variables)]
        parts = {name: self._space_of(name) for name in self._observed}
        if not parts:
            raise ValueError("observe must name something to observe.")
        self.observation_space: spaces.Space[Any] = (
            parts[task.observe] if isinstance(task.observe, str) else spaces.Dict(parts)
        )
        self._layouts: dict[str, tuple[tuple[int, ...], Any]] = {
            name: ((count, *layer.shape(self._canvas[0])), layer.dtype)
            for name, layer in LAYERS.items()
            if name in parts
        }
        self._layouts["variables"] = (count, len(self.variable_names)), np.float64
        self._layouts |= {
            "rewards": ((count,), np.float64),
            "terminated": ((count,), bool),
            "truncated": ((count,), bool),
        }
        pass_on(self.content._warnings)

    def _place_of(self, variable: str) -> int:
        if variable not in self.variable_names:
            raise ValueError(f"There is no variable {variable!r}. This game has: {', '.join(self.variable_names)}.")
        return self.variable_names.index(variable)

    def _space_of(self, name: str) -> spaces.Space[Any]:
        if name == "variables":
            return spaces.Box(-VARIABLE_BOUND, VARIABLE_BOUND, (len(self._places),), np.float32)
        if name not in LAYERS:
            raise ValueError(f"{name!r} cannot be observed. These can: {', '.join(LAYERS)}, variables.")
        most = len(self.content.label_names) - 1 if name == "labels" else SKY_DEPTH if name == "depth" else 255
        return spaces.Box(0, most, LAYERS[name].shape(self._canvas[0]), LAYERS[name].dtype)

    def new_arrays(self) -> Arrays:
        return {name: np.empty(shape, dtype) for name, (shape, dtype) in self._layouts.items()}

    def observation(self, arrays: Arrays, rows: int | slice) -> Any:
        def part(name: str) -> Any:
            return arrays[name][rows] if name != "variables" else arrays[name][rows, self._places].astype(np.float32)

        names = self.task.observe
        return part(names) if isinstance(names, str) else {name: part(name) for name in self._observed}

    def seed(self, number: int, seed: int) -> None:
        self.native.seed(number, whole("A seed", seed, 0, 2**128) & MOST_SEED)

    def reset(self, chosen: NDArray[np.bool_], arrays: Arrays) -> None:
        self.native.reset(chosen, *self._canvas, arrays)
        pass_on(self.content._warnings)

    def step(self, rows: NDArray[np.float32], arrays: Arrays) -> None:
        self.native.step(rows, *self._canvas, arrays)
        pass_on(self.content._warnings)

    def observe(self) -> Arrays:
        arrays = self.new_arrays()
        self.native.observe(*self._canvas, arrays)
        return arrays

    def render(self) -> NDArray[np.uint8]:
        pictures = np.empty((self.count, *LAYERS["colour"].shape(RENDER_SIZE)), np.uint8)
        self.native.observe(RENDER_SIZE, True, {"colour": pictures})
        return pictures

    def snapshot(self, number: int) -> Snapshot:
        return Snapshot(self.content, self.native.snapshot(number))

    def save_demo(self, number: int, path: StrPath) -> None:
        self.content._write_mods_beside(path)
        self.native.save_demo(number, path_bytes(path))

    def __reduce__(self) -> tuple[Any, ...]:
        task = dataclasses.replace(self.task, game=self.content, mods=())
        return Batch, (task, self.count, self.threads), [self.snapshot(number) for number in range(self.count)]

    def __setstate__(self, snapshots: list[Snapshot]) -> None:
        for number, snapshot in enumerate(snapshots):
            self.native.restore(number, snapshot._native)
