"""Wolfenstein 3D, beside wolf4sdl.

That has no timedemo, so both engines are timed from within, over the start of the game's first demo.
"""

from __future__ import annotations

import argparse
import re
import statistics
from pathlib import Path

from benchmarks.runs import bench_demo, compile_library, failure, find_peer, replacing, run_in
from benchmarks.tables import describe_processor, print_table, ratios, spread

WOLF_GAME = "/usr/share/games/wolf3d/vswap.wl1"  # The only place where Debian's wolf4sdl looks.
WOLF_FRAMES = 600
# Preloaded, this makes wolf4sdl's clock jump instead of waiting. Only a demo's frames wait for about 4/70 of a second.
WOLF_STOPWATCH = """
#define _GNU_SOURCE
#include <stdio.h>
#include <time.h>
#include <unistd.h>
static unsigned now, frames;
static double start;
int SDL_WaitEvent(int* event) { /* Space goes down, to get past the sign-on. */
  event[0] = 2, event[1] = 0, event[2] = ' ', event[3] = 0;
  return 1;
}
unsigned SDL_GetTicks(void) { return now; }
void SDL_Delay(unsigned ms) {
  struct timespec t;
  if (gettid() != getpid()) { /* The sound thread must rest, or it starves the game of the mixer's lock. */
    usleep(ms * 1000);
    return;
  }
  now += ms;
  if (ms < 50 || ms > 60) return;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
  if (frames++ == 0) start = t.tv_sec + t.tv_nsec / 1e9;
  if (frames <= FRAMES) return;
  dprintf(1, "cpu_seconds %f\\n", t.tv_sec + t.tv_nsec / 1e9 - start);
  _exit(0);
}
"""
WOLF_PRESENTING = ("UpperBlit", "Flip", "SetColors", "SetPalette")


def own_rate(mesquite: Path, scratch: Path, size: str) -> float:
    """From the end of the first frame, as with wolf4sdl."""

    def seconds_for(frames: int) -> float:
        drawing = ["--classic"] if size == "320x200" else ["--size", size]
        words = ["builtin:0", "--tics", str(frames), "--threads", "1", *drawing, "--game", WOLF_GAME]
        return float(bench_demo(mesquite, scratch, words)["cpu_seconds"])

    return WOLF_FRAMES / (seconds_for(1 + WOLF_FRAMES) - seconds_for(1))


def peer_rate(scratch: Path, size: str) -> float:
    source = f"#define FRAMES {WOLF_FRAMES}\n{WOLF_STOPWATCH}{replacing(WOLF_PRESENTING, 'return 0;')}"
    stopwatch = compile_library(scratch / "stopwatch.so", source)
    run = run_in(scratch, [find_peer("wolf4sdl-wl1"), "--windowed", "--resf", *size.split("x")], stopwatch)
    if not (timed := re.search(r"cpu_seconds (\S+)", run.output)):
        raise failure("wolf4sdl", run)
    return WOLF_FRAMES / float(timed[1])


def wolf_row(mesquite: Path, scratch: Path, size: str, rounds: int) -> list[str]:
    turns = [
        (own_rate(mesquite, scratch, size), peer_rate(scratch, size), own_rate(mesquite, scratch, size))
        for _ in range(rounds)
    ]
    first, peer, again = zip(*turns, strict=True)
    medians = (f"{statistics.median(rates):,.0f}" for rates in (first, peer))
    return [size, *medians, spread(ratios(first, peer), 2), spread(ratios(first, again), 2)]


def measure(args: argparse.Namespace, scratch: Path) -> None:
    print(f"Wolfenstein 3D on {describe_processor()}. Frames per CPU-second, medians of {args.rounds} rounds.\n")
    print_table(
        ["Size", "Mesquite", "wolf4sdl", "Against it", "Against itself"],
        (wolf_row(args.mesquite.resolve(), scratch, size, args.rounds) for size in ("320x200", "1920x1080")),
    )
