"""Matches between Quake III's bots, beside ioquake3. Both run OpenArena's native game module, flat out."""

from __future__ import annotations

import argparse
import re
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.runs import Run, compile_library, failure, find_peer, run_in
from benchmarks.tables import describe_processor, print_table, ratios, spread

GAME = "/usr/share/games/openarena"
BOTS = ["Sarge", "Grism", "Major", "Kyonshi", "Gargoyle", "Merman", "Penguin", "Sergei"]
SKILL = 4
FRAMES = 6000
FREE_FOR_ALL, CAPTURE_THE_FLAG = 0, 4
FIGHTS = {
    "oa_dm1": "corridors",
    "oa_dm3": "lifts, water, teleporters",
    "oa_dm4": "lava, teleporters",
    "oa_dm7": "lifts, jump pads",
    "oa_rpg3dm2": "water, jump pads",
    "oa_shine": "bobbing platforms",
    "czest1dm": "lifts",
    "sleekgrinder": "lifts, teleporters, jump pads",
    "wrackdm17": "space",
    "suspended": "space",
    "hydronex2": "water",
    "islanddm": "open land",
}
FLAG_MAPS = {"oa_ctf4ish": "space", "oa_bases5": "lifts, water", "oasago2": "jump pads", "ps37ctf": "water"}

# ioquake3 sleeps until each frame is due. With this clock one always is. It seeds the game, too.
HURRIED_CLOCK = """
#include <sys/time.h>
int gettimeofday(struct timeval* now, void* zone) {
  static long milliseconds;
  milliseconds += 50 + ROUND;
  now->tv_sec = 1000000000 + milliseconds / 1000;
  now->tv_usec = milliseconds % 1000 * 1000;
  return 0;
}
"""


@dataclass(frozen=True)
class Match:
    frags: int
    deaths: int
    captures: int
    cpu_seconds: float


def settings(game_type: int) -> list[str]:
    values = {"g_gametype": game_type, "fraglimit": 0, "timelimit": 0, "capturelimit": 0, "sv_maxclients": 12}
    return [word for name, value in values.items() for word in ("+set", name, str(value))]


def bot_orders() -> list[str]:
    return [word for name in BOTS for word in ("+addbot", name, str(SKILL))]


def match_of(engine: str, run: Run, frags: int) -> Match:
    if len(set(re.findall(r"ClientBegin: (\d+)", run.output))) != len(BOTS):
        raise failure(engine, run)
    return Match(frags, run.output.count("Kill: "), len(re.findall(r"CTF: \d+ \d+ 1:", run.output)), run.cpu_seconds)


def peer_match(scratch: Path, name: str, game_type: int, clock: Path) -> Match:
    words = ["+set", "dedicated", "1", "+set", "net_enabled", "0", "+set", "fixedtime", "50", *settings(game_type)]
    words += ["+map", name, *bot_orders(), "+wait", str(FRAMES), "+status", "+quit"]
    run = run_in(scratch, [find_peer("openarena-server"), *words], clock)
    scores = re.findall(r"^ *\d+ +(-?\d+) +\d+ .*\^7bot ", run.output, re.MULTILINE)
    if run.status != 0 or len(scores) != len(BOTS):
        raise failure("ioquake3", run)
    return match_of("ioquake3", run, sum(map(int, scores)))


def own_match(mesquite: Path, scratch: Path, name: str, game_type: int, seed: int) -> Match:
    words = ["serve", "--game", GAME, "--map", name, "--frames", str(FRAMES), "--vm", "native", "--json"]
    run = run_in(scratch, [str(mesquite), *words, "+set", "sv_seed", str(seed), *settings(game_type), *bot_orders()])
    if run.status != 0:
        raise failure("Mesquite", run)
    return match_of("Mesquite", run, int(run.result()["frags"]))


def compare(ours: Sequence[Match], peer: Sequence[Match], counts: Sequence[str]) -> list[str]:
    cells = []
    for count in counts:
        means = (statistics.mean(getattr(match, count) for match in matches) for matches in (ours, peer))
        cells.append(" / ".join(f"{mean:.0f}" for mean in means))
    speeds = ratios([match.cpu_seconds for match in peer], [match.cpu_seconds for match in ours])
    return [*cells, spread(speeds, 2)]


def measure(args: argparse.Namespace, scratch: Path) -> None:
    rounds = range(args.rounds)
    clocks = [compile_library(scratch / f"clock{n}.so", HURRIED_CLOCK.replace("ROUND", str(n))) for n in rounds]

    def play(name: str, game_type: int, counts: Sequence[str]) -> list[str]:
        ours, peer = [], []
        for seed, clock in enumerate(clocks, start=1):
            peer.append(peer_match(scratch, name, game_type, clock))
            ours.append(own_match(args.mesquite.resolve(), scratch, name, game_type, seed))
        return compare(ours, peer, counts)

    print(f"{len(BOTS)} bots for {FRAMES} frames on {describe_processor()}.")
    print(f"Counts are Mesquite's / ioquake3's, means of {args.rounds} rounds. Speed is by CPU time, with loading.\n")
    print_table(
        ["Free for all", "Has", "Frags", "Deaths", "Speed against ioquake3"],
        ([name, has, *play(name, FREE_FOR_ALL, ["frags", "deaths"])] for name, has in FIGHTS.items()),
    )
    print_table(
        ["Capture the flag", "Has", "Captures", "Deaths", "Speed against ioquake3"],
        ([name, has, *play(name, CAPTURE_THE_FLAG, ["captures", "deaths"])] for name, has in FLAG_MAPS.items()),
    )
