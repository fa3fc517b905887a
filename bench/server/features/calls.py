"""Times the Python package's main calls, and prints their milliseconds as JSON."""

import json
import sys
import time
from contextlib import contextmanager

group, seed = sys.argv[1], int(sys.argv[2])
times = {}


@contextmanager
def timed(row):
    began = time.perf_counter()
    yield
    times[row] = (time.perf_counter() - began) * 1000


with timed("import outcry"):
    import outcry


def choose(game, events):
    for legal in outcry.legal_of(game):
        if legal["type"] == "select":
            return {"type": "select", "card": legal["cards"][0]}
    return {"type": "pass"}


def online():
    client = outcry.Client()
    me = client.get("/v1/me")["id"]
    with timed("Client.get, my games"):
        client.get("/v1/games?mine=true")
    if hasattr(client, "exports"):
        with timed("Client.exports, all mine"):
            list(client.exports(player=me))
    with timed("Client.sign_up"):
        client.sign_up(f"Python {seed}")
    with timed("Client.post, a new game"):
        game = client.post("/v1/games", {"type": "for-sale", "seats": 3, "bots": ["random"] * 2})
    with timed("play_game"):
        outcry.play_game(client, game["id"], choose)


def offline():
    import gymnasium
    import numpy as np
    import outcry.gym

    with outcry.Simulator() as simulator:
        with timed("Simulator.start, the first"):
            game = simulator.start("for-sale", seats=4, seed=seed)
        with timed("Simulator.sample, 100"):
            samples = simulator.sample(*game.view(), count=100)
        with timed("Simulator.playouts, 100"):
            simulator.playouts(samples)
        with timed("Simulator.step, 20 games"):
            while going := [game for game in samples[:20] if not game.result]:
                simulator.step([(game, game.ask("steady")) for game in going])

    env = gymnasium.make("outcry/ForSale-v0", seats=4)
    env.action_space.seed(seed)
    _, info = env.reset(seed=seed)
    with timed("gymnasium.make, 500 steps"):
        for _ in range(500):
            _, _, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            if is_over:
                _, info = env.reset()
    if not hasattr(outcry, "Batch"):
        return

    envs = gymnasium.make_vec("outcry/ForSale-v0", num_envs=256)
    _, info = envs.reset(seed=seed)
    with timed("gymnasium.make_vec, 50 steps of 256"):
        for _ in range(50):
            info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))[-1]

    batch, random = outcry.Batch("high-bid", seats=3, size=256, seed=seed), np.random.default_rng(seed)
    with timed("Batch.step, 50 steps of 256"):
        for _ in range(50):
            batch.step((random.random(batch.masks.shape) + batch.masks).argmax(1))

    zoo = outcry.pettingzoo.env("high-bid", seats=3)
    zoo.reset(seed=seed)
    with timed("pettingzoo.env, a game"):
        for agent in zoo.agent_iter():
            seen, _, is_over, _, _ = zoo.last()
            zoo.step(None if is_over else zoo.action_space(agent).sample(seen["action_mask"]))


{"online": online, "offline": offline}[group]()
print(json.dumps(times))
