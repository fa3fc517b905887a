"""The server's own rules, run by `outcry sim`. Methods of Simulator take many games at once."""

from __future__ import annotations

import weakref
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypedDict, cast

from .errors import OutcryError, RefusalError
from .schema import Action, Event, Game, Legal, Result
from .sim_process import Answer, Request, SimProcess
from .turns import Level

Seed = str | int | None

# Well under the simulator's own limit.
_BATCH = 10_000


class Playout(NamedTuple):
    """By seat. A shared win is split."""

    wins: list[float]
    totals: list[int]


class View(NamedTuple):
    game: Game
    events: list[Event]


class _Status(TypedDict):
    id: int
    seq: int
    waitingOn: list[int]
    seat: int | None
    legal: list[Legal]
    result: Result | None


class Simulator:
    """One `outcry sim` process, which ends when this is closed or forgotten."""

    def __init__(self, command: Sequence[str] | None = None) -> None:
        self._process = SimProcess(command)
        self._finalizer = weakref.finalize(self, self._process.close)
        self._forgotten: list[int] = []

    def __enter__(self) -> Simulator:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._finalizer()

    def start(
        self,
        type: str,
        seats: int | None = None,
        options: Mapping[str, object] | None = None,
        seed: Seed = None,
    ) -> SimGame:
        return SimGame(self, self._one("start", type=type, seats=seats, options=options, seed=seed))

    def load(self, export: object, seq: int | None = None) -> SimGame:
        """A parsed export, at its first decision from event `seq` on."""
        return SimGame(self, self._one("load", export=export, seq=seq))

    def sample(
        self,
        game: Game,
        events: Sequence[Event],
        count: int = 1,
        opponents: Level | None = None,
        seed: Seed = None,
    ) -> list[SimGame]:
        """Whole games that fit what one seat has seen."""
        answer = self._one(
            "sample", game=game, events=events, count=count, opponents=opponents, seed=seed
        )
        return [SimGame(self, status) for status in cast("list[Answer]", answer["samples"])]

    def step(self, moves: Iterable[tuple[SimGame, Action]]) -> None:
        """One move in each game. If any is refused, the others are still made."""
        pairs = list(moves)
        answers = self.send(
            [{"op": "step", "id": self._id_of(game), "action": action} for game, action in pairs]
        )
        for (game, _), answer in zip(pairs, answers, strict=True):
            if "error" not in answer:
                game._update(answer)
        _checked(answers)

    def views(self, games: Iterable[SimGame], events: bool = True) -> list[View]:
        """Each game as its `seat` sees it."""
        asked = [
            {"op": "view", "id": self._id_of(game), "after": 0 if events else game.seq}
            for game in games
        ]
        return [_view(answer) for answer in _checked(self.send(asked))]

    def playouts(
        self,
        games: Iterable[SimGame],
        action: Action | None = None,
        bots: Level | Sequence[Level] = "random",
        seed: Seed = None,
    ) -> list[Playout]:
        """How each game ends if its `seat` plays `action`, and built-in bots play the rest."""
        asked = [
            _request(
                "playout",
                id=self._id_of(game),
                action=action,
                bots=bots,
                seed=None if seed is None else f"{index} {seed}",
            )
            for index, game in enumerate(games)
        ]
        return [
            Playout(cast("list[float]", answer["wins"]), cast("list[int]", answer["totals"]))
            for answer in _checked(self.send(asked))
        ]

    def send(self, requests: Sequence[Request]) -> list[Answer]:
        """Any requests of `outcry sim`. The answer to one that fails has an `error`."""
        answers: list[Answer] = []
        for first in range(0, len(requests), _BATCH):
            ids = [self._forgotten.pop() for _ in range(len(self._forgotten))]
            batch = [{"op": "free", "ids": ids}, *requests[first : first + _BATCH]]
            answered = self._process.exchange(batch)
            answers += answered[1:] if isinstance(answered, list) else _checked([answered])
        return answers

    def _id_of(self, game: SimGame) -> int:
        if game._simulator is not self:
            raise OutcryError("This game is in another Simulator.")
        return game.id

    def _one(self, op: str, **fields: object) -> Answer:
        return _checked(self.send([_request(op, **fields)]))[0]


class SimGame:
    """A game in a Simulator, which frees it once nothing refers to this.

    `seat` is the seat to move, meant wherever none is named, and `legal` is what it may do.
    """

    def __init__(self, simulator: Simulator, status: Answer) -> None:
        self._simulator = simulator
        self._update(status)

    def __del__(self) -> None:
        self._simulator._forgotten.append(self.id)

    def __copy__(self) -> SimGame:
        return self.clone()

    def __deepcopy__(self, _: object) -> SimGame:
        return self.clone()

    def view(self, seat: int | None = None, after: int = 0) -> View:
        """The Game, and its events past `after`, as a seat sees them."""
        return _view(self._request("view", seat=seat, after=after))

    def actions(self, seat: int | None = None) -> list[Action]:
        """Every legal action: each amount, each card and each purchase."""
        return cast("list[Action]", self._request("actions", seat=seat)["actions"])

    def clone(self) -> SimGame:
        return SimGame(self._simulator, self._request("clone"))

    def step(self, action: Action, seat: int | None = None) -> None:
        self._update(self._request("step", action=action, seat=seat))

    def ask(self, bot: Level, seat: int | None = None, seed: Seed = None) -> Action:
        """What a built-in bot would play."""
        return cast(Action, self._request("ask", bot=bot, seat=seat, seed=seed)["action"])

    def play(self, bots: Level | Sequence[Level | None], seed: Seed = None) -> None:
        """Built-in bots play their seats, until only those marked None can move, or to the end."""
        self._update(self._request("play", bots=bots, seed=seed))

    def _request(self, op: str, **fields: object) -> Answer:
        return self._simulator._one(op, id=self.id, **fields)

    def _update(self, answer: Answer) -> None:
        status = cast(_Status, answer)
        self.id = status["id"]
        self.seq = status["seq"]
        self.waiting_on = status["waitingOn"]
        self.seat = status["seat"]
        self.legal = status["legal"]
        self.result = status["result"]


def _request(op: str, **fields: object) -> Request:
    return {"op": op, **{name: value for name, value in fields.items() if value is not None}}


def _view(answer: Answer) -> View:
    return View(cast(Game, answer["game"]), cast("list[Event]", answer["events"]))


def _checked(answers: list[Answer]) -> list[Answer]:
    for answer in answers:
        if error := cast("dict[str, str] | None", answer.get("error")):
            raise RefusalError(error["code"], error["detail"])
    return answers
