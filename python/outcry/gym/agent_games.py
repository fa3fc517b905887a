"""What the single and the vector environment share."""

from collections.abc import Mapping, Sequence
from typing import cast, get_args

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete, Space
from numpy.typing import NDArray

from ..batch import Actions, Batch, Choice, Mask
from ..errors import OutcryError
from ..policy import ILLEGAL_REWARD, PolicyBot
from ..turns import Choose, Level

Opponent = Level | Choose
Flags = NDArray[np.bool_]

AGENT = 0


class AgentGames:
    """Games in which the agent has seat 0. Between calls, each waits on the agent or is over."""

    def __init__(
        self,
        type: str,
        seats: int | None,
        opponents: Opponent | Sequence[Opponent],
        options: Mapping[str, object] | None,
        size: int,
    ) -> None:
        if isinstance(opponents, str) or not isinstance(opponents, Sequence):
            seat_count = Batch(type, seats, options=options).rewards.shape[1]
            opponents = [opponents] * (seat_count - 1)
        if seats not in (None, len(opponents) + 1):
            raise ValueError(f"{seats} seats do not fit you and {len(opponents)} opponents.")
        for opponent in opponents:
            if not callable(opponent) and opponent not in get_args(Level):
                raise ValueError(
                    f"An opponent is a function, or one of {', '.join(get_args(Level))}; "
                    f"not {opponent!r}. To play every seat, use outcry.Batch."
                )
        self._functions = {seat: one for seat, one in enumerate(opponents, 1) if callable(one)}
        levels = [None if callable(one) else one for one in opponents]
        bots = cast("list[Level | None]", [None, *levels])
        self.batch = Batch(type, len(bots), size, options, bots=bots, autoreset=False)
        self.is_over: Flags = np.zeros(size, np.bool_)
        self.is_illegal = self.is_over
        self._is_ready = False

        self.observation_space = Box(0, 1, self.batch.observations.shape[1:])
        self.action_space: Space[np.int64] = Discrete(self.batch.masks.shape[1])

    def reset(self, generators: Sequence[np.random.Generator]) -> None:
        self._is_ready = False
        self.batch.reset_each([int(generator.integers(2**53)) for generator in generators])
        self.is_over = self.is_illegal = np.zeros(self.batch.size, np.bool_)
        self._play_functions()

    def step(self, actions: Actions) -> NDArray[np.float64]:
        """Returns the rewards. A game that was over ignores its action, and the next is dealt."""
        if not self._is_ready:
            raise gymnasium.error.ResetNeeded("No game is under way: call reset.")
        batch, was_over = self.batch, self.is_over
        is_allowed = ((np.arange(batch.masks.shape[1]) == actions[:, None]) & batch.masks).any(1)
        self.is_illegal = ~(is_allowed | was_over | batch.done)
        choices: list[Choice] = actions.tolist()
        for row in (was_over | batch.done | self.is_illegal).nonzero()[0].tolist():
            choices[row] = "deal" if was_over[row] else None

        self._is_ready = False
        batch.step(choices)
        self._play_functions()
        self.is_over = (batch.done & ~was_over) | self.is_illegal
        return np.where(self.is_illegal, ILLEGAL_REWARD, batch.rewards[:, AGENT]) * self.is_over

    def masks(self) -> Mask:
        """A copy, so that a caller who changes it does not change what `step` allows."""
        return self.batch.masks.copy()

    def export(self, row: int) -> dict[str, object]:
        if self.is_illegal[row]:
            raise OutcryError("This game was cut short by an illegal action, so it has no export.")
        return self.batch.ended(row).export()

    def _play_functions(self) -> None:
        # If one raises, the games wait on its seat, where the agent must not move.
        while self._functions and (rows := self.batch.seats.nonzero()[0].tolist()):
            choices: list[Choice] = [None] * self.batch.size
            for row in rows:
                choices[row] = self._choice(row)
            self.batch.step(choices)
        self._is_ready = True

    def _choice(self, row: int) -> Choice:
        batch = self.batch
        choose = self._functions[int(batch.seats[row])]
        if isinstance(choose, PolicyBot):
            return choose.number(batch.observations[row], batch.masks[row])
        action = choose(*batch.game(row).view())
        # None would wait for ever, and a number or "deal" would be taken for something else.
        if not isinstance(action, Mapping):
            raise TypeError(f"An opponent returned {action!r}, which is not an action.")
        return action
