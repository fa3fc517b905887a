"""The server's own rules, run by `outcry sim`. Methods of Simulator take many games at once."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypedDict, cast

from .errors import OutcryError
from .schema import Action, Event, Game, Legal, Result
from .sim_process import Answer, Request, SimProcess, checked, request
from .turns import Level

Seed = str | int | None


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
    """An `outcry sim` process, which ends when this is closed or forgotten."""

    def __init__(self, command: Sequence[str] | None = None) -> None:
        self._command = command
        self._process = SimProcess(command)
        self._is_closed = False

    def __enter__(self) -> Simulator:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._is_closed = True
        self._process.close()

    def start(
        self,
        type: str,
        seats: int | None = None,
        options: Mapping[str, object] | None = None,
        seed: Seed = None,
    ) -> SimGame:
        return new_game(
            self._running(), "start", type=type, seats=seats, options=options, seed=seed
        )

    def load(self, export: object, seq: int | None = None) -> SimGame:
        """A parsed export, at its first decision from event `seq` on."""
        return new_game(self._running(), "load", export=export, seq=seq)

    def sample(
        self,
        game: Game,
        events: Sequence[Event],
        count: int = 1,
        opponents: Level | None = None,
        seed: Seed = None,
    ) -> list[SimGame]:
        """Whole games that fit what one seat has seen."""
        process = self._running()
        answer = process.ask(
            "sample", game=game, events=events, count=count, opponents=opponents, seed=seed
        )
        return [SimGame(process, status) for status in cast("list[Answer]", answer["samples"])]

    def step(self, moves: Iterable[tuple[SimGame, Action]]) -> None:
        """One move in each game. If any is refused, the others are still made."""
        pairs = list(moves)
        answers = self.send(
            [{"op": "step", "id": self._id_of(game), "action": action} for game, action in pairs]
        )
        for (game, _), answer in zip(pairs, answers, strict=True):
            if "error" not in answer:
                game._update(answer)
        checked(answers)

    def views(self, games: Iterable[SimGame], events: bool = True) -> list[View]:
        """Each game as its `seat` sees it."""
        asked = [
            {"op": "view", "id": self._id_of(game), "after": 0 if events else game.seq}
            for game in games
        ]
        return [_view(answer) for answer in checked(self.send(asked))]

    def playouts(
        self,
        games: Iterable[SimGame],
        action: Action | None = None,
        bots: Level | Sequence[Level] = "random",
        seed: Seed = None,
    ) -> list[Playout]:
        """How each game ends if its `seat` plays `action`, and built-in bots play the rest."""
        asked = [
            request(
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
            for answer in checked(self.send(asked))
        ]

    def send(self, requests: Sequence[Request]) -> list[Answer]:
        """Any requests of `outcry sim`. The answer to one that fails has an `error`."""
        return self._running().send(requests)

    def _running(self) -> SimProcess:
        """A new one takes over after a fork, a crash, or Ctrl-C in the middle of a request."""
        if not self._process.is_usable and not self._is_closed:
            self._process = SimProcess(self._command)
        return self._process

    def _id_of(self, game: SimGame) -> int:
        game._process.require_usable()
        if game._process is not self._process:
            raise OutcryError("This game is in another Simulator.")
        return game.id


class SimGame:
    """A game in a Simulator, which frees it once nothing refers to this.

    `seat` is the seat to move, meant wherever none is named, and `legal` is what it may do.
    """

    def __init__(self, process: SimProcess, status: Answer) -> None:
        self._process = process
        self._update(status)

    def __del__(self) -> None:
        self._process.forgotten.append(self.id)

    def __copy__(self) -> SimGame:
        return self.clone()

    def __deepcopy__(self, _: object) -> SimGame:
        return self.clone()

    def view(self, seat: int | None = None, after: int = 0) -> View:
        """The Game, and its events past `after`, as a seat sees them."""
        return _view(self._request("view", seat=seat, after=after))

    def text(self, seat: int | None = None, *, as_spectator: bool = False) -> str:
        """What has happened and how things stand, in lines of English, as a seat sees it."""
        viewer = None if as_spectator else self.seat if seat is None else seat
        asked = {"op": "text", "id": self.id, "seat": viewer}
        return cast(str, checked(self._process.send([asked]))[0]["text"])

    def export(self) -> dict[str, object]:
        """The finished game as a server would export it, for the replay and `outcry review`."""
        return cast("dict[str, object]", self._request("export")["export"])

    def actions(self, seat: int | None = None) -> list[Action]:
        """Every legal action: each amount, each card and each purchase."""
        return cast("list[Action]", self._request("actions", seat=seat)["actions"])

    def clone(self) -> SimGame:
        return new_game(self._process, "clone", id=self.id)

    def step(self, action: Action, seat: int | None = None) -> None:
        self._update(self._request("step", action=action, seat=seat))

    def ask(self, bot: Level, seat: int | None = None, seed: Seed = None) -> Action:
        """What a built-in bot would play."""
        return cast(Action, self._request("ask", bot=bot, seat=seat, seed=seed)["action"])

    def play(self, bots: Level | Sequence[Level | None], seed: Seed = None) -> None:
        """Built-in bots play their seats, until only those marked None can move, or to the end."""
        self._update(self._request("play", bots=bots, seed=seed))

    def _request(self, op: str, **fields: object) -> Answer:
        return self._process.ask(op, id=self.id, **fields)

    def _update(self, answer: Answer) -> None:
        status = cast(_Status, answer)
        self.id = status["id"]
        self.seq = status["seq"]
        self.waiting_on = status["waitingOn"]
        self.seat = status["seat"]
        self.legal = status["legal"]
        self.result = status["result"]


_shared = functools.cache(Simulator)


def shared_process() -> SimProcess:
    """The one that all batches, environments and policies use. It starts when first needed."""
    return _shared()._running()


def new_game(process: SimProcess, op: str, **fields: object) -> SimGame:
    return SimGame(process, process.ask(op, **fields))


def _view(answer: Answer) -> View:
    return View(cast(Game, answer["game"]), cast("list[Event]", answer["events"]))
