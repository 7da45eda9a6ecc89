"""Runs a program, and says what it cost."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any


class BenchmarkError(Exception):
    """A run did not do the work that it was given."""


@dataclass(frozen=True)
class Run:
    cpu_seconds: float
    seconds: float
    peak_megabytes: float
    status: int
    output: str

    def result(self) -> dict[str, Any]:
        """The JSON object that it printed last."""
        return dict(json.loads(self.output.splitlines()[-1]))


def replacing(sdl_functions: Iterable[str], body: str) -> str:
    return "#include <unistd.h>\n" + "".join(f"int SDL_{each}(void) {{ {body} }}\n" for each in sdl_functions)


def compile_library(path: Path, source: str) -> Path:
    subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-o", path, "-"], input=source, text=True, check=True)
    return path


def run_in(scratch: Path, command: Sequence[str], preload: Path | None = None) -> Run:
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment |= dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(scratch))
    environment |= {"LD_PRELOAD": str(preload)} if preload else {}
    # GNU time starts it, since a child's peak memory includes its parent's.
    peak = scratch / "peak-kilobytes"
    command = ["/usr/bin/time", "--quiet", "--format=%M", f"--output={peak}", *command]
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=scratch, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        megabytes = int(peak.read_text()) * 1024 / 1e6
        return Run(usage.ru_utime + usage.ru_stime, seconds, megabytes, process.returncode, log.read())


def failure(engine: str, run: Run) -> BenchmarkError:
    return BenchmarkError(f"{engine} stopped early, with status {run.status}: {run.output.strip()[-300:]}")


def bench_demo(mesquite: Path, scratch: Path, words: Sequence[str]) -> dict[str, Any]:
    run = run_in(scratch, [str(mesquite), "demo", "bench", *words, "--json"])
    if run.status != 0:
        raise failure("Mesquite", run)
    return run.result()


def find_peer(name: str) -> str:
    path = shutil.which(name) or shutil.which(name, path="/usr/games")
    if not path:
        raise BenchmarkError(f"{name} is not installed: apt install {name.removesuffix('-wl1')}")
    return path
