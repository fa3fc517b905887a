"""Steps a CPU second, with observations and masks. Needs gymnasium, open-spiel and psutil."""

import functools
import importlib
import os
import random
import statistics
import time
from collections.abc import Callable

import gymnasium
import numpy as np
import psutil

import outcry.gym
from outcry.batch import Actions, Mask

# Does some steps, and says how many.
Work = Callable[[], int]

SIZES = (1, 16, 256, 4096)
GAMES = (("for-sale", "outcry/ForSale-v0", 4), ("high-bid", "outcry/HighBid-v0", 2))
ROUNDS = 5
SECONDS = 1

rng = np.random.default_rng(0)


def at_random(masks: Mask) -> Actions:
    return np.asarray((rng.random(masks.shape, np.float32) + masks).argmax(1))


def batch_steps(type: str, seats: int, size: int) -> Work:
    batch = outcry.Batch(type, seats, size, seed=0)

    def work() -> int:
        batch.step(at_random(batch.masks))
        return size

    return work


def vector_steps(name: str, seats: int, size: int) -> Work:
    """Only the agent's steps count, and not `random`'s, or those that deal."""
    envs = gymnasium.make_vec(name, size, seats=seats)
    _, info = envs.reset(seed=0)

    def work() -> int:
        nonlocal info
        _, _, ended, _, info = envs.step(at_random(info["action_mask"]))
        return size - int(ended.sum())

    return work


def goofspiel_steps(in_place: bool) -> Work:
    """Each of four players' choices is a step. `in_place` fills one array, and makes no list."""
    game = importlib.import_module("pyspiel").load_game("goofspiel(players=4)")
    observation = importlib.import_module("open_spiel.python.observation").make_observation(game)

    def work() -> int:
        state, steps = game.new_initial_state(), 0
        observe = (
            functools.partial(observation.set_from, state) if in_place else state.observation_tensor
        )
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choice(state.legal_actions()))
                continue
            for player in range(4):
                observe(player)
                state.legal_actions_mask(player)
            state.apply_actions([random.choice(state.legal_actions(player)) for player in range(4)])
            steps += 4
        return steps

    return work


def cpu_seconds() -> float:
    """Of this process and the simulator."""
    children = psutil.Process().children()
    return time.process_time() + sum(sum(child.cpu_times()[:2]) for child in children)


def rate_of(work: Work) -> float:
    steps, before, ends = 0, cpu_seconds(), time.monotonic() + SECONDS
    while time.monotonic() < ends:
        steps += work()
    return steps / (cpu_seconds() - before)


def compare(works: dict[str, Work]) -> None:
    """They take turns, so that a busy moment does not favour one. The first turn warms up."""
    rounds = [[rate_of(work) for work in works.values()] for _ in range(1 + ROUNDS)][1:]
    for name, rates in zip(works, zip(*rounds, strict=True), strict=True):
        print(f"{name:<45}{statistics.median(rates):>10,.0f}", flush=True)


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    peers = {
        "goofspiel, observation_tensor": goofspiel_steps(in_place=False),
        "goofspiel, make_observation": goofspiel_steps(in_place=True),
    }
    for type, name, seats in GAMES:
        for size in SIZES:
            compare(
                {
                    f"{type}, Batch of {size}": batch_steps(type, seats, size),
                    f"{type}, make_vec of {size}": vector_steps(name, seats, size),
                    **(peers if (type, size) == ("for-sale", 256) else {}),
                }
            )
