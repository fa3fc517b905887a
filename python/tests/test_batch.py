import copy
import multiprocessing
import os
import pickle
import signal
import unittest
from typing import cast
from unittest import mock

import numpy as np

from outcry import Action, Batch, OutcryError, RefusalError, Simulator
from outcry.batch import Actions
from outcry.sim_process import SimProcess
from outcry.simulator import shared_process


def at_random(batch: Batch, rng: np.random.Generator) -> Actions:
    return cast(Actions, (rng.random(batch.masks.shape) + batch.masks).argmax(1))


def arrays_of(batch: Batch) -> list[bytes]:
    arrays = (batch.observations, batch.masks, batch.seats, batch.rewards, batch.done, batch.totals)
    return [array.tobytes() for array in arrays]


def play_in_child(batch: Batch) -> None:
    with unittest.TestCase().assertRaisesRegex(OutcryError, "parent process"):
        batch.step([0])
    batch.reset()
    batch.step([0])


class BatchTest(unittest.TestCase):
    def test_every_seat_moves_and_each_end_has_its_games_result(self) -> None:
        rng = np.random.default_rng(0)
        for type in ("for-sale", "high-bid"):
            batch, movers, ends = Batch(type, 4, 8, seed=1), set(), 0
            while ends < 8:
                movers |= set(batch.seats.tolist())
                batch.step(at_random(batch, rng))
                self.assertEqual(batch.rewards.sum(1).round(9).tolist(), batch.done.tolist())
                for row in batch.done.nonzero()[0]:
                    result = batch.ended(row).result
                    assert result
                    totals = {one["seat"]: one["total"] for one in result["standings"]}
                    self.assertEqual(dict(enumerate(batch.totals[row])), totals)
                    self.assertEqual(batch.rewards[row].nonzero()[0].tolist(), result["winners"])
                    ends += 1
            self.assertEqual(movers, {0, 1, 2, 3})

    def test_a_seed_repeats_later_resets_too(self) -> None:
        first, second = (Batch("for-sale", size=4, seed=2**63) for _ in range(2))
        dealt = arrays_of(first)
        for batch in (first, second):
            batch.reset()
        self.assertEqual(arrays_of(first), arrays_of(second))
        self.assertNotEqual(arrays_of(first), dealt)

    def test_a_step_leaves_earlier_arrays_and_a_refused_one_leaves_all(self) -> None:
        batch = Batch("for-sale", size=2, seed=1)
        kept, values = batch.observations, batch.observations.tolist()
        with self.assertRaisesRegex(RefusalError, "Row 1: 58"):
            batch.step([0, 58])
        self.assertEqual(batch.observe(0, batch.seats[0]).tolist(), values[0])
        batch.step([0, 0])
        self.assertEqual(kept.tolist(), values)
        self.assertNotEqual(batch.observations.tolist(), values)

    def test_copies_go_on_alike_and_apart(self) -> None:
        rng = np.random.default_rng(0)
        batch = Batch("for-sale", size=3, bots=[None, "random", None], seed=1)
        while not batch.done.any():
            batch.step(at_random(batch, rng))
        copies = [copy.copy(batch), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
        for _ in range(50):
            self.assertEqual([arrays_of(one) for one in copies], [arrays_of(batch)] * 3)
            actions = at_random(batch, rng)
            for one in (batch, *copies):
                one.step(actions)

    def test_games_are_freed_once_closed_or_forgotten(self) -> None:
        def held() -> object:
            return shared_process().ask("free", ids=[])["held"]

        before = held()
        with Batch("for-sale", size=5) as batch:
            batch.reset()
            copy.copy(batch).game(1)
        self.assertLessEqual(cast(int, held()), cast(int, before))
        with self.assertRaisesRegex(OutcryError, "call reset"):
            batch.step([0] * 5)

    def test_after_ctrl_c_in_a_request_reset_goes_on(self) -> None:
        batch, other = Batch("for-sale"), Batch("high-bid")
        interrupt = mock.patch.object(SimProcess, "_read_answer", side_effect=KeyboardInterrupt)
        with interrupt, self.assertRaises(KeyboardInterrupt):
            batch.step([0])
        batch.reset()
        batch.step([0])
        with self.assertRaisesRegex(OutcryError, "interrupted.*call reset"):
            other.step([0])

    def test_after_the_simulator_is_killed_reset_goes_on(self) -> None:
        batch = Batch("for-sale")
        os.kill(shared_process()._process.pid, signal.SIGKILL)
        with self.assertRaisesRegex(OutcryError, "exited with -9"):
            batch.step([0])
        batch.reset()
        batch.step([0])

    def test_a_forked_process_gets_a_simulator_of_its_own(self) -> None:
        batch = Batch("for-sale")
        child = multiprocessing.get_context("fork").Process(target=play_in_child, args=[batch])
        child.start()
        child.join()
        self.assertEqual(child.exitcode, 0)
        batch.step([0])

    def test_a_move_may_have_numpy_numbers(self) -> None:
        with Simulator() as simulator:
            game = simulator.start("for-sale", cast(int, np.int32(3)))
            game.step(cast(Action, {"type": "bid", "amount": np.int64(2000)}))
            self.assertIn("$2,000", game.text())
