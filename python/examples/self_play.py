"""Trains MaskablePPO at For Sale against itself, for trained_bot.py. Needs sb3-contrib."""

import time
from typing import NoReturn

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvStepReturn

from outcry import Batch
from outcry.batch import Observation

MODEL_FILE = "for-sale-ppo.zip"
MINUTES = 8
SEATS = 3
GAMES_AT_ONCE = 512
# A lead of this many dollars over the rivals' mean is a reward of 1. It teaches faster than a win.
LEAD = 20_000

# A part's usual value, and its weight. Unweighted, the many cards drown out the few numbers that
# matter most, and the policy stalls below `steady`.
WEIGHTS = {
    "selling": (0.5, 2),
    "round": (0.5, 3),
    "table": (0.45, 8),
    "bids": (0, 8),
    "cash": (0.3, 6),
    "checks": (0.1, 10),
    "properties_seen": (0.5, 0.3),
    "checks_seen": (0.2, 0.3),
}
FIELDS = Batch("for-sale", SEATS).fields


def weighted(observations: Observation) -> Observation:
    inputs = observations.copy()
    for name, (usual, weight) in WEIGHTS.items():
        inputs[..., FIELDS[name]] = (inputs[..., FIELDS[name]] - usual) * weight
    return inputs


class SelfPlay(VecEnv):
    """The learner has seat 0 of each game, and `model` plays the other seats too."""

    model: MaskablePPO

    def __init__(self) -> None:
        self.batch = Batch("for-sale", SEATS, GAMES_AT_ONCE, seed=0)
        observations = spaces.Box(-10, 10, self.batch.observations.shape[1:])
        super().__init__(GAMES_AT_ONCE, observations, spaces.Discrete(self.batch.masks.shape[1]))

    def reset(self) -> Observation:
        self.batch.reset()
        self.play_rivals()
        return weighted(self.batch.observations)

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.batch.step(actions)

    def step_wait(self) -> VecEnvStepReturn:
        done, totals = self.play_rivals()
        rewards = (totals[:, 0] - totals[:, 1:].mean(1)) / LEAD
        return weighted(self.batch.observations), rewards, done, [{}] * GAMES_AT_ONCE

    def play_rivals(self) -> tuple[NDArray[np.bool_], NDArray[np.int32]]:
        """Until every game waits on the learner. Returns which ended, and their totals."""
        batch = self.batch
        done, totals = batch.done, batch.totals
        while (rows := batch.seats != 0).any():
            actions = np.full(GAMES_AT_ONCE, None)
            seen, masks = weighted(batch.observations[rows]), batch.masks[rows]
            actions[rows] = self.model.predict(seen, action_masks=masks)[0]
            batch.step(actions.tolist())
            done, totals = done | batch.done, totals + batch.totals
        return done, totals

    def env_method(self, *_: object, **__: object) -> list[object]:
        """MaskablePPO calls only `action_masks`."""
        return list(self.batch.masks)

    def get_attr(self, *_: object, **__: object) -> list[object]:
        return [None] * GAMES_AT_ONCE

    def set_attr(self, *_: object, **__: object) -> NoReturn:
        raise NotImplementedError

    def env_is_wrapped(self, *_: object, **__: object) -> list[bool]:
        return [False] * GAMES_AT_ONCE

    def close(self) -> None:
        self.batch.close()


def share_against_steady(model: MaskablePPO, games: int = 2000) -> float:
    batch = Batch("for-sale", SEATS, games, bots=[None, "steady", "steady"], autoreset=False)
    while not batch.done.all():
        seen = weighted(batch.observations)
        actions, _ = model.predict(seen, action_masks=batch.masks, deterministic=True)
        batch.step([None if batch.done[row] else actions[row] for row in range(games)])
    return float(batch.rewards[:, 0].mean())


def train() -> None:
    started = time.monotonic()

    def time_left() -> float:
        return 1 - (time.monotonic() - started) / (MINUTES * 60)

    torch.distributions.Distribution.set_default_validate_args(False)
    env = SelfPlay()
    env.model = model = MaskablePPO(
        "MlpPolicy",
        env,
        learning_rate=lambda _: 1e-3 * max(time_left(), 0.05),
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        gamma=1,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=0,
    )
    while time_left() > 0:
        model.learn(500_000, reset_num_timesteps=False)
        model.save(MODEL_FILE)
        share = share_against_steady(model)
        print(f"After {model.num_timesteps:,} steps, it wins {share:.1%} against two `steady`s.")


if __name__ == "__main__":
    train()
