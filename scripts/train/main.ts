import { writeFile } from 'node:fs/promises';
import { Argument, Command } from 'commander';
import { RandomSource } from '../../src/bots/random-source.js';
import { trainAuctionsLeft } from './auctions-left.js';
import { trainBiddingHabits } from './bidding-habits.js';
import { trainBidding } from './bidding.js';
import { trainHandWorths } from './hand-worths.js';
import { trainWinEstimates } from './win-estimates.js';

// Writes one of `expert`'s data files. docs/contribute/tuning.md says when, and how long each takes.

const PARTS = {
  'hand-worths': { train: trainHandWorths, games: 3000, file: 'for-sale/hand-worths.json' },
  bidding: { train: trainBidding, games: 1_600_000, file: 'for-sale/bidding-weights.json' },
  'auctions-left': {
    train: trainAuctionsLeft,
    games: 400_000,
    file: 'for-sale/auction-weights.json',
  },
  'bidding-habits': {
    train: trainBiddingHabits,
    games: 1500,
    file: 'for-sale/bidding-habits.json',
  },
  'win-estimates': { train: trainWinEstimates, games: 80_000, file: 'high-bid/win-weights.json' },
};

await new Command('train')
  .addArgument(new Argument('<part>').choices(Object.keys(PARTS)))
  .action(async (part: keyof typeof PARTS) => {
    const { train, games, file } = PARTS[part];
    const learnt = JSON.stringify(train(games, RandomSource.seeded(part)));
    await writeFile(new URL(`../../src/bots/${file}`, import.meta.url), `${learnt}\n`);
  })
  .parseAsync();
