import contextlib
import copy
import hashlib
import io
import pickle
import re
import subprocess
import sys
import unittest
import warnings
import zlib
from pathlib import Path
from typing import cast

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env, data_equivalence

from outcry import Action, Choose, Event, Game, OutcryError, Simulator
from outcry.gym import Mask, Observation, OutcryEnv, OutcryVectorEnv, as_bot

ROOT = Path(__file__).resolve().parents[2]
rng = np.random.default_rng(0)

# Of all that every seat sees in two games. Trained policies depend on each value.
RELEASED = {
    ("for-sale", 3, "gryphon"): "957b26bb824c",
    ("for-sale", 6, "iello"): "18f341e48efb",
    ("for-sale", 5, "ravensburger"): "4501e530878a",
    ("high-bid", 2, None): "d5f15eade896",
    ("high-bid", 3, None): "77c012969089",
}


def at_random(_: Observation, mask: Mask) -> int:
    return int(rng.choice(np.flatnonzero(mask)))


def by_checksum(observation: Observation, mask: Mask) -> int:
    allowed, checksum = np.flatnonzero(mask), zlib.crc32(observation.tobytes())
    return int(allowed[checksum % len(allowed) if checksum % 4 else -1])


def digest_of_play(type: str, seats: int, edition: str | None, as_on_a_server: bool) -> str:
    digest = hashlib.sha256()

    def policy(observation: Observation, mask: Mask) -> int:
        digest.update(observation.tobytes() + mask.tobytes())
        return by_checksum(observation, mask)

    bot = as_bot(policy)
    opponents: Choose = (lambda game, events: bot(game, events)) if as_on_a_server else bot
    with OutcryEnv(type, seats, opponents, {"edition": edition} if edition else None) as env:
        for seed in range(2):
            observation, info = env.reset(seed=seed)
            while "totals" not in info:
                action = policy(observation, cast(Mask, info["action_mask"]))
                observation, _, _, _, info = env.step(action)
            digest.update(observation.tobytes())
    return digest.hexdigest()[:12]


def finish(env: OutcryEnv, observation: Observation) -> list[object]:
    steps: list[object] = []
    is_over = False
    while not is_over:
        step = env.step(by_checksum(observation, env.action_masks().astype(np.int8)))
        observation, _, is_over, _, _ = step
        steps.append(step)
    return steps


class GymTest(unittest.TestCase):
    def test_gymnasium_accepts_both_games_and_the_manual_describes_them(self) -> None:
        manual = (ROOT / "docs" / "bots" / "encodings.md").read_text(encoding="utf-8")
        for name in ("outcry/ForSale-v0", "outcry/HighBid-v0"):
            with self.subTest(name), gymnasium.make(name) as made, warnings.catch_warnings():
                warnings.simplefilter("error", UserWarning)
                env = cast(OutcryEnv, made.unwrapped)
                with contextlib.redirect_stdout(io.StringIO()):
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
            with self.assertRaisesRegex(OutcryError, "cut short"):
                env.export()

    def test_changing_the_mask_does_not_change_what_is_legal(self) -> None:
        env = OutcryEnv("for-sale")
        cast(Mask, env.reset()[1]["action_mask"]).fill(0)
        self.assertFalse(env.step(0)[4]["illegal_action"])

    def test_the_values_are_those_that_were_released(self) -> None:
        for table, digest in RELEASED.items():
            for as_on_a_server in (False, True):
                with self.subTest(table, as_on_a_server=as_on_a_server):
                    self.assertEqual(digest_of_play(*table, as_on_a_server), digest)

    def test_copies_play_on_alike(self) -> None:
        env = OutcryEnv("for-sale", opponents=["random", as_bot(by_checksum)])
        env.reset(seed=1)
        observation, *_ = env.step(0)
        copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        expected = finish(env, observation), env.reset()
        for one in copies:
            self.assertTrue(data_equivalence((finish(one, observation), one.reset()), expected))

    def test_an_episode_renders_and_exports(self) -> None:
        with gymnasium.make("outcry/ForSale-v0", render_mode=None) as env:
            env.reset()
        quiet, loud = (OutcryEnv("for-sale", render_mode=mode) for mode in ("ansi", "human"))
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            for one in (quiet, loud):
                finish(one, one.reset(seed=1)[0])
        text = quiet.render()
        assert text
        self.assertIn("random 1", text)
        self.assertEqual(set(text.splitlines()) - set(printed.getvalue().splitlines()), set())
        self.assertEqual(printed.getvalue().count(text.splitlines()[0]), 1)
        with Simulator() as simulator:
            self.assertIn(simulator.load(quiet.export(), 20).seq, range(20, 25))

    def test_what_is_not_an_opponent_or_an_action_is_refused(self) -> None:
        for opponents in (None, ["steady", None], "best"):
            with self.assertRaisesRegex(ValueError, "An opponent is a function, or one of"):
                gymnasium.make("outcry/ForSale-v0", opponents=opponents)

        def forgets_to_return(game: Game, events: list[Event]) -> Action:
            return cast(Action, None)

        env = OutcryEnv("for-sale", opponents=forgets_to_return)
        with self.assertRaisesRegex(TypeError, "returned None"):
            finish(env, env.reset(seed=1)[0])
        with self.assertRaises(gymnasium.error.ResetNeeded):
            env.step(0)

    def test_the_example_learns_to_beat_random(self) -> None:
        example = ROOT / "python" / "examples" / "learn.py"
        printed = subprocess.check_output([sys.executable, example], text=True)
        before, after = map(int, re.findall(r"(\d+)%", printed))
        self.assertLess(before, 45)
        self.assertGreater(after, 48)


class VectorTest(unittest.TestCase):
    def test_rows_play_as_single_environments_do_and_then_go_on(self) -> None:
        opponents = ["random", as_bot(by_checksum)]
        for name in ("outcry/ForSale-v0", "outcry/HighBid-v0"):
            native = gymnasium.make_vec(name, 3, opponents=opponents)
            sync = gymnasium.make_vec(name, 3, "sync", opponents=opponents)
            self.assertIsInstance(native, OutcryVectorEnv)
            self.assertEqual(native.observation_space, sync.observation_space)
            self.assertEqual(native.action_space, sync.action_space)

            starts = [envs.reset(seed=7) for envs in (native, sync)]
            self.assertEqual(starts[0][0].tolist(), starts[1][0].tolist())
            ends = np.zeros(3, int)
            while ends.min() < 2:
                actions = [
                    np.array([*map(by_checksum, seen, info["action_mask"])])
                    for seen, info in starts
                ]
                ours, theirs = native.step(actions[0]), sync.step(actions[1])
                first = ends == 0
                for mine, expected in zip(ours[:4], theirs[:4], strict=True):
                    self.assertEqual(mine[first].tolist(), expected[first].tolist())
                info = ours[4]
                self.assertEqual(info["_totals"].tolist(), ours[2].tolist())
                self.assertFalse(info["illegal_action"].any() or ours[1][~ours[2]].any())
                ends += ours[2]
                starts = [(ours[0], info), (theirs[0], theirs[4])]

    def test_an_action_outside_the_mask_loses_its_row_alone(self) -> None:
        envs = OutcryVectorEnv("for-sale", 3)
        envs.reset(seed=1)
        _, rewards, ended, _, _ = envs.step(np.array([0, 59, -1]))
        self.assertEqual((rewards.tolist(), ended.tolist()), ([0, -1, -1], [False, True, True]))
        observations, rewards, ended, _, _ = envs.step(np.array([0, 59, 0]))
        self.assertFalse(rewards.any() or ended.any())
        rounds = observations[:, envs.fields["round"]].ravel()
        self.assertEqual((rounds * 8).round().tolist(), [3, 1, 1])
        with self.assertRaisesRegex(ValueError, "3 whole numbers"):
            envs.step(np.array([0.5, 0, 0]))
