import { describe, expect, test } from 'vitest';
import { codeOf } from '../../support/api.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const server = useServer();

/** Sells where it can, as a sale is a move of several events. */
function eager(game) {
  const sale = game.you.prompt.legal.find(({ type }) => type === 'sell');
  return sale ? { type: 'sell', card: sale.cards[0] } : meekAction(game);
}

describe('a seat of a game that is over', () => {
  test.each(['for-sale', 'high-bid'])('is shown as it was in play: %s', async (type) => {
    const table = await Table.start(server.api, { type, seating: 'random', autoplayForced: false });
    const seats = await Promise.all(table.players.map((player) => player.read(table.path)));
    const players = table.players.toSorted(
      (a, b) => seats[table.players.indexOf(a)].you.seat - seats[table.players.indexOf(b)].you.seat,
    );
    const seen = [];
    for (let move = 0; move < 25; move++) {
      const games = await Promise.all(players.map((player) => player.read(table.path)));
      seen.push(...games);
      const mover = games.find(({ you }) => you.prompt);
      await players[mover.you.seat].ok('POST', `${table.path}/actions`, eager(mover));
    }
    const { items: events } = await players[1].read(`${table.path}/events?limit=1000`);
    for (const player of players.slice(1)) await player.ok('POST', `${table.path}/resign`);
    const end = await players[0].ok('POST', `${table.path}/finish`);

    const asSeat = (seat, seq) => server.api.read(`${table.path}?seat=${seat}&atSeq=${seq}`);
    for (const game of seen) expect(await asSeat(game.you.seat, game.seq)).toEqual(game);
    expect(await server.api.read(`${table.path}?seat=0`)).toEqual(end);
    const later = await server.api.read(`${table.path}/events?seat=1&limit=${events.length}`);
    expect(later.items).toEqual(events);

    // Nobody was asked anything in the lobby, or in the middle of a move.
    const asked = new Set(seen.filter(({ you }) => you.prompt).map((game) => game.seq));
    for (let seq = 1; seq < seen.at(-1).seq; seq++) {
      const [seat = 0] = (await asSeat(0, seq)).waitingOn;
      expect(Boolean((await asSeat(seat, seq)).you?.prompt)).toBe(asked.has(seq));
    }
  });

  test('is refused while the game goes on, and to those who may not see its export', async () => {
    const table = await Table.start(server.api, { visibility: 'private' });
    const [first, ...others] = table.players;
    const paths = [`${table.path}?atSeq=7&seat=`, `${table.path}/events?seat=`];
    const codes = (api, seat) => Promise.all(paths.map((path) => codeOf(api.get(path + seat))));
    expect(await codes(first, 1)).toEqual(['wrong_status', 'wrong_status']);
    expect(await codes(first, 0)).toEqual(['wrong_status', 'wrong_status']);

    for (const player of others) await player.ok('POST', `${table.path}/resign`);
    await first.ok('POST', `${table.path}/finish`);
    expect(await codes(first, 1)).toEqual([200, 200]);
    expect((await first.read(`${table.path}?seat=1`)).invite).toBeNull();
    expect(await codes(first, 3)).toEqual(['invalid_request', 'invalid_request']);
    expect(await codes(server.api, 1)).toEqual(['not_found', 'not_found']);
    expect(await codes(await server.api.signUp(), 1)).toEqual(['not_found', 'not_found']);
  });
});
