"""The Python package's vector environment on Freedoom, beside chocolate-doom drawing its own 320x200 screen.

The interpreter that runs the benchmark must have the package installed.
"""

from __future__ import annotations

import argparse
import resource
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks import doom
from benchmarks.runs import failure, run_in
from benchmarks.tables import describe_processor, print_table, ratios, spread

GAMES = 64


def _open(game: str, map: str, count: int, **settings: Any) -> tuple[Any, Callable[[], object]]:
    """Players who mostly walk and turn, and so see the map. With the environment comes a function that steps it."""
    import numpy as np

    import mesquite

    env = mesquite.VectorEnv(
        None, count, game=game, map=map, frame_skip=1, max_steps=2100, random_facing=True, **settings
    )
    env.reset(seed=0)
    odds = [0.05, 0.45, 0.05, 0.05, 0.05, 0.15, 0.1, 0.05, 0.05]
    plan = np.random.default_rng(0).choice(len(odds), (1024, count), p=odds)
    steps = iter(range(sys.maxsize))
    return env, lambda: env.step(plan[next(steps) // 8 % len(plan)])


def _resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def rate(game: str, map: str, count: int, observe: str | list[str]) -> dict[str, float]:
    _, step = _open(game, map, count, threads=1, observe=observe)
    steps = 100_000 // count
    start = time.process_time()
    for _ in range(steps):
        step()
    return {"per_cpu_second": steps * count / (time.process_time() - start)}


def scaling(game: str, map: str) -> dict[str, float]:
    """The same steps on one thread and on two, in short turns, since a shared machine's speed drifts."""

    def seconds_for(step: Callable[[], object]) -> float:
        start = time.perf_counter()
        for _ in range(200):
            step()
        return time.perf_counter() - start

    (_, one), (_, two) = (_open(game, map, GAMES, threads=threads) for threads in (1, 2))
    return {str(turn): seconds_for(one) / seconds_for(two) for turn in range(15)}


def crowd(game: str, map: str) -> dict[str, float]:
    _, step = _open(game, map, 1000)
    for _ in range(200):
        step()
    return {"megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6}


def restoring(game: str, map: str) -> dict[str, float]:
    import mesquite

    played = mesquite.Game(game, map)
    played.step(mesquite.Action(forward=1, turn=1, fire=True), 1000)
    snapshot = played.snapshot()
    times = []
    for _ in range(2000):
        played.step(mesquite.Action(forward=1), 4)
        start = time.perf_counter()
        played.restore(snapshot)
        times.append(time.perf_counter() - start)
    return {"microseconds": statistics.median(times) * 1e6}


def endurance(game: str, map: str) -> dict[str, float]:
    _, step = _open(game, map, GAMES)
    sizes = {}
    for millions in range(1, 12):
        for _ in range(1_000_000 // GAMES):
            step()
        sizes[str(millions)] = _resident_megabytes()
    return sizes


def _apart(scratch: Path, trial: Callable[..., dict[str, float]], *arguments: object) -> dict[str, float]:
    """In a process of its own, whose memory is then the trial's alone."""
    tools = str(Path(__file__).resolve().parents[1])
    call = f"import sys, json; sys.path.append({tools!r}); from {__name__} import {trial.__name__} as trial"
    run = run_in(scratch, [sys.executable, "-c", f"{call}; print(json.dumps(trial(*{arguments!r})))"])
    if run.status != 0:
        raise failure("Python", run)
    return run.result()


def measure(args: argparse.Namespace, scratch: Path) -> None:
    place = str(args.game.resolve()), args.python
    bench = doom.Bench(args.mesquite.resolve(), args.game.resolve(), [], scratch)
    demos = [demo.lasting(1, doom.CLASSIC.most_tics) for demo in doom.load_demos(args.game, args.demo)]
    layers = ["colour", "depth", "labels", "automap", "variables"]
    works = {
        f"{GAMES} games, colour": (GAMES, "colour"),
        "One game, colour": (1, "colour"),
        f"{GAMES} games, colour with depth, labels and automap": (GAMES, layers),
        f"{GAMES} games, variables alone": (GAMES, "variables"),
    }
    peer: list[float] = []
    ours: dict[str, list[float]] = {title: [] for title in works}
    for _ in range(args.rounds):
        runs = [doom.net_runs(bench, [("chocolate-doom", doom.CLASSIC)], demo, 1)[0][0] for demo in demos]
        peer.append(sum(len(demo.tics) - 1 for demo in demos) / sum(run.cpu_seconds for run in runs))
        for title, work in works.items():
            ours[title].append(_apart(scratch, rate, *place, *work)["per_cpu_second"])

    print(f"{args.game.name}, map {args.python}, on {describe_processor()}. Medians of {args.rounds} rounds.\n")
    print_table(
        ["One tic a step, at 160x120", "Steps per CPU-second", "Against Chocolate Doom"],
        [
            *([title, f"{statistics.median(own):,.0f}", spread(ratios(own, peer), 2)] for title, own in ours.items()),
            ["Chocolate Doom at 320x200, on the game's demos", f"{statistics.median(peer):,.0f}", "1"],
        ],
    )
    sizes = _apart(scratch, endurance, *place)
    print_table(
        ["Measure", "Figure"],
        [
            ["Two threads against one, in wall time", spread(list(_apart(scratch, scaling, *place).values()), 2)],
            [
                "Peak memory of the whole process with 1,000 games, MB",
                f"{_apart(scratch, crowd, *place)['megabytes']:.0f}",
            ],
            ["Restoring a snapshot, microseconds", f"{_apart(scratch, restoring, *place)['microseconds']:.1f}"],
            ["Memory after a million steps, and ten million later, MB", f"{sizes['1']:.1f}, {sizes['11']:.1f}"],
        ],
    )
