from collections.abc import Mapping, Sequence
from typing import cast

import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ..batch import Actions, Observation
from .agent_games import AGENT, AgentGames, Flags, Opponent
from .env import Info


class OutcryVectorEnv(VectorEnv[Observation, Actions, NDArray[np.float64] | Flags]):
    """Many of OutcryEnv, which one request steps. The step after a game's end deals the next."""

    metadata = {"render_modes": ["ansi"], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        type: str,
        num_envs: int,
        seats: int | None = None,
        opponents: Opponent | Sequence[Opponent] = "random",
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f'Many games can be rendered only as "ansi", not {render_mode!r}.')
        self._games = AgentGames(type, seats, opponents, options, num_envs)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.fields = self._games.batch.fields
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Row `i` gets the game that a single environment deals with `seed + i`."""
        if options and "reset_mask" in options:
            raise ValueError('To reset only some games, use vectorization_mode="sync".')
        super().reset(seed=seed)
        if seed is None:
            self._games.reset([self.np_random] * self.num_envs)
        else:
            others = (seeding.np_random(seed + row)[0] for row in range(1, self.num_envs))
            self._games.reset([self.np_random, *others])
        return self._games.batch.observations, self._info()

    def step(self, actions: Actions) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        games = self._games
        actions = cast(Actions, np.asarray(actions))
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            given = f"{actions.dtype} of shape {actions.shape}"
            raise ValueError(f"Give {self.num_envs} whole numbers as actions, not {given}.")
        rewards = games.step(actions)
        truncated = np.zeros(self.num_envs, np.bool_)
        return games.batch.observations, rewards, games.is_over.copy(), truncated, self._info()

    def action_masks(self) -> Flags:
        return self._games.batch.masks.astype(np.bool_)

    def render(self) -> tuple[str, ...]:
        return tuple(self._games.batch.game(row).text(AGENT) for row in range(self.num_envs))

    def export(self, row: int) -> dict[str, object]:
        """The last of a row's games that was played to its end."""
        return self._games.export(row)

    def close_extras(self, **_: object) -> None:
        self._games.batch.close()

    def _info(self) -> Info:
        """As gymnasium gathers infos: `_NAME` says which rows have `NAME`."""
        batch, every = self._games.batch, np.ones(self.num_envs, np.bool_)
        return {
            "action_mask": self._games.masks(),
            "_action_mask": every,
            "illegal_action": self._games.is_illegal.copy(),
            "_illegal_action": every,
            "totals": batch.totals,
            "_totals": batch.done.copy(),
        }
