"""Verifies demos of any game that Mesquite plays."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from mesquite import _native
from mesquite._checks import StrPath, path_bytes, several, whole
from mesquite.content import DataWarning, pass_on


class Level(NamedTuple):
    map: str
    finished: bool
    tics: int
    kills: int
    total_kills: int
    items: int
    total_items: int
    secrets: int
    total_secrets: int


@dataclass(frozen=True)
class Verdict:
    """As `mesquite demo verify` gives it. If there is an `error`, the demo could not be played."""

    demo: str
    error: str | None
    tics: int
    origin: tuple[float, float, float]
    health: int
    levels: tuple[Level, ...]

    @property
    def finishes_a_level(self) -> bool:
        return any(level.finished for level in self.levels)


@dataclass(frozen=True)
class Share:
    """Some demos, whole, so that any process or machine can judge them."""

    demos: Sequence[tuple[bytes, bytes]]
    game: bytes
    mods: list[bytes]

    def judge(self) -> tuple[list[Verdict], list[str]]:
        waiting = _native.Warnings()
        judged = _native.verify(self.demos, self.game, self.mods, waiting)
        verdicts = [
            Verdict(
                os.fsdecode(name),
                row["error"] or None,
                row["tics"],
                tuple(row["origin"]),
                row["health"],
                tuple(Level(*level) for level in row["levels"]),
            )
            for (name, _), row in zip(self.demos, judged, strict=True)
        ]
        return verdicts, waiting.take()


def share_out(
    paths: StrPath | Iterable[StrPath], game: StrPath | None, mods: Iterable[StrPath], workers: int
) -> list[Share]:
    waiting = _native.Warnings()
    demos = [demo for path in several(paths) for demo in _native.find_demos(path_bytes(path), waiting)]
    pass_on(waiting)
    # Several shares for each worker even out long demos, and a share opens its game only once.
    size = min(max(len(demos) // (4 * workers), 1), 64)
    data = path_bytes(game or ""), [path_bytes(mod) for mod in several(mods)]
    return [Share(demos[first : first + size], *data) for first in range(0, len(demos), size)]


def gather(judged: Iterable[tuple[list[Verdict], list[str]]]) -> list[Verdict]:
    results = list(judged)
    for message in dict.fromkeys(message for _, messages in results for message in messages):
        warnings.warn(message, DataWarning, stacklevel=3)
    return [verdict for verdicts, _ in results for verdict in verdicts]


def verify_demos(
    paths: StrPath | Iterable[StrPath], game: StrPath | None = None, mods: Iterable[StrPath] = (), *, threads: int = 0
) -> list[Verdict]:
    """Plays each demo in those files, folders and zips. Unless `game` is named, it is worked out for each."""
    workers = whole("threads", threads, 0, 256) or os.cpu_count() or 1
    with ThreadPoolExecutor(workers) as pool:
        return gather(pool.map(Share.judge, share_out(paths, game, mods, workers)))
