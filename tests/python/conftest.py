import os
import shutil
from pathlib import Path

import pytest

DATA = Path("~/.cache/mesquite-test-data").expanduser()
GAMES = {
    "doom": {"game": "freedoom1", "map": "E1M1"},
    "doom2": {"game": "freedoom2", "map": [1, 2]},
    "heretic": {"game": DATA / "heretic/heretic1.wad"},
    "hexen": {"game": DATA / "hexen/hexendemo.wad", "options": {"class": "mage"}},
    "strife": {"game": DATA / "strife/strife0.wad"},
    "wolf": {"game": DATA / "wolf3d/wl1"},
    "quake": {"game": DATA / "librequake", "map": "e1m1"},
}


@pytest.fixture(params=GAMES)
def settings(request):
    """The keywords that choose each game in turn."""
    chosen = GAMES[request.param]
    if isinstance(chosen["game"], Path) and not chosen["game"].exists():
        pytest.skip(f"{chosen['game']} is not unpacked")
    return chosen


@pytest.fixture
def program():
    built = Path(__file__).resolve().parents[2] / "build/release/mesquite"
    return built if os.access(built, os.X_OK) else shutil.which("mesquite") or pytest.skip("mesquite is not built")
