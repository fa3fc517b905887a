import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/base/lists.js';
import { standingsCsv } from '../../../src/modules/tournaments/csv.js';
import { standingsOf } from '../../../src/modules/tournaments/standings.js';

/** Each table is its players' letters, and their ranks. */
function standingsAfter(players: string, tables: [string, number[]?][], byes = '') {
  return standingsOf({
    entries: [...players].map((playerId) => ({ playerId, status: 'playing' })),
    rounds: [
      {
        begun: true,
        byes: [...byes],
        tables: tables.map(([seated, ranks]) => ({ playerIds: [...seated], ranks })),
      },
      { byes: [...players], tables: [] },
    ],
  });
}

const placesIn = (standings) => standings.map(({ rank, playerId }) => rank + playerId).join(' ');

describe('points', () => {
  test('average a half at any table, follow the ranks, and are split by those who tie', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(3), { minLength: 2, maxLength: 6 }), (scores) => {
        const ranks = scores.map((score) => 1 + scores.filter((other) => other > score).length);
        const players = 'abcdef'.slice(0, ranks.length);

        const standings = standingsAfter(players, [[players, ranks]]);

        expect(sum(standings.map(({ points }) => points))).toBeCloseTo(ranks.length / 2, 12);
        expect(sum(standings.map(({ wins }) => wins))).toBeCloseTo(1, 12);
        for (const { playerId, rank, points } of standings) {
          expect(rank).toBe(ranks[players.indexOf(playerId)]);
          const shared = ranks.filter((other) => other === rank).map((_, index) => rank + index);
          const each = shared.map((place) => (ranks.length - place) / (ranks.length - 1));
          expect(points).toBeCloseTo(sum(each) / each.length, 12);
        }
      }),
    );
  });

  test('come from a bye once its round begins, and from a game once it ends', () => {
    expect(standingsAfter('abc', [['ab']], 'c')).toMatchObject([
      { playerId: 'c', points: 0.5, byes: 1, games: 0, winRate: null, interval: null },
      { points: 0, games: 0 },
      { points: 0, games: 0 },
    ]);
  });

  test('are level where their fractions are, whatever the order of adding', () => {
    const thirds = [2, 3, 2, 3, 3, 2, 2, 2, 3, 3].map((rank) => ['xaby', [1, rank, 5 - rank, 4]]);

    expect(placesIn(standingsAfter('abxy', thirds))).toBe('1x 2a 2b 4y');
  });
});

test('a tie on points goes to wins, and then to the stronger opponents', () => {
  const byWins = standingsAfter('abc', [
    ['abc', [2, 1, 3]],
    ['abc', [2, 3, 1]],
  ]);
  const byOpponents = standingsAfter('abcde', [
    ['ac', [1, 2]],
    ['bd', [1, 2]],
    ['de', [1, 2]],
    ['de', [1, 1]],
  ]);

  expect(placesIn(byWins)).toBe('1b 1c 3a');
  expect(placesIn(byOpponents)).toBe('1d 2b 3a 4e 5c');
});

test.each([
  ['north', 'north'],
  ['Zoë 2', 'Zoë 2'],
  ['東', '東'],
  ['Mark', 'Mark'],
  ['a, "b"', '"a, ""b"""'],
  ['=1+1', "'=1+1"],
  ['＝A1', "'＝A1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['-x', "'-x"],
  ['+44 20', "'+44 20"],
  ['007', "'007"],
  ['1e5', "'1e5"],
  ['1/2', "'1/2"],
  ['$5', "'$5"],
  ['#N/A', "'#N/A"],
  ['True', "'True"],
  ['March 1', "'March 1"],
  ['dec1', "'dec1"],
  ['x;=1+1', "x;'=1+1"],
])('the name %s is text in the CSV, as %s', (name, cell) => {
  const player = { id: 'id', name, status: 'playing' };
  const [standing] = standingsAfter('abcd', [['abcd', [2, 2, 2, 1]]]).slice(1);

  const csv = standingsCsv({ players: [player], standings: [{ ...standing, player }] });

  expect(csv.split('\r\n')).toEqual([
    '\ufeffrank,name,points,games,byes,wins,opponent_points,win_rate,win_rate_low,win_rate_high,status,player_id',
    `2,${cell},0.3333,1,0,0,0.5556,0,0,0.7935,playing,id`,
    '',
  ]);
});
