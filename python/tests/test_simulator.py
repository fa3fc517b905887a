import copy
import json
import unittest
from pathlib import Path

from outcry import OutcryError, RefusalError, Simulator, legal_of

EXPORT = Path(__file__).resolve().parents[2] / "test/fixtures/for-sale-gryphon.export.json"


class SimulatorTest(unittest.TestCase):
    simulator: Simulator

    @classmethod
    def setUpClass(cls) -> None:
        cls.simulator = Simulator()
        cls.addClassCleanup(cls.simulator.close)

    def test_a_batch_of_games_ends_as_their_playouts_said(self) -> None:
        games = [self.simulator.start("for-sale", seats, seed=seats) for seats in (3, 6)]
        expected = self.simulator.playouts(games, bots="steady")
        while going := [game for game in games if not game.result]:
            self.simulator.step([(game, game.ask("steady")) for game in going])
        for game, playout in zip(games, expected, strict=True):
            assert game.result
            totals = {one["seat"]: one["total"] for one in game.result["standings"]}
            self.assertEqual(totals, dict(enumerate(playout.totals)))

    def test_a_refused_move_leaves_its_game_and_lets_the_others_move(self) -> None:
        bad = self.simulator.start("for-sale")
        good, seq = copy.deepcopy(bad), bad.seq
        with self.assertRaisesRegex(RefusalError, r"\$1,000") as raised:
            self.simulator.step([(bad, {"type": "bid", "amount": 1}), (good, {"type": "pass"})])
        self.assertEqual(raised.exception.code, "illegal_action")
        self.assertEqual(bad.view().game["seq"], seq)
        self.assertGreater(good.seq, seq)

    def test_samples_show_what_was_seen_and_differ_in_the_rest(self) -> None:
        game = self.simulator.start("high-bid", seed="samples")
        seen, events = game.view()
        samples = self.simulator.sample(seen, events, 5, seed=1)
        for view in self.simulator.views(samples):
            self.assertEqual((view.game["state"], view.events), (seen["state"], events))
            self.assertEqual(legal_of(view.game), game.legal)
        assert game.seat is not None
        states = [one.view(1 - game.seat).game["state"] for one in samples]
        hands = {json.dumps(state and state["mine"]) for state in states}
        self.assertEqual(len(hands), 5)

    def test_an_export_loads_at_a_seq(self) -> None:
        export = json.loads(EXPORT.read_bytes())
        self.assertIn(self.simulator.load(export, 30).seq, range(30, 35))
        ended = self.simulator.load(export, export["game"]["seq"])
        self.assertEqual(ended.result, export["game"]["result"])

    def test_games_that_nothing_refers_to_are_freed(self) -> None:
        kept = self.simulator.start("for-sale")
        forgotten = kept.clone().id
        answers = self.simulator.send([{"op": "actions", "id": id} for id in (kept.id, forgotten)])
        self.assertEqual([list(answer) for answer in answers], [["actions"], ["error"]])

    def test_a_command_that_does_not_run_is_named(self) -> None:
        with self.assertRaisesRegex(OutcryError, "no-such-outcry sim"):
            Simulator(["no-such-outcry"])
        with self.assertRaisesRegex(OutcryError, "no-such-node main.js sim"):
            Simulator("no-such-node main.js")

    def test_a_game_of_another_simulator_is_not_taken_for_one_with_its_id(self) -> None:
        game = self.simulator.start("for-sale")
        with Simulator() as other:
            for call in (other.views, other.playouts):
                with self.assertRaisesRegex(OutcryError, "another Simulator"):
                    call([game])
            with self.assertRaisesRegex(OutcryError, "another Simulator"):
                other.step([(game, {"type": "pass"})])
