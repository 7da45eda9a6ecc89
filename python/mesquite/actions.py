"""What a player does, and the two kinds of action space that stand for it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray


class Action(NamedTuple):
    """What the player does in each tic. A game ignores what it has no use for."""

    forward: float = 0
    """From -1 to 1, as is `right`."""
    right: float = 0
    turn: float = 0
    """Degrees to the left, up to 180 either way."""
    look: float = 0
    """Degrees upwards, up to 90 either way."""
    fire: bool = False
    use: bool = False
    jump: bool = False
    run: bool = False
    weapon: int = 0
    """The number on its key, or 0 for no change."""
    item: int = 0
    """To use from an inventory, as the game numbers them, or 0."""


AXES = Action._fields[: Action._fields.index("weapon")]
USUAL_AXES = ("forward", "right", "turn", "fire", "use")
# In degrees a second, so that they suit games with tics of any length.
KEY_TURN_RATE = 140
MOST_TURN_RATE = 360


def usual_actions(tic_seconds: float) -> tuple[Action, ...]:
    turn = KEY_TURN_RATE * tic_seconds
    moves = Action(forward=1), Action(forward=-1), Action(right=-1), Action(right=1)
    return Action(), *moves, Action(turn=turn), Action(turn=-turn), Action(fire=True), Action(use=True)


def _numbers(actions: ArrayLike, shape: tuple[int, ...], kinds: str, noun: str) -> NDArray[Any]:
    array = np.asarray(actions)
    if array.dtype.kind not in kinds:
        raise TypeError(f"Actions must be {noun}, not {array.dtype.name}.")
    if array.shape != shape:
        raise ValueError(f"Actions must have the shape {shape}, not {array.shape}.")
    return array


class DiscreteActions:
    """An action is its place in a list."""

    def __init__(self, actions: Sequence[Action]) -> None:
        self.space: spaces.Space[Any] = spaces.Discrete(len(actions))
        self._table = np.array(actions, np.float32)

    def rows(self, actions: ArrayLike, batch_shape: tuple[int, ...]) -> NDArray[np.float32]:
        places = _numbers(actions, batch_shape, "iu", "whole numbers").reshape(-1)
        if (wrong := places[places.astype(np.uint64) >= len(self._table)]).size:
            raise ValueError(f"There is no action {wrong[0]}: they are from 0 to {len(self._table) - 1}.")
        return self._table.take(places.astype(np.intp), axis=0)


class ContinuousActions:
    """An action has a number from -1 to 1 for each of some fields. A button is down above 0."""

    def __init__(self, axes: Sequence[str], tic_seconds: float) -> None:
        if unknown := [axis for axis in axes if axis not in AXES]:
            raise ValueError(f"There is no axis {unknown[0]!r}. There are: {', '.join(AXES)}.")
        self.space = spaces.Box(-1, 1, (len(axes),), np.float32)
        self._columns = [AXES.index(axis) for axis in axes]
        self._scales = np.array([MOST_TURN_RATE * tic_seconds if axis in ("turn", "look") else 1 for axis in axes])

    def rows(self, actions: ArrayLike, batch_shape: tuple[int, ...]) -> NDArray[np.float32]:
        values = _numbers(actions, (*batch_shape, len(self._columns)), "biuf", "numbers")
        if not np.isfinite(values).all():
            raise ValueError("Actions must be finite, and these hold a NaN or an infinity.")
        rows = np.zeros((values.size // len(self._columns), len(Action._fields)), np.float32)
        rows[:, self._columns] = values.clip(-1, 1) * self._scales
        return rows


def action_kind(
    actions: Sequence[Action] | Sequence[str] | str, tic_seconds: float
) -> DiscreteActions | ContinuousActions:
    if actions == "discrete":
        return DiscreteActions(usual_actions(tic_seconds))
    listed = USUAL_AXES if actions == "continuous" else () if isinstance(actions, str) else tuple(actions)
    if listed and all(isinstance(action, Action) for action in listed):
        return DiscreteActions(cast(Sequence[Action], listed))
    if listed and all(isinstance(axis, str) for axis in listed):
        return ContinuousActions(cast(Sequence[str], listed), tic_seconds)
    raise ValueError('actions must be "discrete", "continuous", a list of Action, or a list of the names of axes.')
