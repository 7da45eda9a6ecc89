"""Arguments are checked here, so that a mistake is told in the caller's own terms."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable
from typing import Any, TypeAlias

StrPath: TypeAlias = str | os.PathLike[str]

MOST_SIDE = 16384


def whole(name: str, value: Any, least: int, most: int = 1_000_000_000) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}.") from None
    if not least <= number <= most:
        raise ValueError(f"{name} is {number}, and must be from {least} to {most}.")
    return number


def picture_size(size: Any) -> tuple[int, int]:
    try:
        width, height = size
    except (TypeError, ValueError):
        raise TypeError(f"size must be (width, height), not {size!r}.") from None
    return whole("The width", width, 1, MOST_SIDE), whole("The height", height, 1, MOST_SIDE)


def several(values: Any) -> tuple[Any, ...]:
    """One name or path stands for a list of it alone, and not for its letters."""
    is_list = isinstance(values, Iterable) and not isinstance(values, str | bytes)
    return tuple(values) if is_list else (values,)


def path_bytes(path: StrPath) -> bytes:
    encoded = os.fsencode(os.path.expanduser(path))
    if b"\0" in encoded:
        raise ValueError(f"{path!r} is not a path: it holds a null character.")
    return encoded
