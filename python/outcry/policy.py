"""Plays a trained policy wherever a `choose` function plays."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

import numpy as np

from .batch import Mask, Observation
from .schema import Action, Event, Game
from .simulator import shared_process
from .turns import Choose

Policy = Callable[[Observation, Mask], int]

# What an environment gives for an action outside the mask, which ends the episode.
ILLEGAL_REWARD = -1.0


def as_bot(policy: Policy) -> Choose:
    """Turns a policy into a `choose` function: for the arena, a server, or to train against."""
    return PolicyBot(policy)


class PolicyBot:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def __deepcopy__(self, _: object) -> PolicyBot:
        # As a function does. A copy of its model would stop following the one being trained.
        return self

    def __call__(self, game: Game, events: list[Event]) -> Action:
        picks: list[int] = []
        while True:
            turn = shared_process().ask("encode", game=game, events=events, picks=picks)
            actions = cast("dict[str, Action | None]", turn["actions"])
            mask = np.zeros(cast(int, turn["actionCount"]), np.int8)
            mask[[int(number) for number in actions]] = 1
            number = self.number(np.array(turn["observation"], np.float32), mask)
            if action := actions[str(number)]:
                return action
            picks.append(number)

    def number(self, observation: Observation, mask: Mask) -> int:
        number = int(self._policy(observation, mask))
        if not is_allowed(number, mask):
            raise ValueError(f"The policy chose action {number}, which the mask rules out.")
        return number


def is_allowed(number: int, mask: Mask) -> bool:
    return 0 <= number < len(mask) and bool(mask[number])
