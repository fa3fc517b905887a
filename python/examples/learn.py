"""Learns to beat `random` at For Sale, with a linear policy and REINFORCE. Needs gymnasium."""

import gymnasium
import numpy as np

from outcry.gym import Mask, Observation

EPISODES = 500
LEARNING_RATE = 0.3

env = gymnasium.make("outcry/ForSale-v0", opponents="random")
rng = np.random.default_rng(0)
observation, info = env.reset(seed=0)
weights = np.zeros((len(info["action_mask"]), len(observation)))


def odds(observation: Observation, mask: Mask) -> Observation:
    scores = np.where(mask, weights @ observation, -np.inf)
    shares = np.exp(scores - scores.max())
    return np.asarray(shares / shares.sum())


def play(baseline: float | None = None) -> float:
    """Plays a game and returns its reward. Given the usual reward, it also learns from it."""
    observation, info = env.reset()
    gradient = np.zeros_like(weights)
    while True:
        chances = odds(observation, info["action_mask"])
        action = rng.choice(len(chances), p=chances)
        gradient += np.outer(np.eye(len(chances))[action] - chances, observation)
        observation, reward, is_over, _, info = env.step(action)
        if is_over:
            break
    if baseline is not None:
        weights[:] += LEARNING_RATE * (float(reward) - baseline) * gradient
    return float(reward)


def report(when: str, games: int = 200) -> None:
    print(f"{when} training, it wins {sum(play() for _ in range(games)) / games:.0%} of {games}.")


report("Before")
baseline = 0.0
for _ in range(EPISODES):
    baseline += 0.05 * (play(baseline) - baseline)
report("After")
env.close()
