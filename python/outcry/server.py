"""Plays on a server, one game at a time."""

import contextlib
from collections import deque
from collections.abc import Iterator
from typing import cast

from .client import Body, Client
from .errors import OutcryError, RefusalError
from .schema import Event, Game
from .turns import Choose, OnGameOver, seat_of
from .waiting import Wait


def play_game(
    client: Client, game_id: str, choose: Choose, on_game_over: OnGameOver | None = None
) -> Game:
    """Answers every prompt of a game that the player sits in, and returns it once it is over."""
    return deque(play_steps(client, game_id, choose, on_game_over), maxlen=1).pop()


def play_steps(
    client: Client, game_id: str, choose: Choose, on_game_over: OnGameOver | None
) -> Iterator[Game]:
    """As `play_game`, but yields the Game after each move or wait, and last when it is over."""
    path = f"/v1/games/{game_id}"
    events: list[Event] = []
    game = cast(Game, client.get(path))
    if game["you"] is None:
        raise OutcryError("This player has no seat in that game: is OUTCRY_TOKEN theirs?")

    while game["status"] in ("lobby", "active"):
        yield game
        answer: Body | None = None
        # Any of these means that the game has moved on.
        with _ignoring("stale_prompt", "not_your_turn", "wrong_status"):
            if prompt := game["you"] and game["you"]["prompt"]:
                events = _events_up_to(game, client, events)
                action = choose(game, list(events))
                answer = client.post(f"{path}/actions", {**action, "promptId": prompt["id"]})
            else:
                if game["players"][seat_of(game)]["control"] == "standIn":
                    # A player who was removed from the game's tournament can only watch.
                    with _ignoring("forbidden"):
                        answer = client.post(f"{path}/reclaim")
                answer = answer or client.get(f"{path}?wait=30")
        # With no wait: if a stand-in has the seat, no prompt would come to end it.
        game = cast(Game, answer or client.get(path))

    if on_game_over and game["result"]:
        # All of them again, as they now have their secrets.
        on_game_over(game, _events_up_to(game, client, []))
    yield game


def wait_in_queue(client: Client, type: str, seats: int) -> str:
    """The id of a game against whoever else is waiting."""
    ticket: Body = {"status": "expired"}
    wait = Wait(f"for a table of {seats}")
    try:
        while ticket["status"] in ("waiting", "expired"):
            wait.remind()
            if ticket["status"] == "expired":
                ticket = client.post("/v1/queue", {"type": type, "seats": seats})
            else:
                ticket = client.get(f"/v1/queue/{ticket['id']}?wait=30")
    except KeyboardInterrupt:
        # Leave, so that nobody is seated with a bot that has gone.
        if "id" in ticket:
            with contextlib.suppress(OutcryError):
                client.call("DELETE", f"/v1/queue/{ticket['id']}")
        raise
    if ticket["gameId"] is None:
        raise OutcryError("The ticket was taken out of the queue by another call.")
    return cast(str, ticket["gameId"])


def _events_up_to(game: Game, client: Client, known: list[Event]) -> list[Event]:
    # Fewer than before means that the server's database has lost some.
    events = list(known) if len(known) <= game["seq"] else []
    while len(events) < game["seq"]:
        page = client.get(f"/v1/games/{game['id']}/events?after={len(events)}&limit=1000")
        if not page["items"]:
            raise RefusalError("stale_prompt", "The server has lost some of this game's events.")
        events += cast("list[Event]", page["items"])
    return events[: game["seq"]]


@contextlib.contextmanager
def _ignoring(*codes: str) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        if refusal.code not in codes:
            raise
