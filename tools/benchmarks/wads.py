"""Reads WADs, and makes maps and demos that are larger than any to be had."""

from __future__ import annotations

import itertools
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

Lumps = list[tuple[str, bytes]]

THING, LINE, SIDE, VERTEX, SECTOR = map(struct.Struct, ("<5h", "<7H", "<28sH", "<2h", "<hh8s8s3h"))
NO_SIDE = 0xFFFF


def read_wad(path: Path) -> Lumps:
    data = path.read_bytes()
    count, start = struct.unpack_from("<ii", data, 4)
    entries = struct.iter_unpack("<ii8s", data[start : start + 16 * count])
    return [(name.split(b"\0")[0].decode("latin-1"), data[at : at + size]) for at, size, name in entries]


def write_wad(path: Path, lumps: Lumps) -> None:
    data, directory = b"", b""
    for name, lump in lumps:
        directory += struct.pack("<ii8s", 12 + len(data), len(lump), name.encode("latin-1"))
        data += lump
    path.write_bytes(struct.pack("<4sii", b"PWAD", len(lumps), 12 + len(data)) + data + directory)


@dataclass
class Map:
    """Packed records. Equal sides are stored once, as editors do to fit large maps."""

    things: list[bytes] = field(default_factory=list)
    lines: list[bytes] = field(default_factory=list)
    sides: dict[bytes, int] = field(default_factory=dict)
    vertices: dict[bytes, int] = field(default_factory=dict)
    sectors: list[bytes] = field(default_factory=list)

    def side(self, look: bytes, sector: int) -> int:
        return self.sides.setdefault(SIDE.pack(look, sector), len(self.sides))

    def vertex(self, x: int, y: int) -> int:
        return self.vertices.setdefault(VERTEX.pack(x, y), len(self.vertices))

    def save(self, path: Path) -> None:
        names = ("MAP01", "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS")
        tables: list[Iterable[bytes]] = [[], self.things, self.lines, self.sides, self.vertices, self.sectors]
        write_wad(path, [(name, b"".join(records)) for name, records in zip(names, tables, strict=True)])


def crowd() -> Map:
    """A hall of pillars with 10,000 imps and demons, who hear the player. The player cannot be hurt for 30 s."""
    result = Map(sectors=[SECTOR.pack(0, 256, b"FLOOR4_8", b"CEIL3_5", 192, 0, 0)])
    wall = result.side(struct.pack("<4x8s8s8s", b"-", b"-", b"STARTAN3"), 0)

    def add_square(x: int, y: int, half: int, faces_inwards: bool) -> None:
        corners = [
            result.vertex(x + half * east, y + half * north) for east, north in [(-1, -1), (-1, 1), (1, 1), (1, -1)]
        ]
        outline = [*corners, corners[0]] if faces_inwards else [corners[0], *reversed(corners)]
        result.lines += [LINE.pack(*ends, 1, 0, 0, wall, NO_SIDE) for ends in itertools.pairwise(outline)]

    add_square(0, 0, 5200, faces_inwards=True)
    spots = [(96 * column, 96 * row) for column, row in itertools.product(range(-53, 54), repeat=2)]
    pillars = {(x, y) for x, y in spots if x % 768 == y % 768 == 384}
    for x, y in sorted(pillars):
        add_square(x, y, 48, faces_inwards=False)
    posts = sorted((spot for spot in spots if spot not in pillars), key=lambda spot: max(map(abs, spot)))[81:10_081]
    result.things = [THING.pack(0, 0, 0, kind, 7) for kind in (1, 2022)]
    result.things += [THING.pack(x, y, 0, 3001 + number % 2, 7) for number, (x, y) in enumerate(posts)]
    return result


def demo(tics: int) -> bytes:
    """On MAP01 at Ultra-Violence: run in circles, firing."""
    return bytes([109, 3, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0]) + bytes([25, 0, 1, 1]) * tics + b"\x80"
