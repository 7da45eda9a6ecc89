"""Quake II, beside Yamagi on Mesa's llvmpipe. Each is timed from the loading of the demo's map to the demo's end."""

from __future__ import annotations

import argparse
import os
import re
from pathlib import Path

from benchmarks.quake import HEIGHT, WIDTH, compare, cpu_seconds_of, running
from benchmarks.runs import BenchmarkError

YAMAGI = Path("/usr/lib/yamagi-quake2/quake2")
SETTINGS = {
    "vid_renderer": "gl1",
    "r_mode": -1,
    "r_customwidth": WIDTH,
    "r_customheight": HEIGHT,
    "r_vsync": 0,
    "s_initsound": 0,
    "timedemo": 1,
}


def peer_rate(base: Path, environment: dict[str, str]) -> float:
    if not YAMAGI.exists():
        raise BenchmarkError("Yamagi is not installed: apt install yamagi-quake2, from contrib")
    words = [word for name, value in SETTINGS.items() for word in ("+set", name, str(value))]
    # It refuses to run as root.
    as_a_user = ["unshare", "--user", "--map-user=1000", "--map-group=1000"]
    command = [*as_a_user, "stdbuf", "-o0", str(YAMAGI), "-datadir", str(base), *words, "+demomap", "q2demo1.dm2"]
    start = None
    with running(command, environment) as (process, lines):
        for line in lines:
            if line.startswith("Map: "):
                start = cpu_seconds_of(process)
            elif start is not None and (timed := re.match(r"(\d+) frames, .* seconds", line)):
                return int(timed[1]) / (cpu_seconds_of(process) - start)
    raise BenchmarkError("Yamagi did not play the demo to its end")


def lay_out(base: Path, pak: Path) -> None:
    (base / "baseq2").mkdir()
    (base / "baseq2/pak0.pak").symlink_to(pak.resolve(strict=True))
    os.environ.pop("XDG_DATA_HOME", None)


def measure(args: argparse.Namespace, scratch: Path) -> None:
    lay_out(scratch, args.quake2)
    compare(args, scratch, game="Quake II", demo="q2demo1", peer_name="Yamagi", peer_rate=peer_rate)
