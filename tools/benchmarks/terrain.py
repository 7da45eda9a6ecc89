"""Terrain in software, beside a terrain of a hundredth of the area and beside our own OpenGL path on llvmpipe."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from benchmarks.runs import failure, run_in
from benchmarks.tables import describe_processor, print_table, ratios, spread

SMALL_SIDE = 12_800
FRAMES = 768  # From edge to edge of the small one.


def run_json(mesquite: Path, scratch: Path, *words: str | Path | int) -> dict[str, float]:
    run = run_in(scratch, [str(mesquite.resolve()), "terrain", *map(str, words), "--json"])
    if run.status != 0:
        raise failure("Mesquite", run)
    return run.result()


def forget_cached(path: Path) -> None:
    with path.open("rb") as file:
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def measure(args: argparse.Namespace, scratch: Path) -> None:
    os.environ["LIBGL_ALWAYS_SOFTWARE"] = "1"
    large, small = args.terrain.resolve(), scratch / "small.terrain"
    run_json(args.mesquite, scratch, "build", "--generate", SMALL_SIDE, "-o", small)
    entrants = {
        f"{args.terrain.name}, software": (large, "software"),
        f"{SMALL_SIDE} a side, software": (small, "software"),
        f"{args.terrain.name}, OpenGL": (large, "gl"),
    }
    runs: dict[str, list[dict[str, float]]] = {title: [] for title in entrants}
    for _ in range(args.rounds):
        for title, (path, renderer) in entrants.items():
            forget_cached(path)
            runs[title].append(
                run_json(args.mesquite, scratch, "bench", path, "--frames", FRAMES, "--renderer", renderer)
            )

    def column(title: str, key: str, scale: float = 1) -> list[float]:
        return [run[key] * scale for run in runs[title]]

    print(f"Terrain at 1280x720 on {describe_processor()}. Medians of {args.rounds} rounds, each from a cold cache.\n")
    print_table(
        ["Flight", "Median, ms", "99th percentile, ms", "Peak memory, MB", "Median against the first"],
        (
            [
                title,
                spread(column(title, "frame_ms_median"), 1),
                spread(column(title, "frame_ms_p99"), 1),
                spread(column(title, "peak_memory_bytes", 1e-6), 0),
                spread(ratios(column(title, "frame_ms_median"), column(next(iter(runs)), "frame_ms_median")), 2),
            ]
            for title in runs
        ),
    )
