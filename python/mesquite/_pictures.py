"""The kinds of picture that a game draws, and the arrays that hold them."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

SKY_DEPTH = 65536


class Layer(NamedTuple):
    dtype: type[np.uint8 | np.uint16 | np.float32]
    channels: tuple[int, ...] = ()

    def shape(self, size: tuple[int, int]) -> tuple[int, ...]:
        width, height = size
        return (height, width, *self.channels)


LAYERS = {
    "colour": Layer(np.uint8, (3,)),
    "grey": Layer(np.uint8),
    "depth": Layer(np.float32),
    "labels": Layer(np.uint16),
    "automap": Layer(np.uint8, (3,)),
}


def layer_named(name: str) -> Layer:
    if name not in LAYERS:
        raise ValueError(f"There is no picture called {name!r}. There are: {', '.join(LAYERS)}.")
    return LAYERS[name]


def common_size(arrays: dict[str, NDArray[Any]]) -> tuple[int, int]:
    """Checks that each can be drawn into where it lies."""
    sizes = set()
    for name, array in arrays.items():
        layer = layer_named(name)
        if not isinstance(array, np.ndarray) or array.dtype != layer.dtype:
            found = array.dtype if isinstance(array, np.ndarray) else type(array).__name__
            raise TypeError(f"{name} must be a NumPy array of {layer.dtype.__name__}, not {found}.")
        if array.ndim < 2 or array.shape[2:] != layer.channels:
            wanted = ", ".join(["height", "width", *map(str, layer.channels)])
            raise ValueError(f"{name} must have the shape ({wanted}), not {array.shape}.")
        if not array.flags.carray:
            raise ValueError(f"{name} must be writable, aligned and contiguous in C's order.")
        sizes.add((array.shape[1], array.shape[0]))
    if len(sizes) != 1:
        raise ValueError(f"Give one or more of {', '.join(LAYERS)}, all of one height and width.")
    return sizes.pop()
