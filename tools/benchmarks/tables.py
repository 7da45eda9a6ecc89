"""Prints figures as Markdown."""

from __future__ import annotations

import os
import re
import statistics
from collections.abc import Iterable, Sequence
from pathlib import Path


def spread(values: Sequence[float], digits: int) -> str:
    return f"{statistics.median(values):,.{digits}f} ({min(values):,.{digits}f}-{max(values):,.{digits}f})"


def ratios(numerators: Sequence[float], denominators: Sequence[float]) -> list[float]:
    return [top / bottom for top, bottom in zip(numerators, denominators, strict=True)]


def print_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"| {' | '.join(titles)} |\n{'|---' * len(titles)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def describe_processor() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{model[1] if model else os.uname().machine}, {os.cpu_count()} processors"


def has_avx512() -> bool:
    """Of the kind that the kernels use."""
    return "avx512_vbmi2" in Path("/proc/cpuinfo").read_text()
