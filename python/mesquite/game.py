"""One game, stepped by hand."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mesquite import _native
from mesquite._checks import StrPath, path_bytes, picture_size, whole
from mesquite._pictures import common_size, layer_named
from mesquite.actions import Action
from mesquite.content import Content, Mods, pass_on
from mesquite.snapshot import Snapshot, native_snapshot

Options: TypeAlias = Mapping[str, str | int | bool]

MOST_TICS = 1_000_000  # In one call, which Ctrl-C cannot interrupt.


def native_setup(map: str | int | None, skill: int | None, options: Options | None, record: bool) -> _native.Setup:
    switches = {
        name: "" if value is True else str(value) for name, value in dict(options or {}).items() if value is not False
    }
    skill = None if skill is None else whole("skill", skill, 0)
    return _native.Setup("" if map is None else str(map), skill, switches, bool(record))


class Game:
    """One player's game of the Doom family, Wolfenstein 3D or Quake. It can be pickled and copied.

    `options` are the command line's rule switches, such as {"nomonsters": True, "class": "mage"}. Unless `record` is
    false, it keeps 16 bytes for each tic, for `save_demo`.
    """

    def __init__(
        self,
        game: Content | StrPath | None = None,
        map: str | int | None = None,
        *,
        mods: Mods = (),
        skill: int | None = None,
        options: Options | None = None,
        record: bool = True,
    ) -> None:
        self.content = Content.shared(game, mods)
        self._native = _native.Game(self.content._native, native_setup(map, skill, options, record))
        self._variable_names = self._native.variable_names()
        self._first_map = map
        pass_on(self.content._warnings)

    @property
    def tic_seconds(self) -> float:
        return self._native.tic_seconds()

    @property
    def variables(self) -> dict[str, float]:
        return dict(zip(self._variable_names, self._native.variables(), strict=True))

    def trace(self) -> dict[str, int | float | str]:
        """This tic's row of `mesquite demo trace`, with checksums of all that moves."""
        return self._native.trace()

    def step(self, action: Action = Action(), tics: int = 1) -> None:  # noqa: B008
        if not isinstance(action, Action):
            raise TypeError(f"An Action is needed, such as Action(forward=1), not {action!r}.")
        self._native.step([float(value) for value in action], whole("tics", tics, 1, MOST_TICS))

    def draw(self, *, status_bar: bool = False, **arrays: NDArray[Any]) -> None:
        """Draws straight into the arrays given as colour, grey, depth, labels and automap, at their size."""
        self._native.draw(common_size(arrays), bool(status_bar), arrays)

    def picture(
        self, kind: str = "colour", size: tuple[int, int] = (160, 120), *, status_bar: bool = False
    ) -> NDArray[Any]:
        """One of those, in a new array. The size is (width, height)."""
        layer = layer_named(kind)
        array = np.empty(layer.shape(picture_size(size)), layer.dtype)
        self.draw(status_bar=status_bar, **{kind: array})
        return array

    def snapshot(self) -> Snapshot:
        return Snapshot(self.content, self._native.snapshot())

    def restore(self, snapshot: Snapshot) -> None:
        self._native.restore(native_snapshot(snapshot))

    def save_demo(self, path: StrPath) -> None:
        """All that has happened, in the original game's format. A mod made in memory is written beside it."""
        self.content._write_mods_beside(path)
        self._native.save_demo(path_bytes(path))

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.content, self._first_map), self.snapshot()

    def __setstate__(self, snapshot: Snapshot) -> None:
        self.restore(snapshot)
