import copy
import os
import pickle
import shutil
import subprocess
import threading

import numpy as np
import pytest

import mesquite
from mesquite import Action, Content, Game, Mod, Snapshot


def test_it_draws_into_the_callers_arrays_and_nowhere_else():
    game = Game("freedoom2", 1)
    stack = np.full((3, 50, 70, 3), 7, np.uint8)
    grey, labels = np.empty((50, 70), np.uint8), np.empty((50, 70), np.uint16)
    game.draw(colour=stack[1], grey=grey, labels=labels)
    assert (stack[[0, 2]] == 7).all()
    assert np.array_equal(stack[1], game.picture(size=(70, 50)))
    assert np.abs(stack[1] @ [0.299, 0.587, 0.114] - grey).max() <= 1
    assert {"wall", "floor"} <= {game.content.label_names[label] for label in np.unique(labels)}


def test_depth_is_the_distance_to_the_wall_ahead():
    game = Game("freedoom2", mods=mesquite.Env("shoot").task.mods, options={"nomonsters": True})
    assert game.picture("depth")[55, 80] == pytest.approx(384, abs=1)
    game.step(Action(forward=1), 20)
    assert game.picture("depth")[55, 80] == pytest.approx(384 - game.variables["y"], abs=1)


def test_copies_and_pickles_go_on_alike():
    game = Game("freedoom2", 3, skill=4)
    game.step(Action(forward=1, fire=True), 100)
    revived = Game(Content("freedoom2"))
    revived.restore(Snapshot.from_bytes(revived.content, game.snapshot().to_bytes()))
    twins = [copy.copy(game), pickle.loads(pickle.dumps(game)), revived]
    for each in (game, *twins):
        each.step(Action(turn=2, fire=True), 200)
    for twin in twins:
        assert twin.trace() == game.trace()
        assert np.array_equal(twin.picture(), game.picture())


# Quake's demos hold messages and not commands, so test_env.py compares only where they end.
@pytest.mark.parametrize("settings", ["doom", "heretic", "hexen", "strife", "wolf"], indirect=True)
def test_the_program_replays_its_demo_tic_for_tic(settings, program, tmp_path):
    game = Game(**settings)
    rows = []
    for tic in range(150):
        game.step(Action(forward=1, turn=tic % 7 - 2, look=2, fire=tic % 20 < 5, use=tic % 9 == 0))
        rows.append([str(value) for value in game.trace().values()])
    game.save_demo(tmp_path / "run.lmp")
    command = [program, "demo", "trace", tmp_path / "run.lmp", "--game", settings["game"]]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert [line.split("\t") for line in lines[-150:]] == rows


def test_threads_may_share_a_game():
    game = Game("freedoom2", options={"nomonsters": True})

    def work():
        for _ in range(200):
            game.step(Action(turn=1))
            game.picture(size=(32, 24))

    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert game.variables["tics"] == 802


def test_any_name_opens_and_a_file_saved_again_is_read_again(tmp_path):
    shoot, find = (mesquite.Env(name).task.mods[0] for name in ("shoot", "find"))
    path = tmp_path / os.fsdecode(b"caf\xe9 [1].WAD")
    path.write_bytes(shoot.data)
    before = Game(mods=path)
    path.write_bytes(find.data)
    os.utime(path, (0, 0))
    assert before.trace() != Game(mods=path).trace()
    shutil.rmtree(tmp_path)
    with pytest.raises(mesquite.Error, match="caf"):
        Game(mods=path)


READ_ONLY = np.broadcast_to(np.uint8(0), (8, 8))
MISTAKES = [
    (lambda game: Game("nowhere.wad"), mesquite.Error, "nowhere.wad"),
    (lambda game: Game("/dev/zero"), mesquite.Error, "/dev/zero"),
    (lambda game: Game("a\0b"), ValueError, "null"),
    (lambda game: Game(7), TypeError, "int"),
    (lambda game: Game("freedoom2", 99), mesquite.Error, "no map"),
    (lambda game: Game("freedoom2", skill=9), mesquite.Error, "skill 9"),
    (lambda game: Game("freedoom2", skill="hard"), TypeError, "skill"),
    (lambda game: Game("freedoom2", options={"nomonster": True}), ValueError, "nomonsters"),
    (lambda game: Game("freedoom2", mods=Mod("bad.wad", b"PWAD" + bytes(range(99)))), mesquite.Error, "bad.wad"),
    (lambda game: Mod("../out.wad", b""), ValueError, "without a folder"),
    (lambda game: game.step(3), TypeError, "Action"),
    (lambda game: game.step(Action(forward=2)), ValueError, "forward is 2"),
    (lambda game: game.step(Action(turn=float("nan"))), ValueError, "turn"),
    (lambda game: game.step(Action(weapon=1.5)), ValueError, "whole"),
    (lambda game: game.step(tics=0), ValueError, "tics is 0"),
    (lambda game: game.draw(), ValueError, "one or more"),
    (lambda game: game.draw(colour=np.empty((8, 8), np.uint8)), ValueError, r"\(height, width, 3\)"),
    (lambda game: game.draw(colour=np.empty((0, 8, 3), np.uint8)), ValueError, "8 by 0"),
    (lambda game: game.draw(depth=np.empty((8, 8))), TypeError, "float32"),
    (lambda game: game.draw(grey=np.empty((8, 16), np.uint8)[:, ::2]), ValueError, "contiguous"),
    (lambda game: game.draw(grey=READ_ONLY), ValueError, "writable"),
    (
        lambda game: game.draw(grey=np.empty((8, 8), np.uint8), depth=np.empty((9, 8), np.float32)),
        ValueError,
        "one height",
    ),
    (lambda game: game.picture("color"), ValueError, "colour"),
    (lambda game: game.picture(size=(1 << 20, 1)), ValueError, "16384"),
    (lambda game: game.restore(b"snapshot"), TypeError, "Snapshot"),
    (lambda game: game.restore(Game("freedoom1").snapshot()), mesquite.Error, "Phase 1"),
    (lambda game: Snapshot.from_bytes(game.content, game.snapshot().to_bytes()[:-9]), mesquite.Error, "cut short"),
    (lambda game: game.save_demo("/proc/run.lmp"), mesquite.Error, "/proc/run.lmp"),
]


@pytest.mark.parametrize(("mistake", "error", "words"), MISTAKES)
def test_a_mistake_is_named_and_harms_nothing(mistake, error, words):
    game = Game("freedoom2")
    before = game.trace()
    with pytest.raises(error, match=words):
        mistake(game)
    assert game.trace() == before
