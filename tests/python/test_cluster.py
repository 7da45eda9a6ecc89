import dataclasses
import ipaddress
import os
import signal
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import mesquite
from mesquite.demos import Share
from mesquite.rollouts import Collector

pytest.importorskip("ray")
from mesquite.cluster import Cluster

SETTINGS = {"observe": ["grey", "variables"], "size": (32, 24), "max_steps": 15}


@pytest.fixture(scope="module")
def cluster():
    with Cluster(cpus=2) as started:
        yield started


def glancing_policy(fuse=None):
    """It depends on the picture and on chance. A worker that finds the fuse takes it, and dies in mid-rollout."""
    calls = []

    def act(observations, chance):
        calls.append(None)
        if fuse and len(calls) == 7:
            try:
                fuse.unlink()
                os.kill(os.getpid(), signal.SIGKILL)
            except FileNotFoundError:
                pass
        return (observations["grey"].sum(axis=(1, 2), dtype=int) + chance.integers(2, size=3)) % 3

    return act


def test_rollouts_are_those_of_one_process_even_when_a_worker_is_killed(cluster, tmp_path):
    fuse = tmp_path / "fuse"
    alone = [Collector("defend", 3, seed=seed, **SETTINGS) for seed in (10, 13)]
    with cluster.collectors("defend", 3, seed=10, **SETTINGS) as collectors:
        for turn in range(4):
            if turn in (0, 2):
                fuse.touch()
            rollouts = collectors.collect(glancing_policy(fuse), 20)
            assert not fuse.exists()
            for rollout, collector in zip(rollouts, alone, strict=True):
                expected = collector.collect(glancing_policy(), 20)
                assert data_equivalence(dataclasses.asdict(rollout), dataclasses.asdict(expected), exact=True)
                assert rollout.observations["grey"].shape == (21, 3, 24, 32)
                assert rollout.truncated.any()


def test_a_policys_mistake_reaches_the_caller_and_loses_nothing(cluster):
    with cluster.collectors("defend", 3, workers=1, **SETTINGS) as collectors:
        with pytest.raises(ValueError, match="no action 3"):
            collectors.collect(lambda _, chance: chance.integers(4, size=3), 50)
        expected = Collector("defend", 3, **SETTINGS).collect(glancing_policy(), 5)
        assert np.array_equal(collectors.collect(glancing_policy(), 5)[0].actions, expected.actions)
    with pytest.raises(ValueError, match="for ever"):
        cluster.collectors("defend", workers=3)


def test_demos_get_the_verdicts_of_one_process_even_when_a_worker_is_killed(cluster, tmp_path, monkeypatch):
    env = mesquite.VectorEnv(None, 40, game="freedoom2", map=[1, 2, 3], observe="variables")
    env.reset(seed=0)
    for _ in range(50):
        env.step(env.action_space.sample())
    for number in range(40):
        env.save_demo(number, tmp_path / f"demos/{number:02}.lmp")
    (tmp_path / "demos/17.lmp").write_bytes(b"\x6d\x02\x01\x63" + bytes(5) + b"\x01" + bytes(7) + b"\x80")
    expected = mesquite.verify_demos(tmp_path / "demos", "freedoom2")
    assert [number for number, verdict in enumerate(expected) if verdict.error] == [17]
    assert len({verdict.origin for verdict in expected}) > 30

    fuse = tmp_path / "fuse"
    fuse.touch()

    def judge_or_die(share):
        if fuse.exists() and any(name.endswith(b"20.lmp") for name, _ in share.demos):
            fuse.unlink()
            os.kill(os.getpid(), signal.SIGKILL)
        return Share.judge(share)

    monkeypatch.setattr("mesquite.cluster._judge", judge_or_die)
    assert cluster.verify_demos(tmp_path / "demos", "freedoom2") == expected
    assert not fuse.exists()


def descendants(pid):
    children = [
        int(child) for task in Path(f"/proc/{pid}/task").glob("*/children") for child in task.read_text().split()
    ]
    return children + [later for child in children for later in descendants(child)]


def test_a_local_instance_listens_on_loopback_alone_and_has_no_api_server(cluster):
    processes = [Path(f"/proc/{pid}") for pid in [os.getpid(), *descendants(os.getpid())]]
    assert not any(b"dashboard/dashboard.py" in (process / "cmdline").read_bytes() for process in processes)

    sockets = {str(link.resolve().name) for process in processes for link in process.glob("fd/*")}
    rows = [line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()[1:]]
    listening = [row[1].split(":")[0] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets]
    assert listening
    for words in listening:
        address = ipaddress.ip_address(np.frombuffer(bytes.fromhex(words), ">u4").astype("<u4").tobytes())
        assert (getattr(address, "ipv4_mapped", None) or address).is_loopback
