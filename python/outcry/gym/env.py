from collections.abc import Mapping, Sequence

import gymnasium
import numpy as np

from ..batch import Observation
from ..render import RENDER_MODES, Renderer
from .agent_games import AGENT, AgentGames, Flags, Opponent

Info = dict[str, object]


class OutcryEnv(gymnasium.Env[Observation, np.int64]):
    """One seat of a game. The reward comes at the end: 1 for a win, or a share of it.

    `opponents` is a built-in bot or a `choose` function, or a list with one for each other seat.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        type: str,
        seats: int | None = None,
        opponents: Opponent | Sequence[Opponent] = "random",
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._games = AgentGames(type, seats, opponents, options, size=1)
        self._renderer = Renderer()
        self.render_mode = render_mode
        self.fields = self._games.batch.fields
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._games.reset([self.np_random])
        self._renderer = Renderer()
        return self._show()

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, Info]:
        games = self._games
        if games.is_over[0]:
            raise gymnasium.error.ResetNeeded("The game is over: call reset.")
        rewards = games.step(np.array([int(action)]))
        observation, info = self._show()
        return observation, float(rewards[0]), bool(games.is_over[0]), False, info

    def action_masks(self) -> Flags:
        """Under the name by which MaskablePPO asks for it."""
        return self._games.batch.masks.reshape(-1).astype(np.bool_)

    def render(self) -> str | None:
        return self._renderer.render(self.render_mode, self._games.batch.game().text(AGENT))

    def export(self) -> dict[str, object]:
        """The finished game, for the replay and `outcry review`."""
        return self._games.export(0)

    def close(self) -> None:
        self._games.batch.close()

    def _show(self) -> tuple[Observation, Info]:
        games, batch = self._games, self._games.batch
        info: Info = {"action_mask": games.masks()[0], "illegal_action": bool(games.is_illegal[0])}
        if batch.done[0]:
            info["totals"] = batch.totals[0].astype(np.int64)
        if self.render_mode == "human":
            self.render()
        return batch.observations[0], info
