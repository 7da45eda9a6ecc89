"""Rollouts and demo verification on Ray. The results are those of one process, whichever workers die."""

from __future__ import annotations

import os
import pickle
from collections.abc import Iterable
from types import TracebackType
from typing import Any, Self
from unittest.mock import patch

from mesquite._batch import task_of
from mesquite._checks import StrPath, whole
from mesquite.demos import Share, Verdict, gather, share_out
from mesquite.rollouts import Collector, Policy, Rollout
from mesquite.task import Task

try:
    import ray
except ImportError as error:
    raise ImportError("mesquite.cluster needs Ray: pip install ray, or ray-core from conda-forge.") from error

RETRIES = 5


def _start_on_loopback(cpus: int | None) -> None:
    from ray._private import node, ray_constants

    # Left to itself, Ray listens on every interface. And even with its dashboard and usage reports turned off, its API
    # server, which nothing here needs, asks the clouds' metadata addresses where it is running.
    quiet = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
    quiet["RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO"] = "0"  # Or it warns of graphics cards, which are not used.
    with (
        patch.dict(os.environ, quiet),
        patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        patch.object(node.Node, "start_api_server"),
    ):
        ray.init("local", num_cpus=cpus, num_gpus=0, include_dashboard=False, logging_level="ERROR")


class _Worker:
    def __init__(self, task: Task, num_envs: int, seed: int, threads: int) -> None:
        self._arguments = task, num_envs, seed, threads
        self._collector: Collector | None = None

    def collect(self, policy: Policy, steps: int, rollouts: int, checkpoint: bytes | None) -> tuple[Rollout, bytes]:
        # It is put back only after a success, so that a failure half-way leaves nothing behind.
        collector, self._collector = self._collector, None
        if collector is None or collector.rollouts != rollouts:
            task, num_envs, seed, threads = self._arguments
            collector = Collector(task, num_envs, seed=seed, threads=threads)
            if checkpoint is not None:
                collector.resume(pickle.loads(checkpoint))
        rollout = collector.collect(policy, steps)
        self._collector = collector
        return rollout, pickle.dumps(collector.checkpoint())


class Collectors:
    """Actors that each own a vector environment. Worker N plays as a Collector with `seed + N * num_envs` does."""

    def __init__(self, task: Task, workers: int, num_envs: int, seed: int, threads: int) -> None:
        actor: Any = ray.remote(_Worker)
        actor = actor.options(num_cpus=threads, max_restarts=-1, max_task_retries=RETRIES)
        self._actors = [actor.remote(task, num_envs, seed + number * num_envs, threads) for number in range(workers)]
        # They are kept here, since whatever a worker holds may die with its machine.
        self._checkpoints: list[bytes | None] = [None] * workers
        self._rollouts = 0

    def collect(self, policy: Policy, steps: int) -> list[Rollout]:
        """A rollout from each worker. The policy is sent to them as it is now."""
        sent = ray.put(policy)
        pairs = zip(self._actors, self._checkpoints, strict=True)
        results = ray.get([actor.collect.remote(sent, steps, self._rollouts, last) for actor, last in pairs])
        self._checkpoints = [checkpoint for _, checkpoint in results]
        self._rollouts += 1
        return [rollout for rollout, _ in results]

    def close(self) -> None:
        """Frees their processors."""
        for actor in self._actors:
            ray.kill(actor)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self.close()


class Cluster:
    """The Ray cluster at `address`, or the one that this process has joined, or else a new one on loopback.

    Every machine needs this package and the game's files.
    """

    def __init__(self, address: str | None = None, *, cpus: int | None = None) -> None:
        self._is_own = not ray.is_initialized()
        if address is not None:
            ray.init(address)
        elif self._is_own:
            _start_on_loopback(cpus)

    @property
    def cpus(self) -> int:
        return int(ray.cluster_resources().get("CPU", 0))

    def collectors(
        self,
        scenario: str | Task | None = None,
        num_envs: int = 1,
        *,
        workers: int | None = None,
        seed: int = 0,
        threads: int = 1,
        **settings: Any,
    ) -> Collectors:
        """Each worker has `num_envs` games and `threads` processors. Unless told, there are as many as fit."""
        room = self.cpus // whole("threads", threads, 1, 256)
        if (workers := whole("workers", max(room, 1) if workers is None else workers, 1)) > room:
            raise ValueError(f"{workers} workers of {threads} threads would wait for ever on {self.cpus} processors.")
        return Collectors(task_of(scenario, settings), workers, whole("num_envs", num_envs, 1), seed, threads)

    def verify_demos(
        self, paths: StrPath | Iterable[StrPath], game: StrPath | None = None, mods: Iterable[StrPath] = ()
    ) -> list[Verdict]:
        """As mesquite.verify_demos. The demos are read here, and sent to the workers."""
        judge: Any = ray.remote(_judge)
        shares = share_out(paths, game, mods, max(self.cpus, 1))
        return gather(ray.get([judge.options(max_retries=RETRIES).remote(share) for share in shares]))

    def close(self) -> None:
        if self._is_own:
            self._is_own = False
            ray.shutdown()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self.close()


def _judge(share: Share) -> tuple[list[Verdict], list[str]]:
    return share.judge()
