import { deepStrictEqual } from 'node:assert/strict';
import { itemAt, sum } from '../src/base/lists.js';
import { ARENA_TIME, openTable } from '../src/bots/arena/play-game.js';
import { builtInAction } from '../src/bots/built-in.js';
import { RandomSource } from '../src/bots/random-source.js';
import type { BidRange } from '../src/engine/open-auction.js';
import type { Action, StandingOrder } from '../src/engine/rules.js';
import { perSeat } from '../src/engine/seats.js';
import { promptIdOf, type Position } from '../src/match/match.js';
import { act, setOrder } from '../src/match/moves.js';
import { showGameToBot, type GameView } from '../src/match/view.js';
import { printHeadings, printRow, TABLES, type Table } from './bots/series.js';

// How often a player is waited on, with and without standing orders. When first asked in an auction,
// a player settles on the most that `steady` would pay. Then they either leave that as an order, or
// make the same minimum raises themselves, so both ways play the very same game.

const GAMES = 300;
const rng = RandomSource.seeded('unused by steady');
const steady = (game: GameView): Action => builtInAction('steady', game, () => [], rng);

printHeadings(
  'Game',
  'Seats',
  'Waits a player, an auction: by hand',
  'most',
  'with orders',
  'most',
  'All waits a player, a game: by hand',
  'with orders',
);
for (const table of TABLES) {
  const byHand = [];
  const withOrders = [];
  for (let deal = 0; deal < GAMES; deal++) {
    const seed = `standing-orders/${deal}`;
    const pair = [play(table, seed, false), play(table, seed, true)] as const;
    deepStrictEqual(pair[0].result, pair[1].result);
    byHand.push(pair[0]);
    withOrders.push(pair[1]);
  }
  const perAuction = [byHand, withOrders].flatMap((games) => {
    const waits = games.flatMap(({ auctionWaits }) => auctionWaits);
    const chances = sum(games.map(({ auctions }) => auctions)) * table.seats;
    return [(sum(waits) / chances).toFixed(2), waits.reduce((a, b) => Math.max(a, b))];
  });
  const perGame = [byHand, withOrders].map((games) =>
    (sum(games.map(({ allWaits }) => allWaits)) / GAMES / table.seats).toFixed(1),
  );
  printRow(table.type, table.seats, ...perAuction, ...perGame);
}

function play({ type, seats }: Table, seed: string, useOrders: boolean) {
  const bots = perSeat(seats, (seat) => ({
    name: `bidder-${seat}`,
    level: null,
    choose: steady,
  }));
  const intents = new Map<string, { order: StandingOrder; waits: number }>();
  const { match: dealt, directory } = openTable({ type, options: {}, seed, rotation: 0, bots });
  let position: Position = { match: dealt, orders: {} };
  let auctions = 0;
  let allWaits = 0;

  for (let { match } = position; match.state && !match.result; { match } = position) {
    const seat = itemAt(match.waitingOn, 0);
    const { playerId } = itemAt(match.occupants, seat);
    const game = showGameToBot(match, directory, seat);
    const move = (action: Action) =>
      act(position, { playerId, action, promptId: promptIdOf(match) }, ARENA_TIME);
    const auction = match.rules.openAuction?.(match.state)?.number;
    allWaits++;
    if (auction === undefined) {
      position = move(steady(game));
      continue;
    }

    auctions = auction;
    const key = `${auction} ${seat}`;
    const intent = intents.get(key) ?? { order: { auction, max: limitOf(game) }, waits: 0 };
    intents.set(key, intent);
    intent.waits++;
    position = useOrders
      ? setOrder(position, playerId, intent.order, ARENA_TIME)
      : move(match.rules.orderedAction(match.state, seat, intent.order));
  }
  const auctionWaits = [...intents.values()].map(({ waits }) => waits);
  return { result: position.match.result, auctions, auctionWaits, allWaits };
}

/** Raises the lowest bid that `steady` is offered until it passes. */
function limitOf(game: GameView): number {
  const { you } = game;
  const range = you?.prompt?.legal.find(({ type }) => type === 'bid') as BidRange | undefined;
  if (!you?.prompt || !range) return 0;
  let limit = 0;
  for (let { min } = range; min <= range.max; min += range.step) {
    const prompt = { ...you.prompt, legal: [{ ...range, type: 'bid', min }] };
    if (steady({ ...game, you: { ...you, prompt } }).type !== 'bid') break;
    limit = min;
  }
  return limit;
}
