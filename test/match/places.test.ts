import { describe, expect, test } from 'vitest';
import { rankScores } from '../../src/engine/standings.js';
import { addBot } from '../../src/match/lobby.js';
import { botOf, isOver } from '../../src/match/match.js';
import { finish, reclaim, resign, suspend } from '../../src/match/moves.js';
import { placesOf, withPlaces } from '../../src/match/places.js';
import { listingOf } from '../../src/match/summary.js';
import { tieBreaksOf, winnersOf } from '../../src/match/words/verdict.js';
import { allHaveMoved, expectVerified, timedGame } from './timed-games.js';
import { entrant, HANDLES, host } from './verify-games.js';

const FORMAT_1 = { format: 1, rules: 1, chance: 1 };

/** By seat, with a star for the absent. */
function placesIn(table): string {
  const places = placesOf(table.match());
  expect(placesOf(JSON.parse(JSON.stringify(listingOf(table.match()))))).toEqual(places);
  expectVerified(table);
  return places.map(({ rank, absent }) => `${rank}${absent ? '*' : ''}`).join(' ');
}

const totalsIn = (table) =>
  table
    .match()
    .result.standings.toSorted((a, b) => a.seat - b.seat)
    .map(({ total }) => total);

function wordsOf(table): string[] {
  const game = table.game();
  const sentences = [winnersOf(game), ...tieBreaksOf(table.match().rules.words, game)];
  return sentences.map((sentence) => sentence.replace(/\p{Cf}/gu, ''));
}

/** Plays to the end, but the `away` seats only ever run out of time. */
function finishWithout(table, away: number[], afterEachStep = () => {}) {
  while (!isOver(table.match())) {
    const { waitingOn, occupants } = table.match();
    const seat = waitingOn.find((one) => !away.includes(one) || botOf(occupants[one]));
    if (seat === undefined) table.runOutOfTime();
    else table.move(seat);
    afterEachStep();
  }
  return table;
}

/** North resigns, stand-ins finish for east and south, and west plays on. */
function playedByOne(versions?: object) {
  const table = host({ type: 'for-sale', seats: 4, seed: 'places 3' }, undefined, { versions });
  for (const handle of HANDLES.slice(1, 4)) table.join(handle);
  return finishWithout(table.playUntil(allHaveMoved).run(resign, 'north'), [1, 2]);
}

test('stand-ins are level below those who played on, and above those who resigned', () => {
  const table = playedByOne();
  const [north, east, south, west] = totalsIn(table);
  expect(east).toBeGreaterThan(south);
  expect(Math.min(north, south)).toBeGreaterThan(west);

  expect(placesIn(table)).toBe('4 2 2 1');
  expect(wordsOf(table)).toEqual([
    'west won',
    expect.stringContaining('Seats that a bot finished rank level'),
    expect.stringContaining('A player who resigned ranks below'),
  ]);
});

test('a game in format 1 finishes, verifies and counts as it always did', () => {
  const table = playedByOne(FORMAT_1);
  const { winners, standings } = table.match().result;
  expect(winners).toEqual([1]);
  expect(standings.map(({ seat }) => seat)).toEqual([1, 2, 3, 0]);
  expect(standings[0]).not.toHaveProperty('absent');

  expect(placesIn(table)).toBe('4 2 3 1');
  expect(wordsOf(table)).toEqual([
    'The bot standing in for east won',
    expect.stringContaining('A player who resigned ranks below'),
  ]);
});

describe('a player who never moved', () => {
  test('is below one who moved and resigned', () => {
    const table = timedGame().run(suspend, 'east').run(resign, 'south');
    table.playUntil(({ occupants }) => occupants[0].hasMoved).run(resign, 'north');

    expect(placesIn(table.finish())).toBe('1 3* 3*');
    expect(wordsOf(table).at(-1)).toBe('A player who never moved comes last.');
  });

  test.each(['for-sale', 'high-bid'])('does not win %s when nobody moved', (type) => {
    const table = finishWithout(timedGame({ type }), [0, 1, 2]);

    expect(placesIn(table)).toBe('3* 3* 3*');
    expect(table.match().result.winners).toEqual([]);
    expect(wordsOf(table)).toEqual(['Nobody won', 'A player who never moved comes last.']);
  });

  test('gains nothing by taking their seat back', () => {
    const table = timedGame();
    finishWithout(table, [0], () => isOver(table.match()) || table.run(reclaim, 'north'));

    expect(table.match().occupants[0].control).toBe('player');
    expect(placesIn(table)).toMatch(/^3\* /);
  });

  test('wins by ending a game that the others have resigned', () => {
    const table = timedGame();
    const late = table.asked();
    table.runOutOfTime().move().move();
    for (const step of [1, 2]) table.run(resign, HANDLES[(late + step) % 3]);

    expect(placesIn(table.run(finish, HANDLES[late])).split(' ')[late]).toBe('1');
    expect(table.match().occupants[late]).toMatchObject({ hasMoved: false, wasMovedFor: true });
  });

  test('is not a built-in bot, which ranks above a stand-in', () => {
    const table = host({ type: 'for-sale', seats: 3, seed: 'bots' });
    table.run(addBot, 'north', entrant('bot', null, 'steady')).join('east');
    table.playUntil(({ occupants }) => occupants[0].hasMoved && occupants[2].hasMoved);

    expect(placesIn(table.run(suspend, 'north').run(resign, 'east').finish())).toBe('2 1 3');
  });
});

test('one who takes their seat back and plays ranks by score', () => {
  const table = timedGame().run(suspend, 'north');
  table.playUntil(({ occupants }) => occupants[0].wasMovedFor);
  const { rules, state, result } = table.run(reclaim, 'north').finish().match();

  expect(result).toMatchObject(rules.outcome(state).result);
});

test("places keep a game's own ranking, also of players who were never asked to move", () => {
  const scores = [5, 9, 7].map((total, seat) => ({ seat, total, cash: 0, breakdown: {} }));
  const lowestWins = rankScores(scores, (a, b) => a.total - b.total);

  const { standings } = withPlaces(lowestWins, timedGame().match());

  expect(standings.map(({ seat, rank }) => [seat, rank])).toEqual([
    [0, 1],
    [2, 2],
    [1, 3],
  ]);
});
