import { itemAt, sum } from '../../src/base/lists.js';
import { assessmentOf } from '../../src/bots/judge.js';
import { percent } from '../../src/cli/arena-report.js';
import { printHeadings, printRow } from '../bots/series.js';
import { mean } from '../bots/styles/maths.js';
import { chancesIn, judged, type PlayedGame, type Settings } from './games.js';
import { points } from './tally.js';

/** One seat's costs, move by move, under each of two seeds. A move that is not charged has 0. */
interface Charges {
  readonly player: string;
  readonly first: readonly number[];
  readonly second: readonly number[];
}

/** Reviews each game under two seeds, and compares each seat's costliest move. */
export function stability(games: Iterable<PlayedGame>, { budget }: Settings): void {
  const seats: Charges[] = [];
  const seconds: number[] = [];
  for (const game of games) {
    const review = (attempt: number) =>
      game.decisions.map((one) => assessmentOf(judged(game, one, budget, attempt)).cost ?? 0);
    const start = process.cpuUsage();
    const first = review(0);
    chancesIn(game, budget);
    const { user, system } = process.cpuUsage(start);
    seconds.push((user + system) / 1e6);
    const second = review(1);
    game.players.forEach(({ name }, seat) => {
      const isOwn = (_: number, index: number) => itemAt(game.decisions, index).seat === seat;
      seats.push({ player: name, first: first.filter(isOwn), second: second.filter(isOwn) });
    });
  }

  const agreement = ['Same costliest', 'Or within a point'];
  printHeadings('Player', 'Seats charged', ...agreement, 'Moves charged', 'Mean cost', 'Highest');
  for (const name of new Set(seats.map(({ player }) => player).sort())) {
    printSeats(
      name,
      seats.filter(({ player }) => player === name),
    );
  }
  printSeats('All', seats);
  console.log(`\nCPU seconds a game, chances included: ${mean(seconds).toFixed(2)}`);
}

function printSeats(name: string, seats: readonly Charges[]): void {
  const costs = seats.flatMap(({ first }) => first);
  const charged = costs.filter((cost) => cost > 0);
  // A seat that is never charged has no costliest move to agree on.
  const compared = seats.filter(({ first, second }) => sum([...first, ...second]) > 0);
  const shareOf = (agrees: (seat: Charges) => boolean) =>
    compared.length > 0 ? percent(mean(compared.map(agrees).map(Number))) : '-';
  printRow(
    name,
    compared.length,
    shareOf(({ first, second }) => costliest(first) === costliest(second)),
    shareOf(({ first, second }) => (second[costliest(first)] ?? 0) >= Math.max(...second) - 0.01),
    percent(charged.length / costs.length),
    points(mean(charged) || 0),
    points(costs.reduce((most, cost) => Math.max(most, cost), 0)),
  );
}

/** Its index, or -1 if no move is charged. */
function costliest(costs: readonly number[]): number {
  const most = Math.max(0, ...costs);
  return most > 0 ? costs.indexOf(most) : -1;
}
