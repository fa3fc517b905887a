import json
import re
import subprocess
import sys
import unittest
import warnings
from pathlib import Path
from typing import cast

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from outcry import Action, Event, Game, Simulator
from outcry.gym import Mask, Observation, OutcryEnv, as_bot
from outcry.gym.encoding import Basket
from outcry.gym.high_bid import MONEY, HighBidEncoding

ROOT = Path(__file__).resolve().parents[2]
rng = np.random.default_rng(0)


def at_random(_: Observation, mask: Mask) -> int:
    return int(rng.choice(np.flatnonzero(mask)))


class GymTest(unittest.TestCase):
    def test_gymnasium_accepts_both_games_and_the_manual_describes_them(self) -> None:
        manual = (ROOT / "docs" / "bots" / "gymnasium.md").read_text(encoding="utf-8")
        for name in ("outcry/ForSale-v0", "outcry/HighBid-v0"):
            with self.subTest(name), gymnasium.make(name) as made, warnings.catch_warnings():
                warnings.simplefilter("error", UserWarning)
                env = cast(OutcryEnv, made.unwrapped)
                check_env(env)
                section = manual.split(f"## `{name}`")[1].split("\n## ")[0]
                documented = re.findall(r"^\| `(\w+)` +\|", section, re.MULTILINE)
                self.assertEqual(documented, list(env.fields))

    def test_masked_actions_play_whole_games_against_any_opponents(self) -> None:
        for env in (
            OutcryEnv("for-sale", opponents=["steady", as_bot(at_random), "random"]),
            OutcryEnv("for-sale", 5, options={"edition": "ravensburger"}),
            OutcryEnv("high-bid", opponents=[as_bot(at_random), "random"]),
        ):
            self.addCleanup(env.close)
            for seed in range(3):
                observation, info = env.reset(seed=seed)
                is_over, reward = False, 0.0
                while not is_over:
                    self.assertEqual(reward, 0)
                    action = at_random(observation, cast(Mask, info["action_mask"]))
                    observation, reward, is_over, _, info = env.step(action)
                    self.assertIn(observation, env.observation_space)
                mine, *others = cast("list[int]", info["totals"])
                if mine != max(others):
                    self.assertEqual(reward, mine > max(others))

    def test_an_action_outside_the_mask_loses(self) -> None:
        with OutcryEnv("for-sale") as env:
            _, info = env.reset()
            _, reward, is_over, _, info = env.step(np.argmin(cast(Mask, info["action_mask"])))
            self.assertEqual((reward, is_over, info["illegal_action"]), (-1, True, True))

    def test_high_bid_counts_cash_rightly_and_can_make_every_purchase(self) -> None:
        purchases = 0
        with Simulator() as simulator:
            game = simulator.start("high-bid", 2, seed="counting")
            while not game.result:
                seen, events = game.view()
                assert seen["type"] == "high-bid" and game.seat is not None
                encoding = HighBidEncoding(seen["options"]["catalogue"])
                self.assert_cash(encoding, seen, events, game.view(1 - game.seat).game)
                legal = {key(action) for action in game.actions() if action["type"] == "buy"}
                self.assertEqual(reachable_purchases(encoding, seen, ()), legal)
                purchases += len(legal)
                game.step(game.ask("random", seed=game.seq))
        self.assertGreater(purchases, 0)

    def assert_cash(
        self, encoding: HighBidEncoding, seen: Game, events: list[Event], rival: Game
    ) -> None:
        held = [game["state"]["mine"] for game in (seen, rival) if game["state"]]
        counted = encoding.fields(seen, events, ())["cash"]
        self.assertEqual(counted, [mine["cash"] / MONEY for mine in held if mine])

    def test_a_game_with_no_encoding_is_refused(self) -> None:
        with self.assertRaisesRegex(ValueError, "no encoding of goofspiel"):
            as_bot(at_random)(cast(Game, {"type": "goofspiel"}), [])

    def test_the_example_learns_to_beat_random(self) -> None:
        example = ROOT / "python" / "examples" / "learn.py"
        printed = subprocess.check_output([sys.executable, example], text=True)
        before, after = map(int, re.findall(r"(\d+)%", printed))
        self.assertLess(before, 45)
        self.assertGreater(after, 48)


def key(action: Action) -> str:
    assert action["type"] == "buy"
    return json.dumps([action["market"], sorted(action["cards"])])


def reachable_purchases(encoding: HighBidEncoding, game: Game, basket: Basket) -> set[str]:
    found: set[str] = set()
    for move in encoding.moves(game, basket).values():
        if isinstance(move, tuple):
            found |= reachable_purchases(encoding, game, move)
        elif move["type"] == "buy":
            found.add(key(move))
    return found
