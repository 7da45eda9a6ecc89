"""A game's data, which any number of games share."""

from __future__ import annotations

import os
import tempfile
import warnings
import weakref
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

from mesquite import _native
from mesquite._checks import StrPath, path_bytes, several


class DataWarning(UserWarning):
    """Something is amiss in a game's data, which is used all the same."""


@dataclass(frozen=True)
class Mod:
    """A mod that is made in memory. `name` is a file's name, such as "arena.wad"."""

    name: str
    data: bytes = field(repr=False)

    def __post_init__(self) -> None:
        if self.name in ("", "..") or Path(self.name).name != self.name:
            raise ValueError(f"A mod's name is that of a file, without a folder, not {self.name!r}.")

    def write(self, folder: StrPath) -> Path:
        """Puts it in the folder, unless it is there already. Another file of its name is never replaced."""
        path = Path(folder, self.name)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder) as aside:
                Path(aside, self.name).write_bytes(self.data)
                Path(aside, self.name).replace(path)
        if path.read_bytes() != self.data:
            raise FileExistsError(f"{path}: it is another file than the mod of that name. Move it, or save elsewhere.")
        return path


Mods: TypeAlias = StrPath | Mod | Iterable[StrPath | Mod]


def pass_on(waiting: _native.Warnings) -> None:
    for message in waiting.take():
        warnings.warn(message, DataWarning, stacklevel=3)


def _settled(path: StrPath) -> str:
    """It means the same after a change of folder, and in another process. An id stays an id."""
    name = os.fsdecode(path_bytes(path))
    return os.path.abspath(name) if os.path.exists(name) else name


def settled_mods(mods: Mods) -> tuple[str | Mod, ...]:
    return tuple(mod if isinstance(mod, Mod) else _settled(mod) for mod in several(mods))


def _key(game: str, mods: tuple[str | Mod, ...]) -> tuple[object, ...]:
    """A file that has been saved again is another."""
    files = [name for name in (game, *mods) if isinstance(name, str) and os.path.exists(name)]
    return game, mods, *(os.stat(name).st_mtime_ns for name in files)


class Content:
    """A game with its mods: immutable, and safe to share between threads. It pickles as the names of its files.

    `game` is a file, a folder, a zip or an id such as "freedoom2". If it is None, it is worked out from the mods.
    """

    def __init__(self, game: StrPath | None = None, mods: Mods = ()) -> None:
        self._game = _settled(game or "")
        self._mods = settled_mods(mods)
        self._warnings = _native.Warnings()
        with tempfile.TemporaryDirectory(prefix="mesquite-") as folder:
            paths = [mod.write(folder) if isinstance(mod, Mod) else mod for mod in self._mods]
            self._native = _native.Content(path_bytes(self._game), list(map(path_bytes, paths)), self._warnings)
        _opened[_key(self._game, self._mods)] = self
        pass_on(self._warnings)

    @classmethod
    def shared(cls, game: Content | StrPath | None = None, mods: Mods = ()) -> Content:
        """The one that is open already in this process, if there is one. The mods go on top of a Content's own."""
        settled = settled_mods(mods)
        if isinstance(game, Content):
            return cls.shared(game._game, game._mods + settled) if settled else game
        return _opened.get(_key(_settled(game or ""), settled)) or cls(game, settled)

    @property
    def id(self) -> str:
        return self._native.id()

    @property
    def name(self) -> str:
        return self._native.name()

    @cached_property
    def label_names(self) -> tuple[str, ...]:
        """What each value in a picture of labels stands for."""
        return tuple(self._native.label_names())

    def _write_mods_beside(self, demo: StrPath) -> None:
        for mod in self._mods:
            if isinstance(mod, Mod):
                mod.write(Path(demo).expanduser().parent)

    def __reduce__(self) -> tuple[Any, ...]:
        return Content.shared, (self._game, self._mods)

    def __repr__(self) -> str:
        return f"Content({self._game!r}, {list(self._mods)!r})"


_opened: weakref.WeakValueDictionary[tuple[object, ...], Content] = weakref.WeakValueDictionary()
