"""A game as it once was."""

from __future__ import annotations

from typing import Any

from mesquite import _native
from mesquite.content import Content


class Snapshot:
    """Immutable. Any game or environment of the same content can be restored to it, any number of times."""

    def __init__(self, content: Content, native: _native.Snapshot) -> None:
        self.content = content
        self._native = native

    def to_bytes(self) -> bytes:
        """For a file: later versions of Mesquite read them too."""
        return self._native.to_bytes()

    @classmethod
    def from_bytes(cls, content: Content, data: bytes) -> Snapshot:
        """Unlike unpickling, it is safe on bytes from anywhere."""
        return cls(content, _native.Snapshot(content._native, memoryview(data).tobytes()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Snapshot.from_bytes, (self.content, self.to_bytes())


def native_snapshot(snapshot: Snapshot) -> _native.Snapshot:
    if not isinstance(snapshot, Snapshot):
        raise TypeError(f"A Snapshot is needed, not {type(snapshot).__name__}. Take one with snapshot().")
    return snapshot._native
