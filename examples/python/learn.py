"""Learns a scenario from its pixels with NumPy alone, by proximal policy optimisation of a small network.

python learn.py [--scenario shoot] [--steps 300000] [--demo best.lmp] > curve.tsv
"""

from __future__ import annotations

import argparse
import os
import time
from typing import TypeAlias

# The games have the threads. Those of the matrix library would only spin beside them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import mesquite
from mesquite.rollouts import Collector, Rollout

Floats: TypeAlias = NDArray[np.floating]

SIZE, HIDDEN, GAMES, ROLLOUT_STEPS = (40, 30), 64, 64, 32
DISCOUNT, TRACE_DECAY, CLIP, ENTROPY_BONUS, LEARNING_RATE = 0.98, 0.9, 0.2, 0.01, 1e-3


class Network:
    """One hidden layer. Its outputs are a logit for each action, and then the value."""

    def __init__(self, samples: NDArray[np.uint8], actions: int, chance: np.random.Generator) -> None:
        pixels = samples.reshape(len(samples), -1).astype(np.float32)
        self.mean = pixels.mean(axis=0)
        shapes = [(pixels.shape[1], HIDDEN), (HIDDEN,), (HIDDEN, actions + 1), (actions + 1,)]
        scales = [pixels.shape[1] ** -0.5, 0, 0.01, 0]
        self.weights = [
            chance.normal(0, scale, shape).astype(np.float32) for shape, scale in zip(shapes, scales, strict=True)
        ]
        self.momenta = [np.zeros_like(weight) for weight in self.weights]
        self.squares = [np.zeros_like(weight) for weight in self.weights]
        self.updates = 0

    def inputs(self, pictures: NDArray[np.uint8]) -> Floats:
        scaled: Floats = (pictures.reshape(-1, len(self.mean)) - self.mean) / 32
        return scaled

    def forward(self, inputs: Floats) -> tuple[Floats, Floats, Floats]:
        hidden = np.maximum(inputs @ self.weights[0] + self.weights[1], 0)
        outputs = hidden @ self.weights[2] + self.weights[3]
        odds = np.exp(outputs[:, :-1] - outputs[:, :-1].max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]

    def act(self, pictures: NDArray[np.uint8], chance: np.random.Generator) -> NDArray[np.int64]:
        _, policy, _ = self.forward(self.inputs(pictures))
        actions: NDArray[np.int64] = (np.log(policy + 1e-9) + chance.gumbel(size=policy.shape)).argmax(axis=1)
        return actions

    def climb(self, inputs: Floats, hidden: Floats, slopes: Floats) -> None:
        """One step of Adam, given how the objective changes with each output."""
        inner = slopes @ self.weights[2].T * (hidden > 0)
        gradients = [inputs.T @ inner, inner.sum(axis=0), hidden.T @ slopes, slopes.sum(axis=0)]
        self.updates += 1
        rate = LEARNING_RATE * (1 - 0.999**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        for weight, gradient, momentum, square in zip(self.weights, gradients, self.momenta, self.squares, strict=True):
            momentum += 0.1 * (gradient - momentum)
            square += 0.001 * (gradient * gradient - square)
            weight += rate * momentum / (np.sqrt(square) + 1e-6)


def advantages_of(rollout: Rollout, values: Floats) -> Floats:
    advantages = np.zeros(values.shape, np.float32)
    for step in reversed(range(len(rollout.rewards))):
        surprise = rollout.rewards[step] + DISCOUNT * values[step + 1] * ~rollout.terminated[step] - values[step]
        goes_on = ~(rollout.terminated[step] | rollout.truncated[step])
        advantages[step] = surprise + DISCOUNT * TRACE_DECAY * advantages[step + 1] * goes_on
    return advantages[:-1].ravel()


def improve(network: Network, rollout: Rollout, is_played: NDArray[np.bool_], chance: np.random.Generator) -> None:
    inputs = network.inputs(rollout.observations)
    _, old_policy, values = network.forward(inputs)
    advantages = advantages_of(rollout, values.reshape(-1, GAMES))
    targets = advantages + values[:-GAMES]
    played = np.flatnonzero(is_played)
    advantages = (advantages - advantages[played].mean()) / (advantages[played].std() + 1e-6)
    taken = np.eye(old_policy.shape[1], dtype=np.float32)[rollout.actions.ravel()]

    for rows in np.array_split(np.concatenate([chance.permutation(played) for _ in range(3)]), 12):
        hidden, policy, value = network.forward(inputs[rows])
        ratio = (policy * taken[rows]).sum(axis=1) / (old_policy[rows] * taken[rows]).sum(axis=1)
        pull = advantages[rows] * ratio * (np.sign(advantages[rows]) * (ratio - 1) < CLIP)
        logs = np.log(policy + 1e-9)
        variety = policy * ((policy * logs).sum(axis=1, keepdims=True) - logs)
        slopes = np.column_stack(
            [pull[:, None] * (taken[rows] - policy) + ENTROPY_BONUS * variety, targets[rows] - value]
        )
        network.climb(inputs[rows], hidden, slopes / len(rows))


def train(scenario: str, steps: int, seed: int) -> Network:
    chance = np.random.default_rng(seed)
    collector = Collector(scenario, GAMES, seed=seed, observe="grey", size=SIZE)
    network = Network(collector.env.observe()[0], len(collector.env.task.actions), chance)
    earned, has_ended, start = np.zeros(GAMES), np.zeros(GAMES, bool), time.monotonic()
    returns: list[float] = []
    print("steps\tseconds\treturn")
    while (done := collector.rollouts * GAMES * ROLLOUT_STEPS) < steps:
        rollout = collector.collect(network.act, ROLLOUT_STEPS)
        endings = rollout.terminated | rollout.truncated
        # The step after an ending only resets that game.
        improve(network, rollout, ~np.vstack([has_ended, endings[:-1]]), chance)
        for rewards, has_ended in zip(rollout.rewards, endings, strict=True):
            earned += rewards
            returns += earned[has_ended].tolist()
            earned[has_ended] = 0
        if len(returns) >= GAMES:
            print(f"{done}\t{time.monotonic() - start:.1f}\t{np.mean(returns):.3f}", flush=True)
            returns = []
    return network


def save_episode(network: Network, scenario: str, path: str) -> None:
    env = mesquite.Env(scenario, observe="grey", size=SIZE)
    picture, _ = env.reset()
    terminated = truncated = False
    while not (terminated or truncated):
        picture, _, terminated, truncated, _ = env.step(network.act(picture, env.np_random)[0])
    env.save_demo(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scenario", choices=mesquite.SCENARIOS, default="shoot")
    parser.add_argument("--steps", type=int, default=300_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--demo", help="where to save an episode of what it has learnt")
    arguments = parser.parse_args()
    learnt = train(arguments.scenario, arguments.steps, arguments.seed)
    if arguments.demo:
        save_episode(learnt, arguments.scenario, arguments.demo)
