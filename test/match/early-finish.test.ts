import { expect, test } from 'vitest';
import { addBot } from '../../src/match/lobby.js';
import { finish, resign, suspend } from '../../src/match/moves.js';
import { allHaveMoved, expectVerified, isSelling, timedGame } from './timed-games.js';
import { entrant, host, refusalOf } from './verify-games.js';

const ranksIn = ({ result }) => result.standings.map(({ seat, rank }) => [seat, rank]);
const bot = (number) => entrant(`bot-${number}`, null, 'steady');
const lobby = () => host({ type: 'for-sale', seats: 3, seed: 'early' });

test.each([
  ['for-sale', 'buying'],
  ['for-sale', 'selling'],
  ['high-bid', 'auction'],
  ['high-bid', 'sealed'],
  ['high-bid', 'trade'],
])('the last player wins %s in its %s phase, and the first to resign is last', (type, phase) => {
  const table = timedGame({ type });
  table
    .playUntil(allHaveMoved)
    .playUntil(({ state }) => state.phase === phase)
    .move();
  table.run(resign, 'south').run(resign, 'north').run(finish, 'east');

  const game = table.game('east');
  expect(game).toMatchObject({
    status: 'finished',
    waitingOn: [],
    deadline: null,
    you: { prompt: null },
    state: { phase: 'finished' },
    result: { winners: [1] },
  });
  expect(ranksIn(game)).toEqual([
    [1, 1],
    [0, 2],
    [2, 3],
  ]);
  expectVerified(table);
});

test('For Sale is scored by the cash and checks in hand', () => {
  const table = timedGame();
  const { holdings } = table.playUntil(isSelling).move(0).move(1).move(2).match().state;
  table.run(resign, 'south').run(resign, 'east').run(finish, 'north');
  expect(table.game().result.standings.map(({ total }) => total)).toEqual(
    holdings.map(({ cash, checks }) => cash + checks[0]),
  );
});

test('in High Bid, a card that its owner has put up for auction is still theirs', () => {
  const table = timedGame({ type: 'high-bid', seats: 2 });
  let before;
  table.playUntil(({ state }) => {
    if (state.lot?.seller === 0) return true;
    before = state.holdings[0].cards;
    return false;
  });
  expect(before).toContain(table.match().state.lot.card);

  table.run(resign, 'east').run(finish, 'north');

  expect(table.match().state.holdings[0].cards).toEqual(before);
  expectVerified(table);
});

test('a built-in bot ranks below the last player, and above one who resigned', () => {
  const table = lobby().run(addBot, 'north', bot(1)).join('east');
  table.run(resign, 'north').run(finish, 'east');
  expect(ranksIn(table.game())).toEqual([
    [2, 1],
    [1, 2],
    [0, 3],
  ]);
  expectVerified(table);
});

test.each([
  ['while another plays on', () => timedGame().run(resign, 'south')],
  ['while another has a stand-in', () => timedGame().run(resign, 'south').run(suspend, 'east')],
  ['after resigning', () => timedGame().run(resign, 'south').run(resign, 'north')],
  ['against bots alone', () => lobby().run(addBot, 'north', bot(1)).run(addBot, 'north', bot(2))],
])('a game cannot be ended %s', (_, play) => {
  expect(refusalOf(() => play().run(finish, 'north'))).toBe('forbidden');
});
