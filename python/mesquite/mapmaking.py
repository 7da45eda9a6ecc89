"""Makes small Doom maps out of polygons. The original executable plays them too."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from mesquite import _native
from mesquite.content import Mod

Point: TypeAlias = tuple[int, int]

_BLOCKING, _TWO_SIDED = 1, 4
_ON_EVERY_SKILL = 7
_NO_SIDE = 0xFFFF
_EXIT_ON_CROSSING = 52


@dataclass(frozen=True)
class Room:
    """Its corners go clockwise. Where two rooms share an edge, end for end, there is an opening."""

    corners: Sequence[Point]
    wall: str = "STARTAN3"
    floor: str = "FLOOR4_8"
    ceiling: str = "CEIL3_5"
    height: int = 128
    light: int = 192
    special: int = 0
    """As map editors number them."""
    is_exit: bool = False
    """Walking into it finishes the map."""


class Thing(NamedTuple):
    type: int
    """As map editors number them."""
    x: int
    y: int
    degrees: int = 0


def rectangle(west: int, south: int, east: int, north: int) -> list[Point]:
    return [(west, south), (west, north), (east, north), (east, south)]


def circle(radius: int, corners: int) -> list[Point]:
    """About the origin."""
    turns = [-math.tau * corner / corners for corner in range(corners)]
    return [(round(radius * math.cos(turn)), round(radius * math.sin(turn))) for turn in turns]


@dataclass(frozen=True)
class Map:
    rooms: Sequence[Room]
    things: Sequence[Thing] = field(default_factory=list)

    def lumps(self) -> list[tuple[str, bytes]]:
        owners = {
            edge: number
            for number, room in enumerate(self.rooms)
            for edge in zip(room.corners, [*room.corners[1:], room.corners[0]], strict=True)
        }
        vertices = {start: number for number, start in enumerate(dict.fromkeys(start for start, _ in owners))}
        lines: list[bytes] = []
        sides: list[bytes] = []

        def add_side(owner: int, is_open: bool) -> int:
            wall = self.rooms[owner].wall.encode()
            sides.append(struct.pack("<hh8s8s8sH", 0, 0, wall, wall, b"-" if is_open else wall, owner))
            return len(sides) - 1

        for (start, end), front in owners.items():
            back = owners.get((end, start))
            if back is None:
                rest = _BLOCKING, 0, 0, add_side(front, False), _NO_SIDE
            elif front < back:
                special = _EXIT_ON_CROSSING if self.rooms[front].is_exit or self.rooms[back].is_exit else 0
                rest = _TWO_SIDED, special, 0, add_side(front, True), add_side(back, True)
            else:
                continue
            lines.append(struct.pack("<7H", vertices[start], vertices[end], *rest))

        things = (struct.pack("<5h", x, y, degrees, kind, _ON_EVERY_SKILL) for kind, x, y, degrees in self.things)
        sectors = (
            struct.pack(
                "<hh8s8s3h", 0, room.height, room.floor.encode(), room.ceiling.encode(), room.light, room.special, 0
            )
            for room in self.rooms
        )
        return [
            ("THINGS", b"".join(things)),
            ("LINEDEFS", b"".join(lines)),
            ("SIDEDEFS", b"".join(sides)),
            ("VERTEXES", b"".join(struct.pack("<hh", *vertex) for vertex in vertices)),
            ("SECTORS", b"".join(sectors)),
        ]


def make_wad(name: str, maps: Iterable[Map], dehacked: str = "") -> Mod:
    """For Doom II and Freedoom: Phase 2, with the maps from MAP01 on. `dehacked` is a patch without its heading."""
    lumps = [lump for number, plan in enumerate(maps, 1) for lump in [(f"MAP{number:02}", b""), *plan.lumps()]]
    if dehacked:
        heading = "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n"
        lumps.append(("DEHACKED", (heading + dehacked).encode()))
    directory, place = [], 12
    for lump, data in lumps:
        directory.append(struct.pack("<ii8s", place, len(data), lump.encode()))
        place += len(data)
    wad = b"".join([struct.pack("<4sii", b"PWAD", len(lumps), place), *(data for _, data in lumps), *directory])
    return Mod(name, _native.build_nodes(wad))
