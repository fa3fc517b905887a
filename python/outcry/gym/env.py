from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import chain

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..schema import Action, Event, Game
from ..simulator import SimGame, Simulator
from ..turns import Choose, Level
from .encoding import Basket, Encoding
from .for_sale import ForSaleEncoding
from .high_bid import HighBidEncoding

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]
Policy = Callable[[Observation, Mask], int]
Opponent = Level | Choose
Info = dict[str, object]

AGENT = 0
ILLEGAL_REWARD = -1.0


class OutcryEnv(gymnasium.Env[Observation, np.int64]):
    """One seat of a game. The reward comes at the end: 1 for a win, or a share of it.

    `opponents` is a built-in bot or a `choose` function, or a list with one for each other seat.
    """

    def __init__(
        self,
        type: str,
        seats: int | None = None,
        opponents: Opponent | Sequence[Opponent] = "random",
        options: Mapping[str, object] | None = None,
    ) -> None:
        self._simulator = Simulator()
        if isinstance(opponents, str) or not isinstance(opponents, Sequence):
            seats = seats or self._simulator.start(type, options=options).view().game["seats"]
            opponents = [opponents] * (seats - 1)
        if seats not in (None, len(opponents) + 1):
            raise ValueError(f"{seats} seats do not fit you and {len(opponents)} opponents.")
        self._players: list[Opponent | None] = [None, *opponents]
        self._table = (type, len(self._players), options)
        game, events = self._simulator.start(*self._table).view(AGENT)
        self._encoding = _encoding_of(game)
        self._turn = _Turn(self._encoding, game, events)
        self._game: SimGame | None = None

        # Where each named part of an observation is.
        self.fields: dict[str, slice[int, int, None]] = {}
        size = 0
        for name, values in self._encoding.fields(game, events, ()).items():
            self.fields[name] = slice(size, size := size + len(values))
        self.observation_space = gymnasium.spaces.Box(0, 1, (size,), np.float32)
        self.action_space = gymnasium.spaces.Discrete(self._encoding.action_count)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._game = self._simulator.start(*self._table, seed=self._seed())
        self._play_others(self._game, [])
        return self._turn.observation(), self._info()

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, Info]:
        game, turn = self._game, self._turn
        if game is None:
            raise gymnasium.error.ResetNeeded("No game is under way: call reset.")
        move = turn.moves.get(int(action))
        if move is None:
            self._game = None
            return turn.observation(), ILLEGAL_REWARD, True, False, self._info(illegal=True)

        if isinstance(move, tuple):
            self._turn = _Turn(self._encoding, turn.game, turn.events, move)
        else:
            game.step(move, AGENT)
            self._play_others(game, turn.events)
        reward = 0.0
        if game.result:
            self._game = None
            reward = game.result["winners"].count(AGENT) / len(game.result["winners"])
        return self._turn.observation(), reward, bool(game.result), False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name by which MaskablePPO asks for it."""
        return self._turn.mask().astype(np.bool_)

    def close(self) -> None:
        self._simulator.close()

    def _play_others(self, game: SimGame, known: list[Event]) -> None:
        levels: list[Level | None] = [
            player if isinstance(player, str) else None for player in self._players
        ]
        while not game.result and AGENT not in game.waiting_on:
            player = self._players[game.waiting_on[0]]
            if player is None or isinstance(player, str):
                game.play(levels, self._seed())
            else:
                game.step(player(*game.view()))
        view = game.view(AGENT, after=len(known))
        self._turn = _Turn(self._encoding, view.game, known + view.events)

    def _seed(self) -> int:
        return int(self.np_random.integers(2**53))

    def _info(self, illegal: bool = False) -> Info:
        info: Info = {"action_mask": self._turn.mask(), "illegal_action": illegal}
        if result := self._turn.game["result"]:
            by_seat = sorted(result["standings"], key=lambda standing: standing["seat"])
            info["totals"] = np.array([standing["total"] for standing in by_seat])
        return info


def as_bot(policy: Policy) -> Choose:
    """Turns a policy into a `choose` function: for the arena, a server, or to train against."""

    def choose(game: Game, events: list[Event]) -> Action:
        encoding = _encoding_of(game)
        basket: Basket = ()
        while True:
            turn = _Turn(encoding, game, events, basket)
            number = int(policy(turn.observation(), turn.mask()))
            if number not in turn.moves:
                raise ValueError(f"The policy chose action {number}, which the mask rules out.")
            move = turn.moves[number]
            if not isinstance(move, tuple):
                return move
            basket = move

    return choose


class _Turn:
    def __init__(self, encoding: Encoding, game: Game, events: list[Event], basket: Basket = ()):
        self.game = game
        self.events = events
        self.moves = encoding.moves(game, basket)
        self._encoding = encoding
        self._basket = basket

    def observation(self) -> Observation:
        fields = self._encoding.fields(self.game, self.events, self._basket)
        values = np.fromiter(chain.from_iterable(fields.values()), np.float32)
        # Only High Bid's money has no bound of its own.
        return values.clip(0, 1)

    def mask(self) -> Mask:
        mask = np.zeros(self._encoding.action_count, np.int8)
        mask[list(self.moves)] = 1
        return mask


def _encoding_of(game: Game) -> Encoding:
    if game["type"] == "for-sale":
        return ForSaleEncoding()
    if game["type"] == "high-bid":
        return HighBidEncoding(game["options"]["catalogue"])
    raise ValueError(f"There is no encoding of {game['type']} for gymnasium.")
