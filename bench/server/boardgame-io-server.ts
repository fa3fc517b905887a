// boardgame.io hosting Outcry's For Sale rules, set up as its manual advises for production.
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { PostgresStore } from 'bgio-postgres';
import type { Game } from 'boardgame.io';
import type { Action } from '../../src/engine/for-sale/types.js';
import { forSale } from '../../src/engine/index.js';
import { afterMove, newGame, shownTo, type RivalGame } from './rival-game.js';

// Its subpaths are folders, which only `require` resolves.
const { Server } = createRequire(import.meta.url)(
  'boardgame.io/server',
) as typeof import('boardgame.io/dist/types/packages/server.js');

const game: Game<RivalGame, Record<string, unknown>, { seed: string }> = {
  name: 'for-sale',
  disableUndo: true,
  setup: ({ ctx }, { seed } = { seed: '' }) => newGame(seed, ctx.numPlayers),
  turn: { activePlayers: { all: null as unknown as string } },
  moves: {
    act: {
      client: false,
      // Otherwise all but one of a round's simultaneous selections are dropped.
      ignoreStaleStateID: true,
      move: ({ G, playerID }, action: Action) =>
        afterMove(G, Number(playerID), action) ?? 'INVALID_MOVE',
    },
  },
  endIf: ({ G: { state } }) => forSale.outcome(state) ?? undefined,
  playerView: ({ G, playerID }) => shownTo(G, playerID === null ? null : Number(playerID)),
};

const url = process.env.DATABASE_URL;
const server = Server({
  games: [game],
  origins: false,
  db: url ? new PostgresStore(url, { logging: false, pool: { max: 10 } }) : undefined,
});
// It has no setting for the host, but hands `port` to Node's listen as it is.
const { appServer } = await server.run({
  port: { host: '127.0.0.1', port: 0 } as unknown as number,
});
console.log(`listening at http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
