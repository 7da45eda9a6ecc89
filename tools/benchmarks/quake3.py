"""Quake III beside ioquake3: server frames on the same byte code, and the timedemo with no graphics card."""

from __future__ import annotations

import argparse
import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.quake import virtual_screen
from benchmarks.quake3_bots import BOTS, FREE_FOR_ALL, GAME, HURRIED_CLOCK, bot_orders, match_of, settings
from benchmarks.runs import BenchmarkError, Run, compile_library, failure, find_peer, run_in
from benchmarks.tables import describe_processor, print_table, ratios, spread

MAP = "oa_rpg3dm2"
FRAMES, FRAMES_TO_START = 12_100, 100
MACHINES = {"JIT": ("jit", "2"), "Interpreter": ("interpret", "1")}
WIDTH, HEIGHT = 1280, 720
DEMO = "demo088-test1"
RENDERERS = {"Software": "software", "OpenGL": "gl"}
# ioquake3's defaults, which are also its fastest that leave nothing out.
PICTURE = {"r_picmip": "1", "r_textureMode": "GL_LINEAR_MIPMAP_NEAREST", "r_subdivisions": "4", "r_flares": "0"}


def variables(values: dict[str, str]) -> list[str]:
    return [word for name, value in values.items() for word in ("+set", name, value)]


def match_seconds(engine: str, run: Run, frames: int) -> float:
    if run.status != 0 or (frames == FRAMES and match_of(engine, run, 0).deaths < len(BOTS)):
        raise failure(engine, run)
    return run.cpu_seconds


def peer_match(scratch: Path, machine: str, frames: int) -> float:
    values = {"dedicated": "1", "net_enabled": "0", "fixedtime": "50", "fs_game": "mod", "vm_game": machine}
    words = [*variables(values), *settings(FREE_FOR_ALL), "+map", MAP, *bot_orders(), "+wait", str(frames), "+quit"]
    run = run_in(scratch, [find_peer("openarena-server"), *words], scratch / "clock.so")
    if ("compiled to" in run.output) != (machine == "2") or "qagame.qvm" not in run.output:
        raise BenchmarkError("ioquake3 did not run the mod's byte code in the way that it was asked to")
    return match_seconds("ioquake3", run, frames)


def own_match(mesquite: Path, scratch: Path, machine: str, frames: int) -> float:
    words = ["serve", "--game", GAME, "--mod", str(scratch / ".openarena/mod"), "--map", MAP, "--vm", machine]
    run = run_in(scratch, [str(mesquite), *words, "--frames", str(frames), *settings(FREE_FOR_ALL), *bot_orders()])
    return match_seconds("Mesquite", run, frames)


def lay_out(scratch: Path, mod: Path) -> None:
    (scratch / ".openarena/mod").mkdir(parents=True)
    for pak in mod.resolve(strict=True).glob("*.pk3"):
        (scratch / ".openarena/mod" / pak.name).symlink_to(pak)
    compile_library(scratch / "clock.so", HURRIED_CLOCK.replace("ROUND", "0"))


def server_rate(seconds_for: Callable[[int], float]) -> float:
    return (FRAMES - FRAMES_TO_START) / (seconds_for(FRAMES) - seconds_for(FRAMES_TO_START))


def measure_servers(args: argparse.Namespace, scratch: Path) -> None:
    lay_out(scratch, args.quake3)
    rows = []
    for title, (own_machine, peer_machine) in MACHINES.items():
        ours, peer = [], []
        for _ in range(args.rounds):
            peer.append(server_rate(partial(peer_match, scratch, peer_machine)))
            ours.append(server_rate(partial(own_match, args.mesquite.resolve(), scratch, own_machine)))
        rows.append([title, spread(ours, 0), spread(peer, 0), spread(ratios(ours, peer), 2)])
    print_table(["Server frames", "Mesquite", "ioquake3", "Against it"], rows)


def peer_timedemo(scratch: Path, display: str) -> float:
    values = {"cl_renderer": "opengl1", "r_mode": "-1", "r_customwidth": str(WIDTH), "r_customheight": str(HEIGHT)}
    values |= {"r_fullscreen": "0", "s_initsound": "0", "com_introplayed": "1", "timedemo": "1", "nextdemo": "quit"}
    words = [find_peer("openarena"), *variables(values | PICTURE), "+demo", DEMO]
    run = run_in(scratch, ["env", f"DISPLAY={display}", "SDL_VIDEODRIVER=x11", *words])
    if not (timed := re.search(r"(\d+) frames .* seconds", run.output)):
        raise failure("ioquake3", run)
    return int(timed[1]) / run.cpu_seconds


def own_timedemo(mesquite: Path, scratch: Path, display: str, renderer: str) -> float:
    words = ["play", "--game", GAME, "--timedemo", f"builtin:{DEMO}", "--size", f"{WIDTH}x{HEIGHT}", "--window"]
    words += ["--renderer", renderer, "--no-sound", "--json", *variables(PICTURE)]
    run = run_in(scratch, ["env", f"DISPLAY={display}", "SDL_VIDEODRIVER=x11", str(mesquite), *words])
    results = [line for line in run.output.splitlines() if line.startswith("{")]
    if run.status != 0 or not results:
        raise failure("Mesquite", run)
    return int(json.loads(results[-1])["frames"]) / run.cpu_seconds


def measure_timedemo(args: argparse.Namespace, scratch: Path) -> None:
    ours: dict[str, list[float]] = {title: [] for title in RENDERERS}
    peer = []
    with virtual_screen() as display:
        for _ in range(args.rounds):
            peer.append(peer_timedemo(scratch, display))
            for title, renderer in RENDERERS.items():
                ours[title].append(own_timedemo(args.mesquite.resolve(), scratch, display, renderer))
    rows = [[title, spread(own, 1), spread(peer, 1), spread(ratios(own, peer), 2)] for title, own in ours.items()]
    print_table([f"{DEMO} at {WIDTH}x{HEIGHT}", "Mesquite", "ioquake3", "Against it"], rows)


def measure(args: argparse.Namespace, scratch: Path) -> None:
    print(f"Quake III on {describe_processor()}. Per CPU-second, medians of {args.rounds} rounds.\n")
    if args.quake3:
        measure_servers(args, scratch)
    if args.timedemo:
        measure_timedemo(args, scratch)
