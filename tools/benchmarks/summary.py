"""Every game beside its fastest peer, with AVX-512 and with AVX2; and each software renderer on one thread and two."""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

from benchmarks import doom, quake, quake2, quake3, quake3_bots, terrain, wads, wolf
from benchmarks.runs import BenchmarkError, bench_demo
from benchmarks.tables import describe_processor, has_avx512, print_table, ratios, spread

Rate = Callable[[], float]

QUAKE, QUAKE2, QUAKE3_MOD = "quake/id1/pak0.pak", "quake2/baseq2/pak0.pak", "quake3-mods/plus"
CROWD_TICS = 350


@dataclass(frozen=True)
class Race:
    ours: Rate
    peers: dict[str, Rate]


class Races:
    """Each method sets one up, in an empty folder."""

    def __init__(self, args: argparse.Namespace, display: str) -> None:
        self.mesquite: Path = args.mesquite.resolve()
        self.doom: Path = args.game.resolve()
        self.data: Path = args.all.resolve()
        self.display = display

    def _of_doom(self, scratch: Path, work: doom.Work, demo: doom.Demo, mods: list[Path]) -> Race:
        bench = doom.Bench(self.mesquite, self.doom, mods, scratch)
        demo = demo.lasting(work.least_tics, work.most_tics)

        def rate(engine: str) -> float:
            return (len(demo.tics) - 1) / doom.net_runs(bench, [(engine, work)], demo, 1)[0][0].cpu_seconds

        return Race(partial(rate, "Mesquite"), {peer: partial(rate, peer) for peer in work.peers})

    def doom_demo(self, work: doom.Work, scratch: Path) -> Race:
        return self._of_doom(scratch, work, doom.load_demos(self.doom, ["DEMO1"])[0], [])

    def doom_crowd(self, scratch: Path) -> Race:
        wad = scratch / "crowd.wad"
        wads.crowd().save(wad)
        subprocess.run([self.mesquite, "map", "nodes", wad, "-o", wad], check=True, capture_output=True)
        demo = doom.Demo.parse("crowd", wads.demo(CROWD_TICS), doom.DOOM)
        return self._of_doom(scratch, replace(doom.SIMULATION, least_tics=1), demo, [wad])

    def wolfenstein(self, scratch: Path) -> Race:
        size = "1920x1080"
        return Race(
            partial(wolf.own_rate, self.mesquite, scratch, size), {"wolf4sdl": partial(wolf.peer_rate, scratch, size)}
        )

    def early_quake(self, game: ModuleType, pak: str, demo: str, peer: str, scratch: Path) -> Race:
        game.lay_out(scratch, self.data / pak)
        environment = os.environ | {"DISPLAY": self.display, "HOME": str(scratch)}
        ours = partial(quake.own_rate, self.mesquite, scratch, demo, "software")
        return Race(ours, {peer: partial(game.peer_rate, scratch, environment)})

    def quake3_server(self, scratch: Path) -> Race:
        quake3.lay_out(scratch, self.data / QUAKE3_MOD)
        ours, theirs = quake3.MACHINES["JIT"]
        return Race(
            partial(quake3.server_rate, partial(quake3.own_match, self.mesquite, scratch, ours)),
            {"ioquake3": partial(quake3.server_rate, partial(quake3.peer_match, scratch, theirs))},
        )

    def quake3_timedemo(self, scratch: Path) -> Race:
        ours = partial(quake3.own_timedemo, self.mesquite, scratch, self.display, "software")
        return Race(ours, {"ioquake3": partial(quake3.peer_timedemo, scratch, self.display)})


def race_row(race: Race, has_wider_kernels: bool, rounds: int) -> list[str]:
    widest, narrower = [], []
    theirs: dict[str, list[float]] = {peer: [] for peer in race.peers}
    for _ in range(rounds):
        widest.append(race.ours())
        for peer, rate in race.peers.items():
            theirs[peer].append(rate())
        with patch.dict(os.environ, MESQUITE_KERNELS="AVX2"):
            narrower.append(race.ours() if has_wider_kernels else widest[-1])
    peer = max(theirs, key=lambda name: statistics.median(theirs[name]))
    medians = (statistics.median(rates) for rates in (widest, theirs[peer]))
    ours, fastest = (f"{median:,.{0 if median >= 100 else 1}f}" for median in medians)
    against = (spread(ratios(rates, theirs[peer]), 2) for rates in (widest, narrower))
    return [ours, peer, fastest, next(against), next(against) if has_wider_kernels else "The same"]


def speed_rows(races: Races, args: argparse.Namespace, scratch: Path) -> Iterator[list[str]]:
    rows: dict[str, Callable[[Path], Race]] = {
        "Doom, simulation": partial(races.doom_demo, doom.SIMULATION),
        "Doom, simulation of 10,000 monsters": races.doom_crowd,
        "Doom at 320x200": partial(races.doom_demo, doom.CLASSIC),
        "Doom at 1920x1080": partial(races.doom_demo, doom.FULL_HD),
        "Wolfenstein 3D at 1920x1080": races.wolfenstein,
        "Quake at 1920x1080": partial(races.early_quake, quake, QUAKE, "demo1", "QuakeSpasm"),
        "Quake II at 1920x1080": partial(races.early_quake, quake2, QUAKE2, "q2demo1", "Yamagi"),
        "Quake III, server with eight bots": races.quake3_server,
        "Quake III at 1280x720": races.quake3_timedemo,
    }

    def measure_row(title: str) -> list[str]:
        race = rows[title](Path(tempfile.mkdtemp(dir=scratch)))
        return race_row(race, " at " in title and has_avx512(), args.rounds)

    return (attempted(title, partial(measure_row, title)) for title in rows if args.row in title)


def scaling_row(draw: Callable[[int], tuple[float, object]], rounds: int) -> list[str]:
    """Given a number of threads, `draw` returns its rate and its last picture."""
    pairs = [[draw(threads) for threads in (1, 2)] for _ in range(rounds)]
    if len({picture for pair in pairs for _, picture in pair}) != 1:
        raise BenchmarkError("the pixels differ")
    one, two = ([rate for rate, _ in runs] for runs in zip(*pairs, strict=True))
    return [f"{statistics.median(one):,.0f}", f"{statistics.median(two):,.0f}", spread(ratios(two, one), 2)]


def draw_demo(mesquite: Path, scratch: Path, words: list[str], threads: int) -> tuple[float, object]:
    run = bench_demo(mesquite, scratch, [*words, "--threads", str(threads)])
    return run["frames"] / run["seconds"], run["frame_hash"]


def draw_terrain(mesquite: Path, scratch: Path, threads: int) -> tuple[float, object]:
    world, last = scratch / "scaling.terrain", scratch / "last.png"
    if not world.exists():
        terrain.run_json(mesquite, scratch, "build", "--generate", 8192, "-o", world)
    run = terrain.run_json(mesquite, scratch, "bench", world, "--frames", 200, "--threads", threads, "-o", last)
    return 1000 / run["frame_ms_median"], last.read_bytes()


def scaling_rows(races: Races, args: argparse.Namespace, scratch: Path) -> Iterator[list[str]]:
    rows = {
        "Doom at 1920x1080": (races.doom, "DEMO1", 1000),
        "Wolfenstein 3D at 1920x1080": (wolf.WOLF_GAME, "0", 600),
        "Quake at 1920x1080": (races.data / QUAKE, "demo1", 2000),
        "Quake II at 1920x1080": (races.data / QUAKE2, "q2demo1", 2000),
        "Quake III at 1280x720": (quake3_bots.GAME, quake3.DEMO, 500),
    }
    drawers = {}
    for title, (game, demo, tics) in rows.items():
        words = [f"builtin:{demo}", "--game", str(game), "--tics", str(tics), "--size", title.split()[-1]]
        drawers[title] = partial(draw_demo, races.mesquite, scratch, [*words, "--rgb", "--renderer", "software"])
    drawers["Terrain at 1280x720"] = partial(draw_terrain, races.mesquite, scratch)
    for title, draw in drawers.items():
        if args.row in title:
            yield attempted(title, partial(scaling_row, draw, args.rounds))


def attempted(title: str, measure_row: Callable[[], list[str]]) -> list[str]:
    """A missing peer or game costs only its own row."""
    try:
        return [title, *measure_row()]
    except (BenchmarkError, OSError) as error:
        return [title, f"Not measured: {' '.join(str(error).split())}"]


def measure(args: argparse.Namespace, scratch: Path) -> None:
    vectors = "with AVX-512" if has_avx512() else "without AVX-512"
    print(f"On {describe_processor()}, {vectors}. Medians of {args.rounds} rounds.\n")
    with quake.virtual_screen() as display:
        races = Races(args, display)
        titles = ["Tics or frames per CPU-second", "Mesquite", "Fastest peer", "Its rate", "Against it", "With AVX2"]
        print_table(titles, speed_rows(races, args, scratch))
        titles = ["Frames per second, in 32 bits", "One thread", "Two threads", "Gain"]
        print_table(titles, scaling_rows(races, args, scratch))
