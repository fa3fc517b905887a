import { describe, expect, test } from 'vitest';
import { TABLES } from '../../bench/bots/series.js';
import { range } from '../../src/base/lists.js';
import { wilsonInterval } from '../../src/base/statistics.js';
import { builtIn, parseAction } from '../../src/bots/arena/arena-bot.js';
import { Differences } from '../../src/bots/arena/differences.js';
import { playGame } from '../../src/bots/arena/play-game.js';
import { Scoreboard } from '../../src/bots/arena/scoreboard.js';
import { dealSeedOf, schedule } from '../../src/bots/arena/series.js';
import { HOUSE_CATALOGUE } from '../../src/engine/high-bid/house-catalogue.js';
import { forSale } from '../../src/engine/index.js';
import { perSeat } from '../../src/engine/seats.js';
import { exportOf } from '../../src/match/export.js';
import { verify } from '../../src/match/verify/index.js';
import { shownTheGame } from './games.js';

describe('the schedule', () => {
  const scheduled = (names, seats, games = 1) =>
    schedule({ bots: [...names].map((name) => ({ name })), seats, games, seed: 's' });

  test.each([
    ['ab', 2, '01 10'],
    ['ab', 4, '0111 1011 1101 1110'],
    ['aab', 3, '001 010 100'],
    ['abc', 3, '012 021 102 120 201 210'],
    ['abc', 2, '01 02 10 12 20 21'],
    ['aa', 3, '000'],
  ])('bots %s at %i seats sit as %s', (names, seats, expected) => {
    const { lineups } = scheduled(names, seats);
    expect(lineups.map((lineup) => lineup.join('')).sort()).toEqual(expected.split(' '));
  });

  test('every deal is played in every seating', () => {
    const series = scheduled('ab', 3, 7);
    const seeds = range(0, series.games - 1).map((game) => dealSeedOf(series, game));
    expect(seeds.join(' ')).toBe('s s s s/1 s/1 s/1 s/2 s/2 s/2');
  });
});

describe("the arena plays the games that the server's commands and views would", () => {
  async function compare(type, levels, seed, options = {}) {
    const deal = { type, options, seed, rotation: 1 };
    const essence = ({ result, thinking }) => [result, thinking.map(({ moves }) => moves)];
    const direct = await playGame({ ...deal, bots: levels.map(builtIn) });
    const shown = await playGame({ ...deal, bots: levels.map((level) => shownTheGame(level)) });
    expect(essence(direct)).toEqual(essence(shown));

    const { match, events, directory } = direct.table.stored;
    const exported = JSON.parse(JSON.stringify(exportOf(match, events, directory)));
    expect(verify(exported)).toMatchObject({
      status: 'verified',
      match: { result: direct.result },
    });
  }

  test.each(TABLES)('$type at $seats seats', async ({ type, seats }) => {
    const levels = perSeat(seats, (seat) => ['random', 'steady'][seat % 2]);
    for (const deal of range(1, 10)) await compare(type, levels, `quick-${deal}`);
  });

  test.each([
    ['for-sale', {}],
    ['high-bid', { catalogue: HOUSE_CATALOGUE.slice(0, 7), buyerCards: 2 }],
  ])('%s with expert, which reads the events', async (type, options) => {
    await compare(type, ['random', 'expert', 'steady'], 'quick', options);
  });
});

describe('the scoreboard', () => {
  test.each([
    [50, 100, 0.4038, 0.5962],
    [0, 10, 0, 0.2775],
    [81, 263, 0.2553, 0.3662],
  ])('%i of %i has the Wilson interval %d to %d', (wins, games, low, high) => {
    expect(wilsonInterval(wins, games)).toEqual({
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });

  test('rates are per seat, and a shared win is split', () => {
    const scoreboard = new Scoreboard(['pair', 'single', 'absent'], 3);
    const game = (...wins) => ({
      seats: wins.map((win, seat) => ({
        bot: Number(seat === 2),
        win,
        total: 10,
        moves: 2,
        ms: 1,
      })),
    });
    scoreboard.add(game(0, 0, 1));
    scoreboard.add(game(0.5, 0, 0.5));
    expect(scoreboard.rows()).toMatchObject([
      { bot: 'single', games: 2, wins: 1.5, winRate: 0.75, timesFairShare: 2.25, msPerMove: 0.5 },
      { bot: 'pair', games: 2, wins: 0.5, winRate: 0.125, meanScore: 10 },
    ]);
    expect(scoreboard.rows()[1].interval.high).toBe(wilsonInterval(0.5, 2).high / 2);
  });
});

describe('the difference between two bots', () => {
  /** Each game is the index of the bot that won it, among `seated`. */
  function difference(winners, gamesInADeal, seated = [0, 1]) {
    const differences = new Differences(['a', 'b'], gamesInADeal);
    for (const winner of winners) {
      const seat = seated.indexOf(winner);
      differences.add({ seats: seated.map((bot, one) => ({ bot, win: Number(one === seat) })) });
    }
    return differences.among(['a', 'b'])[0];
  }

  test("is Bonett and Price's where each deal is one game", () => {
    // The worked example of ci.prop.ps in R's statpsych.
    const winners = [...Array(26).fill(0), ...Array(4).fill(1), ...Array(18).fill(null)];
    expect(difference(winners, 1).interval).toEqual({
      low: expect.closeTo(0.2548067, 6),
      high: expect.closeTo(0.6251933, 6),
    });
  });

  test('is per seat, and leaves out a deal that was cut short', () => {
    expect(difference([0, 0, 1, 1], 3, [0, 1, 1])).toMatchObject({
      deals: 1,
      difference: expect.closeTo(2 / 3 - 1 / 6),
    });
    expect(difference([0], 2)).toBeUndefined();
  });

  test('is narrow where the deal decides who wins', () => {
    const { interval } = difference(Array(100).fill([0, 1]).flat(), 2);
    expect(interval.high).toBeLessThan(0.03);
  });

  test.each([6, 20, 50])('holds the truth about 19 times in 20, on %i deals', (deals) => {
    // Exactly, for a bot that wins 70% of its games: 49% of deals twice, and 9% not at all.
    const factorial = (n) => (n === 0 ? 1 : n * factorial(n - 1));
    const term = (chance, count) => chance ** count / factorial(count);
    let coverage = 0;
    for (const won of range(0, deals)) {
      for (const lost of range(0, deals - won)) {
        const split = deals - won - lost;
        const winners = [
          Array(won).fill([0, 0]),
          Array(lost).fill([1, 1]),
          Array(split).fill([0, 1]),
        ];
        const { low, high } = difference(winners.flat(2), 2).interval;
        if (low > 0.4 || high < 0.4) continue;
        coverage += factorial(deals) * term(0.49, won) * term(0.09, lost) * term(0.42, split);
      }
    }
    expect(coverage).toBeGreaterThan(0.94);
  });
});

describe("an outside bot's answer", () => {
  test('may carry the id of its prompt', () => {
    const answer = { type: 'bid', amount: 1000, promptId: 'p7' };
    expect(parseAction(answer, forSale, 'p7')).toEqual({ type: 'bid', amount: 1000 });
  });

  test.each([
    [null, 'an action is an object with a "type"'],
    [{ type: 'toString' }, 'the actions of For Sale are bid, pass, select'],
    [{ type: 'bid', amount: '1000' }, 'amount: Invalid input'],
    [{ type: 'pass', amuont: 1 }, 'Unrecognized key: "amuont"'],
    [{ type: 'pass', promptId: 'p6' }, 'the prompt is "p7"'],
  ])('%j is refused', (answer, fault) => {
    expect(() => parseAction(answer, forSale, 'p7')).toThrow(fault);
  });
});
