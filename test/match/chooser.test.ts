import { describe, expect, test } from 'vitest';
import { showEvents } from '../../src/match/event-view.js';
import { reclaim, resign } from '../../src/match/moves.js';
import { eventsWithText, gameWithText } from '../../src/match/text.js';
import { timedGame } from './timed-games.js';
import { entrant, HANDLES, host } from './verify-games.js';

const directory = new Map(HANDLES.map((name) => [name, { id: name, name, kind: 'human' }]));
const DEEDS = 'bid|passed|picked|sealed|took|won|sold|offered|put|used|finished|called|tied';

const logged = (table) => ({ match: table.match(), events: table.events, directory });

/** The sentences of the events past `after`. */
function story(table, reader: string, after = 0) {
  const shown = showEvents(table.match(), table.events.slice(after), HANDLES.indexOf(reader));
  return eventsWithText(logged(table), shown, reader).flatMap(({ text }) => text ?? []);
}

describe.each(['for-sale', 'high-bid'])('in %s', (type) => {
  test('nothing that the bot does after a resignation reads as the player’s', () => {
    const table = timedGame({ type });
    table.run(resign, 'north').finish();
    const [own, other] = ['north', 'east'].map((reader) => story(table, reader, 5).join('\n'));
    expect(own).toMatch(new RegExp(`^Your stand-in (${DEEDS})`, 'm'));
    expect(own).not.toMatch(new RegExp(`\\byou (${DEEDS}|\\$)`, 'i'));
    expect(other).toMatch(new RegExp(`^north’s stand-in (${DEEDS})`, 'm'));
    expect(other).not.toMatch(new RegExp(`\\bnorth (${DEEDS}|\\$)`));
    expect(other).toMatch(/^You (bid|passed)/m);
  });

  test('a built-in bot’s moves are its own', () => {
    const table = host({ type, seats: 3, seed: 'bots' }, entrant('north'));
    table.join('east').join('a bot', null, 'steady').finish();
    const told = story(table, 'north').join('\n');
    expect(told).toMatch(/^steady bot 2 (bid|passed)/m);
    expect(told).not.toContain('stand-in');
  });
});

test('a timeout’s move and its outcome are the server’s, on a page that starts anywhere', () => {
  const table = timedGame();
  table.playUntil(({ state }) => state.phase === 'selling');
  table.move(1).move(2);
  const before = table.events.length;
  table.runOutOfTime();
  expect(story(table, 'north', before)[0]).toMatch(
    /^You ran out of time, so the server picked the/,
  );
  expect(story(table, 'east', before)[0]).toBe(
    'north ran out of time, so the server picked a property.',
  );
  expect(story(table, 'north', before + 1)[0]).toContain('The server (for you) sold the');
  table.move(0).move(1).move(2);
  expect(story(table, 'north').findLast((text) => text.includes('sold'))).toContain('You sold');
});

test('a stand-in’s pick stays its own once the seat is taken back', () => {
  const table = timedGame();
  table.playUntil(({ state }) => state.phase === 'selling');
  for (let timeouts = 0; timeouts < 3; timeouts++) table.move(1).move(2).runOutOfTime();
  table.move(0).run(reclaim, 'north');
  const { position } = gameWithText(logged(table), table.game('north')).text;
  expect(position).toContainEqual(expect.stringMatching(/^Your stand-in picked the/));
  const before = table.events.length;
  table.move(1).move(2).move(0);
  expect(story(table, 'north', before).slice(2)).toEqual([
    expect.stringContaining('Your stand-in sold the'),
    expect.stringMatching(/^Checks on offer/),
    expect.stringMatching(/^You picked the/),
  ]);
});
