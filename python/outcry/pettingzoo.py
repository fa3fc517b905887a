"""PettingZoo's AEC interface, in which every seat is an agent."""

from collections.abc import Mapping

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .batch import Batch, Mask, Observation
from .policy import ILLEGAL_REWARD, is_allowed
from .render import RENDER_MODES, Renderer

Seen = dict[str, Observation | Mask]


class OutcryAECEnv(AECEnv[str, Seen, int | None]):
    """The rewards come at the end: 1 for a win, or a share of it."""

    metadata = {"name": "outcry_v0", "render_modes": RENDER_MODES}  # noqa: RUF012

    def __init__(
        self,
        type: str,
        seats: int | None = None,
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._batch = batch = Batch(type, seats, 1, options, autoreset=False)
        self.fields = batch.fields
        self.possible_agents = [f"player_{seat}" for seat in range(batch.rewards.shape[1])]
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, batch.observations.shape[1:]),
                action_mask=spaces.Box(0, 1, batch.masks.shape[1:], np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(batch.masks.shape[1]) for agent in self.possible_agents
        }
        self.render_mode = render_mode
        self._begin()

    def observation_space(self, agent: str) -> spaces.Space[Seen]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        self._batch.reset(seed)
        self._begin()
        self._show()

    def observe(self, agent: str) -> Seen:
        """The mask is all zeros for an agent that is not to move."""
        batch, seat = self._batch, self.possible_agents.index(agent)
        if seat == batch.seats[0] and not batch.done[0]:
            return {
                "observation": batch.observations[0].copy(),
                "action_mask": batch.masks[0].copy(),
            }
        return {"observation": batch.observe(0, seat), "action_mask": np.zeros_like(batch.masks[0])}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError(f"{agent} is to move, so its action cannot be None.")
        elif is_allowed(int(action), self._batch.masks[0]):
            self._batch.step([int(action)])
            self._show()
        else:
            self.infos[agent] = {"illegal_action": True}
            self._end([ILLEGAL_REWARD if other == agent else 0.0 for other in self.agents])

    def render(self) -> str | None:
        return self._renderer.render(self.render_mode, self._batch.game().text(as_spectator=True))

    def export(self) -> dict[str, object]:
        """The finished game, for the replay and `outcry review`."""
        return self._batch.game().export()

    def close(self) -> None:
        self._batch.close()

    def _begin(self) -> None:
        self._renderer = Renderer()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._batch.seats[0]]

    def _show(self) -> None:
        batch = self._batch
        self.agent_selection = self.possible_agents[batch.seats[0]]
        if batch.done[0]:
            self.infos = {agent: {"totals": batch.totals[0]} for agent in self.agents}
            self._end(batch.rewards[0].tolist())
        if self.render_mode == "human":
            self.render()

    def _end(self, rewards: list[float]) -> None:
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()


env = OutcryAECEnv
