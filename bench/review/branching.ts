import { itemAt } from '../../src/base/lists.js';
import { assessmentOf } from '../../src/bots/judge.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { seededChance } from '../../src/engine/chance.js';
import type { Action } from '../../src/engine/rules.js';
import { shareOfWin } from '../../src/engine/standings.js';
import { printHeadings, printRow } from '../bots/series.js';
import { judged, type Decision, type PlayedGame, type Settings } from './games.js';
import { points, Tally } from './tally.js';

/** Where each band of cost starts. */
const BANDS = [0.02, 0.04, 0.08, 0.16, 0.32];

/**
 * Each cost, against what the real game's players lose by the move. The real deck is only one of
 * those that the judge allowed for, so many decisions tell more than many playouts.
 */
export function branching(games: Iterable<PlayedGame>, settings: Settings): void {
  const bands = BANDS.map((from) => ({ from, tally: new Tally() }));
  const all = new Tally();
  const money = new Tally();
  for (const game of games) {
    for (const decision of game.decisions) {
      const {
        expert: best,
        cost,
        moneyCost,
      } = assessmentOf(judged(game, decision, settings.budget));
      if (!cost && !moneyCost) continue;

      const advised = outcomeOf(game, decision, best, settings.playouts);
      const played = outcomeOf(game, decision, decision.played, settings.playouts);
      if (moneyCost) money.add(game.seed, moneyCost, advised.total - played.total);
      if (!cost) continue;
      for (const tally of [all, bands.findLast(({ from }) => cost >= from)?.tally])
        tally?.add(game.seed, cost, advised.win - played.win);
    }
  }

  printHeadings('Cost', 'Moves', 'Mean claimed', 'Mean measured', 'Standard error');
  for (const { from, tally } of bands) printTally(`From ${from * 100} points`, tally, points);
  printTally('All, in points', all, points);
  printTally('In dollars', money, (dollars) => dollars.toFixed(0));
}

/** The seat's mean share of the win and final total. Every move meets the same random numbers. */
function outcomeOf(
  { seed, players }: PlayedGame,
  { before, seat }: Decision,
  action: Action,
  playouts: number,
): { win: number; total: number } {
  const mean = { win: 0, total: 0 };
  for (let playout = 0; playout < playouts; playout++) {
    const key = `${seed}/branch/${before.events.length}/${playout}`;
    const rngs = players.map((_, other) => RandomSource.seeded(`${key}/${other}`));
    const game = before.copy(seededChance(key));
    game.play({ seat, action, by: 'bot' });
    const result = game.playOut((turn) =>
      itemAt(players, turn.seat).player(turn, itemAt(rngs, turn.seat)),
    );
    mean.win += shareOfWin(result, seat) / playouts;
    mean.total += (result.standings.find((one) => one.seat === seat)?.total ?? 0) / playouts;
  }
  return mean;
}

function printTally(name: string, tally: Tally, show: (value: number) => string): void {
  const { count, claimed, measured, error } = tally;
  if (count > 0) printRow(name, count, ...[claimed, measured, error].map(show));
}
