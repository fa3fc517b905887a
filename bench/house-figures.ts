import { parseArgs } from 'node:util';
import { sum } from '../src/base/lists.js';
import { builtIn, type ArenaBot } from '../src/bots/arena/arena-bot.js';
import { playGame } from '../src/bots/arena/play-game.js';
import { percent } from '../src/cli/arena-report.js';
import { highBid } from '../src/engine/high-bid/index.js';
import { perSeat } from '../src/engine/seats.js';
import type { StoredEvent } from '../src/match/events.js';
import { NEVER_BIDS, PLAIN_COLLECTOR, sellsEverything } from './bots/rivals.js';
import {
  describeRate,
  oneAmong,
  printHeadings,
  printRow,
  TABLES,
  TOURNAMENT_RULES,
  type Table,
} from './bots/series.js';

// Whether High Bid's house catalogue and dice play well. The figures are in docs/contribute/tuning.md.

const GAMES = 1000;
const TRIAL_GAMES = 200;
const SEED = 'house-figures';
const COLLECTORS = [builtIn('steady'), PLAIN_COLLECTOR];
const SELLERS = [0.25, 0.5, 0.75].flatMap((pieceShare) =>
  [250, 400, 500].map((forBuyer) => sellsEverything(pieceShare, forBuyer)),
);
const { values: flags } = parseArgs({ options: { 'tournament-rules': { type: 'boolean' } } });
const options = flags['tournament-rules'] ? TOURNAMENT_RULES : {};
const tables = TABLES.filter(({ type }) => type === highBid.type).map((table) => ({
  ...table,
  options,
}));

printHeadings(
  'Everyone plays',
  'Seats',
  'Ended by a call',
  'Lots',
  'Sales to a market',
  'Purchases',
  'Games with a purchase',
);
for (const collector of COLLECTORS) {
  for (const table of tables) await describeGames(collector, table);
}

printHeadings(
  'Among',
  'Seats',
  'Fair share',
  'Never bids wins (95%)',
  'Sells everything wins (95%)',
);
for (const collector of COLLECTORS) {
  for (const table of tables) {
    const idler = await oneAmong(NEVER_BIDS, collector, table, GAMES, SEED);
    const seller = await oneAmong(
      await bestSeller(collector, table),
      collector,
      table,
      GAMES,
      SEED,
    );
    printRow(
      collector.name,
      table.seats,
      percent(1 / table.seats),
      describeRate(idler),
      describeRate(seller),
    );
  }
}

async function describeGames(collector: ArenaBot, { type, seats }: Table): Promise<void> {
  const bots = perSeat(seats, () => collector);
  const logs: (readonly StoredEvent[])[] = [];
  for (let deal = 0; deal < GAMES; deal++) {
    const seed = `${SEED}/${deal}`;
    logs.push((await playGame({ type, options, seed, rotation: 0, bots })).table.stored.events);
  }
  const counts = (...types: string[]) =>
    logs.map((log) => log.filter((event) => types.includes(event.type)).length);
  const perGame = (...types: string[]) => (sum(counts(...types)) / GAMES).toFixed(1);
  const gamesWith = (event: string) => percent(counts(event).filter(Boolean).length / GAMES);
  printRow(
    collector.name,
    seats,
    gamesWith('endCalled'),
    // Each of the bank's lots is followed by one trade.
    perGame('tradeEnded', 'endCalled'),
    perGame('cardSold'),
    perGame('cardsBought'),
    gamesWith('cardsBought'),
  );
}

/** Gives selling everything its best chance: the bids that did best in trials on other deals. */
async function bestSeller(collector: ArenaBot, table: Table): Promise<ArenaBot> {
  const trials = [];
  for (const seller of SELLERS) {
    const { winRate } = await oneAmong(seller, collector, table, TRIAL_GAMES, `${SEED}-trial`);
    trials.push({ seller, winRate });
  }
  return trials.reduce((best, trial) => (trial.winRate > best.winRate ? trial : best)).seller;
}
