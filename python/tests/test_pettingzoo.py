import contextlib
import functools
import io
import pickle
import unittest
import warnings
from typing import cast

import numpy as np
from pettingzoo.test.api_test import api_test
from pettingzoo.test.seed_test import seed_test

import outcry


class PettingZooTest(unittest.TestCase):
    def test_pettingzoo_accepts_both_games(self) -> None:
        for table in (("for-sale", 5, {"edition": "iello"}), ("high-bid", 3, None)):
            with self.subTest(table), warnings.catch_warnings():
                # It gives these for every environment that it does not know by name.
                warnings.filterwarnings("ignore", "Observation (is not a NumPy|space for each)")
                env = outcry.pettingzoo.env(*table)
                for seat, agent in enumerate(env.possible_agents):
                    env.action_space(agent).seed(seat)
                with contextlib.redirect_stdout(io.StringIO()):
                    api_test(env, num_cycles=300)
                seed_test(functools.partial(outcry.pettingzoo.env, *table))

    def test_each_agent_is_told_its_own_result_by_a_copy_too(self) -> None:
        env = outcry.pettingzoo.env("for-sale", 4, render_mode="ansi")
        env.reset(seed=1)
        rewards = {}
        while env.agents:
            env = pickle.loads(pickle.dumps(env))
            seen, reward, is_over, _, _ = env.last()
            assert seen
            rewards[env.agent_selection] = reward
            movers = [agent for agent in env.agents if env.observe(agent)["action_mask"].any()]
            self.assertEqual(movers, [] if is_over else [env.agent_selection])
            env.step(None if is_over else int(np.argmax(seen["action_mask"])))

        result = cast(outcry.Game, env.export()["game"])["result"]
        assert result
        winners = [agent for agent, reward in rewards.items() if reward > 0]
        self.assertEqual(sorted(winners), [f"player_{seat}" for seat in result["winners"]])

    def test_each_game_is_printed_once(self) -> None:
        env = outcry.pettingzoo.env("for-sale", render_mode="human")
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            for _ in range(2):
                env.reset(seed=1)
                for _ in range(5):
                    env.step(0)
        self.assertEqual(printed.getvalue().count("The game began"), 2)

    def test_an_action_outside_the_mask_loses(self) -> None:
        env = outcry.pettingzoo.env("for-sale")
        env.reset()
        mover = env.agent_selection
        env.step(-1)
        self.assertEqual({agent: one for agent, one in env.rewards.items() if one}, {mover: -1})
        self.assertTrue(all(env.terminations.values()))
