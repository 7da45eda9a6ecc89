import multiprocessing
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import mesquite
from mesquite import Action, Env, VectorEnv

EVERYTHING = {"observe": ["colour", "grey", "depth", "labels", "automap", "variables"], "size": (53, 40)}


def play(env, seed, steps):
    env.action_space.seed(seed)
    return [env.step(env.action_space.sample()) for _ in range(steps)]


def same(first, second):
    return data_equivalence(first, second, exact=True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scenario", mesquite.SCENARIOS)
def test_gymnasiums_checker_passes_each_scenario(scenario):
    check_env(gymnasium.make(f"mesquite/{scenario.title()}-v0").unwrapped)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("actions", ["discrete", "continuous"])
def test_gymnasiums_checker_passes_each_game(settings, actions):
    check_env(gymnasium.make("mesquite/Map-v0", actions=actions, **settings, **EVERYTHING).unwrapped)


def test_seeds_give_the_same_episodes_on_any_threads_and_after_restoring_or_pickling(settings):
    def start(threads):
        env = VectorEnv(None, 4, threads=threads, max_steps=25, status_bar=True, **settings, **EVERYTHING)
        return env, [env.reset(seed=5), *play(env, 1, 40)]

    (env, first), (threaded, second) = start(1), start(3)
    assert same(first, second)
    assert all(step[0] in env.observation_space for step in first)

    snapshots, pickled = env.snapshot(), pickle.dumps(env)
    unbroken = play(env, 2, 40)
    env.restore(snapshots)
    threaded.reset(seed=6)
    threaded.restore(pickle.loads(pickle.dumps(snapshots)))
    for other in (env, threaded, pickle.loads(pickled)):
        assert same(play(other, 2, 40), unbroken)


def test_a_vector_plays_as_gymnasiums_own_does():
    ours = gymnasium.make_vec("mesquite/Shoot-v0", 3, max_steps=20)
    theirs = gymnasium.make_vec("mesquite/Shoot-v0", 3, "sync", max_steps=20)
    assert isinstance(ours, VectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert same(ours.reset(seed=9), theirs.reset(seed=9))
    steps = play(ours, 1, 100)
    assert same(steps, play(theirs, 1, 100))
    assert any(step[2].any() for step in steps)
    assert any(step[3].any() for step in steps)
    mask = np.array([False, True, False])
    assert same(ours.reset(options={"reset_mask": mask})[0], theirs.reset(options={"reset_mask": mask})[0])


def test_gymnasiums_wrappers_take_a_vector():
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(VectorEnv("shoot", 2, max_steps=3))
    env.reset(seed=0)
    assert play(env, 0, 3)[-1][4]["episode"]["l"].tolist() == [3, 3]


@pytest.mark.parametrize("scenario", mesquite.SCENARIOS)
def test_other_seeds_give_other_episodes(scenario):
    observations, _ = VectorEnv(scenario, 16).reset(seed=0)
    assert len(np.unique(observations, axis=0)) >= 12


def test_an_episode_saves_as_a_demo_that_ends_where_it_did(settings, tmp_path):
    env = Env(
        actions=["forward", "right", "turn", "look", "fire", "use", "jump", "run"], random_facing=True, **settings
    )
    env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(300):
        *_, terminated, _, info = env.step(env.action_space.sample())
        if terminated:
            break
    env.save_demo(tmp_path / "run.lmp")
    (verdict,) = mesquite.verify_demos(tmp_path / "run.lmp", settings["game"])
    assert (*verdict.origin, verdict.health) == (info["x"], info["y"], info["z"], info["health"])


@pytest.mark.parametrize(
    ("scenario", "label", "left", "right", "least"),
    [("shoot", "demon", 0, 1, 0.4), ("defend", "demon", 0, 1, 8), ("gather", "medikit", 3, 4, 2)],
)
def test_skill_pays_in_a_scenario(scenario, label, left, right, least):
    env = Env(scenario, observe=["labels", "depth"])

    def head_for_the_nearest(observation):
        is_it = observation["labels"] == env.content.label_names.index(label)
        if not is_it.any():
            return 0
        _, columns = np.nonzero(is_it & (observation["depth"] == observation["depth"][is_it].min()))
        return left if columns.max() < 73 else right if columns.min() > 87 else 2

    def earnings(policy, seed):
        observation, _ = env.reset(seed=seed)
        total, is_over = 0, False
        while not is_over:
            observation, reward, terminated, truncated, _ = env.step(policy(observation))
            total, is_over = total + reward, terminated or truncated
        return total

    env.action_space.seed(0)
    skilled = np.mean([earnings(head_for_the_nearest, seed) for seed in range(6)])
    assert skilled >= least > np.mean([earnings(lambda _: env.action_space.sample(), seed) for seed in range(6)])


def test_the_maze_can_be_left_from_every_room_and_its_demo_needs_nothing_named(tmp_path):
    env = VectorEnv("find", 32, observe="variables", max_steps=None, frame_skip=16)
    env.reset(seed=0)
    env.action_space.seed(0)
    unfinished = set(range(32))
    for _ in range(20_000):
        _, rewards, terminated, _, _ = env.step(env.action_space.sample())
        for number in unfinished & set(np.flatnonzero(terminated)):
            assert rewards[number] > 0.99
            env.save_demo(number, tmp_path / f"{number}.lmp")
            unfinished.remove(number)
        if not unfinished:
            break
    with pytest.warns(mesquite.DataWarning, match="loading"):
        assert [verdict.finishes_a_level for verdict in mesquite.verify_demos(tmp_path)] == [True] * 32


def test_without_copying_it_reuses_its_arrays():
    env = VectorEnv("shoot", 2, copy=False)
    assert np.shares_memory(env.reset()[0], env.step([0, 1])[0])


def go_on(env, results):
    results.put(env.step([0] * 4)[4]["tics"].tolist())
    del env


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_goes_on_with_threads_of_its_own():
    env = VectorEnv("shoot", 4, threads=2)
    env.reset(seed=0)
    context = multiprocessing.get_context("fork")
    results = context.Queue()
    child = context.Process(target=go_on, args=(env, results))
    child.start()
    assert results.get(timeout=60) == env.step([0] * 4)[4]["tics"].tolist()
    child.join()


def test_a_game_that_fails_is_truncated_with_a_warning():
    patch = b"Patch File for DeHackEd v3.0\nFrame 13\nDuration = 0\nNext frame = 13\n"
    env = Env(game="freedoom2", mods=mesquite.Mod("loop.deh", patch), actions=[Action(fire=True)], frame_skip=50)
    for _ in range(2):
        env.reset(seed=0)
        with pytest.warns(mesquite.DataWarning, match="cut short"):
            assert env.step(0)[2:4] == (False, True)


def started(env):
    env.reset()
    return env


MISTAKES = [
    (lambda: Env("shot"), ValueError, "shoot"),
    (lambda: Env("shoot", frameskip=2), TypeError, "frame_skip"),
    (lambda: Env("shoot", frame_skip=0), ValueError, "frame_skip"),
    (lambda: Env("shoot", size=84), TypeError, "width, height"),
    (lambda: Env("shoot", observe="rgb"), ValueError, "colour"),
    (lambda: Env("shoot", observe=[]), ValueError, "observe"),
    (lambda: Env("shoot", variables=["luck"]), ValueError, "health"),
    (lambda: Env("shoot", rewards={"luck": 1}), ValueError, "health"),
    (lambda: Env("shoot", rewards={"kills": float("inf")}), ValueError, "finite"),
    (lambda: Env("shoot", actions=["fly"]), ValueError, "forward"),
    (lambda: Env("shoot", actions=[]), ValueError, "discrete"),
    (lambda: Env("shoot", render_mode="human"), ValueError, "rgb_array"),
    (lambda: Env("shoot").step(0), ResetNeeded, "reset"),
    (lambda: started(Env("shoot")).step(3), ValueError, "no action 3"),
    (lambda: started(Env("shoot")).step(-1), ValueError, "no action -1"),
    (lambda: started(Env("shoot")).step(0.5), TypeError, "whole"),
    (lambda: started(Env("shoot")).step(None), TypeError, "whole"),
    (lambda: started(Env("shoot", actions="continuous")).step([0] * 4), ValueError, r"\(5,\)"),
    (lambda: started(Env("shoot", actions="continuous")).step([np.nan] * 5), ValueError, "finite"),
    (lambda: Env("shoot").restore(Env("find").snapshot()), mesquite.Error, "find"),
    (lambda: VectorEnv("shoot", 0), ValueError, "num_envs"),
    (lambda: VectorEnv("shoot", 2).step([0, 0]), ResetNeeded, "reset"),
    (lambda: VectorEnv("shoot", 2).reset(seed=[1]), ValueError, "1 seeds"),
    (lambda: VectorEnv("shoot", 2).reset(seed=-1), ValueError, "seed"),
    (lambda: started(VectorEnv("shoot", 2)).step([0]), ValueError, r"\(2,\)"),
    (lambda: VectorEnv("shoot", 2).restore([None, None]), TypeError, "Snapshot"),
    (lambda: VectorEnv("shoot", 2).save_demo(2, "run.lmp"), ValueError, "index"),
]


@pytest.mark.parametrize(("mistake", "error", "words"), MISTAKES)
def test_a_mistake_is_named(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()
