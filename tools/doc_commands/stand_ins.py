"""Free files, and made-up ones, under the names that the docs' commands use."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.wads import read_wad, write_wad

DATA = Path.home() / ".cache/mesquite-test-data"
FREEDOOM1, FREEDOOM2, FREEDM = (Path(f"/usr/share/games/doom/{n}.wad") for n in ("freedoom1", "freedoom2", "freedm"))
HERETIC, BLASPHEMER = DATA / "heretic/heretic1.wad", DATA / "heretic/blasphem.wad"
HEXEN, STRIFE = DATA / "hexen/hexendemo.wad", DATA / "strife/strife0.wad"
WOLF = DATA / "wolf3d/wl1"
QUAKE, LIBREQUAKE, QUAKE2 = DATA / "quake/id1/pak0.pak", DATA / "librequake/id1", DATA / "quake2/baseq2/pak0.pak"
QUAKE2_LIBRARY = Path("/usr/lib/yamagi-quake2/baseq2/game.so")
OPENARENA = Path("/usr/share/games/openarena/baseoa")
QUAKE3_MOD = DATA / "quake3-mods/plus/zzzOpenArenaPlus.pk3"

Maker = Callable[[Path], object]


class Absent(Exception):
    """Names what a command needs and this machine lacks."""


def need(path: Path) -> Path:
    if not path.exists():
        raise Absent(path)
    return path


def link(source: Path) -> Maker:
    return lambda path: path.symlink_to(need(source))


def text(contents: str) -> Maker:
    return lambda path: path.write_text(contents)


def needs(*sources: Path) -> Maker:
    """For a game that is installed where the program looks."""
    return lambda _: [need(source) for source in sources]


def make(path: Path, maker: Maker) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        maker(path)


def folder(files: dict[str, Maker]) -> Maker:
    def fill(path: Path) -> None:
        for name, maker in files.items():
            make(path / name, maker)

    return fill


def zipped(files: dict[str, Maker]) -> Maker:
    def pack(path: Path) -> None:
        with tempfile.TemporaryDirectory() as loose, zipfile.ZipFile(path, "w") as archive:
            folder(files)(Path(loose))
            for name in files:
                archive.write(Path(loose, name), name)

    return pack


def run(*words: str | Path) -> None:
    subprocess.run(words, check=True, capture_output=True)


def entry(archive: Path, name: str) -> Maker:
    def extract(path: Path) -> None:
        with tempfile.TemporaryDirectory() as loose:
            run("mesquite", "extract", need(archive), name, "--raw", "-o", loose)
            shutil.move(next(file for file in Path(loose).rglob("*") if file.is_file()), path)

    return extract


def maps(game: Path, *names: str) -> Maker:
    def copy(path: Path) -> None:
        lumps = read_wad(need(game))
        starts = [index for index, (name, _) in enumerate(lumps) if name in names]
        write_wad(path, [lump for start in starts for lump in lumps[start : start + 11]])

    return copy


def picture(kind: str) -> Maker:
    return lambda path: run("ffmpeg", "-f", "lavfi", "-i", "testsrc=512x512", "-frames:v", "1", "-pix_fmt", kind, path)


def trace(path: Path) -> None:
    make(path.with_name("run.lmp"), DOOM_DEMO)
    with path.open("w") as rows:
        subprocess.run(["mesquite", "demo", "trace", path.with_name("run.lmp")], check=True, stdout=rows)


def quake2(path: Path) -> None:
    need(QUAKE2_LIBRARY)
    level = entry(QUAKE2, "maps/demo1.bsp")
    levels = {f"{name}.bsp": level for name in ("baseq2/maps/base1", "baseq2/maps/q2dm1", "ctf/maps/q2ctf1")}
    folder({"baseq2/pak0.pak": link(QUAKE2), "ctf/server.cfg": text("map q2ctf1\n"), **levels})(path)


DOOM_DEMO = entry(FREEDOOM2, "DEMO1")
CASTLE = maps(FREEDOOM2, "MAP01", "MAP03")
PROGS, OTHER_PROGS = entry(QUAKE, "progs.dat"), link(LIBREQUAKE / "progs.dat")
PATCH = text("Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\nMisc 0\nInitial Bullets = 60\n")

# By the word in a command that calls for each. A game's id calls for the game, in a place where it is found.
GAMES: dict[str, tuple[str, Maker]] = {
    "doom2": ("doom2.wad", link(FREEDOOM2)),
    "heretic1": ("heretic1.wad", link(HERETIC)),
    "wolf3d": ("wolf3d", link(WOLF)),
    "wolf3d-shareware": ("~/Games/wolfenstein", link(WOLF)),
    "quake": ("id1/pak0.pak", link(QUAKE)),
    "librequake": ("~/Games/librequake/id1", link(LIBREQUAKE)),
    "quake2": ("~/.yq2", quake2),
    "openarena": ("openarena", needs(OPENARENA)),
    str(OPENARENA.parent): ("openarena", needs(OPENARENA)),
    str(OPENARENA): ("openarena", needs(OPENARENA)),
}

# What a command leaves the program to work out.
IMPLIED_GAMES = {"--map start --coop": "quake", "copper": "quake", ".dm_71": "openarena"}

FILES: dict[str, Maker] = {
    "doom1.wad": link(FREEDOOM1),
    "doom2.wad": link(FREEDOOM2),
    "freedoom2.wad": link(FREEDOOM2),
    "freedm.wad": link(FREEDM),
    "heretic.wad": link(BLASPHEMER),
    "hexen.wad": link(HEXEN),
    "strife0.wad": link(STRIFE),
    "strife1.wad": link(STRIFE),
    "castle.wad": CASTLE,
    "castle-v2.wad": CASTLE,
    "x.wad": CASTLE,
    "old.wad": CASTLE,
    "new.wad": maps(FREEDM, "MAP01"),
    "castle.deh": PATCH,
    "castle.zip": zipped({"castle.wad": CASTLE, "extras/hard.wad": CASTLE}),
    "mod.zip": zipped({"castle.wad": CASTLE}),
    "run.lmp": DOOM_DEMO,
    "best.lmp": DOOM_DEMO,
    "runs": folder({"first.lmp": DOOM_DEMO}),
    "run.tsv": trace,
    "~/wolf3d": link(WOLF),
    "~/quake": folder({"id1/pak0.pak": link(QUAKE)}),
    "pak0.pak": link(QUAKE),
    "progs.dat": PROGS,
    "id1/progs.dat": PROGS,
    "mod/progs.dat": OTHER_PROGS,
    "copper": folder({"progs.dat": PROGS}),
    "frikbot.zip": zipped({"frikbot/progs.dat": PROGS}),
    "castle.bsp": entry(QUAKE, "maps/e1m7.bsp"),
    "moves.tsv": text("forward\tyaw\n" + "100\t90\n" * 10),
    "~/quake2": quake2,
    "plus": folder({"plus.pk3": link(QUAKE3_MOD), "server.cfg": text("set capturelimit 5\n")}),
    "~/mods/plus": folder({"plus.pk3": link(QUAKE3_MOD)}),
    "mod.pk3": link(QUAKE3_MOD),
    "pak0.pk3": link(QUAKE3_MOD),
    "old/qagame.qvm": entry(QUAKE3_MOD, "vm/qagame.qvm"),
    "new/qagame.qvm": entry(QUAKE3_MOD, "vm/qagame.qvm"),
    "match.dm_71": entry(OPENARENA / "pak6-patch088.pk3", "demos/demo088-test1.dm_71"),
    "queries.tsv": text("start_x\tstart_y\tstart_z\tend_x\tend_y\tend_z\n296\t1152\t150\t296\t1152\t-500\n"),
    "aerial.tif": picture("rgb24"),
    "dem.tif": picture("gray16le"),
    "alps.terrain": lambda path: run("mesquite", "terrain", "build", "--generate", "1024", "-o", path),
}

# Where a page means another game's file by the same name, or its own game by none.
PAGE_FILES: dict[str, dict[str, Maker]] = {
    "docs/demos.md": {"runs": folder({"first.lmp": entry(FREEDOOM1, "DEMO1")})},
    "docs/heretic.md": {"run.lmp": entry(HERETIC, "DEMO1"), "castle.wad": maps(HERETIC, "E1M1")},
    "docs/hexen.md": {"run.lmp": entry(HEXEN, "DEMO1")},
    "docs/strife.md": {"run.lmp": entry(STRIFE, "DEMO1")},
    "docs/quake2.md": {"castle.bsp": entry(QUAKE2, "maps/demo3.bsp")},
}
PAGE_GAMES = {
    "docs/quake.md": "quake",
    "docs/quake2.md": "quake2",
    "docs/quake2-servers.md": "quake2",
    "docs/strife.md": "strife0.wad",
}


def provide(source: str, command: str, here: Path, home: Path) -> None:
    """Makes what the command reads, unless an earlier one has. Raises Absent."""
    words = command.split()
    if words[0] == "convert" and not shutil.which("convert"):
        raise Absent("ImageMagick")
    inputs = [word for before, word in zip(["", *words], words, strict=False) if before not in ("-o", ">")]
    inputs += [game for clue, game in IMPLIED_GAMES.items() if clue in command]
    inputs.append(PAGE_GAMES.get(source, ""))
    files = FILES | PAGE_FILES.get(source, {})
    wanted = [GAMES[word] for word in inputs if word in GAMES]
    wanted += [item for item in files.items() if any(f"{word}/".startswith(f"{item[0]}/") for word in inputs)]
    for name, maker in wanted:
        make(home / name[2:] if name.startswith("~/") else here / name, maker)
