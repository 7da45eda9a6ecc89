"""Doom, beside chocolate-doom, crispy-doom and dsda-doom; and the simulation of Heretic and Hexen, beside
chocolate-heretic and chocolate-hexen.

A run's cost is the CPU time of its whole process, less that of the same command on a demo of one tic.
"""

from __future__ import annotations

import argparse
import re
import statistics
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.runs import BenchmarkError, Run, compile_library, failure, find_peer, replacing, run_in
from benchmarks.tables import describe_processor, print_table, ratios, spread
from benchmarks.wads import read_wad

PEERS = ("chocolate-doom", "crispy-doom", "dsda-doom")
PEER_SETTINGS = {
    "screenblocks": 10,
    "show_endoom": 0,
    "show_messages": 0,
    "crispy_hires": 0,
    "render_wipescreen": 0,
    "render_vsync": 0,
    "dsda_auto_key_frame_depth": 0,
}
# dsda-doom has no flag that stops it presenting or waiting, so a preloaded library makes these do nothing.
PRESENTING = ("Delay", "LowerBlit", "UpdateTexture", "RenderClear", "RenderCopy", "RenderPresent")
# Every engine calls one of these once it has a frame to show.
SHOWING = ("RenderCopy", "UpdateWindowSurface")


@dataclass(frozen=True)
class Family:
    """A game's peers, and the shape of its demos."""

    peers: tuple[str, ...]
    header_size: int
    presence: slice  # Of the header: a byte for each player.
    command_size: int


DOOM = Family(PEERS, 13, slice(9, 13), 4)
HERETIC = Family(("chocolate-heretic",), 7, slice(3, 7), 6)
HEXEN_DEMO = Family(("chocolate-hexen",), 11, slice(3, 11, 2), 6)
HEXEN = Family(("chocolate-hexen",), 19, slice(3, 19, 2), 6)
# Those two have no -nodraw, so they are told to run this many tics for each frame.
TICS_PER_FRAME = 1000


@dataclass(frozen=True)
class Demo:
    name: str
    header: bytes
    tics: list[bytes]

    @staticmethod
    def parse(name: str, data: bytes, family: Family) -> Demo:
        header = data[: family.header_size]
        is_of_family = header[:1] == b"\x6d" if family is DOOM else header[:1] <= b"\x04"
        if len(header) < family.header_size or not is_of_family or not any(header[family.presence]):
            raise BenchmarkError(f"{name}: it is not a demo of the game's last version, which is all that peers play")
        size = family.command_size * sum(map(bool, header[family.presence]))
        tics = []
        for start in range(len(header), len(data) - size + 1, size):
            if data[start] == 0x80:
                break
            tics.append(data[start : start + size])
        if len(tics) < 2:
            raise BenchmarkError(f"{name}: it is too short to measure")
        return Demo(name, header, tics)

    def lasting(self, least: int, most: int) -> Demo:
        """Cut short, or lengthened by repeating its commands."""
        count = min(max(len(self.tics), least), most)
        name = self.name if count <= len(self.tics) else f"{self.name}, repeated"
        return Demo(name, self.header, [self.tics[tic % len(self.tics)] for tic in range(count)])

    def write(self, path: Path) -> Path:
        path.write_bytes(self.header + b"".join(self.tics) + b"\x80")
        return path


@dataclass(frozen=True)
class Work:
    title: str
    size: str | None
    peers: tuple[str, ...] = PEERS
    least_tics: int = 1
    most_tics: int = sys.maxsize
    threads: int = 1


# A short undrawn demo would be lost in the noise of start-up.
SIMULATION = Work("Simulation", None, least_tics=30_000)
CLASSIC = Work("320x200", "320x200", most_tics=5_000)
FULL_HD = Work("1920x1080", "1920x1080", peers=("dsda-doom",), most_tics=1_000)
WORKS = {"simulation": SIMULATION, "classic": CLASSIC, "1080p": FULL_HD}


class Bench:
    """Runs the engines on one game, away from the user's own settings."""

    def __init__(self, mesquite: Path, game: Path, mods: Sequence[Path], scratch: Path) -> None:
        self.peers = family_of(game).peers
        self.programs = {"Mesquite": str(mesquite)} | {peer: find_peer(peer) for peer in self.peers}
        self.data = ["-iwad", str(game), *(["-file", *map(str, mods)] if mods else [])]
        self.scratch = scratch
        self.hashes: dict[bytes, str] = {}
        self.no_presenting = compile_library(scratch / "no-presenting.so", replacing(PRESENTING, "return 0;"))
        self.exit_on_showing = compile_library(scratch / "exit-on-showing.so", replacing(SHOWING, "_exit(0);"))

    def run(self, engine: str, words: Sequence[str], preload: Path | None = None) -> Run:
        return run_in(self.scratch, [self.programs[engine], *words, *self.data, *self.settings_for(engine)], preload)

    def settings_for(self, engine: str) -> list[str]:
        if engine == "Mesquite":
            return []
        # Written afresh, since the peers save over them.
        for name in ("a.cfg", "b.cfg"):
            (self.scratch / name).write_text("".join(f"{key} {value}\n" for key, value in PEER_SETTINGS.items()))
        return ["-config", "a.cfg", *([] if engine == "dsda-doom" else ["-extraconfig", "b.cfg", "-nogui"])]

    def play(self, engine: str, work: Work, demo: Demo) -> Run:
        path = demo.write(self.scratch / "timed.lmp")
        if engine == "Mesquite":
            return self.play_mesquite(work, path)
        words = ["-nosound", "-timedemo", str(path), *([] if work.size else ["-nodraw"])]
        if engine == "dsda-doom":
            run = self.run(
                engine, [*words, "-vidmode", "sw", "-geom", f"{work.size or '320x200'}w"], self.no_presenting
            )
        elif engine not in PEERS:
            run = self.run(engine, [*words, "-noblit", "-window", "-demoextend", "-dup", str(TICS_PER_FRAME)])
        else:
            run = self.run(engine, [*words, "-noblit", "-window"])
        # The peers count the tic that reads the demo's end, and Chocolate Doom's status is 255 even on success.
        timed = re.search(r"timed (\d+) gametics", run.output, re.IGNORECASE)
        if not timed or abs(int(timed[1]) - len(demo.tics)) > 1:
            raise failure(engine, run)
        return run

    def play_mesquite(self, work: Work, demo: Path) -> Run:
        drawing = {None: ["--no-draw"], CLASSIC.size: ["--classic"]}.get(work.size, ["--size", str(work.size)])
        run = self.run("Mesquite", ["demo", "bench", str(demo), *drawing, "--threads", str(work.threads), "--json"])
        if run.status != 0:
            raise failure("Mesquite", run)
        state = run.result()["state_hash"]
        if self.hashes.setdefault(demo.read_bytes(), state) != state:
            raise BenchmarkError("Mesquite ended the same demo in two different states")
        return run

    def start(self, engine: str) -> Run:
        size = {"Mesquite": ["--size", "1920x1080"], "dsda-doom": ["-vidmode", "sw", "-geom", "1920x1080w"]}
        run = self.run(engine, size.get(engine, ["-geometry", "1920x1080"]), self.exit_on_showing)
        if run.status != 0:
            raise failure(engine, run)
        return run

    def play_in_a_window(self, demo: Demo) -> Run:
        path = demo.write(self.scratch / "timed.lmp")
        run = self.run("Mesquite", ["-timedemo", str(path), "--size", "1920x1080"])
        if run.status != 0:
            raise failure("Mesquite", run)
        return run


def lumps_of(game: Path) -> dict[str, bytes]:
    if game.read_bytes()[1:4] != b"WAD":
        raise BenchmarkError(f"{game}: it is not a WAD")
    return dict(read_wad(game))


def family_of(game: Path) -> Family:
    lumps = lumps_of(game)
    if "TINTTAB" not in lumps:
        return DOOM
    if "E1M1" in lumps:
        return HERETIC
    return HEXEN if "MAP05" in lumps else HEXEN_DEMO


def load_demos(game: Path, names: Sequence[str]) -> list[Demo]:
    builtin = {name: data for name, data in lumps_of(game).items() if re.fullmatch(r"DEMO\d", name)}
    family = family_of(game)
    return [
        Demo.parse(Path(name).name, builtin.get(name) or Path(name).read_bytes(), family) for name in names or builtin
    ]


def net_runs(bench: Bench, entrants: Sequence[tuple[str, Work]], demo: Demo, rounds: int) -> list[list[Run]]:
    """For each entrant, a run per round, with its start-up taken off."""
    one_tic = demo.lasting(1, 1)
    pairs: list[list[tuple[Run, Run]]] = [[] for _ in entrants]
    for _ in range(rounds):
        for own, (engine, work) in zip(pairs, entrants, strict=True):
            own.append((bench.play(engine, work, one_tic), bench.play(engine, work, demo)))
    results = []
    for own in pairs:
        cpu_seconds = statistics.median(short.cpu_seconds for short, _ in own)
        seconds = statistics.median(short.seconds for short, _ in own)
        if any(run.cpu_seconds <= cpu_seconds for _, run in own):
            raise BenchmarkError(f"{demo.name} is too short to tell from start-up: name a longer one")
        results.append(
            [replace(run, cpu_seconds=run.cpu_seconds - cpu_seconds, seconds=run.seconds - seconds) for _, run in own]
        )
    return results


def speed_row(bench: Bench, work: Work, demo: Demo, rounds: int) -> list[str]:
    demo = demo.lasting(work.least_tics, work.most_tics)
    engines = ["Mesquite", *work.peers, "Mesquite"]
    runs = net_runs(bench, [(engine, work) for engine in engines], demo, rounds)
    ours, *theirs, again = ([(len(demo.tics) - 1) / run.cpu_seconds for run in own] for own in runs)
    medians = {peer: f"{statistics.median(rates):,.0f}" for peer, rates in zip(work.peers, theirs, strict=True)}
    fastest = max(theirs, key=statistics.median)
    return [
        work.title,
        demo.name,
        f"{len(demo.tics):,}",
        f"{statistics.median(ours):,.0f}",
        *(medians.get(peer, "-") for peer in bench.peers),
        spread(ratios(ours, fastest), 2),
        spread(ratios(ours, again), 2),
    ]


def print_speeds(bench: Bench, works: Sequence[Work], demos: Sequence[Demo], rounds: int) -> None:
    print("Tics per CPU-second, on one thread. Mesquite against itself shows the noise.\n")
    titles = ["Work", "Demo", "Tics", "Mesquite", *bench.peers, "Against the fastest", "Against itself"]
    print_table(titles, (speed_row(bench, work, demo, rounds) for work in works for demo in demos))


def print_footprints(bench: Bench, demo: Demo, rounds: int) -> None:
    engines = list(bench.programs)
    starts = [[bench.start(engine).seconds * 1000 for engine in engines] for _ in range(rounds)]
    demo = demo.lasting(1, 350)
    memory = {
        "Mesquite": f"{bench.play('Mesquite', FULL_HD, demo).peak_megabytes:.0f}",
        "dsda-doom": f"{bench.play('dsda-doom', FULL_HD, demo).peak_megabytes:.0f}",
    }
    in_a_window = f"{bench.play_in_a_window(demo).peak_megabytes:.0f}"
    print_table(
        ["At 1920x1080", *engines],
        [
            ["Start to first frame, with sound, ms", *(spread(times, 0) for times in zip(*starts, strict=True))],
            ["Peak memory, drawing alone, MB", *(memory.get(engine, "-") for engine in engines)],
            ["Peak memory, with a window and sound, MB", in_a_window, *("-" for _ in PEERS)],
        ],
    )


def print_scaling(bench: Bench, demo: Demo, rounds: int) -> None:
    demo = demo.lasting(1, FULL_HD.most_tics)
    runs = net_runs(bench, [("Mesquite", replace(FULL_HD, threads=count)) for count in (1, 2)], demo, rounds)
    one, two = ([(len(demo.tics) - 1) / run.seconds for run in own] for own in runs)
    print_table(
        ["Frames per second of wall time", "One thread", "Two threads", "Gain"],
        [[f"1920x1080, {demo.name}", spread(one, 0), spread(two, 0), spread(ratios(two, one), 2)]],
    )


def measure(args: argparse.Namespace, scratch: Path) -> None:
    demos = load_demos(args.game, args.demo)
    if not demos:
        raise BenchmarkError(f"{args.game}: it holds no demos, so name one with --demo")
    bench = Bench(args.mesquite.resolve(), args.game.resolve(), [mod.resolve() for mod in args.mod], scratch)
    parts = args.only or [*WORKS, "footprint", "scaling"]
    print(f"{args.game.name} on {describe_processor()}. Medians of {args.rounds} rounds.\n")
    if bench.peers != PEERS:
        print_speeds(bench, [replace(SIMULATION, peers=bench.peers)], demos, args.rounds)
        return
    if works := [work for name, work in WORKS.items() if name in parts]:
        print_speeds(bench, works, demos, args.rounds)
    if "footprint" in parts:
        print_footprints(bench, demos[0], args.rounds)
    if "scaling" in parts:
        print_scaling(bench, demos[0], args.rounds)
