"""Quake, beside QuakeSpasm on Mesa's llvmpipe. Each is timed from the loading of a demo's map to its end."""

from __future__ import annotations

import argparse
import contextlib
import os
import re
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from benchmarks.runs import BenchmarkError, bench_demo, find_peer
from benchmarks.tables import describe_processor, print_table, ratios, spread

WIDTH, HEIGHT = 1920, 1080
RENDERERS = {"Software, in 32 bits": "software", "OpenGL": "gl"}
PATIENCE_SECONDS = 1800


@contextlib.contextmanager
def running(command: Sequence[str], environment: dict[str, str]) -> Iterator[tuple[int, Iterator[str]]]:
    """The process's id and the lines that it prints. It ends with the block."""
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, errors="replace"
    ) as process:
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            yield process.pid, iter(process.stdout or ())
        finally:
            watchdog.cancel()
            process.terminate()


@contextlib.contextmanager
def virtual_screen() -> Iterator[str]:
    """The name of a display whose OpenGL is llvmpipe's."""
    os.environ["LIBGL_ALWAYS_SOFTWARE"] = "1"
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp"]
    with running(screen, dict(os.environ)) as (_, lines):
        yield f":{next(lines, '').strip()}"


def cpu_seconds_of(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peer_rate(base: Path, environment: dict[str, str]) -> float:
    words = ["-basedir", str(base), "-nolan", "-nosound", "-window", "-width", str(WIDTH), "-height", str(HEIGHT)]
    start = None
    with running(["stdbuf", "-oL", find_peer("quakespasm"), *words], environment) as (process, lines):
        for line in lines:
            if line.startswith("Using protocol"):
                start = cpu_seconds_of(process)
            elif start is not None and (timed := re.match(r"(\d+) frames .* seconds", line)):
                return int(timed[1]) / (cpu_seconds_of(process) - start)
    raise BenchmarkError("quakespasm did not play the demo to its end")


def own_rate(mesquite: Path, base: Path, demo: str, renderer: str) -> float:
    words = [f"builtin:{demo}", "--size", f"{WIDTH}x{HEIGHT}", "--rgb", "--threads", "1", "--renderer", renderer]
    result = bench_demo(mesquite, base, [*words, "--game", str(base)])
    return int(result["frames"]) / float(result["cpu_seconds"])


def compare(
    args: argparse.Namespace,
    scratch: Path,
    *,
    game: str,
    demo: str,
    peer_name: str,
    peer_rate: Callable[[Path, dict[str, str]], float],
) -> None:
    peer: list[float] = []
    ours: dict[str, list[float]] = {title: [] for title in RENDERERS}
    with virtual_screen() as display:
        environment = os.environ | {"DISPLAY": display, "HOME": str(scratch)}
        for _ in range(args.rounds):
            peer.append(peer_rate(scratch, environment))
            for title, renderer in RENDERERS.items():
                ours[title].append(own_rate(args.mesquite.resolve(), scratch, demo, renderer))
    print(f"{game} on {describe_processor()}. Frames per CPU-second, medians of {args.rounds} rounds.\n")
    print_table(
        [f"At {WIDTH}x{HEIGHT}", "Mesquite", peer_name, "Against it"],
        ([title, spread(rates, 1), spread(peer, 1), spread(ratios(rates, peer), 2)] for title, rates in ours.items()),
    )


def lay_out(base: Path, pak: Path) -> None:
    (base / "id1").mkdir()
    (base / "id1/pak0.pak").symlink_to(pak.resolve(strict=True))
    (base / "id1/autoexec.cfg").write_text("timedemo demo1\n")


def measure(args: argparse.Namespace, scratch: Path) -> None:
    lay_out(scratch, args.quake)
    compare(args, scratch, game="Quake", demo="demo1", peer_name="QuakeSpasm", peer_rate=peer_rate)
