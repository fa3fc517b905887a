"""The games of a bot that runs by itself: one at a time, but for those that are paused."""

import contextlib
import os
import signal
import threading
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone

from .client import Client
from .errors import OutcryError
from .schema import Action, Event, Game
from .server import play_steps
from .turns import Choose, OnGameOver, seat_of
from .waiting import say

_LONG_PAUSE = timedelta(minutes=10)


class Session:
    def __init__(self, client: Client, choose: Choose, on_game_over: OnGameOver | None) -> None:
        self._client = client
        self._choose = choose
        self._on_game_over = on_game_over
        # A game that is set aside has its own thread, but the bot is asked one thing at a time.
        self._asking = threading.Lock()
        self._set_aside: dict[str, Game] = {}
        self._changed = threading.Condition()
        self._is_in_lobby = False
        self._is_finishing = False

    def play(self, game_ids: Iterator[str], waits_out_pauses: bool) -> None:
        """After one Ctrl-C it finishes its games, and only then raises KeyboardInterrupt."""
        try:
            for game_id in game_ids:
                self._play_one(game_id, waits_out_pauses)
                if self._is_finishing:
                    break
        except KeyboardInterrupt:
            if self._is_finishing:
                raise
            self._is_finishing = True
        self._finish_set_aside()
        if self._is_finishing:
            raise KeyboardInterrupt

    def _play_one(self, game_id: str, waits_out_pauses: bool) -> None:
        tell = self._tell_in_turn if self._on_game_over else None
        steps = play_steps(self._client, game_id, self._choose_in_turn, tell)
        with self._finishing_on_interrupt():
            for game in steps:
                self._is_in_lobby = game["status"] == "lobby"
                if _is_long_paused(game) and (self._is_finishing or not waits_out_pauses):
                    say(f"{self._link(game_id)} is paused until {game['pausedUntil']}.")
                    self._set_aside[game_id] = game
                    threading.Thread(target=self._play_on, args=(game, steps), daemon=True).start()
                    break
            else:
                self._print_verdict(game)

    def _finish_set_aside(self) -> None:
        """Waits for the games that were set aside and have resumed, and names the others."""
        with self._changed:
            self._changed.wait_for(lambda: all(map(_is_long_paused, self._set_aside.values())))
            for game_id in self._set_aside:
                say(f"Leaving {self._link(game_id)} unfinished. To resume it, give it as --game.")

    def _play_on(self, game: Game, steps: Iterator[Game]) -> None:
        game_id = game["id"]
        try:
            for game in steps:
                with self._changed:
                    self._set_aside[game_id] = game
                    self._changed.notify_all()
            self._print_verdict(game)
        except OutcryError as error:
            say(f"{self._link(game_id)}: {error}")
        finally:
            with self._changed:
                del self._set_aside[game_id]
                self._changed.notify_all()

    @contextlib.contextmanager
    def _finishing_on_interrupt(self) -> Iterator[None]:
        def finish(*_: object) -> None:
            if self._is_in_lobby:
                raise KeyboardInterrupt
            signal.signal(signal.SIGINT, signal.default_int_handler)
            self._is_finishing = True
            # Not print, which fails if the signal came in the middle of another.
            os.write(2, b"Finishing this game. Press Ctrl-C again to stop now.\n")

        is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
        if not is_ours or threading.current_thread() is not threading.main_thread():
            yield
            return
        signal.signal(signal.SIGINT, finish)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def _choose_in_turn(self, game: Game, events: list[Event]) -> Action:
        with self._asking:
            return self._choose(game, events)

    def _tell_in_turn(self, game: Game, events: list[Event]) -> None:
        if self._on_game_over:
            with self._asking:
                self._on_game_over(game, events)

    def _print_verdict(self, game: Game) -> None:
        if game["result"] is None:
            verdict = "Cancelled"
        else:
            verdict = "Won" if seat_of(game) in game["result"]["winners"] else "Lost"
        print(f"{verdict} {self._link(game['id'])}", flush=True)

    def _link(self, game_id: str) -> str:
        return f"{self._client.url}/#/games/{game_id}"


def _is_long_paused(game: Game) -> bool:
    if game["status"] != "active" or game["pausedUntil"] is None:
        return False
    # Python 3.10 does not read the Z.
    until = datetime.fromisoformat(game["pausedUntil"].replace("Z", "+00:00"))
    return until - datetime.now(timezone.utc) > _LONG_PAUSE
