#!/usr/bin/env python3
"""Measures the figures in docs/maps.md: the node builder beside zdbsp, and how costs grow with a map's size."""

import argparse
import itertools
import math
import random
import struct
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

Lumps = list[tuple[str, bytes]]
Command = Sequence[str | Path]

THING, LINE, SIDE, VERTEX, SECTOR = map(struct.Struct, ("<5h", "<7H", "<28sH", "<2h", "<hh8s8s3h"))
SEG_SIZE = 12
NO_SIDE = 0xFFFF
MOST_LINES_WITH_NODES = 0xFFFF
TICS = 1050


def read_wad(path: Path) -> Lumps:
    data = path.read_bytes()
    count, start = struct.unpack_from("<ii", data, 4)
    entries = struct.iter_unpack("<ii8s", data[start : start + 16 * count])
    return [(name.split(b"\0")[0].decode(), data[at : at + size]) for at, size, name in entries]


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
        names = (b"MAP01", b"THINGS", b"LINEDEFS", b"SIDEDEFS", b"VERTEXES", b"SECTORS")
        data, directory = b"", b""
        for name, records in zip(names, ([], self.things, self.lines, self.sides, self.vertices, self.sectors), strict=True):
            lump = b"".join(records)
            directory += struct.pack("<ii8s", 12 + len(data), len(lump), name)
            data += lump
        path.write_bytes(struct.pack("<4sii", b"PWAD", len(names), 12 + len(data)) + data + directory)


def copies_of_map12(game: Path, copies: int) -> Map:
    """Freedoom's largest map, side by side. The player starts in the first."""
    lumps = read_wad(game)
    start = [name for name, _ in lumps].index("MAP12")
    source = dict(lumps[start : start + 11])
    vertices, sides = list(VERTEX.iter_unpack(source["VERTEXES"])), list(SIDE.iter_unpack(source["SIDEDEFS"]))
    result = Map()
    for copy in range(copies):
        east, north, first_sector = 8192 * (copy % 2), 5120 * (copy // 2), len(result.sectors)
        result.sectors += [SECTOR.pack(*sector) for sector in SECTOR.iter_unpack(source["SECTORS"])]
        for x, y, angle, kind, options in THING.iter_unpack(source["THINGS"]):
            if copy == 0 or kind not in (1, 2, 3, 4, 11):
                result.things.append(THING.pack(x + east, y + north, angle, kind, options))
        for line in LINE.iter_unpack(source["LINEDEFS"]):
            ends = [result.vertex(vertices[end][0] + east, vertices[end][1] + north) for end in line[:2]]
            faces = [s if s == NO_SIDE else result.side(sides[s][0], sides[s][1] + first_sector) for s in line[5:]]
            result.lines.append(LINE.pack(*ends, *line[2:5], *faces))
    return result


def cave(scale: int) -> Map:
    """One connected cave of crooked cells, with about `scale` times the lines, sectors and things of MAP12."""
    rng = random.Random(1)
    size = round(math.sqrt(5880 * scale))
    result = Map()
    cells = [cell for cell in itertools.product(range(size), repeat=2) if rng.random() < 0.72]
    sector_of = {cell: number * 1692 * scale // len(cells) for number, cell in enumerate(cells)}
    result.sectors = [
        SECTOR.pack(rng.randrange(3) * 8, 128, b"FLOOR4_8", b"CEIL3_5", 192, 0, 0) for _ in range(1692 * scale)
    ]

    def place(x: float, y: float) -> tuple[int, int]:
        return round((x - size / 2) * 128), round((y - size / 2) * 128)

    corners = {
        (x, y): place(x + rng.uniform(-0.15, 0.15), y + rng.uniform(-0.15, 0.15))
        for x, y in itertools.product(range(size + 1), repeat=2)
    }
    solid, stepped = (struct.pack("<4x8s8s8s", b"-", b"STARTAN3", middle) for middle in (b"STARTAN3", b"-"))
    for x, y in cells:
        outline = itertools.pairwise([(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y)])
        for edge, beyond in zip(outline, [(x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)], strict=True):
            ends = [result.vertex(*corners[end]) for end in edge]
            if beyond not in sector_of:
                result.lines.append(LINE.pack(*ends, 1, 0, 0, result.side(solid, sector_of[x, y]), NO_SIDE))
            elif beyond > (x, y):
                faces = [result.side(stepped, sector_of[cell]) for cell in ((x, y), beyond)]
                result.lines.append(LINE.pack(*ends, 4, 0, 0, *faces))
    middle = min(cells, key=lambda cell: math.dist(cell, (size / 2, size / 2)))
    kinds = itertools.chain([1], itertools.cycle([3001, 2014, 3004, 2035, 3002, 2015]))
    for (x, y), kind in zip([middle, *rng.sample(cells, 693 * scale)], kinds, strict=False):
        result.things.append(THING.pack(*place(x + 0.5, y + 0.5), 0, kind, 7))
    return result


def demo(tics: int) -> bytes:
    """On MAP01 at Ultra-Violence: run in circles, firing."""
    return bytes([109, 3, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0]) + bytes([25, 0, 1, 1]) * tics + b"\x80"


def measure(command: Command, runs: int) -> tuple[float, float]:
    """The least CPU seconds, and peak megabytes. GNU time starts it, since a child's peak includes its parent's."""

    def once() -> tuple[float, float]:
        done = subprocess.run(["/usr/bin/time", "-f", "%U %S %M", *command], capture_output=True, text=True, check=True)
        user, system, kilobytes = map(float, done.stderr.splitlines()[-1].split())
        return user + system, kilobytes / 1000

    return min(once() for _ in range(runs))


def builder_rows(mesquite: Path, games: Path, scratch: Path, runs: int) -> Iterator[list[str]]:
    def segs(wad: Path) -> str:
        return f"{sum(len(data) for name, data in read_wad(wad) if name == 'SEGS') // SEG_SIZE:,}"

    yield ["WAD", "Its own segs", "Mesquite's", "zdbsp's", "Mesquite", "zdbsp", "Mesquite with reject"]
    ours, theirs = scratch / "ours.wad", scratch / "theirs.wad"
    for name in ("freedoom1.wad", "freedoom2.wad", "freedm.wad"):
        build: Command = [mesquite, "map", "nodes", games / name, "-o", ours, "--threads", "1"]
        zdbsp: Command = ["zdbsp", "--zero-reject", "-o", theirs, games / name]
        times = [measure(command, runs)[0] for command in ([*build, "--no-reject"], zdbsp, build)]
        yield [name, segs(games / name), segs(ours), segs(theirs), *(f"{seconds:.2f} s" for seconds in times)]


def scale_rows(mesquite: Path, games: Path, scratch: Path, runs: int) -> Iterator[list[str]]:
    game, wad, run = games / "freedoom2.wad", scratch / "map.wad", scratch / "run.lmp"
    run.write_bytes(demo(TICS))
    bench: Command = [mesquite, "demo", "bench", run, "--game", game, "--mod", wad, "--threads", "1"]

    def costs() -> list[str]:
        options = (["--no-draw", "--tics", "1"], ["--no-draw"], ["--classic"])
        results = [measure([*bench, *more], runs) for more in options]
        return [*(f"{seconds:.2f} s" for seconds, _ in results), f"{results[-1][1]:.0f} MB"]

    yield ["Map", "Lines", "Nodes", "Load", f"Load and {TICS:,} tics", "The same, drawn", "Peak memory"]
    maps = {f"MAP12 x {n}": copies_of_map12(game, n) for n in (1, 6)} | {f"Cave x {n}": cave(n) for n in (1, 6, 10)}
    for name, level in maps.items():
        level.save(wad)
        yield [name, f"{len(level.lines):,}", "built at load", *costs()]
        if len(level.lines) <= MOST_LINES_WITH_NODES:
            measure([mesquite, "map", "nodes", wad, "-o", wad, "--no-reject"], 1)
            yield [name, f"{len(level.lines):,}", "stored", *costs()]


def main() -> None:
    tables = {"builder": builder_rows, "scale": scale_rows}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--mesquite", type=Path, default=Path("build/release/mesquite"))
    parser.add_argument("--games", type=Path, default=Path("/usr/share/games/doom"), help="where Freedoom is")
    parser.add_argument("--runs", type=int, default=3, help="the quickest counts")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        rows = tables[arguments.table](arguments.mesquite, arguments.games, Path(scratch), arguments.runs)
        for number, row in enumerate(rows):
            print("|", " | ".join(row), "|", flush=True)
            if number == 0:
                print("|---" * len(row) + "|")


if __name__ == "__main__":
    main()
