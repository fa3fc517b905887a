import { itemAt, range } from '../../src/base/lists.js';
import { percent } from '../../src/cli/arena-report.js';
import { shareOfWin } from '../../src/engine/standings.js';
import { printHeadings, printRow } from '../bots/series.js';
import { chancesIn, type PlayedGame, type Settings } from './games.js';
import { points, Tally } from './tally.js';

/** Each seat's chance before each round, against who won. */
export function calibration(games: Iterable<PlayedGame>, { budget }: Settings): void {
  const tenths = range(0, 9).map(() => new Tally());
  const squares = { given: 0, even: 0, count: 0 };
  for (const game of games) {
    const result = game.finished.finalResult();
    for (const chances of chancesIn(game, budget)) {
      chances.forEach((chance, seat) => {
        const won = shareOfWin(result, seat);
        itemAt(tenths, Math.min(9, Math.floor(chance * 10))).add(game.seed, chance, won);
        squares.given += (won - chance) ** 2;
        squares.even += (won - 1 / chances.length) ** 2;
        squares.count++;
      });
    }
  }

  printHeadings('Chance', 'Count', 'Mean given', 'Won', 'Gap, in points', 'Standard error');
  tenths.forEach(({ count, claimed, measured, gap, error }, tenth) => {
    const band = `${tenth * 10}% to ${tenth * 10 + 10}%`;
    if (count > 0)
      printRow(band, count, percent(claimed), percent(measured), points(gap), points(error));
  });
  const worst = Math.max(...tenths.map(({ gap }) => Math.abs(gap) || 0));
  const brier = (total: number) => (total / squares.count).toFixed(4);
  console.log(`\nWorst gap: ${points(worst)} points.`);
  console.log(`Brier score: ${brier(squares.given)}, and ${brier(squares.even)} for even chances.`);
}
