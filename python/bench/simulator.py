"""The speed of JSON requests from Python, with both processes on one core."""

import os
import random
import time
from collections.abc import Callable

from outcry import Action, Legal, Level, SimGame, Simulator

GAMES_AT_ONCE = 256
WARM_UP_SECONDS = 2
SECONDS = 5

if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def random_action(legal: list[Legal]) -> Action:
    entry = random.choice(legal)
    if entry["type"] == "bid":
        return {"type": "bid", "amount": random.randrange(entry["min"], entry["max"] + 1, 1000)}
    if entry["type"] == "select":
        return {"type": "select", "card": random.choice(entry["cards"])}
    return {"type": "pass"}


def steps(simulator: Simulator, with_views: bool = False, at_once: int = GAMES_AT_ONCE) -> int:
    """Whole games, with the time to start them and to choose each move."""
    games = [simulator.start("for-sale", 4) for _ in range(at_once)]
    count = 0
    while games:
        if with_views:
            simulator.views(games, events=False)
        simulator.step((game, random_action(game.legal)) for game in games)
        count += len(games)
        games = [game for game in games if not game.result]
    return count


def playouts(simulator: Simulator, type: str, seats: int, bots: Level) -> int:
    games = [simulator.start(type, seats) for _ in range(10)]
    return len(simulator.playouts(games * 25, bots=bots))


def samples(simulator: Simulator) -> int:
    game: SimGame = simulator.start("for-sale", 4)
    while game.legal[0]["type"] != "select":
        game.step(random_action(game.legal))
    return len(simulator.sample(*game.view(), count=GAMES_AT_ONCE))


def measure(name: str, work: Callable[[Simulator], int]) -> None:
    """By the clock once warm, and by the CPU time of both processes from start to end."""
    before = sum(os.times()[:4])
    with Simulator() as simulator:
        total = 0
        for seconds in (WARM_UP_SECONDS, SECONDS):
            count, started = 0, time.perf_counter()
            while (elapsed := time.perf_counter() - started) < seconds:
                count += work(simulator)
            total += count
    cpu_seconds = sum(os.times()[:4]) - before
    print(f"{name:<50}{count / elapsed:>10,.0f}{total / cpu_seconds:>16,.0f}", flush=True)


print(f"{'':<50}{'a second':>10}{'a CPU second':>16}")
measure("For Sale steps, batched", steps)
measure("For Sale steps, batched, each with its Game", lambda one: steps(one, with_views=True))
measure("For Sale steps, one at a time", lambda one: steps(one, at_once=1))
measure("For Sale whole playouts, random", lambda one: playouts(one, "for-sale", 4, "random"))
measure("For Sale whole playouts, steady", lambda one: playouts(one, "for-sale", 4, "steady"))
measure("High Bid whole playouts, steady", lambda one: playouts(one, "high-bid", 2, "steady"))
measure("For Sale samples, at the first sale", samples)
