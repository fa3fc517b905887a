"""Many games of one table, which step together and are shown as arrays."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Literal, TypedDict, cast

import numpy as np
from numpy.typing import NDArray

from .errors import OutcryError
from .schema import Action
from .sim_process import request
from .simulator import Seed, SimGame, new_game, shared_process
from .turns import Level

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]
Actions = NDArray[np.int64] | NDArray[np.int32]
# An action's number, or the action itself. None waits, and "deal" starts the row's next game.
Choice = int | Action | Literal["deal"] | None


class _Place(TypedDict):
    name: str
    dtype: str
    shape: list[int]
    offset: int


class Batch:
    """Each array has a row for each game. A step makes new arrays, so old ones can be kept.

    `bots` has a built-in bot for each seat, or None for those that you play. With `autoreset`,
    the step that ends a game also deals the next.
    """

    # The seat to move, what it sees, and what it may do.
    seats: NDArray[np.int32]
    observations: Observation
    masks: Mask
    # Whether the game ended. If so, by seat: the share of the win, and the score.
    done: NDArray[np.bool_]
    rewards: NDArray[np.float64]
    totals: NDArray[np.int32]
    # Where each named part of an observation is.
    fields: dict[str, slice[int, int, None]]

    # No batch has this id.
    _id = 0

    def __init__(
        self,
        type: str,
        seats: int | None = None,
        size: int = 1,
        options: Mapping[str, object] | None = None,
        seed: Seed = None,
        *,
        bots: Sequence[Level | None] | None = None,
        autoreset: bool = True,
    ) -> None:
        self.size = size
        self._table = request(
            "startBatch", type=type, seats=seats, options=options, bots=bots, autoreset=autoreset
        )
        self._random = random.Random()
        self.reset(seed)

    def __enter__(self) -> Batch:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        self.close()

    def __getstate__(self) -> dict[str, object]:
        state = {name: value for name, value in vars(self).items() if name != "_process"}
        is_held = self._id and self._process.is_usable
        rows = self._process.ask("saveBatch", id=self._id)["rows"] if is_held else None
        return {**state, "_id": 0, "rows": rows}

    def __setstate__(self, state: dict[str, object]) -> None:
        rows = state.pop("rows")
        vars(self).update(state, _process=shared_process())
        if rows:
            self._start(rows=rows)

    def reset(self, seed: Seed = None) -> None:
        """Deals new games. Without a seed, they follow from the last one that was given."""
        if seed is not None:
            self._random.seed(str(seed))
        self._show(self._start(size=self.size, seed=str(self._random.getrandbits(128))))

    def reset_each(self, seeds: Sequence[int | str]) -> None:
        """Gives each row the game that `Simulator.start` deals with its seed."""
        if len(seeds) != self.size:
            raise ValueError(f"Give a seed for each of the {self.size} rows, not {len(seeds)}.")
        self._show(self._start(rows=[{"seed": str(seed)} for seed in seeds]))

    def step(self, actions: Actions | Sequence[Choice]) -> None:
        """One for each row. If any is refused, none is played."""
        asked = {"op": "stepBatch", "id": self._held_id(), "actions": actions}
        self._show(self._process.ask_for_bytes(asked)[1])

    def observe(self, row: int, seat: int) -> Observation:
        """For any seat, whether or not it is to move."""
        answer = self._process.ask("observe", id=self._held_id(), row=row, seat=seat)
        return np.array(answer["observation"], np.float32)

    def game(self, row: int = 0) -> SimGame:
        """A copy of a row's game, as it stands."""
        return new_game(self._process, "row", id=self._held_id(), row=row)

    def ended(self, row: int = 0) -> SimGame:
        """The last of a row's games that was played to its end."""
        return new_game(self._process, "row", id=self._held_id(), row=row, ended=True)

    def close(self) -> None:
        if self._id:
            self._process.forgotten.append(self._id)
            self._id = 0

    def _held_id(self) -> int:
        if not self._id:
            raise OutcryError("This Batch holds no games: call reset.")
        return self._id

    def _start(self, **games: object) -> bytearray:
        self.close()
        self._process = shared_process()
        # Frees what is forgotten, to make room.
        self._process.send([])
        answer, data = self._process.ask_for_bytes({**self._table, **games})
        self._id = cast(int, answer["id"])
        places = {place["name"]: place for place in cast("list[_Place]", answer["arrays"])}
        self._places = [
            (name, tuple(place["shape"]), np.dtype(place["dtype"]), place["offset"])
            for name, place in places.items()
        ]
        starts = cast("dict[str, int]", answer["fields"])
        bounds = pairwise([*starts.values(), places["observations"]["shape"][1]])
        self.fields = {name: slice(*ends) for name, ends in zip(starts, bounds, strict=True)}
        return data

    def _show(self, data: bytearray) -> None:
        for name, shape, dtype, offset in self._places:
            setattr(self, name, np.ndarray(shape, dtype, data, offset))
