"""Small tasks on Freedoom: Phase 2. Each has 32 generated maps, of which the seed chooses one for each episode."""

from __future__ import annotations

import functools
import itertools
import random
from collections.abc import Callable

from mesquite.actions import Action
from mesquite.mapmaking import Map, Room, Thing, circle, make_wad, rectangle
from mesquite.task import Task

MAPS = 32
PLAYER, DEMON, MEDIKIT, ARMOUR = 1, 3002, 2012, 2018
ACID = 7

LEFT, RIGHT, FIRE = Action(turn=3), Action(turn=-3), Action(fire=True)
WALKING = LEFT, RIGHT, Action(forward=1), Action(forward=1, turn=3), Action(forward=1, turn=-3)
FRAIL_DEMONS = "Thing 13 (Demon)\nHit points = 1\n"


def _between(chance: random.Random, least: int, most: int) -> int:
    # Of the generator's methods, only this one is promised to give the same numbers in every version of Python.
    return least + int(chance.random() * (most - least + 1))


def _task(name: str, plan: Callable[[random.Random], Map], dehacked: str = "", **settings: object) -> Task:
    wad = make_wad(f"mesquite-{name}-v0.wad", (plan(random.Random(number)) for number in range(MAPS)), dehacked)
    return Task(game="freedoom2", mods=[wad], map=range(1, MAPS + 1), **settings)  # type: ignore[arg-type]


def shoot() -> Task:
    """A demon stands somewhere along the far wall. Step in front of it and fire, quickly and without waste."""

    def plan(chance: random.Random) -> Map:
        target = Thing(DEMON, _between(chance, -200, 200), 336, 270)
        return Map([Room(rectangle(-256, -32, 256, 384))], [Thing(PLAYER, 0, 0, 90), target])

    return _task(
        "shoot",
        plan,
        FRAIL_DEMONS + "Speed = 0\n",
        actions=[Action(right=-1), Action(right=1), FIRE],
        rewards={"kills": 1, "ammo": 0.05, "tics": -0.0025},
        goals={"kills": 1},
        max_steps=75,
    )


def defend() -> Task:
    """Demons close in from the wall of a round room, and come back to life. Turn and fire, with 50 bullets."""

    def plan(chance: random.Random) -> Map:
        posts = circle(620, 60)
        demons = [Thing(DEMON, *posts[sixth * 10 + _between(chance, 0, 7)]) for sixth in range(6)]
        facing_inwards = [demon._replace(degrees=180 if demon.x > 0 else 0) for demon in demons]
        return Map([Room(circle(704, 24), wall="BROWN1")], [Thing(PLAYER, 0, 0), *facing_inwards])

    return _task(
        "defend",
        plan,
        FRAIL_DEMONS + "Speed = 4\n",
        options={"respawn": True},
        actions=[LEFT, RIGHT, FIRE],
        rewards={"kills": 1, "dead": -1},
        max_steps=525,
        random_facing=True,
    )


def gather() -> Task:
    """The floor is acid. Stay alive for a minute by picking up medikits."""

    def plan(chance: random.Random) -> Map:
        kits = [Thing(MEDIKIT, _between(chance, -600, 600), _between(chance, -600, 600)) for _ in range(24)]
        hall = Room(rectangle(-640, -640, 640, 640), wall="STONE2", floor="NUKAGE1", special=ACID)
        return Map([hall], [Thing(PLAYER, 0, 0), *kits])

    return _task(
        "gather",
        plan,
        actions=WALKING,
        rewards={"health": 0.01, "tics": 0.0025, "dead": -1},
        max_steps=525,
        random_facing=True,
    )


def find() -> Task:
    """Nine rooms, each with walls of its own, are always joined alike. From any of them, reach the armour."""
    walls = "STARTAN3", "BROWN1", "STONE2", "WOOD1", "MARBLE1", "METAL1", "BRICK7", "COMPBLUE", "TEKWALL4"
    pitch, half, gap = 384, 128, 48
    doors_east, doors_north = [(0, 0), (1, 0), (0, 1), (1, 2), (2, 2)], [(0, 0), (2, 0), (1, 1), (0, 1)]
    exit_door = doors_east[-1]

    # A room has corners at every possible doorway, so that a passage shares a whole edge with it.
    side = [(-half, -half), (-half, -gap), (-half, gap)]
    outline = [*side, *((y, -x) for x, y in side), *((-x, -y) for x, y in side), *((-y, x) for x, y in side)]
    places = list(itertools.product(range(3), repeat=2))
    rooms = [
        Room([(column * pitch + x, row * pitch + y) for x, y in outline], wall)
        for (column, row), wall in zip(places, walls, strict=True)
    ]
    for column, row in doors_east:
        x, y = column * pitch, row * pitch
        rooms.append(Room(rectangle(x + half, y - gap, x + pitch - half, y + gap), is_exit=(column, row) == exit_door))
    for column, row in doors_north:
        x, y = column * pitch, row * pitch
        rooms.append(Room(rectangle(x - gap, y + half, x + gap, y + pitch - half)))
    prize = Thing(ARMOUR, exit_door[0] * pitch + half + gap, exit_door[1] * pitch)

    def plan(chance: random.Random) -> Map:
        column, row = places[_between(chance, 0, len(places) - 2)]
        x, y = column * pitch + _between(chance, -64, 64), row * pitch + _between(chance, -64, 64)
        return Map(rooms, [Thing(PLAYER, x, y), prize])

    return _task(
        "find", plan, actions=WALKING, rewards={"finished": 1, "tics": -0.0001}, max_steps=525, random_facing=True
    )


_MAKERS = {make.__name__: make for make in (shoot, defend, gather, find)}
SCENARIOS = tuple(_MAKERS)


@functools.cache
def scenario_named(name: str) -> Task:
    if name not in _MAKERS:
        raise ValueError(f"There is no scenario {name!r}. There are: {', '.join(SCENARIOS)}. Name a game with game=.")
    return _MAKERS[name]()
